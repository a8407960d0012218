package window

import (
	"image"
	"math"
	"reflect"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/export/raster"
	"github.com/stepgrid/stepgrid/engine/window/zbuffer"
)

// screen is the window's pixels, and the panes that they show.
type screen struct {
	panes     [paneCount]*pane
	scrolls   [paneCount]float64
	image     *image.RGBA
	painter2D raster.Painter
	painter3D zbuffer.Painter
	jagged    bool    // the stage has a world with jagged edges
	resting   float64 // milliseconds since it was painted
}

func (w *Window) pixels(r draw.Rect) image.Rectangle {
	at := func(length float64) int { return int(math.Round(length * w.input.Scale)) }
	return image.Rect(at(r.X), at(r.Y), at(r.X+r.W), at(r.Y+r.H))
}

// paint paints the panes that differ from those on the screen, and returns it if any did.
func (w *Window) paint(panes [paneCount]*pane) (changed *image.RGBA) {
	old := w.panes
	whole := w.pixels(draw.Rect{W: w.input.Width, H: w.input.Height})
	if w.image == nil || w.image.Rect != whole || w.painter2D.Dark != w.dark {
		w.image = image.NewRGBA(whole)
		w.painter2D.Dark = w.dark
		old = [paneCount]*pane{}
	}
	w.panes = panes
	for id, p := range panes {
		if p != nil && (old[id] == nil || !p.looksLike(old[id])) {
			w.paintPane(p, false)
			changed = w.image
		}
	}
	return changed
}

func (p *pane) looksLike(old *pane) bool {
	if p.area != old.area || !reflect.DeepEqual(p.Ops, old.Ops) {
		return false
	}
	for _, op := range p.under() {
		if op.Kind == draw.GridOp { // a run may change its cells in place
			return false
		}
	}
	return reflect.DeepEqual(p.under(), old.under())
}

func (p *pane) under() []draw.Op {
	if p.picture == nil {
		return nil
	}
	return p.picture.Ops
}

// smoothWorld smooths a world that has come to rest. A dense screen needs none.
func (w *Window) smoothWorld() *image.RGBA {
	const rest = 120
	w.resting += w.input.Milliseconds
	if !w.jagged || w.resting < rest || w.input.Scale >= 2 {
		return nil
	}
	w.paintPane(w.panes[stagePane], true)
	return w.image
}

func (w *Window) paintPane(p *pane, smoothly bool) {
	target := w.image.SubImage(w.pixels(p.area)).(*image.RGBA)
	if target.Rect.Empty() {
		return
	}
	paintFlat := func(ops []draw.Op) {
		w.painter2D.Paint(target, &draw.List{W: p.area.W + 1, H: p.area.H + 1, Ops: ops}, draw.Point{X: p.area.X, Y: p.area.Y}, w.input.Scale)
	}
	w.painter2D.Clear(target, p.background)
	if p.picture != nil {
		w.jagged = false
		w.resting = 0
		w.painter3D.Colour = w.painter2D.Colour
	}
	ops := p.under()
	done := 0
	for i, op := range ops {
		if op.Kind != draw.WorldOp {
			continue
		}
		paintFlat(ops[done:i])
		done = i + 1
		w.jagged = !smoothly
		if smoothly {
			w.painter3D.PaintSmoothly(target, op.World)
		} else {
			w.painter3D.Paint(target, op.World)
		}
	}
	paintFlat(ops[done:])
	paintFlat(p.Ops)
}
