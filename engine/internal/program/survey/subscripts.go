package survey

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// readLine learns from a line's code which variables stand in which subscripts, the first few times that it runs.
func (s *Survey) readLine(line int) {
	const mostRuns = 3
	if s.runs[line] == mostRuns {
		return
	}
	s.runs[line]++
	code := strings.ReplaceAll(s.Source.Code(line), "->", ".")
	for _, found := range subscriptsIn(code) {
		base, o := s.resolve(found.base)
		if o == nil {
			continue
		}
		place := s.PlaceOf(o)
		if holder, index := o.Holder(); holder != nil && holder.At(index).Kind != inspect.Reference {
			place = Place{Variable: base}
		}
		if place.Variable != nil {
			s.addIndexers(place, found, line)
		}
	}
	if s.Source.Starts(line, "while") || s.Source.Starts(line, "if") {
		s.addBounds(comparisonIn(code))
	}
}

func (s *Survey) addIndexers(place Place, found subscript, line int) {
	for i, index := range found.indexes {
		for _, spelt := range Names(index) {
			indexer := Indexer{Level: place.Level + i, Line: line, IsExact: spelt == strings.Trim(index, "+-") && index != "-"+spelt}
			indexer.Variable, _ = s.resolve(spelt)
			indexer.Loop, _ = s.Source.loopOf(line, spelt)
			if i+1 < len(found.indexes) {
				indexer.Partner, _ = s.resolve(found.indexes[i+1])
			}
			if indexer.Variable != nil && !slices.Contains(place.Indexers, indexer) {
				place.Indexers = append(place.Indexers, indexer)
			}
		}
	}
}

func (s *Survey) addBounds(left, right string) {
	low, _ := s.resolve(left)
	high, _ := s.resolve(right)
	if low == nil || high == nil || slices.Contains(s.Bounds, Bounds{low, high}) || slices.Contains(s.Bounds, Bounds{high, low}) {
		return
	}
	if low.Value(s.memory).Number > high.Value(s.memory).Number {
		low, high = high, low
	}
	s.Bounds = append(s.Bounds, Bounds{low, high})
}

// resolve finds what a name such as self.heap means where the program stands.
func (s *Survey) resolve(spelt string) (v *Variable, o inspect.Object) {
	const mostSearched = 4
	frames := s.memory.Frames()
	first, fields, _ := strings.Cut(spelt, ".")
	if top := frames[len(frames)-1]; inspect.Find(top, first) < 0 && inspect.Find(top, "this") >= 0 {
		if inspect.Find(inspect.Open(top, inspect.Find(top, "this")), first) >= 0 { // C++ names a field without its object
			first, fields = "this", spelt
		}
	}
	for _, depth := range [mostSearched]int{len(frames) - 1, 0, min(1, len(frames)-1), max(len(frames)-2, 0)} {
		if index := inspect.Find(frames[depth], first); index >= 0 {
			v, o = s.named[name{function: frames[depth].Type(), field: first}], inspect.Open(frames[depth], index)
			break
		}
	}
	for field := range strings.FieldsSeq(strings.ReplaceAll(fields, ".", " ")) {
		index := inspect.Find(o, field)
		if index < 0 && v != nil && v.isTakenApart {
			return s.named[name{owner: v, field: field}], nil
		}
		if index < 0 {
			return nil, nil
		}
		v, o = s.named[name{owner: s.PlaceOf(o).Variable, field: field}], inspect.Open(o, index)
	}
	return v, o
}

// subscript is a name and what stands in each pair of brackets after it.
type subscript struct {
	base    string
	indexes []string
}

func subscriptsIn(code string) (all []subscript) {
	for open := 1; open < len(code); open++ {
		start := open
		for code[open] == '[' && start > 0 && isNamePart(code[start-1]) {
			start--
		}
		if start == open {
			continue
		}
		found := subscript{base: code[start:open]}
		depth, from := 0, 0
		for i := open; i < len(code) && (depth > 0 || code[i] == '['); i++ {
			switch code[i] {
			case '[':
				depth++
			case ']':
				depth--
			}
			if depth == 1 && code[i] == '[' {
				from = i + 1
			} else if depth == 0 {
				found.indexes = append(found.indexes, strings.TrimSpace(code[from:i]))
			}
		}
		all = append(all, found)
	}
	return all
}

// comparisonIn finds the first two names that a line compares by order, as in lo <= hi or lo + 1 < hi.
func comparisonIn(code string) (left, right string) {
	at := strings.IndexAny(code, "<>")
	if at < 0 {
		return "", ""
	}
	before, after := Names(code[:at]), Names(code[at:])
	if len(before) < 2 || after == nil || strings.Contains(code[:at], "[") {
		return "", "" // the first name is the keyword
	}
	return before[len(before)-1], after[0]
}
