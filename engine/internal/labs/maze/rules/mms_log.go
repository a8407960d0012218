package rules

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/spelling"
	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// MaxLog is the most commands in a recorded run.
const MaxLog = 1_000_000

// IsCommand reports whether a line could be one of a recorded run, even with a slip in it.
func IsCommand(line string) bool {
	names := strings.Fields("moveforward moveforwardhalf turnleft turnright ackreset setwall clearwall " +
		"setcolor clearcolor clearallcolor settext cleartext clearalltext")
	first, rest := cutField(line)
	second, _ := cutField(rest)
	return spelling.Nearest(first, names) != "" || spelling.Nearest(first+second, names) != ""
}

// ReadLog reads a recorded run: a command that moves or draws on each line.
func ReadLog(input string) (log []string, problem *words.Problem) {
	g := newGrid(3, 3, true)
	g.Start = g.At(1, 1)
	trial := NewMouse(g)
	lines := text.Scan(input)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		if line.Blank() {
			continue
		}
		var cause words.Phrase
		switch command := strings.TrimLeft(line.Text, " \t"); {
		case len(command) > text.MaxLine:
			cause = words.LongLine
		case len(log) == MaxLog:
			cause = logTooLong.With(MaxLog)
		case trial.Act(command) == NotUnderstood:
			cause = unknownCommand.With(words.Quote(command))
		default:
			log = append(log, command)
			continue
		}
		return nil, &words.Problem{Option: "mouse", Line: line.Number, Cause: cause}
	}
	return log, nil
}

// cutField takes the first word off a line, with the one space after it.
func cutField(line string) (field, rest string) {
	line = strings.TrimLeft(line, " \t")
	end := strings.IndexAny(line, " \t")
	if end < 0 {
		return line, ""
	}
	return line[:end], line[end+1:]
}

// textOf is what a setText command writes, with all its spaces.
func textOf(command string) string {
	for range 3 { // the name, x and y
		_, command = cutField(command)
	}
	return command
}
