package paint

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/program/console"
)

func paintLetter(l *draw.List, letter rune, box draw.Rect, ink draw.Role) {
	switch arms := console.ArmsOf(letter); {
	case box.W == 0:
	case arms != console.Arms{}:
		paintArms(l, arms, box, ink)
	case isTile(letter):
		paintTile(l, letter, box, ink)
	case !paintBlock(l, letter, box, ink):
		// A letter of a fixed font is 0.6 of its size wide, and most others as wide as their size.
		size := box.W / 0.62
		if letter >= '\u0250' || box.W > box.H/1.5 {
			size = min(0.94*box.W, 0.9*box.H)
		}
		l.Text(box.Centre(), string(letter), draw.Type{Size: size, Role: ink, Align: draw.Centre, Font: draw.Mono})
	}
}

const (
	filled  = "■●◆▲▼◀▶★"
	hollow  = "□○◇△▽◁▷☆"
	hatched = "▤▥▦▧▨▩"
	nested  = "▣◎◉⊙◈"
)

func isTile(letter rune) bool {
	return letter > unicode.MaxLatin1 && strings.ContainsRune(filled+hollow+hatched+nested, letter)
}

func paintTile(l *draw.List, letter rune, box draw.Rect, ink draw.Role) {
	side := min(box.W, box.H)
	gap := max(l.Snap(0.08*side), l.Pixel)
	if side < 6*l.Pixel {
		gap = 0
	}
	square := draw.Rect{X: box.X + l.Snap((box.W-side+gap)/2), Y: box.Y + l.Snap((box.H-side+gap)/2), W: side - gap, H: side - gap}
	line := draw.Stroke(ink, max(l.Snap(side/12), l.Pixel))
	if strings.ContainsRune(filled, letter) {
		paintShape(l, letter, square, draw.Fill(ink))
		return
	}
	paintShape(l, letter, square.Inset(line.Width/2), line)
	switch letter {
	case '◎':
		paintShape(l, letter, square.Inset(0.28*side), line)
	case '⊙':
		paintShape(l, letter, square.Inset(0.34*side), draw.Fill(ink))
	case '▣', '◉', '◈':
		paintShape(l, letter, square.Inset(0.22*side), draw.Fill(ink))
	default:
		paintHatching(l, letter, square.Inset(line.Width/2), draw.Stroke(ink, 0.8*line.Width))
	}
}

func paintShape(l *draw.List, letter rune, box draw.Rect, paint draw.Paint) {
	switch letter {
	case '●', '○', '◎', '◉', '⊙':
		l.Circle(box.Centre(), box.W/2, paint)
	case '◆', '◇', '◈':
		l.Polygon(paint, box.At(0.5, 0), box.At(1, 0.5), box.At(0.5, 1), box.At(0, 0.5))
	case '▲', '△':
		l.Polygon(paint, box.At(0.5, 0.05), box.At(1, 0.95), box.At(0, 0.95))
	case '▼', '▽':
		l.Polygon(paint, box.At(0.5, 0.95), box.At(1, 0.05), box.At(0, 0.05))
	case '◀', '◁':
		l.Polygon(paint, box.At(0.05, 0.5), box.At(0.95, 0), box.At(0.95, 1))
	case '▶', '▷':
		l.Polygon(paint, box.At(0.95, 0.5), box.At(0.05, 0), box.At(0.05, 1))
	case '★', '☆':
		var points []draw.Point
		for i := range 10 {
			radius := [...]float64{0.54, 0.22}[i%2]
			sin, cos := math.Sincos(float64(i) * math.Pi / 5)
			points = append(points, box.At(0.5+radius*sin, 0.54-radius*cos))
		}
		l.Polygon(paint, points...)
	default:
		l.Rect(box, 0, paint)
	}
}

func paintHatching(l *draw.List, letter rune, box draw.Rect, line draw.Paint) {
	has := func(letters string) bool { return strings.ContainsRune(letters, letter) }
	for _, at := range [...]float64{1.0 / 3, 2.0 / 3} {
		if has("▤▦") {
			l.Line(line, box.At(0, at), box.At(1, at))
		}
		if has("▥▦") {
			l.Line(line, box.At(at, 0), box.At(at, 1))
		}
	}
	for _, by := range [...]float64{-0.5, 0, 0.5} {
		before, after := max(-by, 0), max(by, 0)
		if has("▧▩") {
			l.Line(line, box.At(after, before), box.At(1-before, 1-after))
		}
		if has("▨▩") {
			l.Line(line, box.At(1-after, before), box.At(before, 1-after))
		}
	}
}

// paintBlock reports whether a letter is one that fills its cell, or half of it.
func paintBlock(l *draw.List, letter rune, box draw.Rect, ink draw.Role) bool {
	paint := draw.Fill(ink)
	switch letter {
	case '█':
	case '▀':
		box.H /= 2
	case '▄':
		box.Y, box.H = box.Y+box.H/2, box.H/2
	case '▌':
		box.W /= 2
	case '▐':
		box.X, box.W = box.X+box.W/2, box.W/2
	case '░', '▒', '▓':
		paint.Fade = 0.75 - 0.25*float64(letter-'░')
	default:
		return false
	}
	l.Rect(box, 0, paint)
	return true
}

// paintArms draws a box-drawing letter, from the middle of its cells to their edges. A double line is drawn as a thick one.
func paintArms(l *draw.List, arms console.Arms, box draw.Rect, ink draw.Role) {
	light := max(l.Snap(box.H/14), l.Pixel)
	widths := [...]float64{console.Light: light, console.Heavy: 2 * light, console.Double: 3 * light}
	x, y := box.X+l.Snap(box.W/2), box.Y+l.Snap(box.H/2)
	before := func(width float64) float64 { return l.Snap(width / 2) }
	joint := widths[slices.Max(arms[:])]
	for side, weight := range arms {
		width := widths[weight]
		arm := draw.Rect{X: x - before(width), Y: y - before(width), W: width, H: width}
		switch side {
		case console.North:
			arm.Y, arm.H = box.Y, y-before(joint)+joint-box.Y
		case console.South:
			arm.H = box.Y + box.H - arm.Y
		case console.West:
			arm.X, arm.W = box.X, x-before(joint)+joint-box.X
		case console.East:
			arm.W = box.X + box.W - arm.X
		}
		if weight != 0 {
			l.Rect(arm, 0, draw.Fill(ink))
		}
	}
}
