package cut

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// readShow takes the parts that are named, or else the usual ones, without those that are hidden.
func (c *Cut) readShow(value string, can lab.Abilities, isEdited bool) {
	var named, hidden lab.Shown
	var styles []lab.Style
	lacksNamed := false
	for _, entry := range strings.FieldsFunc(value, func(r rune) bool { return strings.ContainsRune(",，\r\n", r) }) {
		entry = strings.Trim(entry, " \t\u00a0“”‘’")
		name := strings.TrimLeft(entry, "-–− ")
		if name == "" {
			continue
		}
		style, cause := c.findPart(name, can.Restyle != nil)
		switch {
		case cause != "":
			c.faults = append(c.faults, misuse("show", cause))
			lacksNamed = lacksNamed || name == entry
		case name != entry:
			hidden = append(hidden, style.Part)
		default:
			named = append(named, style.Part)
			styles = append(styles, style)
		}
	}
	if lacksNamed && isEdited { // the rest of the author's choice would be half a picture
		named, styles = nil, nil
	}
	if can.Restyle != nil {
		for _, cause := range can.Restyle(styles) {
			c.faults = append(c.faults, misuse("show", cause))
		}
		c.Parts = can.Parts()
	}
	var kept lab.Shown
	for _, part := range lab.PartsNamed(c.Parts, named...) {
		kept = append(kept, part.Name, part.On)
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

// findPart reads a part's name, and any words after it.
func (c *Cut) findPart(entry string, takesWords bool) (lab.Style, words.Phrase) {
	names := c.partNames()
	if i := indexOfName(names, entry); i >= 0 {
		return lab.Style{Part: names[i]}, ""
	}
	fields := strings.Fields(entry)
	first := indexOfName(names, fields[0])
	switch {
	case first >= 0 && takesWords:
		return lab.Style{Part: names[first], Words: fields[1:]}, ""
	case first >= 0:
		return lab.Style{}, wordsAfterPart.With(words.Quote(strings.Join(fields[1:], " ")), fields[0])
	case len(lab.PartsNamed(c.scene.Lab.Parts, entry)) > 0:
		return lab.Style{}, notInThisRun.With(words.Quote(entry), strings.Join(names, ", "))
	case takesWords:
		entry = fields[0]
	}
	return lab.Style{}, unknownPart.With(words.Quote(entry), advise(entry, names))
}

// Written is the option show for what is drawn now, with every choice that the run has made. It is "" if it has made none.
func (c *Cut) Written() string {
	var entries []string
	hasChosen := false
	for _, part := range lab.PartsNamed(c.Parts, c.Shown...) {
		entries = append(entries, strings.TrimSpace(part.Name+" "+part.Words))
		hasChosen = hasChosen || part.Words != ""
	}
	if !hasChosen {
		return ""
	}
	return strings.Join(entries, ", ")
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
