package words

import (
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/spelling"
)

// Problem is bad input: where it is, and why.
type Problem struct {
	Option string // whose text is at fault; "input" for the input
	Line   int    // from 1; 0 if no one line is to blame
	Cause  Phrase
	Usage  bool // a name or value that the declarations do not allow

	// Column and Width say which characters of the line are at fault, from 1, if that is known.
	Column, Width int

	// File and LineInFile are set where the option's text holds several files.
	File       string
	LineInFile int

	// Question is set where the text can be read in more ways than one, and the user must say which.
	Question *Question
}

// Question offers the readings of a text.
type Question struct {
	Option   string // the one that decides
	Readings []Alternative
}

// Alternative is one way to read a text.
type Alternative struct {
	Value string // of the deciding option
	Label Phrase

	// Preview, if set, is the rows of a small picture: "#" is a filled tile, "S" and "G" are marked ones, and the rest are empty.
	Preview []string
}

const (
	atLine     = "Line {0}: {1}" + Ko + "{0}번째 줄: {1}"
	didYouMean = "did you mean {0}?" + Ko + "혹시 {0}인가요?"
	choicesAre = "use one of: {0}" + Ko + "다음 중 하나를 쓰세요: {0}"
)

// LongLine is the cause for a line past text.MaxLine.
const LongLine Phrase = "this line is longer than the limit of 1 MiB" + Ko + "이 줄은 한도인 1 MiB보다 깁니다"

// BadLine is a problem in a line of the input.
func BadLine(line int, cause Phrase) *Problem {
	return &Problem{Option: "input", Line: line, Cause: cause}
}

// BadOption is a problem in what an option says.
func BadOption(option string, cause Phrase) *Problem {
	return &Problem{Option: option, Cause: cause}
}

// Message is the place and the cause.
func (p *Problem) Message() Phrase {
	message := p.Cause
	if p.File != "" {
		return Phrase("{0}:{1}: {2}").With(p.File, p.LineInFile, message)
	}
	if p.Line > 0 {
		message = atLine.With(p.Line, message)
	}
	if p.Option != "" && p.Option != "input" {
		message = Phrase(p.Option + ":").Then(message)
	}
	return message
}

// Quote shows a user's text in a message: short, and with nothing in it that a
// terminal would obey.
func Quote(s string) string {
	const longest = 40
	var out strings.Builder
	for i, r := range []rune(s[:min(len(s), 4*longest+4)]) {
		switch {
		case i == longest:
			return `"` + out.String() + `…"`
		case r == '\t':
			out.WriteString(`\t`)
		case r < ' ' || r >= 0x7f && r < 0xa0:
			out.WriteString(`\x` + strconv.FormatInt(int64(r)+0x100, 16)[1:])
		default:
			out.WriteRune(r)
		}
	}
	return `"` + out.String() + `"`
}

// Advise tells someone who wrote word what to write: the nearest of the known
// names, or else all of them.
func Advise(word string, known []string) Phrase {
	const shortWord = 3 // one letter from another may well be no slip: dfs, bfs
	near := spelling.Nearest(word, known)
	all := strings.Join(known, ", ")
	switch {
	case near == "":
		return choicesAre.With(all)
	case len(word) <= shortWord && len(near) == len(word):
		return didYouMean.With(near).Then(Phrase("(" + all + ")"))
	}
	return didYouMean.With(near)
}
