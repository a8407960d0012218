package raster

import (
	"image"
	"math"
	"testing"

	"golang.org/x/text/unicode/norm"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

const side, scale = 100, 2

var solid, pen = draw.Fill(draw.Ink), draw.Stroke(draw.Ink, 4)

// inked paints a list and returns the area that it covers, in the list's units.
func inked(p *Painter, drawing func(l *draw.List)) (area float64) {
	l := draw.NewList(side, side, 1.0/scale)
	drawing(l)
	canvas := image.NewRGBA(image.Rect(0, 0, 3*side, 3*side))
	p.Clear(canvas, draw.Paper)
	p.Paint(canvas, l, draw.Point{X: 10, Y: 10}, scale)
	paper, full := float64(p.Colour(draw.Paper).R), float64(p.Colour(draw.Ink).R)
	for i := 0; i < len(canvas.Pix); i += 4 {
		area += (paper - float64(canvas.Pix[i])) / (paper - full) / scale / scale
	}
	return area
}

func TestShapesCoverTheAreasThatGeometryGives(t *testing.T) {
	at := func(x, y float64) draw.Point { return draw.Point{X: x, Y: y} }
	box := draw.Rect{X: 10, Y: 20, W: 40, H: 30}
	for name, c := range map[string]struct {
		area    float64
		drawing func(l *draw.List)
	}{
		"rectangle":      {1200, func(l *draw.List) { l.Rect(box, 0, solid) }},
		"between pixels": {39.4 * 29.4, func(l *draw.List) { l.Rect(box.Inset(0.3), 0, solid) }},
		"rounded":        {1200 - (4-math.Pi)*100, func(l *draw.List) { l.Rect(box, 10, solid) }},
		"faded":          {300, func(l *draw.List) { l.Rect(box, 0, draw.Paint{Fill: draw.Ink, Fade: 0.75}) }},
		"frame":          {44*34 - 36*26 - (4-math.Pi)*4, func(l *draw.List) { l.Rect(box, 0, pen) }},
		"ring":           {2 * math.Pi * 30 * 4, func(l *draw.List) { l.Circle(at(50, 50), 30, pen) }},
		"slanted line":   {200 + 4*math.Pi, func(l *draw.List) { l.Line(pen, at(10, 10), at(40, 50)) }},
		"there and back": {200 + 4*math.Pi, func(l *draw.List) { l.Line(pen, at(10, 10), at(60, 10), at(10, 10)) }},
		"dashes":         {4 * (40 + 4*math.Pi), func(l *draw.List) { l.Line(draw.Paint{Stroke: draw.Ink, Width: 4, Dash: 10}, at(10, 10), at(85, 10)) }},
		"far corners":    {side * side / 2, func(l *draw.List) { l.Polygon(solid, at(-1e9, -1e9), at(1e9, 1e9), at(1e9, -1e9)) }},
		"not a number":   {0, func(l *draw.List) { l.Line(pen, at(math.NaN(), 0), at(5, 5)) }},
		"grid":           {600, func(l *draw.List) { l.Grid(box, 2, []draw.Role{draw.Ink, draw.None, draw.Paper, draw.Ink}) }},
		"turned out of the picture": {40 * 10, func(l *draw.List) {
			l.Sprite("", at(30, 0), 90, func() { l.Rect(box, 0, solid) })
		}},
	} {
		if got := inked(&Painter{}, c.drawing); math.Abs(got-c.area) > c.area/100 {
			t.Errorf("%s covers %.1f, want %.1f", name, got, c.area)
		}
	}
}

func TestEveryHangulSyllableHasItsOwnGlyph(t *testing.T) {
	var p Painter
	for _, style := range []draw.Font{0, draw.Bold, draw.Mono | draw.Bold} {
		for r := '가'; r <= '힣'; r++ {
			if p.glyph(r, style).index == 0 {
				t.Fatalf("style %d lacks %c", style, r)
			}
		}
		for _, r := range "뷁똠ㅋ←−∞█□≤é" {
			area := inked(&p, func(l *draw.List) {
				l.Text(draw.Point{X: 50, Y: 50}, string(r), draw.Type{Size: 40, Role: draw.Ink, Align: draw.Centre, Font: style})
			})
			if p.glyph(r, style).index == 0 || area < 30 {
				t.Errorf("style %d draws %c with an area of %.0f", style, r, area)
			}
		}
	}
}

// Labs lay text out by the estimate, so the fonts must keep within it.
func TestTextIsNoWiderThanItsEstimate(t *testing.T) {
	var p Painter
	for _, s := range []string{"The walker turns right, and moves to (3, 14).", "오른쪽이 열려 있어 오른쪽으로 돕니다.", "dp[10] = 2048"} {
		for _, style := range []draw.Font{0, draw.Bold, draw.Mono} {
			set := draw.Type{Size: 15, Font: style}
			if got, estimate := p.Width(s, set), set.Width(s); got > estimate || got < 0.75*estimate {
				t.Errorf("%q in style %d is %.0f wide, and estimated at %.0f", s, style, got, estimate)
			}
		}
	}
}

func TestSpeltOutHangulIsJoined(t *testing.T) {
	const text = "가각 힣 미로 탐색 ㄱㅏ"
	if got := string(composed(norm.NFD.String(text))); got != text {
		t.Errorf("got %q", got)
	}
}
