package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine"
	"github.com/stepgrid/stepgrid/engine/private"
	"github.com/stepgrid/stepgrid/engine/window"
	"github.com/stepgrid/stepgrid/internal/cli"
	"github.com/stepgrid/stepgrid/internal/textfile"
)

// request is the command line.
type request struct {
	operands      []string
	options       map[string]string
	base          string
	help, version bool
}

// anyOption reports whether any lab has an option of this name, and of this kind.
func anyOption(name string, kind func(engine.Option) bool) bool {
	return slices.ContainsFunc(engine.Labs(), func(l engine.Lab) bool {
		return slices.ContainsFunc(l.Options, func(o engine.Option) bool { return o.Name == name && kind(o) })
	})
}

func parse(args []string) (request, error) {
	r := request{options: map[string]string{"base": "http://127.0.0.1:8080/"}}
	for i := 0; i < len(args); i++ {
		flag, isFlag := strings.CutPrefix(args[i], "--")
		name, value, joined := strings.Cut(flag, "=")
		last := i+1 == len(args)
		isBoolean := isFlag && anyOption(name, func(o engine.Option) bool { return o.Boolean })
		booleanFollows := !last && (args[i+1] == "true" || args[i+1] == "false")
		switch {
		case args[i] == "-h" || args[i] == "--help":
			r.help = true
		case args[i] == "--version":
			r.version = true
		case !isFlag:
			r.operands = append(r.operands, args[i])
		case joined:
			r.options[name] = value
		case isBoolean && !booleanFollows:
			r.options[name] = "true"
		case last:
			return r, misuse{fmt.Errorf("--%s needs a value; see stepgrid-desktop --help", name)}
		default:
			i++
			r.options[name] = args[i]
		}
	}
	r.base = r.options["base"]
	delete(r.options, "base")
	if u, err := url.Parse(r.base); err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" {
		return r, misuse{fmt.Errorf("--base: %q is not an address such as https://example.org/stepgrid/", r.base)}
	}
	if len(r.operands) > 2 {
		return r, misuse{errors.New("give a link, a file, or a lab and a file; see stepgrid-desktop --help")}
	}
	return r, nil
}

func (r request) open(w *window.Window, stdin io.Reader, stderr io.Writer) error {
	scene := engine.Scene{Options: map[string]string{}}
	first := ""
	if len(r.operands) > 0 {
		first = r.operands[0]
	}
	_, missing := os.Stat(first)
	switch {
	case first == "" || slices.Contains(labNames(), strings.ToLower(first)):
		scene.Lab = first
	case len(r.operands) == 1 && (missing == nil || first == "-"):
		return r.openFile(w, first, stdin)
	case cli.IsLink(first):
		var err error
		scene, err = engine.ParseLink(first)
		if err != nil {
			return fmt.Errorf("link: %w", err)
		}
	case strings.ContainsAny(first, `./\`) && missing != nil:
		return textfile.Failure(first, missing)
	default:
		scene.Lab = first // which the engine refuses, with the nearest name
	}

	files := map[string]string{}
	for name, value := range r.options {
		if anyOption(name, func(o engine.Option) bool { return o.File }) && textfile.IsName(value) {
			files[name] = value
		}
	}
	if len(r.operands) == 2 {
		if _, given := r.options["input"]; given {
			return misuse{errors.New("give a file or --input, not both")}
		}
		files["input"] = r.operands[1]
	}
	given := maps.Clone(r.options)
	for name, path := range files {
		text, err := readFile(path, stdin)
		if err != nil {
			return err
		}
		given[name] = cmp.Or(text, "\n") // an empty file must not bring up the lab's example
	}
	if len(scene.Options) == 0 {
		return r.explain(w.Open(engine.Scene{Lab: scene.Lab, Options: given}), files)
	}
	scene, dropped, err := scene.Change(given)
	if err != nil {
		return err
	}
	if len(dropped) > 0 {
		_, _ = fmt.Fprintln(stderr, "link: left out what was made for the scene before your change:", strings.Join(dropped, ", "))
	}
	return r.explain(w.Open(scene), files)
}

// openFile is for a file with no lab, and so takes only the options that need none.
func (r request) openFile(w *window.Window, path string, stdin io.Reader) error {
	for name := range r.options {
		if name != "lang" && name != "theme" {
			return misuse{fmt.Errorf("--%s needs a lab before the file, as in: stepgrid-desktop LAB %s", name, path)}
		}
	}
	if err := w.Open(engine.Scene{Options: r.options}); err != nil {
		return r.explain(err, nil)
	}
	text, err := readFile(path, stdin)
	if err != nil {
		return err
	}
	return w.OpenText(textfile.Printable(path), text)
}

// openDropped opens the file that was dropped on the window.
func openDropped(w *window.Window, files fs.FS) error {
	entries, err := fs.ReadDir(files, ".")
	if len(entries) == 0 {
		return err
	}
	if len(entries) > 1 {
		return fmt.Errorf("%d files were dropped; drop one at a time", len(entries))
	}
	name := entries[0].Name()
	file, err := files.Open(name)
	text, err := readText(name, file, err)
	if err != nil {
		return err
	}
	return w.OpenText(textfile.Printable(name), text)
}

// explain gives an engine's error the place that the user knows: FILE:LINE, or the flag.
func (r request) explain(err error, files map[string]string) error {
	var e *engine.Error
	if !errors.As(err, &e) {
		return err
	}
	place := files[e.Option]
	if _, flagged := r.options[e.Option]; place == "" && flagged {
		place = "--" + e.Option
	}
	if place != "" {
		err = errors.New(cli.ErrorAt(textfile.Printable(place), e))
	}
	if e.Usage {
		return misuse{err}
	}
	return err
}

func readFile(path string, stdin io.Reader) (string, error) {
	if path == "-" {
		return readText("<stdin>", io.NopCloser(stdin), nil)
	}
	file, err := os.Open(path)
	return readText(path, file, err)
}

// readText reads and closes a file, unless opening it failed.
func readText(name string, file io.ReadCloser, err error) (text string, _ error) {
	if err == nil {
		defer func() { _ = file.Close() }()
		text, err = textfile.Read(file, private.MaxInput)
	}
	if err != nil {
		return "", textfile.Failure(name, err)
	}
	return text, nil
}
