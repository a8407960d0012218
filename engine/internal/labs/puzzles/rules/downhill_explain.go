package rules

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

var ways = [directions]words.Phrase{right: toRight, down: toDown, left: toLeft, up: toUp}

// Begin starts before the first call.
func (p *Downhill) Begin() {
	p.restart()
	p.show(-1)
	switch p.pitfall {
	case NoMemo:
		p.m.Line("start", noMemoStart)
	case ZeroAsUnvisited:
		p.m.Line("start", zeroStart)
	default:
		p.m.Line("start", downhillStart)
	}
}

func (p *Downhill) show(cell int) {
	place := ""
	if cell >= 0 {
		place = p.label(cell)
	}
	p.m.Show("y,x", words.Phrase(place))
	p.m.Show(depthName, words.Number(len(p.m.Calls.Open)))
	p.m.Show(callsName, words.Number(p.m.Calls.Count))
}

// IsPadding reports whether a cell is in the column beside the map.
func (p *Downhill) IsPadding(cell int) bool {
	return p.pitfall == Bound && cell%p.Columns == p.Columns-1
}

func (p *Downhill) explainLook(cell, next, direction int, falls bool) {
	m := &p.m
	m.Follow(p.Map, cell)
	if next < 0 {
		m.Line("edge", offTheMap.With(ways[direction], p.label(cell)))
		return
	}
	sentence := notLower
	if falls {
		sentence = isLower
	}
	m.ReadForLine(p.Map, next)
	m.Line("lower", sentence.With(ways[direction], p.label(cell), int(p.Heights[next]), int(p.Heights[cell])))
}

func (p *Downhill) explainCall(from, cell int) {
	p.m.Follow(p.Map, cell)
	if from < 0 {
		p.m.Line("first", firstCall)
		return
	}
	p.m.Read(p.Map, cell)
	p.m.Line("call", callsCell.With(p.label(cell)))
}

func (p *Downhill) explainEntry(from, cell, known int, again bool) {
	sentence := entersCell
	switch {
	case from < 0:
		sentence = entersStart
	case p.IsPadding(cell):
		sentence = entersPadding
	case again && p.pitfall == NoMemo:
		sentence = entersAgain
	case again:
		sentence = entersDeadEndAgain
	}
	p.show(cell)
	height := int(p.Heights[cell])
	callersHeight := int(p.Heights[max(from, 0)])
	p.m.Line("zero", sentence.With(p.label(cell), height, callersHeight, formatCount(known)))
}

func (p *Downhill) explainReturn(from, cell, count int, remembered bool) {
	line := "return"
	sentence := hasNoMoreWays
	switch {
	case cell == p.Goal:
		line, sentence = "goal", isTheGoal
	case remembered:
		line, sentence = "memo", isRemembered
	}
	if cell != p.Goal {
		p.m.Read(p.Memo, cell)
	}
	if from < 0 {
		p.show(cell)
	}
	p.m.Line(line, sentence.With(p.label(cell), formatCount(count)))
}

func (p *Downhill) explainSum(from, cell, before, count int, remembered bool) {
	sentence := returnsTo
	switch {
	case cell == p.Goal:
		sentence = reachesGoal
	case remembered:
		sentence = hitsMemo
	case count == 0:
		sentence = returnsNothing
	}
	p.show(from)
	p.m.Follow(p.Map, from)
	p.askCell(askSum.With(p.label(cell), p.Memo.Place(from)), p.Memo, from)
	sum := addsUp.With(p.Memo.Place(from), formatCount(before), formatCount(count), p.Memo.Text(from))
	if before > 99_999 || count > 99_999 || isLarge(p.Memo.Cells[from]) {
		sum = words.Phrase("{0} = {1}").With(p.Memo.Place(from), p.Memo.Text(from))
	}
	p.m.Line("call", sentence.With(p.label(cell), formatCount(count)).Then(sum))
}
