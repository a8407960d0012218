package maze

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/text"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

// savedMark starts the comment in which Write gives an array's ends.
const savedMark = "1 is wall"

// interpretArray follows that comment, wherever in the program it has come to stand.
func (t *table) interpretArray(lines []text.Line, wall string) (*Reading, *words.Problem) {
	comment, number := savedComment(lines)
	if number > 0 && wall == "" {
		wall = "1"
	}
	r, problem := t.interpret(wall)
	if problem != nil {
		return r, problem
	}
	g, fits := r.Grid, true
	for _, name := range [2]string{"start", "goal"} {
		row, col, named := cellAfter(comment, name)
		switch p, inside := g.AtCell(row, col); {
		case !named:
		case !inside || !g.Open(p):
			fits = false
		case name == "start":
			g.Start, r.MarksStart = p, true
		default:
			g.SetGoals(p)
			r.MarksGoal = true
		}
	}
	// Only a comment is wrong, so the maze still opens.
	if !fits {
		r.Account = r.Account.Then(unfitComment.With(number))
	}
	return r, nil
}

// savedComment is what follows the mark, in its line and the next two, and that line's number: 0 if there is none.
func savedComment(lines []text.Line) (comment string, number int) {
	const longest = 200
	for i, line := range lines {
		if !strings.Contains(line.Text, savedMark) {
			continue
		}
		for _, next := range lines[i:min(i+3, len(lines))] {
			comment += next.Text[:min(len(next.Text), longest)] + " "
		}
		_, comment, _ = strings.Cut(text.Lower(comment), savedMark)
		return comment, line.Number
	}
	return "", 0
}

// cellAfter reads the "3,5" of "start = 3,5".
func cellAfter(comment, name string) (row, col int, ok bool) {
	_, rest, _ := strings.Cut(comment, name)
	rest = strings.TrimLeft(rest, " =:(")
	n, _ := text.Integers(rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789-, "))], ",")
	if len(n) < 2 {
		return 0, 0, false
	}
	return n[0], n[1], true
}
