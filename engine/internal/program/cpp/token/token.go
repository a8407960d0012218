// Package token cuts C and C++ into tokens. It knows no grammar.
package token

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// Kind is a token's class.
type Kind uint8

// The kinds. A keyword is an Identifier until the preprocessor has done its work.
const (
	End Kind = iota
	Identifier
	Keyword
	Punctuation
	Number
	Character
	String
	Invalid // a stray character or an open quote, which is an error only if it is compiled
)

// Token is a word of the program. One that comes from a macro has the place where the macro was used.
type Token struct {
	Text         string
	Line, Column int32 // in the whole source, from 1; a column counts bytes
	Width        int32 // of what stands there
	Kind         Kind
	StartsLine   bool
	FollowsSpace bool
	IsGlued      bool // it is the first half of >>, which may close two templates
	IsSpent      bool // it names a macro that must not be expanded again
}

// Error is source that cannot be compiled.
type Error struct {
	Line, Column, Width int
	Cause               words.Phrase
}

// Fault is an error at a token.
func (t *Token) Fault(cause words.Phrase) *Error {
	return &Error{Line: int(t.Line), Column: int(t.Column), Width: int(t.Width), Cause: cause}
}

// MaxNesting is how deep brackets, statements and macros may nest.
const MaxNesting = 200

// MaxArguments is how many a macro, a function or a template may take.
const MaxArguments = 256

// Span is the tokens from one up to, but without, another.
type Span struct{ From, To int32 }

// Spell writes tokens as the source has them.
func Spell(tokens []Token) string {
	var out strings.Builder
	for i := range tokens {
		if i > 0 && tokens[i].FollowsSpace {
			out.WriteByte(' ')
		}
		out.WriteString(tokens[i].Text)
	}
	return out.String()
}
