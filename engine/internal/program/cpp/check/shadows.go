package check

import (
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// shadows finds from a lambda's tokens the names that it declares itself, so that [=] copies no outer object for them.
// It knows only a name that directly follows its type. To miss one costs no more than a copy.
type shadows struct {
	*checker
	from, to int
	open     []int // the brackets round the token at hand
	spans    map[string]stretch
}

// stretch is where a declared name holds, beside the declaration itself.
type stretch struct{ declaredAt, from, to int }

func (s *shadows) hides(at int) bool {
	span := s.spans[s.tokenAt(at).Text]
	return at == span.declaredAt || at >= span.from && at < span.to
}

// sparesCopy is true only for an object, since no program can tell that a number was copied.
func (s *shadows) sparesCopy(outer *entity, at int) bool {
	var t *tree.Type
	if outer.variable != nil {
		t = outer.variable.Type
	} else {
		t = outer.field.Type
	}
	return t.Referred().Innermost().Kind == tree.Record && s.hides(at)
}

// read takes each token in turn.
func (s *shadows) read(at int) {
	switch word := s.tokenAt(at).Text; {
	case isOpening(word):
		s.open = append(s.open, at)
	case isClosing(word) && len(s.open) > 0:
		s.open = s.open[:len(s.open)-1]
	case len(s.open) > 0:
		if name := s.nameAfterType(at); name > 0 && !s.hides(name) {
			s.spans[s.tokenAt(name).Text] = s.reach(name)
		}
	}
}

var (
	beforeName = setOf("& && * const")
	afterName  = setOf("= , ) : ; ( { [")
)

// nameAfterType is 0 unless a type that is followed by a name starts at a token.
func (s *shadows) nameAfterType(at int) int {
	t, end := s.tokenAt(at), at+1
	switch before := s.tokenAt(at - 1).Text; {
	case t.Kind == token.Keyword && (basicWords[t.Text] || t.Text == "auto"):
	case t.Kind != token.Identifier || before == "." || before == "->" || s.hides(at):
		return 0
	default:
		e := s.lookup(t.Text)
		if e != nil && e.template != nil && e.template.kind != variableTemplate && s.tokenAt(end).Text == "<" {
			end = pastAngles(s.tokens, s.closers, end)
		} else if e == nil || e.typ == nil {
			return 0
		}
	}
	for beforeName[s.tokenAt(end).Text] {
		end++
	}
	if s.spend(end - at); s.tokenAt(end).Kind != token.Identifier || !afterName[s.tokenAt(end+1).Text] {
		return 0
	}
	return end
}

func (s *shadows) reach(name int) stretch {
	open := s.open[len(s.open)-1]
	span := stretch{name, name, s.closerOf(open)}
	if s.tokenAt(name+1).Text == ":" { // a loop's range is outside its variable's scope
		span.from = span.to
	}
	switch {
	case s.tokenAt(open).Text != "(":
	case open == s.from:
		span.to = s.to
	case s.tokenAt(open-1).Text == "for" || s.tokenAt(span.to+1).Text == "{":
		for last := ""; span.to < s.to && last != ";" && last != "{"; s.spend(1) {
			last, span.to = s.tokenAt(span.to+1).Text, s.closerOf(span.to+1)
		}
	}
	return span
}
