package autodraw

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/network"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// offers lists the other ways to draw a part, each as the entries that would change in the option show.
func (f *Figure) offers(name string) (items []lab.Item) {
	p := f.partNamed(name)
	if p == nil || p.on != nil {
		return nil
	}
	offer := func(label words.Phrase, p *part, said ...string) {
		items = append(items, lab.Item{Label: label, Value: p.name + " " + strings.Join(said, " ")})
	}
	change := func(label words.Phrase, key, value string) {
		kept := slices.DeleteFunc(p.words(), func(word string) bool { return strings.HasPrefix(word+"=", key+"=") })
		offer(label, p, append(kept, key+"="+value)...)
	}
	freed := "" // what is drawn on it may not fit on another kind
	for _, guest := range f.parts {
		if guest.on == p {
			freed += ", " + guest.name + " " + string(guest.kind)
		}
	}
	for _, kind := range p.kinds() {
		if kind != p.kind && p.suits(kind) {
			offer(drawAs.With(kindNames[kind]), p, string(kind)+freed)
		}
	}
	for _, other := range f.parts {
		if other.on == p && p.plan.Form != network.Children {
			offer(drawApart.With(other.name), other, string(other.kind))
		} else if other.is(views.GridKind) || other.isNetwork() {
			if !other.isExtra && slices.Contains(f.choicesOf(p, onWord), other.name) && !other.overrules(labelsWord) {
				offer(drawOn.With(other.name), p, onWord+"="+other.name)
			}
		}
	}
	for _, colours := range f.choicesOf(p, coloursWord) {
		if colours != string(cmp.Or(p.colours, plain)) {
			change(colourNames[colouring(colours)], coloursWord, colours)
		}
	}
	if p.hasRootIndex() {
		change(rootAt.With(1-p.plan.First), rootWord, strconv.Itoa(1-p.plan.First))
	}
	if p.is(views.GridKind) {
		change(transpose, transposedWord, strconv.FormatBool(!p.transposed))
	}
	for _, queue := range f.choicesOf(p, withWord) {
		if queue == none && p.with != nil {
			change(hideWaiting, withWord, none)
		} else if queue != nameOrNone(p.with) && queue != none && f.partNamed(queue).waits() {
			change(showWaiting.With(queue), withWord, queue)
		}
	}
	if p.takesPointers() && (!p.waits() || p.pointers != nil) {
		f.offerPointers(p, func(label words.Phrase, names []string) {
			change(label, pointersWord, cmp.Or(strings.Join(names, "+"), none))
		})
	}
	return items
}

// offerPointers lets each be taken away, and a few variables be added whose values keep to the part's indexes.
func (f *Figure) offerPointers(p *part, offer func(label words.Phrase, names []string)) {
	room := mostPointers
	var names []string
	for _, pointer := range p.pointers {
		names = append(names, pointer.Name)
	}
	for _, v := range f.survey.Variables {
		if at := slices.Index(names, v.Name); at >= 0 {
			offer(dropPointer.With(v.Name), slices.Delete(slices.Clone(names), at, at+1))
		} else if room > 0 && f.canPointInto(v, p) {
			offer(addPointer.With(v.Name), append(slices.Clone(names), v.Name))
			room--
		}
	}
}

func (f *Figure) canPointInto(v *survey.Variable, p *part) bool {
	moves := isWhole(v) && v.Sets > 1 && v.LastSet > f.survey.Start
	return moves && p.Variable != nil && v.Scalars.Low >= -1 && int(v.Scalars.High) <= p.Longest[0]
}

// suits leaves out of the menu the kinds that the option takes, but that nobody would choose.
func (p *part) suits(kind views.Kind) bool {
	other := part{kind: kind}
	switch {
	case p.waits():
		return other.waits() || other.isRow()
	case p.Variable != nil && p.Longest[1] > 0 && other.waits():
		return p.Pops+p.FrontPops > 0
	}
	return !p.is(views.GridKind) || kind != views.TreeKind
}
