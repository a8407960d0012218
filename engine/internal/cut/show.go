package cut

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// readShow takes the parts that are named, or else the usual ones, without those that are hidden.
func (c *Cut) readShow(value string) {
	var kept, hidden lab.Shown
	for _, entry := range strings.FieldsFunc(value, func(r rune) bool { return strings.ContainsRune(",，\r\n", r) }) {
		entry = strings.Trim(entry, " \t\u00a0“”‘’")
		name := strings.TrimLeft(entry, "-–− ")
		if name == "" {
			continue
		}
		part, cause := c.findPart(name)
		switch {
		case cause != "":
			c.faults = append(c.faults, misuse("show", cause))
		case name != entry:
			hidden = append(hidden, part.Name)
		default:
			kept = append(kept, part.Name, part.On)
		}
	}
	if kept == nil {
		kept = lab.Usual(c.Parts)
	}
	for _, part := range c.Parts {
		if kept.Has(part.Name) && !hidden.Has(part.Name) && !hidden.Has(part.On) {
			c.Shown = append(c.Shown, part.Name)
		}
	}
	if c.Shown == nil && hidden != nil {
		c.faults = append(c.faults, misuse("show", nothingLeft))
		c.Shown = lab.Usual(c.Parts)
	}
}

func (c *Cut) partNames() (names []string) {
	for _, part := range c.Parts {
		names = append(names, part.Name)
	}
	return names
}

func (c *Cut) findPart(name string) (lab.Part, words.Phrase) {
	names := c.partNames()
	if i := indexOfName(names, name); i >= 0 {
		return c.Parts[i], ""
	}
	first, rest, _ := strings.Cut(name, " ")
	switch {
	case indexOfName(names, first) >= 0:
		return lab.Part{}, wordsAfterPart.With(words.Quote(strings.TrimSpace(rest)), first)
	case len(lab.PartsNamed(c.scene.Lab.Parts, name)) > 0:
		return lab.Part{}, notInThisRun.With(words.Quote(name), strings.Join(names, ", "))
	}
	return lab.Part{}, unknownPart.With(words.Quote(name), advise(name, names))
}

// indexOfName prefers the very name, since a program may have both n and N.
func indexOfName(names []string, name string) int {
	if i := slices.Index(names, name); i >= 0 {
		return i
	}
	return slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

func advise(word string, known []string) words.Phrase {
	if len(known) == 0 {
		return thereAreNone
	}
	return words.Advise(word, known)
}
