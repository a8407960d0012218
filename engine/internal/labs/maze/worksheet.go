package maze

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

const (
	sheetFormat  = "sheet.html"
	largestSheet = 101 // tiles a side
)

func escaped(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(s, "&", "&amp;"), "<", "&lt;")
}

const sheetStyle = `<style>` +
	`body{font:14px/1.4 system-ui,sans-serif;max-width:44em;margin:auto;padding:0 1em;word-break:keep-all}` +
	`section{break-after:page}` +
	`svg{display:block;width:100%;max-height:10cm}` +
	`text{font-size:.6px;text-anchor:middle}` +
	`ol{columns:2;column-gap:2.5em}` +
	`li{margin-bottom:.6em;break-inside:avoid}` +
	`nobr{margin-right:.3em}` +
	`</style>`

// sheets is a page to print for each student, and then the answers.
func (r *run) sheets() ([]byte, *words.Problem) {
	if problem := r.unfitForPaper(); problem != nil {
		return nil, problem
	}
	const head = `<!doctype html><html lang="{0}"><meta charset="utf-8"><title>{1}</title>`
	page := []byte(words.Fill(head, r.lang.Tag(), sheetTitle.In(r.lang)) + sheetStyle)
	add := func(template phrase, args ...any) { page = append(page, template.With(args...).In(r.lang)...) }
	names := r.class.names
	if len(names) == 0 {
		names = []string{""}
	}
	var key phrase
	for _, name := range names {
		scene, _, _ := r.scene.With(settings("student", name, "carve", "false"))
		own, problem := newRun(scene)
		if problem != nil {
			return nil, problem
		}
		own.prepare(lab.End)
		student := pick(name == "", "____________", phrase(escaped(name)))
		add("<section><h2>{0}: {1}</h2><p>{2}: {3}", sheetTitle, own.name(0), studentLabel, student)
		add("<p>{0} {1}", own.rulesOnPaper(), rowFirst)
		page = append(appendSheetMaze(page, own.grid), "<ol>"...)
		key = phrase("{0}<p><b>{1}</b>").With(key, escaped(name))
		var answers phrase
		for i, q := range own.asked() {
			add("<li>{0}<br>", q.text)
			for _, choice := range q.choices {
				add("<nobr>☐ {0}</nobr> ", brief(choice).Label)
			}
			right := q.choices[lab.IndexOf(q.choices, string(q.answer))]
			answers = phrase("{0} &nbsp;{1}.&nbsp;{2}").With(answers, i+1, brief(right).Label)
		}
		add("</ol></section>")
		key = joined(key, answers)
	}
	add("<h2>{0}</h2>{1}", answerKey, key)
	return page, nil
}

func (r *run) unfitForPaper() *words.Problem {
	switch {
	case r.algorithms[0] == byHand:
		return words.BadOption("walk", sheetNeedsAlgo)
	case r.algorithms[0] == byMouse:
		return words.BadOption("mouse", sheetNeedsAlgo)
	case max(r.grid.Rows, r.grid.Cols) <= largestSheet:
		return nil
	}
	option := string(pick(r.reading == nil, "size", "input"))
	return words.BadOption(option, sheetTooLarge.With(r.grid.Cols, r.grid.Rows, largestSheet))
}

// rulesOnPaper is what a student must know of the first algorithm, with no code or numbers to look at.
func (r *run) rulesOnPaper() phrase {
	opening := r.runners[0].opening()
	switch {
	case r.ownRules(0) != nil:
		return phrase("{0} ({1})").With(opening, ruleText(r.ownRules(0)))
	case r.algorithms[0].floods():
		return floodOnPaper
	case r.algorithms[0].kind == searchKind:
		return opening.Then(lookOrder)
	}
	return opening
}

// appendSheetMaze draws in black on white, with the rows and columns numbered.
func appendSheetMaze(out []byte, g *rules.Grid) []byte {
	add := func(template string, args ...any) { out = append(out, words.Fill(template, args...)...) }
	label := func(row, col int, s phrase) { add(`<text x="{0}" y="{1}" dx=".5" dy=".7">{2}</text>`, col, row, s) }
	rows, cols := g.Cells()
	add(`<svg viewBox="-1 -1 {0} {1}"><path stroke="#bbb" stroke-width=".03" d="`, cols+2, rows+2)
	for i := range max(rows, cols) + 1 {
		add("M0 {0}h{1}M{2} 0v{3}", min(i, rows), cols, min(i, cols), rows)
	}
	add(`"/><path stroke="#000" stroke-width=".1" stroke-linecap="square" fill="#888" d="`)
	for row := range g.Rows {
		for col := range g.Cols {
			if !g.Open(g.At(row, col)) && g.Thin {
				add("M{0} {1}l{2} {3}", col/2, row/2, col%2, row%2)
			} else if !g.Open(g.At(row, col)) {
				add("M{0} {1}h1v1h-1z", col, row)
			}
		}
	}
	add(`"/>`)
	for i := range rows * cols {
		row, col := i/cols, i%cols
		if row == 0 {
			label(-1, col, words.Number(col))
		}
		if col == 0 {
			label(row, -1, words.Number(row))
		}
		if p, _ := g.AtCell(row, col); p == g.Start || g.IsGoal(p) {
			label(row, col, pick(p == g.Start, "S", "G"))
		} else if g.Price(p) > 1 {
			label(row, col, words.Number(g.Price(p)))
		}
	}
	return append(out, "</svg>"...)
}
