package machine

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

// Use is what a move does to a cell.
type Use uint8

// The uses.
const (
	Erasing Use = iota + 1 // of the cell that was at the index before
	Reading
	Popping
	Writing
)

// Touch is one use of some cells in a row.
type Touch struct {
	Table        *Table
	Index, Count int
	Use          Use
}

// Line is a line of code that a move runs, by name or by number.
type Line struct {
	Name     string
	Number   int
	Sentence words.Phrase

	lineRead         Touch // shown for this line alone
	touches, changes int   // how many the move has made by the line's end
}

// Watch is a value that is shown beside the code.
type Watch struct{ Name, Text words.Phrase }

// Question is what a quiz asks before a move.
type Question struct {
	Text    words.Phrase
	Answer  string
	Choices []string // none for an answer that is typed
	Table   *Table   // with Index, the cell that it is about, if any
	Index   int
}

// Move is the record of one watched move.
type Move struct {
	Step     int32
	Lines    []Line
	Touches  []Touch
	Watches  []Watch
	Question *Question

	lineRead Touch    // of the line being run
	changes  []func() // each swaps a value with the one it replaced: to undo, and again to redo

	// What the line being run has kept a whole copy of.
	wholeTables []*Table
	wholeCalls  bool
}

func (v *Move) touch(t *Table, index int, use Use) {
	if n := len(v.Touches); n > 0 && use == Writing {
		last := &v.Touches[n-1]
		if last.Table == t && last.Use == use && last.Index+last.Count == index {
			last.Count++
			return
		}
	}
	v.add(Touch{Table: t, Index: index, Count: 1, Use: use})
}

func (v *Move) add(touch Touch) {
	const most = 1 << 14 // many times the cells that a picture has room for
	if len(v.Touches) < most {
		v.Touches = append(v.Touches, touch)
	}
}

// Line ends a line of a watched move. The last line's sentence stands for the whole move.
func (m *Machine) Line(name string, sentence words.Phrase) {
	m.endLine(Line{Name: name, Sentence: sentence})
}

// NumberedLine is Line for code whose lines have no names.
func (m *Machine) NumberedLine(number int, sentence words.Phrase) {
	m.endLine(Line{Number: number, Sentence: sentence})
}

func (m *Machine) endLine(line Line) {
	line.touches = len(m.move.Touches)
	line.changes = len(m.move.changes)
	line.lineRead = m.move.lineRead
	m.move.lineRead = Touch{}
	m.move.wholeTables = nil
	m.move.wholeCalls = false
	m.move.Lines = append(m.move.Lines, line)
}

// Show puts a value beside the code during a watched move.
func (m *Machine) Show(name, text words.Phrase) {
	m.move.Watches = append(m.move.Watches, Watch{name, text})
}

// Ask sets a watched move's question.
func (m *Machine) Ask(q Question) { m.move.Question = &q }
