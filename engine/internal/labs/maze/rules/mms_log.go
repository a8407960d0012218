package rules

import (
	"strings"

	slips "github.com/stepgrid/stepgrid/engine/internal/base/spelling"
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
	return slips.Nearest(first, names) != "" || slips.Nearest(first+second, names) != ""
}

// ReadLog reads a recorded run: a command that moves or draws on each line.
func ReadLog(input string) (log []string, problem *words.Problem) {
	g := newGrid(3, 3, true)
	g.Start = g.At(1, 1)
	trial, lines := NewMouse(g), text.Scan(input)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		switch command := strings.TrimLeft(line.Text, " \t"); {
		case line.Blank():
		case len(command) > text.MaxLine:
			return nil, &words.Problem{Option: "mouse", Line: line.Number, Cause: words.LongLine}
		case len(log) == MaxLog:
			return nil, &words.Problem{Option: "mouse", Line: line.Number, Cause: logTooLong.With(MaxLog)}
		case trial.Act(command) == NotUnderstood:
			return nil, &words.Problem{Option: "mouse", Line: line.Number, Cause: unknownCommand.With(words.Quote(command))}
		default:
			log = append(log, command)
		}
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
