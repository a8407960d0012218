// Stepgrid-desktop shows figures in a window of their own, with keyboard, mouse and gamepad.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/stepgrid/stepgrid/engine"
	"github.com/stepgrid/stepgrid/engine/window"
	"github.com/stepgrid/stepgrid/internal/textfile"
)

// The exit codes, which are those of stepgrid.
const (
	exitBadInput = 1
	exitBadUsage = 2
)

const usage = `usage: stepgrid-desktop [LINK | FILE | LAB [FILE|-]] [--OPTION VALUE]... [--base URL]

Opens a figure in a window; F1 there lists the keys. A FILE by itself holds a link, or an input for whichever lab reads it.

  --base URL   the address of your copy of the site, for the links that Ctrl+C copies
  --version

The labs are %s.
Their options are those that "stepgrid run --help" lists.
`

// release is the version that "make dist" links in.
var release string

// misuse is an error of usage, as opposed to bad input.
type misuse struct{ error }

func main() { os.Exit(execute(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, show)) }

func execute(args []string, stdin io.Reader, stdout, stderr io.Writer, show func(*window.Window) error) int {
	r, err := parse(args)
	switch {
	case err != nil:
	case r.help:
		_, err = fmt.Fprintf(stdout, usage, strings.Join(labNames(), ", "))
	case r.version:
		_, err = fmt.Fprintln(stdout, "stepgrid-desktop version", version())
	default:
		err = guarded(func() error {
			w := window.New(newSystem(r.base))
			if err := r.open(w, stdin, stderr); err != nil {
				return err
			}
			return errors.Join(guarded(func() error { return show(w) }), w.Close())
		})
	}
	if err == nil {
		return 0
	}
	_, _ = fmt.Fprintln(stderr, textfile.PrintableLines(err.Error()))
	if errors.As(err, &misuse{}) {
		return exitBadUsage
	}
	return exitBadInput
}

// guarded turns a panic into an error, so that no user is shown a stack.
func guarded(run func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w (%v); please report it with the input", errInside, cause)
		}
	}()
	return run()
}

var errInside = errors.New("stepgrid-desktop failed inside")

// explainWindow says what a system that gave no window needs.
func explainWindow(err error) error {
	const packages = "libx11-6 libgl1 libxcursor1 libxi6 libxinerama1 libxrandr2"
	switch {
	case err == nil || errors.Is(err, errInside):
		return err
	case runtime.GOOS == "windows" || runtime.GOOS == "darwin":
		return fmt.Errorf("no window could be opened (%w); it needs a desktop session and a working graphics driver", err)
	case os.Getenv("DISPLAY") == "":
		return errors.New(`there is no display: DISPLAY is not set; start this from a desktop with X11 or XWayland, or use "stepgrid serve" and a browser`)
	}
	return fmt.Errorf("no window could be opened (%w); it needs a running X11 display and OpenGL, which on Debian and Ubuntu take: apt install %s", err, packages)
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && release == "" {
		return info.Main.Version
	}
	return release
}

func labNames() (names []string) {
	for _, l := range engine.Labs() {
		names = append(names, l.Name)
	}
	return names
}
