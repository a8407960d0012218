package cpp

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
)

// telltales are tokens that start a line in another language, and never in C or C++. A ? stands for any token.
var telltales = []struct{ start, language string }{
	{"def ? (", "Python"},
	{"import sys", "Python"},
	{"from ? import", "Python"},
	{"for ? in", "Python"},
	{"? = int ( input ( ) )", "Python"},
	{"import java .", "Java"},
	{"public class", "Java"},
	{"public static void", "Java"},
	{"System . out .", "Java"},
	{"function solution (", "JavaScript"},
	{"console . log (", "JavaScript"},
}

// explained replaces the first error of a source that is in another language, since that error would only puzzle.
func explained(problem *token.Error, files Files, isC bool) *token.Error {
	if problem == nil {
		return nil
	}
	for _, file := range files {
		tokens := token.Scan(file.Text, file.FirstLine)
		if at := lineStartingWith(tokens, "using namespace"); at != nil && isC {
			return at.Fault(cppAsC)
		}
		for _, telltale := range telltales {
			if at := lineStartingWith(tokens, telltale.start); at != nil {
				return at.Fault(otherLanguage.With(words.Phrase(telltale.language)))
			}
		}
	}
	return problem
}

func lineStartingWith(tokens []token.Token, start string) *token.Token {
	wanted := strings.Fields(start)
	suits := func(t token.Token, word string) bool { return word == "?" || word == t.Text }
	for i := range len(tokens) - len(wanted) + 1 {
		if tokens[i].StartsLine && slices.EqualFunc(tokens[i:i+len(wanted)], wanted, suits) {
			return &tokens[i]
		}
	}
	return nil
}
