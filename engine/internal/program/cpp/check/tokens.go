package check

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/preprocess"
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
		_Alignof _Bool __int128 __typeof__ asm __asm__ _Generic _Complex static_assert`)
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

const longestAttribute = 64 // in tokens

// attributeLength measures [[…]], alignas(…) or __attribute__((…)), unless it changes what the program means.
func attributeLength(tokens []token.Token) int {
	start := 0
	if tokens[0].Text == "__attribute__" || tokens[0].Text == "alignas" && len(tokens) > 1 && tokens[1].Text == "(" {
		start = 1
	} else if len(tokens) < 3 || tokens[0].Text != "[" || tokens[1].Text != "[" || tokens[2].Kind != token.Identifier {
		return 0
	}
	depth := 0
	for i := start; i < min(len(tokens), longestAttribute); i++ {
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
	if t := layoutAttribute(own); t != nil && c.failure == nil {
		c.failure = t.Fault(preprocess.Unsupported.With(ownLayout.With(t.Text)))
	}
	for i := first; i < len(c.tokens); i++ {
		t := &c.tokens[i]
		c.program.HasTry = c.program.HasTry || t.Kind == token.Keyword && t.Text == "try"
		c.overloadsComma = c.overloadsComma || t.Text == "operator" && c.tokenAt(i+1).Text == ","
		if t.Kind == token.Invalid {
			c.failure = t.Fault(whyInvalid(t.Text))
			return
		}
		if t.Text == "__attribute__" && c.failure == nil { // the harmless ones have been dropped
			c.unsupported(i, words.Phrase(text.Printable(text.Shorten(token.Spell(c.tokens[i:min(c.closerOf(i+1)+1, i+longestAttribute)]), 40))))
		}
		if (t.Kind == token.Identifier || t.Kind == token.Number) && len(t.Text) > longestWord {
			c.failure = t.Fault(wordTooLong.With(words.Quote(t.Text), longestWord))
			return
		}
	}
}

// longestWord keeps messages short, and the reading of a number quick.
const longestWord = 1024

func whyInvalid(stray string) words.Phrase {
	switch {
	case strings.HasPrefix(stray, "/*"):
		return openComment
	case strings.ContainsAny(stray, `"'`) && !strings.ContainsAny(stray, "“”‘’"):
		return openQuote
	case strings.ContainsAny(stray, "“”‘’"):
		return curlyQuote.With(stray[strings.IndexAny(stray, "“”‘’"):][:len("“")])
	case isFullWidth(stray):
		return fullWidth.With(stray, string([]rune(stray)[0]-fullWidthOffset))
	}
	return strayCharacter.With(words.Quote(stray))
}

// A Korean keyboard can type each ASCII sign in a wide form, which lies so much higher.
const fullWidthOffset = '！' - '!'

func isFullWidth(character string) bool { return character >= "！" && character <= "～" }
