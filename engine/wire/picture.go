package wire

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// eachNumber gives the ops as the page reads them: a head of eight numbers, then the op's own.
func eachNumber(ops []draw.Op, emit func(float64)) {
	for i := range ops {
		op, paint := &ops[i], &ops[i].Paint
		head := [...]float64{
			float64(op.Kind), float64(paint.Fill), float64(paint.Stroke), paint.Width, paint.Dash, paint.Fade, paint.Shade,
			float64(len(op.Numbers)),
		}
		for _, v := range head {
			emit(v)
		}
		for _, v := range op.Numbers {
			emit(v)
		}
	}
}

func opsOfKind(ops []draw.Op, kinds ...draw.Kind) (found []*draw.Op) {
	for i := range ops {
		for _, kind := range kinds {
			if ops[i].Kind == kind {
				found = append(found, &ops[i])
			}
		}
	}
	return found
}

func writeOutline(w *jsonout.Writer, l *draw.List) {
	w.Key("width").Thousandths(int(l.W * 1000))
	w.Key("height").Thousandths(int(l.H * 1000))
	texts := opsOfKind(l.Ops, draw.TextOp, draw.SpriteOp)
	w.Key("texts").Array(len(texts), func(i int) { w.String(texts[i].Text) })
}

// icons keeps small pictures as JSON, for labs show the same ones on every frame.
type icons map[*draw.List]string

// write adds a small picture as plain JSON, so that it can stand in a section.
func (known icons) write(w *jsonout.Writer, icon *draw.List) {
	const mostKept = 256
	if icon == nil {
		return
	}
	if len(known) > mostKept {
		clear(known)
	}
	if known[icon] == "" {
		flat := icon.Flat()
		var numbers []float64
		eachNumber(flat.Ops, func(v float64) { numbers = append(numbers, v) })
		var json jsonout.Writer
		json.Object(func() {
			writeOutline(&json, flat)
			json.Key("ops").Array(len(numbers), func(i int) { json.Thousandths(int(math.Round(numbers[i]*100)) * 10) })
		})
		known[icon] = string(json.Bytes())
	}
	w.Key("icon").Raw(known[icon])
}

func (f *figure) writePicture(r *reply, l *draw.List) {
	if !f.hasWebGL {
		l = l.Flat()
	}
	w := &r.json
	w.Key("picture").Object(func() {
		writeOutline(w, l)
		w.Key("ops")
		r.span(func() { eachNumber(l.Ops, func(v float64) { r.float(float32(v)) }) })
		grids := opsOfKind(l.Ops, draw.GridOp)
		w.Key("grids").Array(len(grids), func(i int) {
			r.span(func() {
				for _, role := range grids[i].Cells {
					r.bulk = append(r.bulk, byte(role))
				}
			})
		})
		f.writeWorlds(r, opsOfKind(l.Ops, draw.WorldOp))
	})
}
