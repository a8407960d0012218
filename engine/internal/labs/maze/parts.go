package maze

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// The parts.
const (
	mazePart     = "maze"
	shortestPart = "shortest"
	rulesPart    = "rules"
	queuePart    = "queue"
	compassPart  = "compass"
	frontPart    = "front"
)

// The kinds of things, besides the cells of the parts queue and front.
const (
	cellKind      = "cell"
	walkerThing   = "walker"
	ruleKind      = "rule"
	directionKind = "dir"
)

var parts = []lab.Part{
	{Name: mazePart, Label: title},
	{Name: shortestPart, Label: shortestRoute, On: mazePart},
	{Name: rulesPart, Label: rulesName},
	{Name: queuePart, Label: waitingName, Extra: true},
	{Name: compassPart, Label: compassName, Extra: true},
	{Name: frontPart, Label: frontName, Extra: true},
}

func (r *run) parts() []lab.Part {
	names := []string{mazePart}
	if slices.ContainsFunc(r.algorithms, func(a *algorithm) bool { return a.kind != searchKind }) {
		names = append(names, shortestPart)
	}
	if len(r.algorithms) == 1 {
		names = append(names, compassPart, frontPart)
		switch r.algorithms[0].kind {
		case followerKind:
			names = append(names, rulesPart)
		case searchKind:
			names = append(names, queuePart)
		}
	}
	return lab.PartsNamed(parts, names...)
}

func (r *run) kinds() []lab.Kind {
	rows, cols := r.grid.Cells()
	directions := r.number(rules.DirCount)
	front := lab.Counted(frontPart, directions)
	front.Subscripts = true
	kinds := []lab.Kind{lab.Counted(cellKind, rows, cols), {Name: walkerThing}, lab.Counted(directionKind, directions), front}
	for _, one := range r.runners[:min(len(r.runners), 1)] {
		switch one := one.(type) {
		case *follower:
			kinds = append(kinds, lab.Numbered(ruleKind, len(one.Rules)))
		case *searcher:
			queue := lab.Counted(queuePart, mostQueued)
			queue.Subscripts = true
			kinds = append(kinds, queue)
		}
	}
	return kinds
}

// placeCells reports those that are asked for, as a maze may have millions.
func (v *view) placeCells() {
	v.Place(v.board.Rect, mazePart)
	place := func(row, col int) {
		if v.Has(row, col) {
			v.Place(v.board.Square(col-v.Left, row-v.Top), cellKind, row, col)
		}
	}
	for _, thing := range v.Sought {
		if thing.Name == cellKind {
			place(thing.At[0], thing.At[1])
		}
	}
	if at := v.Probe; at != nil && v.board.Contains(*at) {
		place(v.Top+int((at.Y-v.board.Y)/v.cell), v.Left+int((at.X-v.board.X)/v.cell))
	}
}

// mazeSize is what the maze needs, within a width.
func (r *run) mazeSize(width float64) (w, h float64) {
	const roomyCell, highest, lowest = 40, 380, 60
	rows, cols := r.grid.Cells()
	if r.zoomed() {
		return width, min(width, highest)
	}
	cell := min(roomyCell, width/float64(cols), highest/float64(rows))
	return cell * float64(cols), max(cell*float64(rows), lowest)
}

// tiles are the parts of a lone runner. Only a frame that paints them is needed.
func (r *run) tiles(f *lab.Frame) lab.Tiles {
	const narrowestMaze = 150
	widest, _ := r.mazeSize(600)
	return lab.Tiles{
		{
			Name:      mazePart,
			Narrowest: min(narrowestMaze, widest),
			Widest:    widest,
			Stretches: true,
			Height: func(width float64) float64 {
				_, height := r.mazeSize(width)
				return height
			},
			Paint: func(area draw.Rect) { r.paintMaze(f, area) },
		},
		{
			Name:      queuePart,
			Narrowest: 104,
			Widest:    140,
			Stretches: true,
			Height:    lab.FixedHeight(queueHeight),
			Paint:     func(area draw.Rect) { r.runners[0].(*searcher).paintQueue(f, area) },
		},
		{
			Name:      compassPart,
			Narrowest: 170,
			Widest:    230,
			Stretches: true,
			Height:    func(width float64) float64 { return width },
			Paint:     func(area draw.Rect) { r.paintCompass(f, area) },
		},
		{
			Name:      frontPart,
			Narrowest: 116,
			Widest:    200,
			Height:    lab.FixedHeight(frontRow * float64(r.number(rules.DirCount)+1)),
			Paint:     func(area draw.Rect) { r.paintFront(f, area) },
		},
		{
			Name:      rulesPart,
			Narrowest: 290,
			Widest:    stripWidth,
			Height:    lab.FixedHeight(stripHeight),
			Paint:     func(area draw.Rect) { r.runners[0].(*follower).paintCard(f, area) },
		},
	}
}

// isMazeAndCard reports whether the picture is the usual one, which makes the most of any size by itself.
func isMazeAndCard(shown lab.Shown) bool {
	return shown.Has(mazePart) && !shown.Has(queuePart) && !shown.Has(compassPart) && !shown.Has(frontPart)
}

// In a picture of this width, a maze of this height or less has the strip of its rules beside it.
const roomForStrip, lowMaze = 480, 200

func (r *run) height(shown lab.Shown, width float64) float64 {
	const roomForColumn = 560
	_, maze := r.mazeSize(width - 2*margin)
	switch {
	case len(r.algorithms) > 1:
		return r.raceHeight(width)
	case !isMazeAndCard(shown) || width >= roomForStrip && maze <= lowMaze:
		return r.tiles(nil).Height(shown, width)
	case !shown.Has(rulesPart):
		return maze + 2*margin
	case width >= roomForColumn:
		_, maze = r.mazeSize(width - 3*margin - columnWidth)
		return max(maze, columnFrame+3*tallRow+1) + 2*margin
	}
	return maze + stripHeight + 3*margin
}

// paintParts draws a lone runner.
func (r *run) paintParts(f *lab.Frame) {
	if !isMazeAndCard(f.Shown) || f.W >= roomForStrip && f.H < columnFrame+3*tallRow+2*margin {
		r.tiles(f).Paint(f)
		return
	}
	area := f.Bounds().Inset(margin)
	if w, ok := r.runners[0].(*follower); ok && f.Shown.Has(rulesPart) {
		var card draw.Rect
		area, card = splitStage(f.Bounds(), len(w.Rules))
		if card.W > 0 {
			f.Place(card, rulesPart)
			w.paintCard(f, card)
		}
	}
	r.paintMaze(f, area)
}

func (r *run) paintMaze(f *lab.Frame, area draw.Rect) {
	v := r.view(f, area, r.grid, 0)
	r.runners[0].paint(v)
	r.paintQuestion(v)
}
