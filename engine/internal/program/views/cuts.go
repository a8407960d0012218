package views

import (
	"slices"
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// cut is what a view leaves out.
type cut struct {
	label  words.Phrase // as in "8 of 30"
	hidden int          // 0 if all is shown
}

func cutOf(template words.Phrase, shown, whole int) cut {
	return cut{template.With(shown, whole), max(whole-shown, 0)}
}

// titleWith is title for a view that may be cut. That is said first, if only as "+22".
func (c *canvas) titleWith(at draw.Point, width float64, name string, about words.Phrase, left cut) float64 {
	if left.hidden == 0 {
		return c.title(at, width, name, about)
	}
	room := width + gapAcross/3
	if name != "" {
		room -= nameType.Width(name) + nameGap
	}
	choices := []words.Phrase{left.label}
	if about != "" {
		choices = []words.Phrase{words.Phrase("{0}, {1}").With(about, left.label), left.label}
	}
	if name == "" {
		choices = append(choices, words.Phrase("{0} +{1}").With(about, left.hidden))
	}
	for _, choice := range choices {
		if aboutType.Width(choice.In(c.Lang)) <= room {
			return c.title(at, width, name, choice)
		}
	}
	count := "+" + strconv.Itoa(left.hidden)
	name = clip(name, nameType, width-aboutType.Width(count))
	needed := nameType.Width(name) + nameGap + aboutType.Width(count)
	return c.title(at, max(width, needed), name, words.Phrase(count))
}

// sides says where a window has more beyond it.
type sides struct{ left, top, right, bottom bool }

// paintEdges draws a dotted line along each side of a box where it is cut.
func (c *canvas) paintEdges(box draw.Rect, cutAt sides) {
	box = box.Inset(-1.5)
	corners := [...]draw.Point{box.At(0, 1), box.At(0, 0), box.At(1, 0), box.At(1, 1), box.At(0, 1)}
	for i, isCut := range [...]bool{cutAt.left, cutAt.top, cutAt.right, cutAt.bottom} {
		if isCut {
			c.Line(draw.Paint{Stroke: draw.Muted, Width: 1.5, Dash: 4}, corners[i], corners[i+1])
		}
	}
}

const noticeHeight = 16

// paintMissing names, under an area, the views that found no room in it.
func (c *canvas) paintMissing(views []View, all []placed, area draw.Rect) {
	var missing []words.Phrase
	for _, view := range views {
		if !slices.ContainsFunc(all, func(p placed) bool { return p.view == view }) {
			missing = append(missing, view.Head().title())
		}
	}
	var notice string
	var named words.Phrase
	for i, name := range missing {
		if i > 0 {
			name = words.Phrase("{0}, {1}").With(named, name)
		}
		named = name
		if others := len(missing) - i - 1; others > 0 {
			name = andOthers.With(named, others)
		}
		longer := notShown.With(name).In(c.Lang)
		if i > 0 && aboutType.Width(longer) > area.W {
			break
		}
		notice = longer
	}
	if notice != "" {
		under := draw.Point{X: area.X, Y: area.Y + area.H + noticeHeight*0.6}
		c.titles.Text(under, clip(notice, aboutType, area.W), aboutType)
	}
}
