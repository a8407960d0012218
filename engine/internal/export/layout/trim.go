package layout

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// A band is the rows of a picture that hold anything.
type band struct{ top, bottom float64 }

var noBand = band{math.Inf(1), math.Inf(-1)}

func (b band) with(y, reach float64) band { return band{min(b.top, y-reach), max(b.bottom, y+reach)} }

// around widens the band to all that a list draws.
func (b band) around(l *draw.List) band {
	var origins []float64 // of the open sprites. Their turns are left out, which the spare room covers.
	origin := 0.0
	for _, op := range l.Ops {
		switch op.Kind {
		case draw.SpriteOp:
			origins = append(origins, origin)
			origin += op.Origin().Y
		case draw.EndOp:
			origin = origins[len(origins)-1]
			origins = origins[:len(origins)-1]
		case draw.WorldOp:
			return band{0, l.H}
		case draw.RectOp, draw.GridOp:
			box := op.Box()
			b = b.with(origin+box.Y+box.H/2, box.H/2)
		case draw.CircleOp:
			b = b.with(origin+op.Origin().Y, op.Radius())
		case draw.TextOp:
			b = b.with(origin+op.Origin().Y, op.Type().Size)
		default:
			for i := 1; i < len(op.Numbers); i += 2 {
				b = b.with(origin+op.Numbers[i], 0)
			}
		}
	}
	return b
}

// cut is the list without the empty paper above and below the band.
func (b band) cut(l *draw.List) *draw.List {
	const spare = 20
	top := l.Snap(max(b.top-spare, 0))
	bottom := math.Ceil(min(b.bottom+spare, l.H))
	if !(top < bottom) || bottom-top > l.H-2*spare {
		return l
	}
	cut := draw.NewList(l.W, l.Snap(bottom-top), l.Pixel)
	cut.Sprite("", draw.Point{Y: -top}, 0, func() { cut.Ops = append(cut.Ops, l.Ops...) })
	return cut
}
