package lab

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// Part is a piece of a lab's picture that an author can keep or hide, with the option show.
type Part struct {
	Name  string
	Label words.Phrase
	Extra bool   // it is drawn only when asked for
	On    string // the part that it is drawn on, if it has no room of its own
	Words string // how it is drawn now, if the run has chosen that, as the option show would say it
}

// Style is the words after a part's name in the option show.
type Style struct {
	Part  string
	Words []string
}

// PartsNamed is those of the parts that have one of the names.
func PartsNamed(parts []Part, names ...string) []Part {
	return slices.DeleteFunc(slices.Clone(parts), func(p Part) bool { return !slices.Contains(names, p.Name) })
}

// Shown names the parts to draw.
type Shown []string

// Has reports whether a part is to be drawn.
func (s Shown) Has(name string) bool { return slices.Contains(s, name) }

// Usual is the parts that are drawn unless the author chooses.
func Usual(parts []Part) (shown Shown) {
	for _, part := range parts {
		if !part.Extra {
			shown = append(shown, part.Name)
		}
	}
	return shown
}
