package machine

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// move is the record of one watched move.
type move struct {
	inspect.Step
	lines    []line
	lineRead inspect.Touch // of the line being run
	changes  []func()      // each swaps a value with the one it replaced: to undo, and again to redo
}

type line struct {
	inspect.Line
	lineRead         inspect.Touch // shown for this line alone
	touches, changes int           // how many the move has made by the line's end
}

func (v *move) touch(t *Table, index int, use inspect.Use) {
	v.Touches = append(v.Touches, t.touch(index, use))
}

// Line ends a line of a watched move. The last line's sentence stands for the whole move.
func (m *Machine) Line(name string, sentence words.Phrase) {
	v := m.move
	v.Line = inspect.Line{Name: name, Sentence: sentence}
	v.lines = append(v.lines, line{Line: v.Line, lineRead: v.lineRead, touches: len(v.Touches), changes: len(v.changes)})
	v.Lines++
	v.lineRead = inspect.Touch{}
}

// Show puts a value beside the code during a watched move.
func (m *Machine) Show(name, text words.Phrase) {
	m.move.Watches = append(m.move.Watches, inspect.Watch{Name: name, Text: text})
}

// Ask sets a watched move's question.
func (m *Machine) Ask(question words.Phrase, answer string, choices ...string) {
	m.move.Question = &inspect.Question{Text: question, Answer: answer, Choices: choices}
}

// AskCell asks for the value that a cell has just been given.
func (m *Machine) AskCell(question words.Phrase, t *Table, index int) {
	m.Ask(question, t.Text(index))
	m.move.Question.Object, m.move.Question.Index = t.cell(index)
}
