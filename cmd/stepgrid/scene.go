package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/stepgrid/stepgrid/engine"
	"github.com/stepgrid/stepgrid/engine/private"
	"github.com/stepgrid/stepgrid/internal/cli"
	"github.com/stepgrid/stepgrid/internal/textfile"
)

// request is a scene from the command line, and where its parts came from.
type request struct {
	scene   engine.Scene
	sources map[string]string // for each option not from a link: a file's printable name or a flag
	files   []fs.FileInfo     // all that were read
	program source            // of the lab program, if it came from files
}

// readRequest reads "LAB [FILE|-]", with perhaps a link or a program's file for LAB, and the options among the flags.
func readRequest(cmd *cobra.Command, args []string) (request, error) {
	r := request{sources: map[string]string{}}
	if len(args) == 0 || len(args) > 2 {
		return r, usageError(cmd)
	}
	r.scene.Lab = args[0]
	sources := sourceFlags(cmd)
	if isProgram(args[0]) {
		r.scene.Lab = programLab
		sources = append([]string{args[0]}, sources...)
	} else if cli.IsLink(args[0]) {
		var err error
		r.scene, err = engine.ParseLink(args[0])
		if err != nil {
			return r, failure{fmt.Errorf("link: %w", err)}
		}
	}
	l, known := findLab(r.scene.Lab)
	if !known && strings.HasSuffix(r.scene.Lab, ".py") {
		return r, fmt.Errorf("%s runs only C and C++; for Python, see stepgrid trace --help", cmd.Name())
	}
	if !known {
		var names []string
		for _, l := range engine.Labs() {
			names = append(names, l.Name)
		}
		return r, fmt.Errorf("unknown lab %q; %s", r.scene.Lab, advise(r.scene.Lab, "", names))
	}
	given, err := r.readOptions(cmd, l, sources, args[1:])
	if err != nil {
		return r, err
	}
	if len(r.scene.Options) == 0 {
		r.scene.Options = given
		return r, nil
	}
	r.scene, err = work(cmd, func(_ context.Context, out *cli.Console) (engine.Scene, error) {
		changed, dropped, err := r.scene.Change(given)
		if len(dropped) > 0 {
			out.Say("link: left out what was made for the scene before your change: " + strings.Join(dropped, ", "))
		}
		return changed, err
	})
	return r, r.explain(err)
}

// readOptions returns the options that the flags give, and the input if there is a file for it.
func (r *request) readOptions(cmd *cobra.Command, l engine.Lab, sources, files []string) (given map[string]string, err error) {
	given = map[string]string{}
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if takesOption(l, flag.Name) {
			given[flag.Name] = flag.Value.String()
			r.sources[flag.Name] = "--" + flag.Name
		} else if flag.Hidden {
			err = unknownFlag(cmd, flag.Name, l.Name)
		}
	})
	if err != nil {
		return nil, err
	}
	if l.Name == programLab {
		err = r.readProgram(cmd, sources, files, given)
	} else {
		err = r.readOptionFiles(cmd, l, given)
	}
	if err == nil && len(files) == 0 && l.Name == programLab {
		err = r.takeStandardInput(cmd, given)
	}
	if err != nil || len(files) == 0 {
		return given, err
	}
	if r.sources["input"] != "" {
		return nil, errors.New("give a file or --input, not both")
	}
	path := files[0]
	given["input"], err = r.readFile(cmd, "input", path)
	if err != nil && (cli.IsLink(path) || strings.Contains(path, "@")) && !exists(path) {
		err = failure{fmt.Errorf("%w; if this is the input itself, put --input before it", err)}
	}
	return given, err
}

// readOptionFiles puts each file's text in place of its name.
func (r *request) readOptionFiles(cmd *cobra.Command, l engine.Lab, given map[string]string) (err error) {
	if len(sourceFlags(cmd)) > 1 {
		return fmt.Errorf("--source: %s takes only one", l.Name)
	}
	for _, option := range l.Options {
		if err == nil && option.File && textfile.IsName(given[option.Name]) {
			given[option.Name], err = r.readFile(cmd, option.Name, given[option.Name])
		}
	}
	return err
}

// readFile returns the text of the file that is given for an option.
func (r *request) readFile(cmd *cobra.Command, option, path string) (string, error) {
	text, info, err := readText(cmd, path, private.MaxInput)
	if err != nil {
		return "", err
	}
	r.files = append(r.files, info)
	r.sources[option] = printableName(path)
	return cmp.Or(text, "\n"), nil // an empty file is still an input, and must not bring up the lab's example
}

// readText reads a file, or standard input for "-".
func readText(cmd *cobra.Command, path string, limit int) (string, fs.FileInfo, error) {
	file := cmd.InOrStdin()
	if path != "-" {
		opened, err := os.Open(path)
		if err != nil {
			return "", nil, fileFailure(path, err)
		}
		defer func() { _ = opened.Close() }()
		file = opened
	}
	text, err := interruptible(cmd.Context(), func() (string, error) { return textfile.Read(file, limit) })
	if err != nil {
		return "", nil, fileFailure(printableName(path), err)
	}
	return text, infoOf(file), nil
}

// infoOf is nil for what is no file, and os.SameFile takes that for none.
func infoOf(reader io.Reader) fs.FileInfo {
	file, isFile := reader.(*os.File)
	if !isFile {
		return nil
	}
	info, _ := file.Stat()
	return info
}

const stdinName = "<stdin>"

func printableName(path string) string {
	if path == "-" {
		return stdinName
	}
	return textfile.Printable(path)
}

func fileFailure(name string, err error) error { return failure{textfile.Failure(name, err)} }

// placeOf is where the user knows an option from: its file, its flag or the link.
func (r request) placeOf(option string) string {
	return cmp.Or(r.sources[option], strings.TrimSpace("link "+option))
}

// tell says how the texts were read.
func (r request) tell(out *cli.Console, remarks ...engine.Remark) {
	for _, remark := range remarks {
		out.Say(r.placeOf(remark.Option) + ": " + remark.Text)
	}
}

// explain gives an engine's error its place, and a question the flags that answer it.
func (r request) explain(err error) error {
	var e *engine.Error
	if !errors.As(err, &e) {
		return err
	}
	err = errors.New(r.placed(e))
	if e.Usage && e.Question == nil {
		return err
	}
	return failure{err}
}

// placed is "FILE:LINE: cause". A line of a program that was read from files counts within its real file.
func (r request) placed(e *engine.Error) string {
	place, inFile := r.placeOf(e.Option), *e
	switch {
	case e.Option == "source" && e.Line > 0 && len(r.program.Files) > 0:
		var file private.ProgramFile
		file, inFile.Line = r.program.Locate(e.Line)
		place = file.Origin
	case e.File != "":
		place, inFile.Line = e.File, e.LineInFile
	case e.Option == "input" && r.sources["input"] == "" && len(r.program.Files) > 0: // it has none, so no line is at fault
		place, inFile.Line = r.placeOf("source"), 0
	}
	return cli.ErrorAt(place, &inFile)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
