package views

import (
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

func valueSize(unit float64) float64 { return max(unit*0.42, min(unit*0.6, 11)) }

func indexType(unit float64) draw.Type {
	return draw.Type{Size: min(max(unit*0.3, 9), 12), Role: draw.Muted, Align: draw.Centre, Font: draw.Mono}
}

// textWidth is the room for so many characters in a cell.
func textWidth(unit float64, characters int) float64 {
	return float64(int(valueSize(unit)*0.61*float64(characters)) + 9)
}

var (
	nameType  = draw.Type{Size: 13, Role: draw.Ink, Font: draw.Mono | draw.Bold}
	aboutType = draw.Type{Size: 12, Role: draw.Muted}
)

const nameGap = 6

// title writes a name and what it is, as far as they fit. It returns the width used.
func (c *canvas) title(at draw.Point, width float64, name string, about words.Phrase) float64 {
	at.Y += titleHeight/2 - 2
	used := 0.0
	backing := len(c.titles.Ops)
	c.titles.Rect(draw.Rect{X: at.X - 1, Y: at.Y - 7, H: 14}, 3, draw.Paint{Fill: draw.Paper, Fade: 0.15})
	if name != "" {
		name = clip(name, nameType, width+gapAcross/2)
		c.titles.Text(at, name, nameType)
		used = nameType.Width(name) + nameGap
	}
	if s := about.In(c.Lang); s != "" && used+aboutType.Width(s) <= width+gapAcross/3 {
		c.titles.Text(draw.Point{X: at.X + used, Y: at.Y}, s, aboutType)
		used += aboutType.Width(s)
	}
	const rectWidth = 2                                    // among a RectOp's numbers
	c.titles.Ops[backing].Numbers[rectWidth] = used * 0.92 // widths are estimated generously
	return used
}

// clip shortens a text to a width.
func clip(s string, t draw.Type, width float64) string {
	longest := max(int(width/t.Size/0.35), 1)
	clipped := text.Shorten(s, longest)
	longest = min(longest, len(s))
	for longest > 1 && t.Width(clipped) > width {
		longest--
		clipped = text.Shorten(s, longest)
	}
	return clipped
}

// value writes a text within a width: a little smaller, as a power of ten, or else cut short.
func (c *canvas) value(at draw.Point, s string, t draw.Type, width float64) {
	if s == "" {
		return
	}
	smallest := t
	smallest.Size = min(max(t.Size*0.72, 8), t.Size)
	for decimals := 2; decimals >= 0 && smallest.Width(s) > width; decimals-- {
		if short := scientific(s, decimals); decimals == 0 || smallest.Width(short) <= width {
			s = short
		}
	}
	s = clip(s, smallest, width)
	t.Size = max(min(t.Size, t.Size*width/max(t.Width(s), 1)), smallest.Size)
	c.Text(at, s, t)
}

// scientific writes a long number as 1.2e18, by cutting it. Any other text stays.
func scientific(s string, decimals int) string {
	const shortest = 5
	sign := s[:len(s)-len(strings.TrimLeft(s, "+-"))]
	digits, power, isRounded := strings.Cut(s[len(sign):], "e")
	if isRounded {
		digits = strings.Replace(digits, ".", "", 1)
	} else {
		power = strconv.Itoa(len(digits) - 1)
	}
	if len(digits) < shortest || strings.Trim(digits, "0123456789") != "" {
		return s
	}
	mantissa := digits[:1] + "." + strings.TrimRight(digits[1:1+decimals], "0")
	return sign + strings.TrimSuffix(mantissa, ".") + "e" + power
}
