package maze

import (
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/text"
)

// Only a running program asks questions, so the linker leaves this file out of the page's engine.

var wallQuestions = [DirCount]string{
	"wallFront", "wallFrontLeft", "wallLeft", "wallBackLeft", "wallBack", "wallBackRight", "wallRight", "wallFrontRight",
}

// Answer is the reply to an mms command that changes nothing, or "" for any other.
func Answer(m *Mouse, command string) string {
	name, argument, _ := strings.Cut(strings.Join(strings.Fields(command), " "), " ")
	rows, cols := m.grid.Cells()
	for side, question := range wallQuestions {
		if halves, ok := text.Integer(argument); name == question && (ok || argument == "") {
			halves = max(halves, 1)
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
