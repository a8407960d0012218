package cut

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/spelling"
	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// lineKind is a line of the code, which every lab has.
var lineKind = lab.Counted("line", lab.End)

// allKinds are the run's, the lines of code, and each part as a kind of its own.
func (c *Cut) allKinds() []lab.Kind {
	kinds := append(slices.Clone(c.kinds), lineKind)
	for _, part := range c.Parts {
		kinds = append(kinds, lab.Kind{Name: part.Name})
	}
	return kinds
}

// isLine tells a line of code from a cell of a program's array that is named line.
func isLine(thing lab.Thing) bool { return thing.Name == "" }

// Spell writes a thing of the picture as an author does.
func (c *Cut) Spell(thing lab.Thing) string {
	for _, kind := range c.kinds {
		if kind.Name == thing.Name && len(kind.Most) == len(thing.At) {
			return kind.Spell(thing.At)
		}
	}
	return thing.Name
}

// ParseThing reads a thing's name, or gives the cause why the run has no such thing.
func (c *Cut) ParseThing(spelt string) (lab.Thing, words.Phrase) {
	spelt = strings.TrimSpace(spelt)
	if rest, found := strings.CutPrefix(strings.ToLower(spelt), lineKind.Name+" "); found {
		if line, err := strconv.Atoi(strings.TrimSpace(rest)); err == nil {
			return lab.Thing{At: []int{line}}, ""
		}
	}
	kinds := c.allKinds()
	var names []string
	for _, kind := range kinds {
		if !slices.Contains(names, kind.Name) {
			names = append(names, kind.Name)
		}
	}
	name, numbers := splitThing(spelt, names)
	known := indexOfName(names, name)
	if known < 0 {
		if near := spelling.Nearest(name, names); near != "" {
			return lab.Thing{}, noSuchThing.With(words.Quote(spelt), near+spelt[len(name):])
		}
		return lab.Thing{}, unknownThing.With(words.Quote(spelt), words.Advise(name, names))
	}
	var nearest string
	for _, kind := range kinds {
		if kind.Name != names[known] {
			continue
		}
		at, exact := readNumbers(&kind, numbers)
		if exact && kind.Spell(at) != lineKind.Spell(at) {
			return lab.Thing{Name: kind.Name, At: at}, ""
		}
		if nearest == "" || len(at) == len(numbers) {
			nearest = kind.Spell(at)
		}
	}
	return lab.Thing{}, noSuchThing.With(words.Quote(spelt), nearest)
}

// splitThing parts a name from its numbers. The longest known name wins, as a program's may hold brackets.
func splitThing(spelt string, names []string) (name string, numbers []string) {
	const punctuation = " [](),，"
	end := strings.IndexAny(spelt+" ", punctuation)
	for _, known := range names {
		rest, found := strings.CutPrefix(spelt+" ", known)
		if found && strings.IndexAny(rest, punctuation) == 0 {
			end = max(end, len(known))
		}
	}
	return spelt[:end], strings.FieldsFunc(spelt[end:], func(r rune) bool { return strings.ContainsRune(punctuation, r) })
}

// readNumbers gives the nearest one of a kind, and reports whether that is the very one.
func readNumbers(kind *lab.Kind, numbers []string) (at []int, exact bool) {
	exact = len(numbers) == len(kind.Most)
	written := make([]int, len(kind.Most))
	for i := range min(len(numbers), len(written)) {
		n, ok := text.Thousandths(strings.ReplaceAll(numbers[i], "−", "-"))
		if !kind.Decimal {
			ok = ok && n%1000 == 0
			n /= 1000
		}
		written[i] = n
		exact = exact && ok
	}
	for i, n := range written {
		at = append(at, max(min(n, kind.Most[i]), kind.Least[i]))
	}
	if kind.Nearest != nil {
		at = kind.Nearest(at)
	}
	return at, exact && slices.Equal(at, written)
}

// Probed names what a frame has found under its probe: the topmost thing, and the part that it lies in.
func (c *Cut) Probed(f *lab.Frame) (thing, part string) {
	for _, found := range f.Found {
		if !found.Area.Contains(*f.Probe) {
			continue
		}
		if len(found.At) == 0 && c.Shown.Has(found.Name) {
			part = found.Name
		} else {
			thing = c.Spell(found.Thing)
		}
	}
	return cmp.Or(thing, part), part
}
