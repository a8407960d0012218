package export

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// A span is the steps from first to last.
type span struct{ first, last int }

// A selection is spans in order, with no step twice.
type selection []span

// listed splits a list at commas and spaces, but for the spaces within a range. There is always one part.
func listed(list string) []string {
	plain := strings.NewReplacer("~", "-", "～", "-", "–", "-").Replace(strings.Join(strings.Fields(list), " "))
	plain = strings.NewReplacer(" - ", "-", " -", "-", "- ", "-").Replace(plain)
	if parts := strings.FieldsFunc(plain, func(r rune) bool { return strings.ContainsRune(" ,，、", r) }); len(parts) > 0 {
		return parts
	}
	return []string{list}
}

// parseSteps reads steps and ranges, such as "0, 10-14, end".
func parseSteps(list string, reach span) (selection, *words.Problem) {
	var spans selection
	for _, part := range listed(list) {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		var ends []int
		for _, text := range [...]string{from, to} {
			step, ok := lab.ParseStep(text)
			if !ok {
				return nil, misuse("steps", notSteps.With(words.Quote(part)))
			}
			if step > reach.last && step != lab.End {
				return nil, misuse("steps", pastTheEnd.With(step, reach.last))
			}
			if step < reach.first {
				return nil, misuse("steps", beforeTheRange.With(step, reach.first))
			}
			ends = append(ends, min(step, reach.last))
		}
		spans = append(spans, span{first: slices.Min(ends), last: slices.Max(ends)})
	}
	return spans.with(nil), nil
}

// with adds some steps to spans that may be in any order.
func (s selection) with(steps []int) selection {
	spans := slices.Clone(s)
	for _, step := range steps {
		spans = append(spans, span{step, step})
	}
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.first, b.first) })
	merged := spans[:1]
	for _, s := range spans[1:] {
		if last := &merged[len(merged)-1]; s.first <= last.last {
			last.last = max(last.last, s.last)
		} else {
			merged = append(merged, s)
		}
	}
	return merged
}

func (s selection) count() (n int) {
	for _, span := range s {
		n += span.last - span.first + 1
	}
	return n
}

func (s selection) lacks(step int) bool {
	return !slices.ContainsFunc(s, func(span span) bool { return step >= span.first && step <= span.last })
}

// sample takes up to most steps, evenly from the first to the last.
func (s selection) sample(most int) (steps []int) {
	count := s.count()
	passed := 0
	taken := min(count, most)
	for i := range taken {
		index := int(int64(i) * int64(count-1) / int64(max(taken-1, 1)))
		for index-passed > s[0].last-s[0].first {
			passed = passed + s[0].last - s[0].first + 1
			s = s[1:]
		}
		steps = append(steps, s[0].first+index-passed)
	}
	return steps
}

// worthSeeing is the steps of a sheet or a film that is given none: the run's moments from its start, if it has any.
func (j *job) worthSeeing() selection {
	reach := j.reach()
	moments, has := j.player.Moments()
	if !has {
		return selection{reach}
	}
	first := min(max(j.player.Start(), reach.first), reach.last)
	steps := selection{{first, first}}
	for _, moment := range moments.UpTo(reach.last - 1) {
		if step := int(moment); step > first {
			steps = append(steps, span{step, step})
		}
	}
	if first < reach.last {
		steps = append(steps, span{reach.last, reach.last})
	}
	return steps
}

func distinct(steps []int) []int { return slices.Compact(slices.Sorted(slices.Values(steps))) }

func isAuto(list string) bool { return strings.EqualFold(strings.TrimSpace(list), "auto") }

// sheetSteps reads the steps of a sheet. "auto" is those with notes, or else
// all of a short run, where a gap would lose the thread, or some from end to end. Marked steps join them.
func sheetSteps(list string, reach span, worthSeeing selection, noted, marked []int) ([]int, *words.Problem) {
	const usual, short, most = 6, 9, 24
	if isAuto(list) {
		steps := distinct(noted)
		switch {
		case len(steps) > 1:
		case worthSeeing.count() <= short:
			steps = worthSeeing.sample(short)
		default:
			steps = worthSeeing.sample(usual)
		}
		steps = steps[:min(len(steps), most)]
		return distinct(append(steps, marked[:min(len(marked), most-len(steps))]...)), nil
	}
	chosen, problem := parseSteps(list, reach)
	if problem != nil {
		return nil, problem
	}
	if chosen.count() > most {
		return nil, misuse("steps", tooManySteps.With(chosen.count(), most))
	}
	return chosen.sample(most), nil
}
