package engine

import (
	"math"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

type scenario struct {
	line              int
	start, goal       rules.Pos
	length, tolerance float64
}

// scenarioSet is a Moving AI scenario file.
type scenarioSet struct {
	scenarios []scenario
	blocked   []int // the lines with an end on a blocked tile
	prose     []int // those round the scenarios
}

// scenarioFields splits a line at tabs and spaces, or as a spreadsheet does. Where commas do not part the fields, they are decimal points.
func scenarioFields(line string) []string {
	if strings.ContainsAny(line, ";\t") {
		line = strings.ReplaceAll(line, ",", ".")
	}
	return strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t,;\"", r) })
}

func isVersionLine(fields []string) bool {
	return len(fields) > 0 && strings.EqualFold(fields[0], "version")
}

// isScenarioLine also accepts one with a slip in it.
func isScenarioLine(line string) bool {
	const fewestNumbers = 3
	fields := scenarioFields(line[:min(len(line), text.MaxLine)])
	numbers := 0
	for _, field := range fields {
		if field[0] >= '0' && field[0] <= '9' {
			numbers++
		}
	}
	return numbers >= fewestNumbers || isVersionLine(fields)
}

func readScenarios(file string, g *rules.Grid) (set scenarioSet, problem *words.Problem) {
	body, problem := lab.InProse(isScenarioLine)(file)
	if problem != nil {
		return set, problem
	}
	set.prose = body.Skipped
	set.blocked = []int{}
	isEmpty := func() bool { return len(set.scenarios)+len(set.blocked) == 0 }
	lines := text.Scan(body.InPlace(file))
	for line, more := lines.Next(); more; line, more = lines.Next() {
		if len(line.Text) > text.MaxLine {
			return set, words.BadLine(line.Number, words.LongLine)
		}
		fields := scenarioFields(line.Text)
		if len(fields) == 0 || isEmpty() && isVersionLine(fields) {
			continue
		}
		s, cause := readScenario(fields, g)
		s.line = line.Number
		switch {
		case cause != "":
			return set, words.BadLine(line.Number, cause)
		case g.Open(s.start) && g.Open(s.goal):
			set.scenarios = append(set.scenarios, s)
		default:
			set.blocked = append(set.blocked, line.Number)
		}
	}
	if isEmpty() {
		return set, words.BadLine(1, "there is no scenario in this file")
	}
	return set, nil
}

// readScenario reads a line from its end, as the map's name may hold spaces.
func readScenario(fields []string, g *rules.Grid) (s scenario, cause words.Phrase) {
	const numbers = 7
	last := len(fields) - 1
	n, ok := text.Integers(strings.Join(fields[max(len(fields)-numbers, 0):last], " "), "")
	length, err := strconv.ParseFloat(fields[last], 64)
	if !ok || len(fields) < numbers+2 || err != nil || !(length >= 0 && length <= math.MaxInt32) {
		return s, "write a scenario as bucket, map, width, height, start x, start y, goal x, goal y and length"
	}
	width, height := n[0], n[1]
	if rows, cols := g.Cells(); width != cols || height != rows {
		return s, words.Phrase("this scenario is for a map of {0}×{1}, but the map is {2}×{3}").With(width, height, cols, rows)
	}
	startX, startY, goalX, goalY := n[2], n[3], n[4], n[5]
	const outside words.Phrase = "the {0}, x {1} y {2}, is outside the map"
	s.start, ok = g.AtCell(startY, startX)
	if !ok {
		return s, outside.With("start", startX, startY)
	}
	s.goal, ok = g.AtCell(goalY, goalX)
	if !ok {
		return s, outside.With("goal", goalX, goalY)
	}
	s.length = length
	s.tolerance = toleranceOf(fields[last], length)
	return s, ""
}

// toleranceOf is half the last digit written, and a little for sums that were made in floating point.
// A whole number has lost its zeros, of which the coarsest sets write two.
func toleranceOf(written string, length float64) float64 {
	const fewestDecimals, drift = 2, 1e-5
	decimals := fewestDecimals
	if _, fraction, _ := strings.Cut(written, "."); fraction != "" {
		decimals = len(fraction)
	}
	return math.Pow10(-decimals)/2 + drift*length
}
