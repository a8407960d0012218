package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"time"

	"github.com/stepgrid/stepgrid/engine/private"
	"github.com/stepgrid/stepgrid/internal/textfile"
)

// runPython runs a solution that has the helper round it, and returns what it prints. Ctrl+C stops it, and keeps that.
func runPython(ctx context.Context, traced, path string, input io.Reader, stderr io.Writer) ([]byte, error) {
	python, err := findPython()
	if err != nil {
		return nil, err
	}
	// In a folder of its own, no file of the user's can pass for a module that the helper imports.
	folder, err := os.MkdirTemp("", "stepgrid-")
	if err != nil {
		return nil, failure{err}
	}
	defer func() { _ = os.RemoveAll(folder) }()
	script := filepath.Join(folder, "traced.py")
	if err := os.WriteFile(script, []byte(traced), 0o600); err != nil {
		return nil, failure{err}
	}
	program := exec.CommandContext(ctx, python, "-B", script, path)
	// A set's order is then the same in every run, and so are the steps.
	program.Env = append(os.Environ(), "PYTHONUTF8=1", "PYTHONIOENCODING=utf-8", "PYTHONHASHSEED="+cmp.Or(os.Getenv("PYTHONHASHSEED"), "0"))
	program.Stdin = input
	program.Stderr = stderr
	program.WaitDelay = time.Second
	out, err := program.StdoutPipe()
	if err == nil {
		err = program.Start()
	}
	if err != nil {
		return nil, fileFailure(python, err)
	}
	const ending = "\n@stop\n@end\n"
	trace, _ := io.ReadAll(io.LimitReader(out, int64(private.MaxInput-len(ending))))
	if len(trace) == private.MaxInput-len(ending) {
		_ = program.Process.Kill()
		trace = append(trace[:max(bytes.LastIndexByte(trace, '\n'), 0)], ending...)
	}
	err = program.Wait()
	trace = bytes.ReplaceAll(trace, []byte("\r\n"), []byte("\n"))
	// This is the helper's last line when there is no trace to keep.
	refusal := regexp.MustCompile(`(?m)^@refuse (\d+) (.*)\n\z`)
	switch refused := refusal.FindSubmatch(trace[max(len(trace)-4096, 0):]); {
	case refused != nil && err != nil:
		return nil, failure{fmt.Errorf("%s:%s: %s", textfile.Printable(path), refused[1], refused[2])}
	case !bytes.HasPrefix(trace, []byte("@trace ")):
		return nil, cmp.Or[error](ctx.Err(), fileFailure(python, errors.New("this did not start the helper, which needs Python 3.8 or later")))
	case !bytes.HasSuffix(trace, []byte("@end\n")) && err != nil:
		reason := "Python ended with " + err.Error()
		if ctx.Err() != nil {
			reason = "It was interrupted"
		}
		trace = fmt.Appendf(trace[:bytes.LastIndexByte(trace, '\n')+1], "@stop %s.\n@end\n", reason)
	}
	return trace, nil
}

// findPython takes Windows' own launcher there, where python3 may be only an advertisement for the store.
func findPython() (string, error) {
	names := []string{"python3"}
	if runtime.GOOS == "windows" {
		names = []string{"py", "python", "python3"}
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", failure{errors.New("python3 was not found; install Python 3.8 or later, and put it on the PATH")}
}
