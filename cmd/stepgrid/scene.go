package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/stepgrid/stepgrid/engine"
	"github.com/stepgrid/stepgrid/internal/textfile"
)

// request is a scene from the command line, and where its parts came from.
type request struct {
	scene   engine.Scene
	sources map[string]string // for each option not from a link: a file's name or a flag
}

// readRequest reads "LAB [FILE|-]" or "LINK", and the options among the flags.
func readRequest(cmd *cobra.Command, args []string) (request, error) {
	r := request{sources: map[string]string{}}
	if len(args) == 0 || len(args) > 2 {
		return r, usageError(cmd)
	}
	if isLink(args[0]) {
		var err error
		if r.scene, err = engine.ParseLink(args[0]); err != nil {
			return r, failure{fmt.Errorf("link: %w", err)}
		}
	} else {
		r.scene = engine.Scene{Lab: args[0], Options: map[string]string{}}
	}
	l, known := findLab(r.scene.Lab)
	if !known {
		var names []string
		for _, l := range engine.Labs() {
			names = append(names, l.Name)
		}
		return r, fmt.Errorf("unknown lab %q; %s", r.scene.Lab, advise(r.scene.Lab, "", names))
	}
	var err error
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if takesOption(l, flag.Name) {
			r.scene.Options[flag.Name], r.sources[flag.Name] = flag.Value.String(), "--"+flag.Name
		} else if flag.Hidden {
			err = unknownFlag(cmd, flag.Name, l.Name)
		}
	})
	for _, option := range l.Options {
		if value := r.scene.Options[option.Name]; err == nil && option.File && r.sources[option.Name] != "" && textfile.IsName(value) {
			err = r.readFile(cmd, option.Name, value)
		}
	}
	if err != nil || len(args) < 2 {
		return r, err
	}
	if r.sources["input"] != "" {
		return r, errors.New("give a file or --input, not both")
	}
	if err = r.readFile(cmd, "input", args[1]); err != nil && (isLink(args[1]) || strings.Contains(args[1], "@")) && !exists(args[1]) {
		err = failure{fmt.Errorf("%w; if this is the input itself, put --input before it", err)}
	}
	return r, err
}

// readFile gives an option the text of a file.
func (r *request) readFile(cmd *cobra.Command, option, path string) error {
	file, name := cmd.InOrStdin(), "<stdin>"
	if path != "-" {
		opened, err := os.Open(path)
		if err != nil {
			return fileFailure(path, err)
		}
		defer func() { _ = opened.Close() }()
		file, name = opened, path
	}
	text, err := textfile.Read(file, engine.MaxInput)
	if err != nil {
		return fileFailure(name, err)
	}
	if text == "" {
		text = "\n" // an empty file is still an input, and must not bring up the lab's example
	}
	r.scene.Options[option], r.sources[option] = text, name
	return nil
}

func fileFailure(name string, err error) error {
	if pathError := (*fs.PathError)(nil); errors.As(err, &pathError) {
		err = pathError.Err
	}
	return failure{fmt.Errorf("%s: %w", name, err)}
}

// explain gives an engine's error the place that the user knows: FILE:LINE, or the flag.
func (r request) explain(err error) error {
	var e *engine.Error
	if !errors.As(err, &e) {
		return err
	}
	place := r.sources[e.Option]
	if place == "" {
		place = strings.TrimSpace("link " + e.Option)
	}
	if e.Line > 0 {
		place += fmt.Sprintf(":%d", e.Line)
	}
	if err = fmt.Errorf("%s: %s", place, e.Cause); e.Usage {
		return err
	}
	return failure{err}
}

func isLink(arg string) bool { return strings.ContainsAny(arg, "#?=") || strings.Contains(arg, "://") }

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
