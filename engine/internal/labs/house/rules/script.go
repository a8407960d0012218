package rules

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/spelling"
	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// The limits of a script.
const (
	MaxLines      = 1_000_000
	MaxCoordinate = 10_000
)

// IsScriptLine reports whether a line could be one of a script, even with a slip in it. "Open plan house" could not.
func IsScriptLine(line string) bool {
	if strings.HasPrefix(strings.TrimSpace(line), "//") {
		return true
	}
	fields := appendFields(nil, line)
	if len(fields) == 0 {
		return false
	}
	numbers := 0
	for _, field := range fields[max(len(fields)-len(Position{}), 0):] {
		if _, ok := text.Thousandths(strings.Trim(field, "(),;")); ok {
			numbers++
		}
	}
	first := fields[0]
	isLower := first[0] >= 'a' && first[0] <= 'z'
	isVerb := slices.Contains(verbs, strings.ToLower(first)) || isLower && spelling.Nearest(first, verbs) != ""
	isCamelCase := isLower && first != strings.ToLower(first)
	isCall := isLower && len(fields) == 1 || strings.ContainsAny(first[1:], "(_") || isCamelCase
	isCommand := isVerb && (isLower || len(fields) <= 2 || strings.ContainsAny(line, "0123456789"))
	return numbers > 1 || isCall || isCommand
}

// appendFields adds the words of a line, up to any comment.
func appendFields(fields []string, line string) []string {
	line, _, _ = strings.Cut(line, "//")
	start := 0
	for i := 0; i <= len(line); i++ {
		if i < len(line) && line[i] != ' ' && line[i] != '\t' {
			continue
		}
		if i > start {
			fields = append(fields, line[start:i])
		}
		start = i + 1
	}
	return fields
}

// ReadScript reads the lines that follow an earlier action; for a whole script that is the zero Action.
func (c Catalogue) ReadScript(script string, after Action) ([]Action, *words.Problem) {
	const shortestLine = len("open 0 0 0\n")
	count := strings.Count(strings.TrimSuffix(script, "\n"), "\n") + 1
	if int(after.Line)+count > MaxLines {
		return nil, words.BadLine(MaxLines+1, tooManyLines.With(MaxLines))
	}
	actions := make([]Action, 0, min(count, len(script)/shortestLine+1))
	var fields []string
	lines := text.Scan(script)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		number := int(after.Line) + line.Number
		if number > MaxLines {
			return nil, words.BadLine(number, tooManyLines.With(MaxLines))
		}
		if len(line.Text) > text.MaxLine {
			return nil, words.BadLine(number, words.LongLine)
		}
		fields = appendFields(fields[:0], line.Text)
		if len(fields) == 0 {
			continue
		}
		a, cause := c.readAction(fields)
		if cause != "" {
			return nil, words.BadLine(number, cause)
		}
		a.Line = int32(number)
		a.End = after.End + int32(line.End)
		actions = append(actions, a)
	}
	return actions, nil
}

// form is how a line with a verb is written.
func (v Verb) form() string {
	if v == Place || v == Put {
		return verbs[v] + " PIECE X Y Z"
	}
	return verbs[v] + " X Y Z"
}

// readAction returns the action, or else why the line cannot be read.
func (c Catalogue) readAction(fields []string) (a Action, cause words.Phrase) {
	verb := slices.Index(verbs, strings.ToLower(fields[0]))
	if verb < 0 {
		return a, unknownVerb.With(words.Quote(fields[0]), words.Advise(fields[0], verbs))
	}
	a.Verb = Verb(verb)
	rest := fields[1:]
	if a.Verb == Place || a.Verb == Put {
		if len(rest) == 0 {
			return a, tooShort.With(a.Verb.form())
		}
		piece := c.FindAnyCase(rest[0])
		if piece == nil {
			return a, unknownPiece.With(words.Quote(rest[0]), c.advise(rest[0]))
		}
		a.Block = piece.New(0)
		rest = rest[1:]
	}
	for i := range a.At {
		if i == len(rest) {
			return a, tooShort.With(a.Verb.form())
		}
		n, ok := text.Thousandths(rest[i])
		if !ok {
			return a, notCoordinate.With(words.Quote(rest[i]), a.Verb.form())
		}
		if max(n, -n) > MaxCoordinate*1000 {
			return a, tooFar.With(words.Quote(rest[i]), MaxCoordinate)
		}
		a.At[i] = int32(n)
	}
	for _, extra := range rest[len(a.At):] {
		if a.Block.Piece == nil {
			return a, tooLong.With(words.Quote(extra), a.Verb.form())
		}
		cause = a.Block.readExtra(extra)
		if cause != "" {
			break
		}
	}
	return a, cause
}

func (b *Block) readExtra(extra string) (cause words.Phrase) {
	name, value, _ := strings.Cut(strings.ToLower(extra), "=")
	n, err := strconv.Atoi(value)
	ok := err == nil
	switch {
	case name == "rot" && ok && n >= 0:
		b.Rot = uint8(n % 4)
	case name == "rot":
		return badRot.With(words.Quote(extra))
	case name == "hp" && ok && n >= 1 && n <= int(b.Piece.MaxHP):
		b.HP = uint8(n)
	case name == "hp":
		return badHP.With(words.Quote(extra), int(b.Piece.MaxHP))
	default:
		return unknownExtra.With(words.Quote(extra))
	}
	return cause
}
