package shrink

import (
	"cmp"
	"math/bits"
	"slices"
)

// Go writes the same few rows of instructions over and over: a call alone is seventeen. A macro is one token
// for such a row. That saves gzip a match each time, and its window of 32 KiB spans several times as much code.
const macroCount = 300

// A token is the index of a template.
type token int32

// text is a module as tokens.
type text struct {
	templates [][]step
	tokens    []token
}

func (t *text) define(template []step) token {
	t.templates = append(t.templates, template)
	return token(len(t.templates) - 1)
}

// uses says how often each token is in the text.
func (t *text) uses() []int {
	uses := make([]int, len(t.templates))
	for _, next := range t.tokens {
		uses[next]++
	}
	return uses
}

type pair struct {
	first, second token
	gain          int
}

// addMacros is byte-pair encoding: it makes one token of two neighbours, which may be macros themselves.
func (t *text) addMacros() {
	for left := macroCount; left > 0; {
		best := bestTogether(t.pairs())
		if len(best) == 0 {
			return
		}
		best = best[:min(len(best), left)]
		t.merge(best)
		left -= len(best)
	}
}

// pairs lists the neighbours that are met together more often than by chance, with about the bits that a macro would save.
func (t *text) pairs() (all []pair) {
	uses := t.uses()
	counts := make([]int32, len(uses)*len(uses))
	for i, second := range t.tokens[1:] {
		counts[int(t.tokens[i])*len(uses)+int(second)]++
	}
	for i, count := range counts {
		if count < 2 {
			continue
		}
		first, second := i/len(uses), i%len(uses)
		timesChance := uint64(count) * uint64(len(t.tokens)) / (uint64(uses[first]) * uint64(uses[second]))
		if timesChance > 1 {
			all = append(all, pair{token(first), token(second), int(count) * (bits.Len64(timesChance*timesChance) - 1)})
		}
	}
	return all
}

// bestTogether picks the pairs that gain nearly as much as the best one, and cannot overlap a better one.
// To merge those all at once saves most passes over the text.
func bestTogether(pairs []pair) (best []pair) {
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(b.gain, a.gain) })
	isFirst, isSecond := map[token]bool{}, map[token]bool{}
	for _, p := range pairs {
		if p.gain < pairs[0].gain/2 {
			break
		}
		if !isSecond[p.first] && !isFirst[p.second] {
			best = append(best, p)
		}
		isFirst[p.first] = true
		isSecond[p.second] = true
	}
	return best
}

func (t *text) merge(pairs []pair) {
	known := len(t.templates)
	macroOf := make([]token, known*known) // 0 for none
	for _, p := range pairs {
		macroOf[int(p.first)*known+int(p.second)] = t.define(slices.Concat(t.templates[p.first], t.templates[p.second]))
	}
	merged := t.tokens[:0]
	for i := 0; i < len(t.tokens); i++ {
		next := t.tokens[i]
		if i+1 < len(t.tokens) {
			if macro := macroOf[int(next)*known+int(t.tokens[i+1])]; macro != 0 {
				next = macro
				i++
			}
		}
		merged = append(merged, next)
	}
	t.tokens = merged
}

// sortByUse numbers the tokens again, so that the commonest take one byte. It drops the templates that only led to longer ones.
func (t *text) sortByUse() {
	uses := t.uses()
	var order []token
	for old, count := range uses {
		if count > 0 {
			order = append(order, token(old))
		}
	}
	slices.SortStableFunc(order, func(a, b token) int { return cmp.Compare(uses[b], uses[a]) })
	oldTemplates := t.templates
	t.templates = nil
	renumbered := make([]token, len(uses))
	for _, old := range order {
		renumbered[old] = t.define(oldTemplates[old])
	}
	for i, old := range t.tokens {
		t.tokens[i] = renumbered[old]
	}
}
