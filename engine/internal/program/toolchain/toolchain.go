// Package toolchain gives tests the machine's own compilers and Python. Compiling is most of those
// tests' time, so it keeps each executable in the user's cache, under all that went into it.
// It is for tests alone, and never runs what it builds.
package toolchain

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// Python is the interpreter itself. The python3 on the path may be a script that takes longer than a test's program.
func Python(t testing.TB) string {
	t.Helper()
	return answer(t, "python3", "-c", "import sys; print(sys.executable)")
}

// RunPython returns what a script prints, given an input and some arguments. The script must succeed.
func RunPython(t testing.TB, script, input string, arguments ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "script.py")
	must(t, os.WriteFile(path, []byte(script), 0o600))
	python := exec.Command(Python(t), append([]string{path}, arguments...)...)
	python.Stdin = strings.NewReader(input)
	output, err := python.Output()
	must(t, err)
	return string(output)
}

// Cpp compiles a source with a command such as g++ and its flags, and returns the executable.
// headers is the text of whatever the source may include, but for the compiler's own files.
func Cpp(t testing.TB, command []string, source, headers string) string {
	t.Helper()
	return build(t, command, "main.cpp", source, answer(t, command[0], "--version")+headers)
}

// Go compiles a program of one file, and returns the executable.
func Go(t testing.TB, source string) string {
	t.Helper()
	version := answer(t, "go", "env", "GOVERSION", "GOOS", "GOARCH", "GOFLAGS")
	return build(t, []string{"go", "build", "-ldflags=-s -w"}, "main.go", source, version)
}

// build compiles only if no earlier build had the same command, source and other inputs.
func build(t testing.TB, command []string, fileName, source, otherInputs string) string {
	t.Helper()
	folder, err := cacheFolder()
	if err != nil {
		folder = t.TempDir()
	}
	key := sha256.Sum256(fmt.Appendf(nil, "%q %q %q", command, source, otherInputs))
	executable := filepath.Join(folder, fmt.Sprintf("%x.exe", key))
	if os.Chtimes(executable, time.Now(), time.Now()) == nil {
		return executable
	}

	// It is built beside its place, so that no other test can find it half written.
	scratch, err := os.MkdirTemp(folder, "build-")
	must(t, err)
	defer func() { _ = os.RemoveAll(scratch) }()
	sourcePath := filepath.Join(scratch, fileName)
	built := filepath.Join(scratch, "main.exe")
	must(t, os.WriteFile(sourcePath, []byte(source), 0o600))
	args := slices.Concat(command[1:], []string{"-o", built, sourcePath})
	if output, err := exec.CommandContext(t.Context(), command[0], args...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%.3000s", err, output)
	}
	must(t, os.Rename(built, executable))
	return executable
}

// cacheFolder also clears out what has not been used for a week.
var cacheFolder = sync.OnceValues(func() (string, error) {
	const week = 7 * 24 * time.Hour
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	folder := filepath.Join(cache, "stepgrid-tests")
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > week {
			_ = os.RemoveAll(filepath.Join(folder, entry.Name()))
		}
	}
	return folder, os.MkdirAll(folder, 0o700)
})

var answers sync.Map // by command

// answer is what a command prints, which is asked only once.
func answer(t testing.TB, command ...string) string {
	t.Helper()
	ask, _ := answers.LoadOrStore(strings.Join(command, " "), sync.OnceValues(exec.Command(command[0], command[1:]...).Output))
	output, err := ask.(func() ([]byte, error))()
	must(t, err)
	return strings.TrimSpace(string(output))
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
