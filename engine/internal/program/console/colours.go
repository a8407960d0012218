package console

import "github.com/stepgrid/stepgrid/engine/internal/draw"

// RoleOf is how one of the sixteen colours is drawn.
func RoleOf(colour int) draw.Role { return draw.Console + draw.Role(colour) }

const bright = 8

// fromANSI turns a colour round, as there red is 1 and blue is 4.
func fromANSI(n int) int { return n&^5 | n&1<<2 | n&4>>2 }

func coloursOf(ink, paper int) Colours { return Colours(ink | paper<<4) }

// setColours obeys a code that ends in m.
func (b *Buffer) setColours() {
	e := &b.escape
	ink, paper := b.Pen.Ink(), b.Pen.Paper()
	if e.isReversed {
		ink, paper = paper, ink
	}
	for numbers := e.numbers[:e.count]; len(numbers) > 0; {
		n := numbers[0]
		switch numbers = numbers[1:]; {
		case n == 0:
			ink, paper, e.isBold, e.isReversed = Plain.Ink(), Plain.Paper(), false, false
		case n == 1:
			e.isBold = true
		case n == 22 && e.isBold:
			ink, e.isBold = ink&^bright, false
		case n == 7 || n == 27:
			e.isReversed = n == 7
		case n == 38:
			ink, numbers = finerColour(numbers)
		case n == 48:
			paper, numbers = finerColour(numbers)
		case n == 39:
			ink = Plain.Ink()
		case n == 49:
			paper = Plain.Paper()
		case n/10 == 3:
			ink = fromANSI(n % 10)
		case n/10 == 4:
			paper = fromANSI(n % 10)
		case n >= 90 && n <= 97:
			ink = fromANSI(n%10) | bright
		case n >= 100 && n <= 107:
			paper = fromANSI(n%10) | bright
		}
	}
	if e.isBold {
		ink |= bright
	}
	if e.isReversed {
		ink, paper = paper, ink
	}
	b.Pen = coloursOf(ink, paper)
}

// finerColour reads one of 256 colours, or its red, green and blue, and gives the nearest of the sixteen.
func finerColour(numbers []int) (colour int, rest []int) {
	const ofTable, ofParts, cube, greys = 5, 2, 16, 232
	switch {
	case len(numbers) >= 4 && numbers[0] == ofParts:
		return nearest(numbers[1], numbers[2], numbers[3]), numbers[4:]
	case len(numbers) < 2 || numbers[0] != ofTable:
		return Plain.Ink(), nil
	}
	n, rest := numbers[1]&255, numbers[2:]
	if n < cube {
		return fromANSI(n), rest
	}
	if n >= greys {
		grey := 8 + 10*(n-greys)
		return nearest(grey, grey, grey), rest
	}
	levels := [...]int{0, 95, 135, 175, 215, 255}
	n -= cube
	return nearest(levels[n/36], levels[n/6%6], levels[n%6]), rest
}

func nearest(red, green, blue int) (best int) {
	distance := func(colour int) int {
		rgb := int(RoleOf(colour).Swatch().Dark)
		r, g, b := red-rgb>>16, green-rgb>>8&255, blue-rgb&255
		return r*r + g*g + b*b
	}
	for colour := range 2 * bright {
		if distance(colour) < distance(best) {
			best = colour
		}
	}
	return best
}
