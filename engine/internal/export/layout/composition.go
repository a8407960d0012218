// Package layout lays frames out as pictures to keep, with their words beside
// them. It knows no lab and no file format.
package layout

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// Composition is pictures on paper, and a list of words and rules that lies over them.
type Composition struct {
	*draw.List
	Pictures    []Picture
	Description string // for those who cannot see it
	Style
}

// Picture is a list, and the place of its top left corner.
type Picture struct {
	*draw.List
	At draw.Point
}

// Style is what the scene says of all its compositions.
type Style struct {
	Title, Caption string
	Lang           words.Lang
	Narrated, Dark bool // Narrated is with the legend and the sentence

	Bare bool // a film has no bar of progress
	// Measure gives a text's real width, if the font is known. Lines are then filled better than by the estimate.
	Measure func(string, draw.Type) float64
}

// Shot is one moment of a run.
type Shot struct {
	*lab.Frame
	Step         int
	First, Steps int  // the first and the last that the figure has
	Paged        bool // the steps are pages, which count from 1
	Note         string
	Listing      lab.Listing // to set under the picture, if it has any text
}

const margin = 14

var (
	sentenceType = draw.Type{Size: 15, Role: draw.Ink}
	noteType     = draw.Type{Size: 15, Role: draw.Accent, Font: draw.Bold}
	captionType  = draw.Type{Size: 13, Role: draw.Muted}
	smallType    = draw.Type{Size: 12, Role: draw.Muted}
)

func start(first Shot, style Style, width float64) *Composition {
	return &Composition{List: draw.NewList(width, 0, first.Pixel), Style: style, Description: first.Sentence.In(style.Lang)}
}

// A column is filled from the top down.
type column struct {
	*Composition
	left, width, y float64
}

func (c *column) picture(l *draw.List) {
	c.Pictures = append(c.Pictures, Picture{l, draw.Point{X: c.left, Y: c.y}})
	c.y += l.H
}

func (c *column) rule() {
	c.Rect(draw.Rect{X: c.left, Y: c.Snap(c.y), W: c.width, H: max(c.Snap(1), c.Pixel)}, 0, draw.Fill(draw.Border))
}

// paragraph sets a text, and cuts it short if it needs more than so many lines.
func (c *column) paragraph(text string, t draw.Type, mostLines int) {
	lines := c.wrap(text, t)
	if len(lines) > mostLines {
		last := []rune(lines[mostLines-1])
		lines = append(lines[:mostLines-1], string(last[:len(last)-1])+"…")
	}
	for _, line := range lines {
		c.Text(draw.Point{X: c.left + margin, Y: c.y + t.Size*0.75}, line, t)
		c.y += t.Size * 1.5
	}
}

// wrap breaks a text into lines, but not within a pair such as (3, 14).
func (c *column) wrap(text string, t draw.Type) (lines []string) {
	const glue = "\x00"
	const longestPair = 16
	parts := strings.Split(text, "(")
	for i := 1; i < len(parts); i++ {
		if inside, rest, closed := strings.Cut(parts[i], ")"); closed && len(inside) <= longestPair {
			parts[i] = strings.ReplaceAll(inside, " ", glue) + ")" + rest
		}
	}
	text = strings.Join(parts, "(")
	room := c.width - 2*margin
	for _, stretch := range [...]float64{1.2, 1.15, 1.1, 1.05, 1} {
		lines = t.Wrap(text, room*stretch)
		if c.Measure != nil && !slices.ContainsFunc(lines, func(line string) bool { return c.Measure(line, t) > room }) {
			break
		}
	}
	for i := range lines {
		lines[i] = strings.ReplaceAll(lines[i], glue, " ")
	}
	return lines
}

// words sets the author's note, and then the lab's sentence.
func (c *column) words(s Shot, mostLines int) {
	c.paragraph(s.Note, noteType, mostLines)
	if c.Narrated {
		c.paragraph(s.Sentence.In(c.Lang), sentenceType, mostLines)
	}
}

// legend sets the entries of the shots in rows, each label once.
func (c *column) legend(shots ...Shot) {
	const rowHeight, gap = 22, 12
	x := c.left + margin
	seen := map[string]bool{}
	for _, s := range shots {
		for _, entry := range s.Legend {
			name := entry.Label.In(c.Lang)
			if !c.Narrated || seen[name] {
				continue
			}
			width := draw.IconSize + 4 + smallType.Width(name)
			if len(seen) > 0 && x+width > c.left+c.width-margin {
				x = c.left + margin
				c.y = c.y + rowHeight
			}
			seen[name] = true
			if entry.Picture != nil {
				c.Pictures = append(c.Pictures, Picture{entry.Picture, draw.Point{X: x, Y: c.y}})
			}
			c.Text(draw.Point{X: x + draw.IconSize + 4, Y: c.y + draw.IconSize/2}, name, smallType)
			x += width + gap
		}
	}
	if len(seen) > 0 {
		c.y += rowHeight
	}
}

// section sets what fill adds between margins, and takes no room if that is nothing.
func (c *column) section(fill func()) {
	const padding = 10
	top := c.y
	c.y += padding
	fill()
	if c.y == top+padding {
		c.y = top
	}
}

// finish ends the composition under a column, and rules its edge so that it stands out from a page of any colour.
func (c *column) finish() *Composition {
	c.H = math.Ceil(c.y)
	hair := max(c.Snap(1), c.Pixel)
	c.Rect(c.Bounds().Inset(hair/2), 0, draw.Stroke(draw.Border, hair))
	return c.Composition
}

// Still is one shot with its words under it.
func Still(s Shot, style Style) *Composition {
	c := column{Composition: start(s, style, s.W), width: s.W}
	c.picture(noBand.around(s.List).cut(s.List))
	c.code(s)
	paper := c.y
	c.rule()
	c.section(func() { c.words(s, math.MaxInt) })
	c.footer(s)
	if c.y > paper {
		c.y += 10
	}
	return c.finish()
}

func (c *column) footer(shots ...Shot) {
	c.section(func() {
		c.legend(shots...)
		c.paragraph(c.Caption, captionType, math.MaxInt)
	})
}

func (s Shot) counter() string {
	if s.Paged {
		s.Step, s.Steps = s.Step+1, s.Steps+1
	}
	return strconv.Itoa(s.Step) + " / " + strconv.Itoa(s.Steps)
}

func (s Shot) heading() words.Phrase {
	if s.Paged {
		return pageOf.With(s.Step+1, s.Steps+1)
	}
	return stepOf.With(s.Step, s.Steps)
}
