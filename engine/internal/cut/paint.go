package cut

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

var (
	markPaint = draw.Stroke(draw.Mark, 2.5)
	haloPaint = draw.Paint{Stroke: draw.Paper, Width: 4.5, Fade: 0.15} // parts a mark from a ground of any colour
	litPaint  = draw.Paint{Fill: draw.Mark, Fade: 0.8}
)

// paintMarks draws the marks whose things are in the picture. Labels come last, so that they can avoid all the rest.
func paintMarks(f *lab.Frame, marks []mark) {
	if marks == nil {
		return
	}
	labels := newLabels(f)
	targets := make([]*draw.Rect, len(marks))
	for i, m := range marks {
		boxes := boxesOf(f, m.things[0])
		if len(m.things) > 1 {
			targets[i] = paintArrow(f, boxes, boxesOf(f, m.things[1]), labels)
			continue
		}
		for _, box := range boxes {
			paintOutline(f, box, m.lit)
			labels.avoid(box)
			targets[i] = &boxes[0]
		}
	}
	for i, m := range marks {
		if m.text != "" && targets[i] != nil {
			labels.add(m.text, *targets[i])
		}
	}
}

// boxesOf is where a thing is drawn, which a race does more than once. A speck gets a box that can be seen.
func boxesOf(f *lab.Frame, thing lab.Thing) (boxes []draw.Rect) {
	const smallest = 12
	for _, found := range f.Found {
		if !found.Is(thing) {
			continue
		}
		spare := max(smallest-min(found.Area.W, found.Area.H), 0) / 2
		if f.Shown.Has(thing.Name) && len(thing.At) == 0 {
			spare = 4 // a part's texts reach its edges
		}
		boxes = append(boxes, found.Area.Inset(-spare))
	}
	return boxes
}

func paintOutline(f *lab.Frame, box draw.Rect, lit bool) {
	const radius = 5
	if lit {
		f.Rect(box, radius, litPaint)
	}
	f.Rect(box, radius, haloPaint)
	f.Rect(box, radius, markPaint)
}

// paintArrow joins two things with a bow, and returns its middle, or nil if either is not in the picture.
func paintArrow(f *lab.Frame, tails, heads []draw.Rect, labels *labels) *draw.Rect {
	const pieces = 32
	if tails == nil || heads == nil {
		return nil
	}
	tail, head := tails[0], heads[0]
	for _, box := range [2]draw.Rect{tail, head} {
		paintOutline(f, box, false)
		labels.avoid(box)
	}
	from, to := tail.Centre(), head.Centre()
	length := max(math.Hypot(to.X-from.X, to.Y-from.Y), 1)
	// It bows upwards, far enough to clear the cells between the two, but stays in the picture.
	bow := math.Copysign(min(max(tail.H, head.H), 40)*1.3+length/10, to.X-from.X) / length
	pull := draw.Point{X: (from.X+to.X)/2 + (to.Y-from.Y)*bow, Y: (from.Y+to.Y)/2 - (to.X-from.X)*bow}
	pull = draw.Point{X: min(max(pull.X, 0), f.W), Y: max(pull.Y, 8-min(from.Y, to.Y))}
	var points []draw.Point
	for _, p := range draw.Curve(from, pull, to, pieces) {
		if !tail.Inset(-1).Contains(p) && !head.Inset(-2).Contains(p) {
			points = append(points, p)
		}
	}
	if len(points) < 2 {
		return &head
	}
	f.Arrow(haloPaint, 8, points...)
	f.Arrow(markPaint, 8, points...)
	middle := draw.Around(points[len(points)/2], 2)
	return &middle
}
