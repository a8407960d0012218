package tetris

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/fumen"
)

// upgrade keeps the meaning of a scene of format version 1.
func upgrade(old lab.Scene) (settings []lab.Setting) {
	settings = ownShapes.Upgrade(old)
	if solves(old) && old.Given("moves") { // they were played by the guideline, whatever the rules
		settings = append(settings, guideline)
	}
	if fumen.Found(old.Text("input")) {
		return append(settings, upgradeFumen(old)...)
	}
	return append(settings, upgradeBoard(old)...)
}

// upgradeFumen keeps the first code of several. A game did not deal the page's piece.
func upgradeFumen(old lab.Scene) []lab.Setting {
	input := old.Text("input")
	first, problem := fumen.First(input)
	if problem != nil {
		return nil
	}
	_, isQuiz := fumen.ReadQuiz(first.Pages[0].Comment)
	var settings []lab.Setting
	if playsItself(old) && !old.Given("queue") && !isQuiz && first.Pages[0].Piece.Kind != 0 {
		settings = append(settings, lab.Set("queue", randomPieces))
	}
	if now, problem := fumen.Find(input); problem != nil || now.Start != first.Start {
		settings = append(settings, lab.Set("input", input[first.Start:first.End]))
	}
	return settings
}

// upgradeBoard rewrites a board that is now read otherwise. Each line was a row then, and each symbol a cell.
func upgradeBoard(old lab.Scene) []lab.Setting {
	cols := old.Int("cols")
	rows := ""
	isSeparator := func(r rune) bool { return strings.ContainsRune(" \t,;|{}[]", r) }
	for _, line := range text.Rows(old.Text("input"), rules.MostRows+rules.HiddenRows) {
		row := strings.Join(strings.FieldsFunc(line.Text, isSeparator), "")
		switch {
		case text.IsFence(row) || text.IsUnderline(strings.Trim(row, "+")):
		case len([]rune(row)) == cols:
			rows += "|" + strings.Map(rules.Capital, row) + "|\n"
		case rows != "":
			return nil
		}
	}
	read := func(input string) (lines []string, ok bool) {
		board := rules.NewBoard(cols, rules.MostRows, rules.HiddenRows)
		body, problem := unwrapInput(input)
		if problem == nil {
			_, problem = board.Read(body.Of(input))
		}
		return board.Lines(), problem == nil
	}
	if rows != "" && !strings.ContainsAny(rows, "_.□0") { // so that no letter is taken for empty
		rows = strings.Repeat("_", cols) + "\n" + rows
	}
	then, wasRead := read(rows)
	now, _ := read(old.Text("input"))
	if !wasRead || rows == "" || slices.Equal(then, now) {
		return nil
	}
	return []lab.Setting{lab.Set("input", rows)}
}
