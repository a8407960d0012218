package instrument_test

import (
	"context"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/helpers"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/instrument"
	"github.com/stepgrid/stepgrid/engine/internal/program/toolchain"
)

const helpersFolder = "../helpers"

var compiler = flag.String("compiler", "g++ -std=c++14", "the command that compiles C++")

// otherSolutions is a folder of Python solutions to check against CPython, or "".
var otherSolutions = os.Getenv("STEPGRID_PYTHON_SOLUTIONS")

func read(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func rewrite(t *testing.T, source string) instrument.Rewritten {
	t.Helper()
	rewritten, problem := instrument.Rewrite(source)
	if problem != nil {
		t.Fatal(problem.Message().English())
	}
	return rewritten
}

type outcome struct {
	output, errors, status string
	failed                 bool
}

// run runs a program, in the language of its file's name.
func run(t *testing.T, name, source, input string, flags ...string) outcome {
	t.Helper()
	return build(t, name, source, flags...)(input)
}

// build makes a program ready to run on any number of inputs. The flags are the compiler's, or a Python program's arguments.
func build(t *testing.T, name, source string, flags ...string) func(input string) outcome {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	t.Cleanup(cancel)
	folder := t.TempDir()
	include, err := filepath.Abs(helpersFolder)
	if err != nil {
		t.Fatal(err)
	}
	var start []string
	if filepath.Ext(name) == ".cpp" {
		command := slices.Concat(strings.Fields(*compiler), flags, []string{"-I", include})
		start = []string{toolchain.Cpp(t, command, source, helpers.Cpp)}
	} else {
		path := filepath.Join(folder, name)
		if err := os.WriteFile(path, []byte(source), 0o644); err != nil {
			t.Fatal(err)
		}
		options := "-BS" // the module site is a fifth of a short run
		if otherSolutions != "" {
			options = "-B" // they may call its exit
		}
		start = append([]string{toolchain.Python(t), options, path}, flags...)
	}
	return func(input string) outcome {
		t.Helper()
		var stdout, stderr strings.Builder
		program := exec.CommandContext(ctx, start[0], start[1:]...)
		program.Dir = folder
		program.Env = append(os.Environ(), "PYTHONPATH="+include, "PYTHONUTF8=1", "PYTHONHASHSEED=0")
		program.Stdin = strings.NewReader(input)
		program.Stdout = &stdout
		program.Stderr = &stderr
		err := program.Run()
		if exit := new(exec.ExitError); ctx.Err() != nil || err != nil && !errors.As(err, &exit) {
			t.Fatal(err, ctx.Err())
		}
		return outcome{strings.ReplaceAll(stdout.String(), "\r\n", "\n"), stderr.String(), program.ProcessState.String(), err != nil}
	}
}
