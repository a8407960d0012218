package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/stepgrid/stepgrid/engine"
	"github.com/stepgrid/stepgrid/engine/private"
	"github.com/stepgrid/stepgrid/internal/cli"
	"github.com/stepgrid/stepgrid/internal/textfile"
)

func traceCommand() *cobra.Command {
	var output string
	cmd := &cobra.Command{
		Use:   "trace PROGRAM.py [FILE|-] [-o OUT]",
		Short: "Run a Python solution with your python3 on an input, and write its trace",
		Example: "  stepgrid trace dijkstra.py input.txt -o dijkstra.trace\n" +
			"  stepgrid export trace dijkstra.trace -o dijkstra.html",
		DisableFlagsInUseLine: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 || len(args) > 2 || args[0] == "-" {
				return usageError(cmd)
			}
			return traceProgram(cmd, args, output)
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "-", "the file to write, or - for standard output")
	return cmd
}

func traceProgram(cmd *cobra.Command, args []string, output string) error {
	path := args[0]
	if textfile.IsSource(path) {
		return fileFailure(path, errors.New("this command runs only a Python program; C and C++ need no trace, so give the file to run, link or export"))
	}
	if ending := strings.ToLower(filepath.Ext(path)); slices.Contains([]string{".java", ".js", ".ipynb"}, ending) {
		return fileFailure(path, errors.New("this command runs only a Python program, such as solution.py"))
	}
	r := request{sources: map[string]string{}}
	code, err := r.readFile(cmd, "source", path)
	if err != nil {
		return err
	}
	traced, err := private.TracedPython(code)
	if err != nil {
		return r.explain(err)
	}
	input, err := programInput(cmd, &r, args[1:])
	if err != nil {
		return err
	}
	if output != "-" {
		if err := checkOutput(output, r.files); err != nil {
			return err
		}
	}
	trace, err := runPython(cmd.Context(), traced, path, input, cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	if output == "-" {
		_, err = cmd.OutOrStdout().Write(trace)
	} else {
		err = textfile.Write(output, trace)
	}
	if err != nil {
		return fileFailure(output, err)
	}
	if err := cmd.Context().Err(); err != nil {
		cmd.PrintErrf("%s: interrupted; its trace so far is kept\n", textfile.Printable(path))
		return err
	}
	return tellOfTrace(cmd, textfile.Printable(path), trace)
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// programInput decodes the input. It hands on a terminal, or a pipe that was not asked for, as that may never end.
func programInput(cmd *cobra.Command, r *request, named []string) (io.Reader, error) {
	path := "-"
	if len(named) > 0 {
		path = named[0]
	}
	if file, isFile := cmd.InOrStdin().(*os.File); isFile && path == "-" {
		info, err := file.Stat()
		isRedirected := err == nil && info.Mode().IsRegular()
		if cli.IsTerminal(file) || len(named) == 0 && !isRedirected {
			return file, nil
		}
	}
	text, err := r.readFile(cmd, "input", path)
	return strings.NewReader(lineEnds.Replace(text)), err
}

// tellOfTrace says where a trace ends early, and what its figure leaves out.
func tellOfTrace(cmd *cobra.Command, name string, trace []byte) error {
	result, err := work(cmd, func(ctx context.Context, _ *cli.Console) (engine.Result, error) {
		return engine.Run(ctx, engine.Scene{Lab: "trace", Options: map[string]string{"input": string(trace)}})
	})
	var told struct {
		Steps    int
		Complete bool
		Undrawn  []string
	}
	if err == nil {
		err = json.Unmarshal(result.JSON, &told)
	}
	if err != nil {
		return failure{fmt.Errorf("%s: its trace cannot be drawn: %w", name, err)}
	}
	if bytes.HasSuffix(trace, []byte("@stop\n@end\n")) {
		cmd.PrintErrf("%s: stopped at the trace's limit; its first %d steps are kept\n", name, told.Steps)
	} else if !told.Complete {
		cmd.PrintErrf("%s: did not finish; its figure ends there, after %d steps\n", name, told.Steps)
	}
	if len(told.Undrawn) > 0 {
		cmd.PrintErrf("%s: not drawn: %s\n", name, textfile.Printable(strings.Join(told.Undrawn, ", ")))
	}
	return nil
}
