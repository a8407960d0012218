package main

import (
	"bytes"
	"context"
	"image"
	_ "image/gif"
	_ "image/png"
	"io"
	"os"
	"strings"
	"testing"
)

func TestExportWritesEachPictureFormat(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range []struct {
		flags, format string
		width         int
	}{
		{"-o 그림.PNG", "png", 1280},
		{"--image-width 333 --steps 0,end -o a.png", "png", 333},
		{"--fps 2.5 --steps 0-2 -o a.gif", "gif", 640},
	} {
		args := strings.Fields("export parens " + c.flags)
		code, stdout, stderr := stepgrid(t, "", args...)
		file, _ := os.ReadFile(args[len(args)-1])
		if size, format, _ := image.DecodeConfig(bytes.NewReader(file)); code != 0 || stdout+stderr != "" || format != c.format || size.Width != c.width {
			t.Errorf("%s: exit %d, a %s of width %d\n%s%s", c.flags, code, format, size.Width, stdout, stderr)
		}
	}
}

func TestExportWarnsOfAPictureThatIsNotWhatWasMeant(t *testing.T) {
	t.Chdir(t.TempDir())
	for flags, want := range map[string]string{
		"tetris -o a.gif": "only one picture",
		"coins --caption 길😀迷路迷 -o b.png":            "boxes: 路迷😀.",
		"coins --notes 1:😀 --steps 0-2 -o c.gif":    "boxes: 😀.",
		"coins --caption 😀 -o d.svg":                "",
		"coins --caption 똠ㅋ→①かな --lang ko -o e.png": "",
	} {
		args := strings.Fields("export " + flags)
		code, _, stderr := stepgrid(t, "", args...)
		if _, err := os.Stat(args[len(args)-1]); err != nil || code != 0 || !strings.Contains(stderr, want) || (stderr == "") != (want == "") {
			t.Errorf("%s: exit %d, %v, %q", flags, code, err, stderr)
		}
	}
}

func TestTheLongestEndingNamesTheFormat(t *testing.T) {
	for name, want := range map[string]string{"a.html": "html", "class.Sheet.HTML": "sheet.html", "worksheet.html": "html", "html": ""} {
		if got := formatOf(name, []string{"sheet.html", "html"}); got != want {
			t.Errorf("%s is %q, not %q", name, got, want)
		}
	}
}

func TestAFailedExportLeavesTheFolderAsItWas(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "old.gif", "old")
	write(t, "old.png", "old")
	if err := os.Mkdir("folder.png", 0o700); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		flags string
		code  int
		want  string
	}{
		{"--input S?G -o old.gif", 1, "--input:1: "},
		{"--input S?G -o new.gif", 1, "--input:1: "},
		{"-o folder.png", 1, "folder.png: is a directory"},
		{"-o old.png/new.png", 1, "old.png/new.png: not a directory"},
		{"-o new.jpg", 2, "end the name in one of .svg, .png, .gif, .html"},
		{"--steps 1,x -o old.png", 2, `--steps: "x" is not a step or a range`},
		{"--steps 99999 -o old.gif", 2, "--steps: there is no step 99999"},
		{"--steps 1-25 -o old.png", 2, "--steps: these are 25 steps, and a sheet holds 24"},
		{"--steps 1-8 --image-width 8000 -o old.png", 2, "over the limit of 100 million pixels"},
		{"--image-width 4000 -o old.gif", 2, "--image-width: 4000 is outside the range 200 to 2000"},
		{"--fps NaN -o old.gif", 2, "--fps: give from 0.1 to 50"},
		{"--fps 0 -o old.gif", 2, "--fps: give more than 0"},
		{"--step 5 -o old.gif", 2, "choose a GIF's with --steps"},
		{"--steps , -o old.gif", 2, `"," is not a step`},
		{"--fps 5 -o old.png", 2, "--fps is for .gif, not .png"},
	} {
		if code, _, stderr := stepgrid(t, "", strings.Fields("export maze "+c.flags)...); code != c.code || !strings.Contains(stderr, c.want) {
			t.Errorf("%s: exit %d, %s", c.flags, code, stderr)
		}
	}
	interrupted, interrupt := context.WithCancel(t.Context())
	interrupt()
	if code := execute(interrupted, strings.Fields("export maze -o old.gif"), nil, io.Discard, io.Discard); code != exitInterrupted {
		t.Errorf("an interrupted export exits with %d", code)
	}
	files, _ := os.ReadDir(".")
	film, _ := os.ReadFile("old.gif")
	still, _ := os.ReadFile("old.png")
	if len(files) != 3 || string(film)+string(still) != "oldold" {
		t.Errorf("the folder holds %v", files)
	}
}
