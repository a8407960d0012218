package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/stepgrid/stepgrid/engine"
	"github.com/stepgrid/stepgrid/engine/private"
	"github.com/stepgrid/stepgrid/internal/cli"
	"github.com/stepgrid/stepgrid/internal/textfile"
)

const programLab = "program"

// isProgram reports whether the argument in a lab's place is a program's file or folder. A lab's name wins over a folder's.
func isProgram(arg string) bool {
	if _, isLab := findLab(arg); isLab {
		return false
	}
	return isFolder(arg) || textfile.IsSource(arg) && (exists(arg) || !cli.IsLink(arg))
}

// isSourcePath reports whether a value of --source names a file or a folder, as against being the code.
func isSourcePath(value string) bool {
	return isFolder(value) || textfile.IsName(value) || textfile.IsSource(value) && !strings.ContainsAny(value, "\n;")
}

// readProgram gives the options source and language what the files say.
func (r *request) readProgram(cmd *cobra.Command, paths, inputs []string, given map[string]string) error {
	if len(inputs) > 0 && textfile.IsSource(inputs[0]) {
		return fmt.Errorf("%s stands where the program's input goes; put --source before it", textfile.Printable(inputs[0]))
	}
	if len(paths) == 0 || len(paths) == 1 && !isSourcePath(paths[0]) {
		return nil
	}
	if slices.Contains(paths, "-") && slices.Contains(inputs, "-") {
		return errors.New("standard input can hold the code or its input, not both")
	}
	var err error
	r.program, err = interruptible(cmd.Context(), func() (source, error) { return readSource(cmd, paths) })
	if err != nil {
		return err
	}
	given["source"] = r.program.Text
	r.sources["source"] = "--source"
	if len(paths) == 1 {
		r.sources["source"] = printableName(paths[0])
	}
	for _, file := range r.program.Files {
		r.files = append(r.files, r.program.infos[file.Origin])
	}
	if language := private.LanguageOf(r.program.ProgramSource); language != "" && given["language"] == "" {
		given["language"] = language
	}
	return nil
}

// readsInput finds what a program needs in order to read. One without it leaves standard input to the script that runs it.
var readsInput = regexp.MustCompile(`\b(cin|v?scanf\w*|getchar\w*|gets\w*|stdin|read|f(re|d)?open\w*|i?fstream|[sS]olution)\b`)

// pipePatience is how long a pipe that was not asked for may take to end. Editors and CI leave one open and never write to it.
var pipePatience = 3 * time.Second

// takeStandardInput gives a program that has no input what is piped or redirected to the command.
func (r *request) takeStandardInput(cmd *cobra.Command, given map[string]string) error {
	stdin := cmd.InOrStdin()
	_, hasInput := r.scene.Options["input"]
	if hasInput || r.sources["input"] != "" || !readsInput.MatchString(given["source"]) {
		return nil
	}
	if file, isFile := stdin.(*os.File); isFile && cli.IsTerminal(file) {
		if cli.IsTerminal(cmd.ErrOrStderr()) {
			cmd.PrintErrln(r.placeOf("source") + ": it has no input; name a file, or add - and type it")
		}
		return nil
	}
	ctx, cancel := context.WithTimeout(cmd.Context(), pipePatience)
	defer cancel()
	pipe := &watchedReader{Reader: stdin}
	text, err := interruptible(ctx, func() (string, error) { return textfile.Read(pipe, private.MaxInput) })
	switch isLate := errors.Is(err, context.DeadlineExceeded); {
	case isLate && pipe.hasGiven.Load():
		return fileFailure(stdinName, fmt.Errorf("the input has not ended after %v; add - to wait for it", pipePatience))
	case isLate:
		cmd.PrintErrf("%s: nothing came in %v, so the program has no input; add - to wait for it\n", stdinName, pipePatience)
	case err != nil:
		return fileFailure(stdinName, err)
	case text != "":
		given["input"], r.sources["input"] = text, stdinName
		r.files = append(r.files, infoOf(stdin))
	}
	return nil
}

type watchedReader struct {
	io.Reader
	hasGiven atomic.Bool
}

func (w *watchedReader) Read(p []byte) (int, error) {
	n, err := w.Reader.Read(p)
	if n > 0 {
		w.hasGiven.Store(true)
	}
	return n, err
}

// tellMistakes prints a run's warnings, and then why it ended early.
func (r request) tellMistakes(cmd *cobra.Command, result engine.Result) {
	mistakes := result.Warnings
	if result.Ending != nil {
		mistakes = append(slices.Clip(mistakes), result.Ending)
	}
	isMidLine := result.Text != "" && !strings.HasSuffix(result.Text, "\n")
	if len(mistakes) > 0 && isMidLine && cli.IsTerminal(cmd.OutOrStdout()) && cli.IsTerminal(cmd.ErrOrStderr()) {
		cmd.PrintErrln()
	}
	for _, mistake := range mistakes {
		cmd.PrintErrln(textfile.Printable(r.placed(mistake)))
	}
}

// placeInJSON cannot match within a string, where quotes are escaped.
var placeInJSON = regexp.MustCompile(`"file":"(?:[^"\\]|\\.)*","line":\d+`)

// withFileNames names the real file in a result's error and warnings, which come in that order and before its values.
// The engine cannot: a lone file's text does not hold its name, since that line would shift the figure's line numbers.
func (r request) withFileNames(result engine.Result) []byte {
	mistakes := result.Warnings
	if result.Ending != nil {
		mistakes = slices.Concat([]*engine.Error{result.Ending}, mistakes)
	}
	if len(r.program.Files) != 1 || len(mistakes) == 0 {
		return result.JSON
	}
	name, _ := json.Marshal(r.program.Files[0].Name) // a string always can be
	var named []byte
	from := 0
	for i, place := range placeInJSON.FindAllIndex(result.JSON, len(mistakes)) {
		named = append(named, result.JSON[from:place[0]]...)
		named = fmt.Appendf(named, `"file":%s,"line":%d`, name, mistakes[i].Line)
		from = place[1]
	}
	return append(named, result.JSON[from:]...)
}
