package autodraw

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// The words that may follow a part's name in the option show, besides a kind. They are public.
const (
	onWord         = "on"
	withWord       = "with"
	coloursWord    = "colours"
	pointersWord   = "pointers"
	labelsWord     = "labels"
	rootWord       = "root"
	transposedWord = "transposed"
	none           = "none"
)

// restyle chooses afresh, but for what the author has said.
func (f *Figure) restyle(styles []lab.Style) (causes []words.Phrase) {
	obey := func(isKind bool) {
		for _, style := range styles {
			p := f.partNamed(style.Part)
			if p == nil && style.Words != nil && isKind {
				causes = append(causes, takesNoWords.With(style.Part))
			}
			for i := 0; p != nil && i < len(style.Words); i++ {
				key, value, _ := strings.Cut(style.Words[i], "=")
				key = strings.Replace(strings.ToLower(key), "colors", coloursWord, 1)
				if isKind == (kindNames[views.Kind(key)] != "") {
					p.overruled = append(p.overruled, key)
					if cause := f.obey(p, key, value); cause != "" {
						causes = append(causes, cause)
					}
				}
			}
		}
	}
	f.choose(func() { obey(true) })
	obey(false)
	return causes
}

func (f *Figure) obey(p *part, key, value string) words.Phrase {
	var kinds []string
	for _, kind := range p.kinds() {
		kinds = append(kinds, string(kind))
	}
	switch {
	case slices.Contains(kinds, key):
		p.become(views.Kind(key))
		p.isApart = true
		p.isExtra = false
		p.on = nil
	case kindNames[views.Kind(key)] != "":
		return notThatKind.With(p.name, key, strings.Join(kinds, ", "))
	case key == transposedWord && p.is(views.GridKind):
		p.transposed = value != "false"
	case key == pointersWord && p.takesPointers():
		return f.setPointers(p, value)
	case key == labelsWord && p.is(views.GridKind):
		return f.setLabels(p, value)
	case f.choicesOf(p, key) != nil:
		if !slices.Contains(f.choicesOf(p, key), value) {
			return notThatValue.With(words.Quote(value), key, p.name, words.Advise(value, f.choicesOf(p, key)))
		}
		f.set(p, key, value)
	default:
		return unknownWord.With(words.Quote(key), p.name, words.Advise(key, append(kinds, f.keysOf(p)...)))
	}
	return ""
}

func (p *part) takesPointers() bool { return p.isRow() || p.isNetwork() }

func (f *Figure) keysOf(p *part) (keys []string) {
	for _, key := range [...]string{onWord, withWord, coloursWord, rootWord} {
		if f.choicesOf(p, key) != nil {
			keys = append(keys, key)
		}
	}
	if p.takesPointers() {
		keys = append(keys, pointersWord)
	}
	if p.is(views.GridKind) {
		keys = append(keys, labelsWord, transposedWord)
	}
	return keys
}

// choicesOf lists the values that a word can take after a part, or nil if it can take none.
func (f *Figure) choicesOf(p *part, key string) (choices []string) {
	if key == rootWord && p.hasRootIndex() {
		return []string{"0", "1"}
	}
	if key == coloursWord && p.is(views.GridKind) {
		return []string{string(plain), string(heat), string(asMap), string(tiles)}
	}
	if key == coloursWord && p.isRow() && p.Largest != nil {
		return []string{string(plain), string(heat), string(tiles)}
	}
	for _, other := range f.parts {
		isHost := key == onWord && other.on == nil && f.find(func(guest *part) bool { return guest.on == p }) == nil && f.fits(p, other)
		if isHost || key == withWord && p.canHost() && other != p && hasShape(other.Variable, inspect.Sequence) {
			choices = append(choices, other.name)
		}
	}
	if choices != nil || key == withWord && p.canHost() {
		choices = append(choices, none)
	}
	return choices
}

// fits reports whether a part can be drawn on another.
func (f *Figure) fits(guest, host *part) bool {
	switch {
	case guest.Variable == nil || !host.canHost():
		return false
	case host.is(views.GridKind):
		return canCover(guest, host) || slices.Contains(host.labels[:], guest) || canLabel(guest, host, 0) || canLabel(guest, host, 1)
	}
	return canTag(guest, host)
}

func (f *Figure) set(p *part, key, value string) {
	switch other := f.partNamed(value); key {
	case coloursWord:
		p.colours = colouring(value)
	case rootWord:
		p.plan.First, _ = strconv.Atoi(value)
	case withWord:
		p.with = other
	case onWord:
		p.on = other
		for axis := 0; other != nil && other.is(views.GridKind) && axis < len(other.labels); axis++ {
			if other.labels[axis] == nil && canLabel(p, other, axis) && !slices.Contains(other.labels[:], p) {
				other.labels[axis] = p
			}
		}
		if other != nil && other.is(views.GridKind) && !canCover(p, other) && !slices.Contains(other.labels[:], p) {
			p.on = nil
		}
	}
}

func (f *Figure) variableNamed(name string) (found *survey.Variable, cause words.Phrase) {
	var names []string
	for _, v := range f.survey.Variables {
		if v.Name == name {
			return v, ""
		}
		names = append(names, v.Name)
	}
	return nil, noSuchVariable.With(words.Quote(name), words.Advise(name, names))
}

func (f *Figure) setPointers(p *part, names string) words.Phrase {
	chosen := p.pointers
	p.pointers = nil
	for name := range strings.SplitSeq(names, "+") {
		v, cause := f.variableNamed(name)
		at := slices.IndexFunc(chosen, func(other pointer) bool { return other.Variable == v })
		switch {
		case v == nil && name == none:
		case v == nil:
			return cause
		case at >= 0:
			p.pointers = append(p.pointers, chosen[at])
		default:
			p.pointers = append(p.pointers, f.lasting(v))
		}
	}
	return ""
}

func (f *Figure) setLabels(p *part, names string) words.Phrase {
	rows, columns, _ := strings.Cut(names, "+")
	for axis, name := range [...]string{rows, columns} {
		labels := f.partNamed(name)
		if name != none && name != "" && (labels == nil || labels.Variable == nil || !labels.IsText && !hasShape(labels.Variable, inspect.Sequence)) {
			return notLabels.With(words.Quote(name), p.name)
		}
		if old := p.labels[axis]; old != nil && old.name != rows && old.name != columns {
			old.on = nil
		}
		p.labels[axis] = labels
		if labels != nil && !labels.isApart {
			labels.on = p
		}
	}
	return ""
}

func nameOrNone(p *part) string {
	if p == nil {
		return none
	}
	return p.name
}

// words says every choice about a part, so that a later release draws it the same.
func (p *part) words() []string {
	switch {
	case p.on != nil:
		return []string{onWord + "=" + p.on.name}
	case p.is(views.CallsKind):
		return nil
	}
	said := []string{string(p.kind)}
	if p.is(views.GridKind) || p.colours != plain && p.colours != "" {
		said = append(said, coloursWord+"="+string(cmp.Or(p.colours, plain)))
	}
	if p.hasRootIndex() {
		said = append(said, rootWord+"="+strconv.Itoa(p.plan.First))
	}
	if p.with != nil || p.overrules(withWord) {
		said = append(said, withWord+"="+nameOrNone(p.with))
	}
	var names []string
	for _, pointer := range p.pointers {
		names = append(names, pointer.Name)
	}
	if names != nil && p.class == nil || p.overrules(pointersWord) {
		said = append(said, pointersWord+"="+cmp.Or(strings.Join(names, "+"), none))
	}
	if p.is(views.GridKind) && (p.labels != [2]*part{} || p.overrules(labelsWord)) {
		said = append(said, labelsWord+"="+nameOrNone(p.labels[0])+"+"+nameOrNone(p.labels[1]))
	}
	if p.transposed {
		said = append(said, transposedWord)
	} else if p.overrules(transposedWord) {
		said = append(said, transposedWord+"=false")
	}
	return said
}

func (p *part) overrules(key string) bool { return slices.Contains(p.overruled, key) }
