package check

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
)

func setOf(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}

var (
	keywordsOfC = setOf(`auto break case char const continue default do double else enum extern float for goto if inline
		int long register return short signed sizeof static struct switch typedef union unsigned void volatile while
		_Bool __int128 __typeof__ asm __asm__ _Generic _Complex static_assert`)
	keywordsOfCpp = setOf(`alignof bool catch class const_cast constexpr decltype delete dynamic_cast explicit false friend
		mutable namespace new noexcept nullptr operator private protected public reinterpret_cast static_cast template
		this throw true try typeid typename using virtual wchar_t char16_t char32_t co_await co_yield co_return`)
	spellings = map[string]string{
		"and": "&&", "or": "||", "not": "!", "xor": "^", "bitand": "&", "bitor": "|", "compl": "~",
		"not_eq": "!=", "and_eq": "&=", "or_eq": "|=", "xor_eq": "^=",
	}
)

// classify finds the keywords, cuts >> in two, and drops attributes.
func classify(out, tokens []token.Token, isC bool) []token.Token {
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		isName := t.Kind == token.Identifier
		switch length := attributeLength(tokens[i:]); {
		case length > 0:
			i += length - 1
			continue
		case isName && (keywordsOfC[t.Text] || !isC && keywordsOfCpp[t.Text]):
			t.Kind = token.Keyword
		case isName && !isC && spellings[t.Text] != "":
			t.Kind, t.Text = token.Punctuation, spellings[t.Text]
		case t.Text == ">>":
			t.Text, t.IsGlued = ">", true
			out = append(out, t)
			t.IsGlued, t.FollowsSpace, t.StartsLine = false, false, false
		}
		out = append(out, t)
	}
	return out
}

// attributeLength measures [[…]] or __attribute__((…)), unless it changes what the program means.
func attributeLength(tokens []token.Token) int {
	start := 0
	if tokens[0].Text == "__attribute__" {
		start = 1
	} else if len(tokens) < 3 || tokens[0].Text != "[" || tokens[1].Text != "[" || tokens[2].Kind != token.Identifier {
		return 0
	}
	const longest = 64
	depth := 0
	for i := start; i < min(len(tokens), longest); i++ {
		switch word := strings.Trim(tokens[i].Text, "_"); {
		case slices.Contains([]string{"packed", "vector_size", "constructor", "destructor", "cleanup", "mode"}, word):
			return 0
		case isOpening(word):
			depth++
		case isClosing(word):
			depth--
		}
		if depth == 0 {
			return i + 1
		}
	}
	return 0
}

func (c *checker) takeTokens(own []token.Token) {
	first := len(c.library.tokens)
	c.tokens = append(make([]token.Token, 0, first+len(own)+len(own)/8+2), c.library.tokens...)
	c.tokens = classify(c.tokens, own, c.program.IsC)
	last := token.Token{Line: 1, Column: 1}
	if len(own) > 0 {
		last = own[len(own)-1]
	}
	if isLastBraceLost(c.tokens[first:]) {
		c.program.Warnings = append(c.program.Warnings, last.Fault(lostBrace))
		last.Kind, last.Text = token.Punctuation, "}"
		c.tokens = append(c.tokens, last)
	}
	last.Kind, last.Text = token.End, ""
	c.tokens = append(c.tokens, last)
	c.closers, c.failure = pair(c.tokens, slices.Clip(c.library.closers))
	for i := first; i < len(c.tokens); i++ {
		t := &c.tokens[i]
		c.program.HasTry = c.program.HasTry || t.Kind == token.Keyword && t.Text == "try"
		if t.Kind == token.Invalid {
			c.failure = t.Fault(whyInvalid(t.Text))
			return
		}
	}
}

func whyInvalid(text string) words.Phrase {
	switch {
	case strings.HasPrefix(text, "/*"):
		return openComment
	case strings.ContainsAny(text, `"'`):
		return openQuote
	case strings.ContainsAny(text, "“”‘’"):
		return curlyQuote.With(text)
	}
	return strayCharacter.With(words.Quote(text))
}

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
			return closers, t.Fault(neverOpened.With(t.Text))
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

// isLastBraceLost reports whether a copy has only missed the program's last line, as the indentation shows.
func isLastBraceLost(tokens []token.Token) bool {
	closers, problem := pair(append(slices.Clip(tokens), token.Token{Kind: token.Punctuation, Text: "}"}), nil)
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
