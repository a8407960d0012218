package cut

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

var labelType = draw.Type{Size: 13, Role: draw.Paper, Align: draw.Centre, Font: draw.Bold}

const (
	labelLine    = 17
	labelPadding = 3
	labelMargin  = 4 // between labels, and at the picture's edge
)

// measureLabel breaks a label into lines, for a picture of some width.
func measureLabel(label string, pictureWidth float64) (lines []string, size draw.Rect) {
	const widest, sides = 300, 14
	lines = labelType.Wrap(label, min(pictureWidth-2*labelMargin, widest)-sides)
	for _, line := range lines {
		size.W = max(size.W, labelType.Width(line)+sides)
	}
	size.H = float64(len(lines))*labelLine + 2*labelPadding
	return lines, size
}

// labelRoom is the height that the labels of any one step fill. With it, they have a place even
// where the picture is all text. A world in 3D has room enough, and must fill its picture.
func (c *Cut) labelRoom(width float64) (room float64) {
	if c.scene.Lab.In3D {
		return 0
	}
	for _, latest := range c.marks {
		var x, above, row float64
		for _, m := range c.marks {
			if m.text == "" || isLine(m.things[0]) || !m.steps.Has(latest.steps.First) {
				continue
			}
			_, size := measureLabel(m.text, width)
			if x+size.W+2*labelMargin > width {
				above += row
				x, row = 0, 0
			}
			x += size.W + 2*labelMargin
			row = max(row, size.H+labelMargin)
		}
		room = max(room, above+row)
	}
	return room
}

// labels finds each label a place near its thing, where it hides the least.
type labels struct {
	f     *lab.Frame
	taken []draw.Rect // by texts, marked things and other labels
	parts []draw.Rect
}

func newLabels(f *lab.Frame) *labels {
	l := &labels{f: f}
	for _, lettering := range f.Letterings() {
		l.taken = append(l.taken, lettering.Box)
	}
	for _, found := range f.Found {
		if len(found.At) == 0 {
			l.parts = append(l.parts, found.Area)
		}
	}
	return l
}

func (l *labels) avoid(box draw.Rect) { l.taken = append(l.taken, box) }

func covered(box draw.Rect, others []draw.Rect) (area float64) {
	for _, other := range others {
		area += box.Overlap(other)
	}
	return area
}

// leader is the shortest line from a label to its thing.
func leader(label, target draw.Rect) (from, to draw.Point) {
	within := func(p draw.Point, r draw.Rect) draw.Point {
		return draw.Point{X: min(max(p.X, r.X), r.X+r.W), Y: min(max(p.Y, r.Y), r.Y+r.H)}
	}
	to = within(label.Centre(), target)
	return within(to, label.Inset(3)), to
}

// cost is in pixels of distance, or the limit if it would be more.
func (l *labels) cost(box, target draw.Rect, limit float64) float64 {
	const idealGap, onAPart, crossesText, onText = 12, 90, 120, 2000
	from, to := leader(box, target)
	cost := math.Abs(math.Hypot(to.X-from.X, to.Y-from.Y)-idealGap) + math.Abs(box.Centre().X-target.Centre().X)/20
	cost += onAPart * min(covered(box, l.parts)/(box.W*box.H), 1)
	if cost >= limit {
		return limit
	}
	if hidden := covered(box, l.taken); hidden > 0 {
		cost += onText + hidden
	}
	line := draw.Rect{X: min(from.X, to.X), Y: min(from.Y, to.Y), W: math.Abs(to.X - from.X), H: math.Abs(to.Y - from.Y)}
	cost += min(2*covered(line.Inset(-1), l.taken), crossesText)
	return cost
}

func (l *labels) add(label string, target draw.Rect) {
	const stride = 6
	f := l.f
	lines, box := measureLabel(label, f.W)
	best, lowest := box, math.Inf(1)
	// From the bottom up, so that the room that was kept there is met exactly.
	for box.Y = f.H - labelMargin - box.H; box.Y >= 0; box.Y -= stride {
		for box.X = labelMargin - 1; box.X+box.W <= f.W; box.X += stride {
			if cost := l.cost(box, target, lowest); cost < lowest {
				best, lowest = box, cost
			}
		}
	}
	from, to := leader(best, target)
	f.Line(draw.Stroke(draw.Mark, 1.5), from, to)
	f.Rect(best, 6, draw.Fill(draw.Mark))
	for i, line := range lines {
		f.Text(draw.Point{X: best.Centre().X, Y: best.Y + labelPadding + (float64(i)+0.5)*labelLine}, line, labelType)
	}
	l.taken = append(l.taken, best.Inset(-1))
}
