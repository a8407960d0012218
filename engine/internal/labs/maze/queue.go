package maze

import (
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

const (
	mostQueued  = 10 // that are drawn
	queueRow    = 25
	queueTitle  = 22
	queueHeight = queueTitle + 7*queueRow
)

// frontier names what a search keeps its tiles in.
func (s *searcher) frontier() phrase {
	switch {
	case s.Method == rules.DepthFirst || s.Filling():
		return stackTitle
	case s.Method < rules.Dijkstra:
		return queueName
	}
	return heapName
}

// paintQueue lists the waiting tiles, each with its key. The first to be taken is on top.
func (s *searcher) paintQueue(f *lab.Frame, area draw.Rect) {
	rows := min(int(area.H-queueTitle)/queueRow, mostQueued)
	heading := draw.Type{Size: 13, Role: draw.Ink, Font: draw.Bold}
	keys := draw.Type{Size: 11, Role: draw.Muted, Align: draw.Right}
	f.Label(draw.Point{X: area.X, Y: area.Y + 9}, s.frontier(), heading)
	hasKeys := s.Method != rules.DeadEnd
	if hasKeys {
		f.Label(draw.Point{X: area.X + area.W, Y: area.Y + 9}, s.keyName(), keys)
	}
	row := draw.Rect{X: area.X, Y: area.Y + queueTitle, W: area.W, H: queueRow - 3}
	tiles := s.Upcoming(max(rows, 0) + 1)
	if len(tiles) == 0 {
		f.Rect(row, 5, draw.Paint{Stroke: draw.Stone, Width: 1, Dash: 3})
	}
	for i, p := range tiles[:max(min(len(tiles), rows), 0)] {
		if i == rows-1 && len(tiles) > rows {
			f.Text(row.Centre(), "…", draw.Type{Size: 13, Role: draw.Muted, Align: draw.Centre})
			break
		}
		paint := draw.Paint{Fill: draw.AccentSoft, Stroke: draw.AccentMid, Width: 1}
		if i == 0 {
			paint = queuedPaint
		}
		f.Rect(row, 5, paint)
		f.Place(row, queuePart, i)
		place := withoutSpaces(s.cellText(p))
		mono := draw.Type{Size: 12, Role: draw.Ink, Font: draw.Mono}
		key := ""
		if hasKeys {
			key = s.key(p).Decimal(1)
		}
		mono = mono.Within(place+" "+key, row.W-12)
		f.Text(draw.Point{X: row.X + 6, Y: row.Centre().Y}, place, mono)
		mono.Align = draw.Right
		mono.Font |= draw.Bold
		f.Text(draw.Point{X: row.X + row.W - 6, Y: row.Centre().Y}, key, mono)
		row.Y += queueRow
	}
}
