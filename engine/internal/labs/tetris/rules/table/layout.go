package table

import (
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

// layout is what the decoder in a file of ours says of its table, and the numbers alone may not.
type layout struct {
	repr   Repr
	origin rules.Point // of a bitmap
}

func withoutSpace(s string) string { return strings.Join(strings.Fields(s), "") }

// layoutOf gives nil for a text that has none of the decoders that Source writes.
func layoutOf(source string) *layout {
	if !strings.Contains(source, "GetBlock") && !strings.Contains(source, "get_block") {
		return nil
	}
	source = withoutSpace(source)
	for language := range Languages {
		_, body, found := strings.Cut(source, withoutSpace(Languages[language].signature))
		for repr, template := range Languages[language].bodies {
			if numbers, matches := match(body, withoutSpace(template)); found && template != "" && matches {
				return &layout{repr: Repr(repr), origin: rules.Point{X: numbers["OX"], Y: numbers["OY"]}}
			}
		}
	}
	return nil
}

// match reports whether a text starts as a template does, and finds the numbers in its holes.
func match(s, template string) (numbers map[string]int, matches bool) {
	numbers = map[string]int{}
	for template != "" && s != "" {
		if hole := template[:min(2, len(template))]; strings.Contains(" "+holes+" ", " "+hole+" ") {
			length := len(s) - len(strings.TrimLeft(s, "0123456789"))
			if s[0] == '(' {
				length = strings.IndexByte(s, ')') + 1
			}
			numbers[hole] = 0
			if n, err := strconv.Atoi(strings.Trim(s[:length], "()")); err == nil {
				numbers[hole] = n
			}
			s = s[length:]
			template = template[len(hole):]
			continue
		}
		if s[0] != template[0] {
			return nil, false
		}
		s = s[1:]
		template = template[1:]
	}
	return numbers, template == ""
}

func isOwnTable(literal *node) bool { return strings.EqualFold(literal.name, "shape") }

func (l *layout) form() *form {
	switch l.repr {
	case Nibble:
		return asNibbles
	case NoPivot:
		return asArms
	case Bitmap:
		return asPictures
	}
	return asPoints
}
