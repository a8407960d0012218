package main

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stepgrid/stepgrid/engine/window"
)

// asCommand makes the test's own binary the command, which spares a build.
const asCommand = "STEPGRID_TEST_AS_COMMAND"

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		main()
	}
	os.Exit(m.Run())
}

// atHome gives a test a folder to work in, which is also the user's own.
func atHome(t *testing.T, files map[string]string) {
	t.Helper()
	dir := t.TempDir()
	t.Chdir(dir)
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, dir)
	}
	t.Setenv("LC_ALL", "C")
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestTheCommandLine(t *testing.T) {
	atHome(t, map[string]string{
		"room.txt":    "\ufeffplace floor 0 0 0\r\n",
		"bad.txt":     "place floor 0 0 0\nplace flor 5 0 0\n",
		"empty.txt":   "",
		"figure.url":  "[InternetShortcut]\r\nURL=https://example.org/#lab=coins\r\n",
		"picture.png": "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR",
	})
	for _, c := range []struct {
		args string
		exit int
		says string // the window's title, or else what is printed
	}{
		{"", 0, "Maze"},
		{"--lang ko", 0, "미로"},
		{"tetris --autoplay --seed=3", 0, "Tetris"},
		{"https://example.org/index.html#v=1&lab=coins --step end", 0, "Coins"},
		{"house room.txt", 0, "House"},
		{"room.txt --theme dark", 0, "House"},
		{"figure.url", 0, "Coins"},
		{"coins -", 0, "Coins"},
		{"--help", 0, "usage: stepgrid-desktop"},
		{"house bad.txt", 1, "bad.txt:2: "},
		{"coins empty.txt", 1, "empty.txt"},
		{"empty.txt", 1, "empty.txt: there is no text"},
		{"picture.png", 1, "picture.png"},
		{"absent\x1b[2J.txt", 1, `absent\x1b[2J.txt: `},
		{"#lab=maze&start=9,9 --input S.G", 0, "before your change: start\nMaze"},
		{"absent.txt", 1, "absent.txt: "},
		{"mase", 2, "maze"},
		{"maze --alog bfs", 2, "algo"},
		{"maze --size", 2, "--size needs a value"},
		{"maze --base example.org", 2, "is not an address"},
		{"room.txt --step 1", 2, "needs a lab"},
		{"house room.txt bad.txt", 2, "--help"},
	} {
		var said bytes.Buffer
		exit := execute(strings.Fields(c.args), strings.NewReader("3 15 1 5 12"), &said, &said, func(w *window.Window) error {
			said.WriteString(w.Update(window.Input{Width: 720, Height: 480, Scale: 1}).Title)
			return nil
		})
		if exit != c.exit || !strings.Contains(said.String(), c.says) {
			t.Errorf("%q: exit %d, %q; want %d, %q", c.args, exit, &said, c.exit, c.says)
		}
	}
}

func TestPreferencesOutliveTheWindow(t *testing.T) {
	atHome(t, nil)
	if err := newSystem("").Remember(map[string]string{"tetris/hold": "KeyC"}); err != nil {
		t.Fatal(err)
	}
	if got := newSystem("").Personal; got["tetris/hold"] != "KeyC" {
		t.Errorf("they came back as %v", got)
	}
}

func TestRememberingLosesNeitherAnotherWindowsWorkNorADamagedFile(t *testing.T) {
	atHome(t, nil)
	first, second := newSystem(""), newSystem("")
	if err := errors.Join(first.Remember(map[string]string{"maze@1": "a"}), second.Remember(map[string]string{"maze@2": "b"})); err != nil {
		t.Fatal(err)
	}
	if got := newSystem("").Personal; len(got) != 2 {
		t.Errorf("it holds %v", got)
	}
	path, _ := preferencesFile()
	if err := errors.Join(os.Truncate(path, 10), first.Remember(map[string]string{"maze@3": "c"})); err != nil {
		t.Fatal(err)
	}
	if setAside, _ := filepath.Glob(path + ".*.bak"); len(setAside) != 1 {
		t.Errorf("the damaged file became %v", setAside)
	}
}

func TestADroppedFileOpensOrIsNamed(t *testing.T) {
	for name, c := range map[string]struct{ content, says string }{
		"room.txt":        {"place floor 0 0 0\n", "House"},
		"opener.txt":      {"https://example.org/?v115@9gF8DeF8DeF8DeF8NeAgH", "Tetris"},
		"picture.png":     {"\x89PNG\x00", "picture.png: this is not a text file"},
		"folder/room.txt": {"place floor 0 0 0\n", "folder: "},
	} {
		w := window.New(window.System{Lang: "en"})
		err := openDropped(w, fstest.MapFS{name: {Data: []byte(c.content)}})
		said := w.Update(window.Input{Width: 800, Height: 600, Scale: 1}).Title
		if err != nil {
			said = err.Error()
		}
		if !strings.Contains(said, c.says) {
			t.Errorf("%s: %q lacks %q", name, said, c.says)
		}
	}
}
