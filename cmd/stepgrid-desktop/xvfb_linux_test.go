package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stepgrid/stepgrid/engine"
)

func command(ctx context.Context, args ...string) *exec.Cmd {
	self, _ := os.Executable() // if it is unknown, the start fails
	cmd := exec.CommandContext(ctx, self, args...)
	cmd.Env = append(os.Environ(), asCommand+"=1")
	return cmd
}

func start(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = 5 * time.Second
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })
}

// startScreen starts an X server, which keeps its pixels in a file in the current folder.
func startScreen(t *testing.T) {
	t.Helper()
	for _, program := range []string{"Xvfb", "xdotool", "xclip"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("%s is not installed; on Debian this test takes xvfb, xdotool, xclip and libgl1-mesa-dri", program)
		}
	}
	server := exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-screen", "0", "1200x760x24", "-fbdir", ".", "-nocursor", "-noreset", "-nolisten", "tcp")
	out, _ := server.StdoutPipe()
	start(t, server)
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb named no display: ", err)
	}
	t.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
}

func xdotool(t *testing.T, args ...string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	if out, err := exec.CommandContext(ctx, "xdotool", args...).CombinedOutput(); err != nil {
		t.Fatalf("xdotool %v: %v\n%s", args, err, out)
	}
}

// focusOn tries again after an error, as a search fails if any window goes meanwhile, such as xclip's.
func focusOn(t *testing.T, title string) {
	t.Helper()
	eventually(t, "a window was named "+title, func() bool {
		return exec.CommandContext(t.Context(), "xdotool", "search", "--onlyvisible", "--name", title, "windowfocus").Run() == nil
	})
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("it never happened that ", what)
		}
	}
}

// screenshot reads the server's file, which is in the format of xwd.
func screenshot(t *testing.T) *image.RGBA {
	t.Helper()
	data, err := os.ReadFile("Xvfb_screen0")
	if err != nil {
		t.Fatal(err)
	}
	field := func(i int) int { return int(binary.BigEndian.Uint32(data[4*i:])) }
	header := field(0)
	width := field(4)
	height := field(5)
	stride := field(12)
	colours := field(19)
	pixels := data[header+12*colours:]
	for i := 0; i < stride*height; i += 4 {
		pixels[i], pixels[i+2], pixels[i+3] = pixels[i+2], pixels[i], 0xff
	}
	return &image.RGBA{Pix: pixels, Stride: stride, Rect: image.Rect(0, 0, width, height)}
}

var wall = color.RGBA{0x39, 0x42, 0x57, 0xff}

// walls finds the maze on the screen, and reads its walls back as text.
func walls(screen *image.RGBA, rows, columns int) string {
	var box image.Rectangle
	for y := range screen.Rect.Dy() {
		for x := range screen.Rect.Dx() {
			if screen.RGBAAt(x, y) == wall && screen.RGBAAt(x+4, y+4) == wall && screen.RGBAAt(x, y+4) == wall && screen.RGBAAt(x+4, y) == wall {
				box = box.Union(image.Rect(x, y, x+5, y+5))
			}
		}
		if !box.Empty() && y > box.Max.Y { // what is further down is not the maze
			break
		}
	}
	var text strings.Builder
	for row := range rows {
		for column := range columns {
			at := box.Min.Add(image.Pt((2*column+1)*box.Dx()/(2*columns), (2*row+1)*box.Dy()/(2*rows)))
			text.WriteString(map[bool]string{true: "#", false: "."}[screen.RGBAAt(at.X, at.Y) == wall])
		}
		text.WriteString("\n")
	}
	return text.String()
}

// onScreen waits until the link that Ctrl+C copies has an option that matches.
func onScreen(t *testing.T, option, pattern string) {
	t.Helper()
	eventually(t, option+" matched "+pattern, func() bool {
		xdotool(t, "key", "ctrl+c")
		link, _ := pasteText()
		scene, _ := engine.ParseLink(link)
		return regexp.MustCompile(pattern).MatchString(scene.Options[option])
	})
}

func TestTheWindowUnderXvfb(t *testing.T) {
	const maze = "#########\n#S..#...#\n###.#.#.#\n#.....#G#\n#########\n"
	atHome(t, map[string]string{"maze.txt": maze})
	startScreen(t)
	window := command(t.Context(), "maze", "maze.txt", "--theme=light", "--step=0")
	window.Stderr = os.Stderr
	start(t, window)
	xdotool(t, "mousemove", "0", "0")
	focusOn(t, "Maze")
	want := strings.NewReplacer("S", ".", "G", ".").Replace(maze)
	eventually(t, "the file's walls were on the screen", func() bool { return walls(screenshot(t), 5, 9) == want })

	first := screenshot(t).Pix
	for _, step := range []string{"^1$", "^2$"} {
		xdotool(t, "key", "period")
		onScreen(t, "step", step)
	}
	eventually(t, "the walls were clear of the notice", func() bool { return walls(screenshot(t), 5, 9) == want })
	if bytes.Equal(screenshot(t).Pix, first) {
		t.Error("two steps changed no pixel")
	}
	xdotool(t, "key", "Home")
	eventually(t, "Home brought the first picture back", func() bool { return bytes.Equal(screenshot(t).Pix, first) })

	if err := copyText("https://example.org/#lab=tetris&mode=play&queue=IO&moves="); err != nil {
		t.Fatal(err)
	}
	xdotool(t, "key", "ctrl+v")
	focusOn(t, "Tetris")
	xdotool(t, "key", "Left")
	onScreen(t, "moves", "L")
	xdotool(t, "key", "space")
	onScreen(t, "moves", "L.*X")
}

func TestWithNoDisplayItSaysWhatToDo(t *testing.T) {
	atHome(t, nil)
	t.Setenv("DISPLAY", "")
	said, err := command(t.Context()).CombinedOutput()
	var exit *exec.ExitError
	if !errors.As(err, &exit) || exit.ExitCode() != 1 || !bytes.HasPrefix(said, []byte("there is no display")) {
		t.Errorf("%v: %s", err, said)
	}
}
