package engine

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func figureOf(t *testing.T, link string) *Figure {
	t.Helper()
	scene, err := ParseLink(link)
	if err != nil {
		t.Fatal(err)
	}
	figure, err := Open(t.Context(), scene)
	if err != nil {
		t.Fatal(err)
	}
	return figure
}

func painted(t *testing.T, figure *Figure, what Picture) []byte {
	t.Helper()
	file, err := figure.Paint(t.Context(), what)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// played decodes a GIF, and returns what it shows in the end.
func played(t *testing.T, file []byte) (*gif.GIF, *image.RGBA) {
	t.Helper()
	film, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	last := image.NewRGBA(film.Image[0].Rect)
	for _, frame := range film.Image {
		draw.Draw(last, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	return film, last
}

func TestEveryLabPaintsEveryFormat(t *testing.T) {
	for _, l := range Labs() {
		t.Run(l.Name, func(t *testing.T) {
			t.Parallel()
			link := "#lang=ko&step=1&lab=" + l.Name
			if l.Name == "program" { // a film takes only moments, and its example has too few to fill one
				link += "&source=int%20a[90];int%20main(){for(int%20i=1;i<90;i++)a[i]=a[i-1]+i;}"
			}
			figure := figureOf(t, link)
			before := figure.SVG(0)
			for _, what := range []Picture{{Format: "png", Width: 500}, {Format: "png", Width: 900, Steps: "auto"}} {
				if size, err := png.DecodeConfig(bytes.NewReader(painted(t, figure, what))); err != nil || size.Width != what.Width {
					t.Errorf("%+v gives %+v: %v", what, size, err)
				}
			}
			if err := xml.Unmarshal(painted(t, figure, Picture{Format: "svg", Steps: "auto"}), &struct{}{}); err != nil {
				t.Error(err)
			}
			film, _ := played(t, painted(t, figure, Picture{Format: "gif", Width: 240}))
			if frames := len(film.Delay); frames < min(figure.Steps()+1, 75) || frames > 150 || film.Delay[frames-1] < 400 {
				t.Errorf("%d steps have the delays %v", figure.Steps(), film.Delay)
			}
			if !bytes.Equal(figure.SVG(0), before) {
				t.Error("painting moved the figure")
			}
		})
	}
}

func TestTheDefaultMazesGIFIsUnderAMegabyte(t *testing.T) {
	for _, look := range []string{"lang=en", "lang=ko&theme=dark"} {
		if size := len(painted(t, figureOf(t, "#lab=maze&"+look), Picture{Format: "gif"})); size >= 1_000_000 {
			t.Errorf("with %s it has %d bytes", look, size)
		}
	}
}

func TestAGIFEndsOnTheLastStepsPicture(t *testing.T) {
	figure := figureOf(t, "#lab=maze&size=11&step=end")
	_, last := played(t, painted(t, figure, Picture{Format: "gif", Width: 400}))
	still, _ := png.Decode(bytes.NewReader(painted(t, figure, Picture{Format: "png", Width: 400})))
	for y := range 300 {
		for x := range 400 {
			_, want, _, _ := still.At(x, y).RGBA()
			if off := int(last.RGBAAt(x, y).G) - int(want>>8); off < -40 || off > 40 {
				t.Fatalf("pixel %d,%d is off by %d", x, y, off)
			}
		}
	}
}

func TestALongRunIsSampledButKeepsItsNotes(t *testing.T) {
	figure := figureOf(t, "#lab=maze&size=121&notes=77:Here")
	film, _ := played(t, painted(t, figure, Picture{Format: "gif", Width: 200, FPS: 10}))
	held := slices.DeleteFunc(slices.Clone(film.Delay), func(delay int) bool { return delay == 10 })
	if figure.Steps() < 300 || len(film.Delay) > 150 || !slices.Equal(held, []int{150, 177, 400}) {
		t.Errorf("%d steps have the delays %v", figure.Steps(), film.Delay)
	}
}

func TestASheetNumbersTheChosenSteps(t *testing.T) {
	for _, c := range []struct{ notes, steps, want string }{
		{"", "end, 3-5,4 ~ 6,0", "1:0 2:3 3:4 4:5 5:6 6:10"},
		{"", "auto", "1:0 2:2 3:4 4:6 5:8 6:10"},
		{"7:b|2:a|end:c", "auto", "1:2 2:7 3:10"},
	} {
		sheet := painted(t, figureOf(t, "#lab=maze&input=S.........G&heading=right&notes="+c.notes), Picture{Format: "svg", Steps: c.steps})
		var got []string
		for _, cell := range regexp.MustCompile(`>(\d+)</text>\n<text[^>]*>Step (\d+) of 10<`).FindAllSubmatch(sheet, -1) {
			got = append(got, string(cell[1])+":"+string(cell[2]))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%+v gives %v", c, got)
		}
	}
}

func TestPaintingReportsProgressAndCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	furthest := 0
	file, err := figureOf(t, "#lab=maze").Paint(ctx, Picture{Format: "gif", Progress: func(done, _ int) {
		furthest = done
		if done == 3 {
			cancel()
		}
	}})
	if file != nil || !errors.Is(err, context.Canceled) || furthest != 3 {
		t.Errorf("%d bytes, after frame %d: %v", len(file), furthest, err)
	}
}

func TestPicturesOfACutFigureShowJustThat(t *testing.T) {
	figure := figureOf(t, "#lab=coins&show=dp&range=16-20&marks=dp%5B5%5D:%20one%20coin&excerpt=13-15&panels=code")
	svg := string(painted(t, figure, Picture{Format: "svg"}))
	for text, want := range map[string]bool{">dp<": true, ">one coin<": true, ">coins<": false, "#include": false, "dp[": true} {
		if strings.Contains(svg, text) != want {
			t.Errorf("the SVG has %s: %v", text, !want)
		}
	}
	sheet := painted(t, figureOf(t, "#lab=coins&marks=23:%20dp%5B5%5D:%20once"), Picture{Format: "svg", Steps: "auto"})
	if bytes.Count(sheet, []byte(">once<")) != 1 {
		t.Error("a sheet passes over the marked step")
	}
	if film, _ := played(t, painted(t, figure, Picture{Format: "gif"})); len(film.Image) != 5 {
		t.Errorf("the GIF has %d frames for 5 steps", len(film.Image))
	}
}
