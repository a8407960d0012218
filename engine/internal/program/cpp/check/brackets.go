package check

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
)

// pair extends closers over the rest of the tokens.
func pair(tokens []token.Token, closers []int32) ([]int32, *token.Error) {
	first := len(closers)
	closers = append(closers, make([]int32, len(tokens)-first)...)
	var open []int
	for i := first; i < len(tokens); i++ {
		t := &tokens[i]
		switch {
		case t.Kind != token.Punctuation:
		case isOpening(t.Text) && len(open) > token.MaxNesting:
			return closers, t.Fault(nestsTooDeep.With(token.MaxNesting))
		case isOpening(t.Text):
			open = append(open, i)
		case !isClosing(t.Text):
		case len(open) == 0:
			return closers, tokens[likelyUnopened(tokens, closers, first, i)].Fault(neverOpened.With(t.Text))
		default:
			last := open[len(open)-1]
			if opening := &tokens[last]; !strings.Contains("() [] {}", opening.Text+t.Text) {
				if opening.Text == "{" {
					return closers, t.Fault(neverOpened.With(t.Text))
				}
				return closers, opening.Fault(neverClosed.With(opening.Text))
			}
			closers[last] = int32(i)
			open = open[:len(open)-1]
		}
	}
	if len(open) > 0 {
		opening := &tokens[likelyUnclosed(tokens, closers, open[len(open)-1])]
		return closers, opening.Fault(neverClosed.With(opening.Text))
	}
	return closers, nil
}

func indentOf(tokens []token.Token, at int) int32 {
	for first := max(at-token.MaxNesting, 0); at > first && !tokens[at].StartsLine; {
		at--
	}
	return tokens[at].Column
}

// likelyUnclosed finds the innermost brace that has taken a closing one which is indented as an outer one's.
func likelyUnclosed(tokens []token.Token, closers []int32, open int) int {
	likely := open
	for i := open + 1; i < len(tokens) && (likely == open || i < int(closers[likely])); i++ {
		if closer := &tokens[closers[i]]; tokens[i].Text == "{" && closer.StartsLine && closer.Column < indentOf(tokens, i) {
			likely = i
		}
	}
	return likely
}

// likelyUnopened finds the first closing brace that has taken an opening one which is indented less.
func likelyUnopened(tokens []token.Token, closers []int32, first, extra int) int {
	likely := extra
	for i := first; i < extra && tokens[extra].Text == "}"; i++ {
		if closer := &tokens[closers[i]]; tokens[i].Text == "{" && closer.StartsLine && closer.Column > indentOf(tokens, i) {
			likely = min(likely, int(closers[i]))
		}
	}
	return likely
}

// isLastBraceLost reports whether a copy has only missed the program's last line, as the indentation shows.
func isLastBraceLost(tokens []token.Token) bool {
	closers, problem := pair(append(tokens, token.Token{Kind: token.Punctuation, Text: "}"}), nil)
	if problem != nil {
		return false
	}
	open := slices.Index(closers, int32(len(tokens)))
	if open < 1 || tokens[open-1].Text != ")" || !strings.Contains(";}", tokens[len(tokens)-1].Text) {
		return false
	}
	margin := indentOf(tokens, open)
	isAtMargin := func(t token.Token) bool { return t.StartsLine && t.Column <= margin }
	return !slices.ContainsFunc(tokens[open+1:], isAtMargin) && likelyUnclosed(tokens, closers, open) == open
}

// pastAngles finds the end of a list in angle brackets.
func pastAngles(tokens []token.Token, closers []int32, at int) int {
	for depth := 0; tokens[at].Kind != token.End && tokens[at].Text != ";" && !isClosing(tokens[at].Text); {
		switch tokens[at].Text {
		case "<":
			depth++
		case ">":
			depth--
		}
		at = max(int(closers[at]), at) + 1
		if depth == 0 {
			break
		}
	}
	return at
}
