package house

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

var (
	connectorKeys = []lab.Item{
		{Label: connectorName(rules.FloorConnector), Picture: floorIcon},
		{Label: connectorName(rules.WallLayer), Picture: wallIcon},
		{Label: connectorName(rules.CeilingConnector), Picture: ceilingIcon},
	}
	madeKey    = lab.Item{Label: madeName, Picture: draw.Square(draw.Stroke(draw.Ink, 1))}
	droppedKey = lab.Item{Label: droppedName, Picture: diamondIcon(draw.Stroke(draw.Bad, 1))}
	staleKey   = lab.Item{Label: leftBehindName, Picture: diamondIcon(draw.Paint{Fill: draw.Bad, Fade: 0.4})}
	supportKey = lab.Item{Label: supportName, Picture: draw.Icon(func(l *draw.List, _ draw.Rect) {
		for i, support := range supportRoles {
			l.Rect(draw.Rect{X: 4 * float64(i), Y: 5, W: 4, H: 10}, 0, draw.Fill(support.role))
		}
	})}
)

var (
	floorIcon   = markIcon(draw.Fill(draw.Accent), 0.1, 0.62, 0.35, 0.36, 0.9, 0.36, 0.65, 0.62)
	wallIcon    = markIcon(draw.Fill(draw.Orange), 0.3, 0.18, 0.7, 0.3, 0.7, 0.82, 0.3, 0.7)
	ceilingIcon = markIcon(draw.Fill(draw.Purple), 0.08, 0.5, 0.5, 0.28, 0.92, 0.5, 0.5, 0.72)
)

func diamondIcon(paint draw.Paint) *draw.List {
	return markIcon(paint, 0.1, 0.5, 0.5, 0.1, 0.9, 0.5, 0.5, 0.9)
}

// markIcon takes the x and y of four corners, as shares of the icon's side.
func markIcon(paint draw.Paint, xy ...float64) *draw.List {
	return draw.Icon(func(l *draw.List, box draw.Rect) {
		l.Polygon(paint, box.At(xy[0], xy[1]), box.At(xy[2], xy[3]), box.At(xy[4], xy[5]), box.At(xy[6], xy[7]))
	})
}

func (r *run) legend() []lab.Item {
	keys := append(slices.Clip(connectorKeys), madeKey, droppedKey)
	if r.world.Stale {
		keys = append(keys, staleKey)
	}
	if r.world.Stability {
		keys = append(keys, supportKey)
	}
	return keys
}
