package views

import (
	"math"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// Pointer is a variable that holds a place in a view: a sequence's index, or a node's key.
type Pointer struct {
	Name  string
	Index int
	Key   string
}

// Pointing is what a sequence shows of the variables that point into it.
type Pointing struct {
	PointerRows int // the room for them
	Pointers    func() []Pointer
	Active      func() (first, end int, ok bool) // the range that the program is working on
}

const pointerHeight = 15

var pointerType = draw.Type{Size: 11, Role: draw.Accent, Align: draw.Centre, Font: draw.Mono | draw.Bold}

func (s *sheet) activeRange() (first, end int) {
	if s.Active != nil {
		if first, end, ok := s.Active(); ok {
			return first, end
		}
	}
	return -1, math.MaxInt
}

// paintPointers writes each name under its cell, in the first row that has room, and else beside the others there.
func (s *sheet) paintPointers() {
	if s.Pointers == nil || s.PointerRows == 0 {
		return
	}
	var taken []draw.Rect
	for _, pointer := range s.Pointers() {
		box, visible := s.Box(pointer.Index)
		if !visible {
			continue
		}
		name := text.Shorten(pointer.Name, 8)
		top := box.Y + box.H + s.Indexed + 1.5
		label := draw.Rect{W: pointerType.Width(name) + 3, H: pointerHeight - 2}
		for try := range 6 * s.PointerRows {
			aside := float64((try/s.PointerRows+1)/2*(1-try/s.PointerRows%2*2)) * label.W * -0.6
			label.X = max(min(box.Centre().X-label.W/2+aside, s.Area.X+s.Area.W+gapAcross/2-label.W), s.Area.X-gapAcross/2)
			label.Y = top + 3 + float64(try%s.PointerRows)*(pointerHeight-2)
			if slices.ContainsFunc(taken, func(other draw.Rect) bool { return other.Overlap(label) > 0 }) {
				continue
			}
			taken = append(taken, label)
			tip := draw.Point{X: box.Centre().X, Y: top - 1}
			s.c.glide(s.PartName()+" at "+name, tip, tip, func() {
				s.c.Polygon(draw.Fill(draw.Accent), tip, draw.Point{X: tip.X + 4, Y: tip.Y + 4.5}, draw.Point{X: tip.X - 4, Y: tip.Y + 4.5})
				s.c.Text(label.Centre(), name, pointerType)
			})
			break
		}
	}
}
