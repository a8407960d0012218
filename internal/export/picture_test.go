package export

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine"
)

func TestASheetKeepsWithinWhatBlogsTake(t *testing.T) {
	for steps, want := range map[string]func(width, height int) bool{
		"0-3":  func(width, _ int) bool { return width == 1604 },
		"0-12": func(_, height int) bool { return height > 4000 && height <= 4096 },
	} {
		size, err := png.DecodeConfig(bytes.NewReader(made(t, "#lab=maze&size=9", engine.Picture{Format: "png", Steps: steps})))
		if err != nil || !want(size.Width, size.Height) {
			t.Errorf("the sheet of %s is %d by %d: %v", steps, size.Width, size.Height, err)
		}
	}
}

func TestAFullSheetSaysWhichNotesItLeavesOut(t *testing.T) {
	var notes, warnings []string
	for step := range 25 {
		notes = append(notes, strconv.Itoa(step)+": x")
	}
	warn := func(message string) { warnings = append(warnings, message) }
	made(t, "#lab=maze&notes="+strings.Join(notes, "|"), engine.Picture{Format: "svg", Steps: "auto", Warn: warn})
	if len(warnings) != 1 || !strings.Contains(warnings[0], "after step 23") {
		t.Error(warnings)
	}
}

func TestLettersThatTheFontsLackAreBorrowedOrNamed(t *testing.T) {
	magenta := color.NRGBA{255, 0, 255, 255}
	var asked, warnings []string
	file := madeAs(t, "#lab=coins&caption=길 迷路 a 👩\u200d💻 ᚠ", Request{
		Picture: engine.Picture{Format: "png", Warn: func(message string) { warnings = append(warnings, message) }},
		Letters: func(text string, size float64, _ bool, _ color.RGBA) (*image.NRGBA, float64) {
			asked = append(asked, text)
			if text == "ᚠ" {
				return nil, 0
			}
			square := image.NewNRGBA(image.Rect(0, -10, 10, 0))
			draw.Draw(square, square.Rect, image.NewUniform(magenta), image.Point{}, draw.Src)
			return square, size
		},
	})
	slices.Sort(asked)
	if !slices.Equal(slices.Compact(asked), []string{"ᚠ", "迷路", "👩\u200d💻"}) {
		t.Errorf("it asked for %q", asked)
	}
	if len(warnings) != 1 || !strings.Contains(warnings[0], "boxes: ᚠ.") {
		t.Errorf("it warned %q", warnings)
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	borrowed := 0
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if color.NRGBAModel.Convert(picture.At(x, y)) == magenta {
				borrowed++
			}
		}
	}
	if borrowed != 2*10*10 {
		t.Errorf("%d pixels are borrowed, want two squares of 100", borrowed)
	}
}
