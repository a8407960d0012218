package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/stepgrid/stepgrid/engine/window"
	"github.com/stepgrid/stepgrid/internal/textfile"
)

func newSystem(base string) window.System {
	lang, _, _ := strings.Cut(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")), ".")
	system := window.System{Base: base, Lang: lang, Copy: copyText, Paste: pasteText, Remember: remember}
	if path, err := preferencesFile(); err == nil {
		data, _ := os.ReadFile(path)
		_ = json.Unmarshal(data, &system.Personal) // without them, each lab has its defaults
	}
	return system
}

func preferencesFile() (string, error) {
	dir, err := os.UserConfigDir()
	return filepath.Join(dir, "stepgrid", "desktop.json"), err
}

// remember adds to what the file holds now, as another window may have written it meanwhile.
func remember(changed map[string]string) error {
	path, err := preferencesFile()
	if err == nil {
		err = addTo(path, changed)
	}
	if err != nil {
		return fmt.Errorf("your settings and work could not be kept for next time: %w", textfile.Failure(path, err))
	}
	return nil
}

func addTo(path string, changed map[string]string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	var personal map[string]string
	data, err := os.ReadFile(path)
	if err == nil && json.Unmarshal(data, &personal) != nil { // what is left of the work in it may still be mended by hand
		err = os.Rename(path, path+time.Now().Format(".2006-01-02-150405.bak"))
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	all := map[string]string{}
	maps.Copy(all, personal)
	maps.Copy(all, changed)
	data, _ = json.MarshalIndent(all, "", "  ") // strings always marshal
	return textfile.Write(path, append(data, '\n'))
}

// Ebitengine has no clipboard, so the system's own programs stand in.
type clipboard struct{ copy, paste []string }

func findClipboard() (clipboard, error) {
	const utf8 = "[Console]::InputEncoding = [Console]::OutputEncoding = [Text.UTF8Encoding]::new(); "
	known := []clipboard{
		{[]string{"xclip", "-selection", "clipboard"}, []string{"xclip", "-selection", "clipboard", "-out"}},
		{[]string{"xsel", "--clipboard", "--input"}, []string{"xsel", "--clipboard", "--output"}},
	}
	switch {
	case runtime.GOOS == "darwin":
		known = []clipboard{{[]string{"env", "LC_ALL=en_US.UTF-8", "pbcopy"}, []string{"env", "LC_ALL=en_US.UTF-8", "pbpaste"}}}
	case runtime.GOOS == "windows":
		known = []clipboard{{
			[]string{"powershell", "-NoProfile", "-Command", utf8 + "Set-Clipboard ([Console]::In.ReadToEnd())"},
			[]string{"powershell", "-NoProfile", "-Command", utf8 + "Get-Clipboard -Raw"},
		}}
	case os.Getenv("WAYLAND_DISPLAY") != "":
		known = append(known, clipboard{[]string{"wl-copy"}, []string{"wl-paste", "--no-newline"}})
	}
	for _, c := range known {
		if _, err := exec.LookPath(c.copy[0]); err == nil {
			return c, nil
		}
	}
	return clipboard{}, fmt.Errorf("the clipboard needs the program %s; install it with your system's package manager", known[0].copy[0])
}

func useClipboard(choose func(clipboard) []string, run func(*exec.Cmd) error) error {
	const patience = 5 * time.Second
	c, err := findClipboard()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	args := choose(c)
	if err := run(exec.CommandContext(ctx, args[0], args[1:]...)); err != nil {
		return errors.New("the clipboard has no text, or cannot be reached (" + args[0] + ": " + err.Error() + ")")
	}
	return nil
}

func copyText(text string) error {
	return useClipboard(func(c clipboard) []string { return c.copy }, func(cmd *exec.Cmd) error {
		cmd.Stdin = strings.NewReader(text)
		return cmd.Run()
	})
}

func pasteText() (string, error) {
	var text []byte
	err := useClipboard(func(c clipboard) []string { return c.paste }, func(cmd *exec.Cmd) (err error) {
		text, err = cmd.Output()
		return err
	})
	return string(text), err
}
