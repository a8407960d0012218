package console

import (
	"strconv"
	"strings"
)

// Verb is what a command does. None is ever run: these are all that a console understands.
type Verb uint8

// The verbs.
const (
	Nothing Verb = iota // as a title does here
	Clears
	Resizes
	Recolours
	Pauses
	Sleeps
)

// Command is one of those in a line that is given to system.
type Command struct {
	Verb          Verb
	Columns, Rows int
	Colours       Colours
	IsSilent      bool // its output goes to nul
	Length        int64
}

var asWords = strings.NewReplacer("=", " ", ":", " ", ",", " ", "@", "")

// ParseCommands reports whether it knows all that a line asks for.
func ParseCommands(line string) (commands []Command, ok bool) {
	for part := range strings.FieldsFuncSeq(strings.ToLower(line), func(r rune) bool { return r == '&' || r == '|' }) {
		part, target, _ := strings.Cut(part, ">")
		command, ok := parseCommand(strings.Fields(asWords.Replace(part)))
		if !ok {
			return nil, false
		}
		if strings.Contains(line, "||") && len(commands) > 0 { // as in cls || clear, where the first has worked
			break
		}
		command.IsSilent = target != ""
		commands = append(commands, command)
	}
	return commands, true
}

func parseCommand(fields []string) (c Command, ok bool) {
	if len(fields) == 0 {
		return c, true
	}
	switch fields[0] {
	case "cls", "clear":
		c.Verb = Clears
	case "pause":
		c.Verb = Pauses
	case "title", "chcp":
	case "mode":
		c = Command{Verb: Resizes, Columns: numberAfter(fields, "cols"), Rows: numberAfter(fields, "lines")}
		if len(fields) == 3 && c.Columns+c.Rows == 0 { // mode 80, 25
			c.Columns, c.Rows = numberAfter(fields, "mode"), numberAfter(fields[1:], fields[1])
		}
	case "color":
		c.Verb, c.Colours = Recolours, Plain
		if len(fields) > 1 {
			n, err := strconv.ParseUint(fields[1], 16, 8)
			if c.Colours = Colours(n); err != nil || c.Colours.Ink() == c.Colours.Paper() { // which Windows refuses
				c.Verb = Nothing
			}
		}
	case "timeout", "sleep":
		c.Verb = Sleeps
		c.Length = min(int64(max(numberAfter(fields, fields[0]), numberAfter(fields, "/t"))), LongestGame/Second) * Second
	default:
		return c, false
	}
	return c, true
}

func numberAfter(fields []string, word string) int {
	for i := range len(fields) - 1 {
		if fields[i] == word {
			n, _ := strconv.Atoi(fields[i+1])
			return max(n, 0)
		}
	}
	return 0
}
