package autodraw

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// keepBoard draws only the table that a game is played on: of the grids, the one with the best claim.
func (f *Figure) keepBoard() {
	var board *part
	for _, v := range f.survey.Variables {
		if v.Room[0]+v.Longest[0] > 0 {
		}
	}
	for _, p := range f.parts {
		if p.Variable != nil && p.Longest[1] > 0 {
		}
	}
	for _, p := range f.parts {
		if f.claimAsBoard(p) > 0 && (board == nil || f.claimAsBoard(p) > f.claimAsBoard(board)) {
			board = p
		}
	}
	for _, p := range f.parts {
		if !p.isApart {
			p.isExtra, p.on = p != board, nil
		}
	}
	if board != nil && !board.isApart {
		board.become(views.GridKind)
		board.labels, board.with, board.walker = [2]*part{}, nil, walker{}
		board.colours = tiles
		board.transposed = board.transposed || f.isIndexedAcross(board)
	}
}

// claimAsBoard is 0 for what is no board. A board lasts, is written to and is much read, where a table of shapes is only read.
func (f *Figure) claimAsBoard(p *part) int {
	const leastSide, mostCounted = 3, 1000
	if p.Variable == nil || p.Largest == nil || !slices.Contains(p.kinds(), views.GridKind) || p.Longest[2] > 0 && !hasLayers(p.Variable) {
		return 0
	}
	rows, columns := p.Extent(p.levelOfRows()), p.Extent(p.levelOfRows()+1)
	if min(rows, columns) < leastSide {
		return 0
	}
	claim := min(rows*columns, mostCounted) + min(activity(p.Variable), mostCounted)
	if p.LastChange > 0 {
		claim *= 2
	}
	if len(f.valuesIn(p.Last)) > 1 {
		claim *= 2
	}
	if p.Scope() == "" || p.Scope() == "main" || p.LastRead > f.survey.Steps/2 {
		claim *= 4
	}
	return claim
}

// isIndexedAcross reports whether a board is board[x][y]. A game's x is always the screen's column.
func (f *Figure) isIndexedAcross(p *part) bool {
	votes := 0
	for _, indexer := range p.Indexers {
		name := strings.ToLower(indexer.Field)
		isX, isY := strings.HasSuffix(name, "x") && !strings.HasSuffix(name, "dex"), strings.HasSuffix(name, "y")
		switch {
		case isX && indexer.Level == p.levelOfRows() || isY && indexer.Level == p.levelOfRows()+1:
			votes++
		case isX || isY:
			votes--
		}
	}
	return votes > 0
}

// HasBoardNow reports whether any variable that is drawn is there at the step, as a game's board is not while its menu shows.
func (f *Figure) HasBoardNow() bool {
	return slices.ContainsFunc(f.drawings, func(d *drawing) bool { return d.Variable == nil || d.Value(f.program).Kind != inspect.Unset })
}
