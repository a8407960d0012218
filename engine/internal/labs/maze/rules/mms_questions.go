package rules

import (
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
)

// Only a running program asks questions, so the linker leaves this file out of the page's engine.

var wallQuestions = [DirCount]string{
	Up:        "wallFront",
	UpLeft:    "wallFrontLeft",
	Left:      "wallLeft",
	DownLeft:  "wallBackLeft",
	Down:      "wallBack",
	DownRight: "wallBackRight",
	Right:     "wallRight",
	UpRight:   "wallFrontRight",
}

// distanceIn is 0 for what is not a whole number, as in mms.
func distanceIn(argument string) int {
	n, err := strconv.Atoi(argument)
	if err != nil {
		return 0
	}
	return n
}

// AsHeard is a program's line as mms takes it, in a form that a recorded run can hold.
func AsHeard(line string) string {
	fields := strings.Fields(line)
	switch {
	case len(fields) == 2 && strings.HasPrefix(fields[0], "moveForward"):
		fields[1] = strconv.Itoa(distanceIn(fields[1]))
	case len(fields) > 3 && fields[0] == "setText":
		fields = append(fields[:3], strings.ReplaceAll(textOf(line), "\r", " "))
	}
	return strings.Join(fields, " ")
}

// Answer is the reply to an mms command that changes nothing, or "" for any other.
func Answer(m *Mouse, command string) string {
	name, argument, _ := strings.Cut(strings.Join(strings.Fields(command), " "), " ")
	rows, cols := m.grid.Cells()
	for side, question := range wallQuestions {
		if name == question && !strings.Contains(argument, " ") {
			halves := max(distanceIn(argument), 1)
			return strconv.FormatBool(m.Free(m.Dir.Plus(Dir(side)), halves) < halves)
		}
	}
	switch {
	case name == "getStat":
		for _, stat := range m.Stats() {
			if stat.Name == argument {
				return text.Decimal(stat.Thousandths)
			}
		}
	case argument != "":
	case name == "mazeWidth":
		return strconv.Itoa(cols)
	case name == "mazeHeight":
		return strconv.Itoa(rows)
	case name == "wasReset":
		return "false"
	}
	return ""
}
