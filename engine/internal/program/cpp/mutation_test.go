package cpp

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
)

var mutants = flag.Int("mutants", 5, "how many mutants to make of each program")

// mutated makes a few slips in a program. Its pieces are still C++, so it gets further than random bytes do.
func (s sample) mutated(seed int) sample {
	random := rand.New(rand.NewPCG(uint64(seed), uint64(len(s.source))))
	tokens := token.Scan(s.source, 1)
	for slips := 1 + random.IntN(3); slips > 0 && len(tokens) > 1; slips-- {
		tokens = slip(tokens, random)
	}
	var source strings.Builder
	for i, t := range tokens {
		switch {
		case t.StartsLine:
			source.WriteString("\n")
		case t.FollowsSpace || i > 0 && t.Kind != token.Punctuation && tokens[i-1].Kind != token.Punctuation:
			source.WriteString(" ")
		}
		source.WriteString(t.Text)
	}
	s.source = source.String()
	return s
}

func slip(tokens []token.Token, random *rand.Rand) []token.Token {
	at, other := random.IntN(len(tokens)-1), random.IntN(len(tokens))
	switch random.IntN(10) {
	case 0:
		return slices.Delete(tokens, at, at+1)
	case 1:
		return slices.Insert(tokens, at, tokens[at])
	case 2:
		tokens[at].Text, tokens[at+1].Text = tokens[at+1].Text, tokens[at].Text
	case 3:
		tokens[at].Text = tokens[other].Text
	case 4:
		return withBracketsClosed(tokens[:at+1])
	case 5:
		return slices.Delete(tokens, at, pastPhrase(tokens, at, random))
	case 6, 7:
		phrase := slices.Clone(tokens[other:pastPhrase(tokens, other, random)])
		return slices.Replace(tokens, at, pastPhrase(tokens, at, random), phrase...)
	default: // one of the same kind is more often grammatical
		for tokens[other].Kind != tokens[at].Kind {
			other = random.IntN(len(tokens))
		}
		tokens[at].Text = tokens[other].Text
	}
	return tokens
}

var closerFor = map[string]string{"(": ")", "[": "]", "{": "}"}

func isCloser(text string) bool { return text == ")" || text == "]" || text == "}" }

// pastPhrase finds the end of a few tokens whose brackets match.
func pastPhrase(tokens []token.Token, at int, random *rand.Rand) int {
	left, depth := random.IntN(5), 0
	for ; at < len(tokens) && (left > 0 || depth > 0); at++ {
		switch text := tokens[at].Text; {
		case closerFor[text] != "":
			depth++
		case isCloser(text) && depth == 0:
			return at
		case isCloser(text):
			depth--
		}
		left--
	}
	return at
}

// withBracketsClosed is a program that is being typed in an editor which closes brackets.
func withBracketsClosed(tokens []token.Token) []token.Token {
	var closers []token.Token
	for _, t := range tokens {
		if closer := closerFor[t.Text]; closer != "" {
			closers = append(closers, token.Token{Kind: token.Punctuation, Text: closer})
		} else if isCloser(t.Text) && len(closers) > 0 {
			closers = closers[:len(closers)-1]
		}
	}
	slices.Reverse(closers)
	return append(tokens, closers...)
}

func TestMutantsAreRefusedOrRun(t *testing.T) {
	ran := 0
	for _, s := range samplesIn(t, "testdata/features") {
		t.Run(s.name, func(t *testing.T) {
			for seed := range *mutants {
				if s.mutated(seed).survive(t) {
					ran++
				}
			}
		})
	}
	if ran == 0 {
		t.Error("no mutant has compiled, so the VM has not been tried")
	}
}
