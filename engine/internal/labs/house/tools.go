package house

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// piece is the one in hand. It is nil for a tool, and for a name that selects nothing.
func (r *run) piece() *rules.Piece { return r.catalogue.Find(r.tool) }

// take changes what is in hand, and gives up any row of the last piece.
func (r *run) take(tool string) { r.tool, r.row = tool, row{} }

func (r *run) hasTool() bool { return slices.Contains(rules.Tools, r.tool) }

// intended is what the tool in hand would do to a target.
func (r *run) intended(t target) rules.Action {
	a := rules.Action{At: t.at, Verb: rules.Remove}
	switch piece := r.piece(); {
	case piece != nil:
		a.Verb = rules.Place
		a.Block = piece.New(r.rot)
	case t.isItem:
		a.Verb = rules.Take
	case r.tool == rules.RepairTool:
		a.Verb = rules.Repair
	case r.tool == rules.DamageTool:
		a.Verb = rules.Damage
	}
	return a
}

const pictureSize = 34

// palette is the tools, and then each piece shown by its own model.
func (r *run) palette() []lab.Item {
	if r.choices != nil {
		return r.choices
	}
	for i, tool := range rules.Tools {
		picture := draw.NewList(pictureSize, pictureSize, 1)
		paintTool(picture, tool)
		r.choices = append(r.choices, lab.Item{Value: tool, Label: toolNames[i], Help: toolTips[i], Picture: picture})
	}
	for _, piece := range r.catalogue {
		help := pieceFacts.With(int(piece.MaxHP))
		if r.world.Costs {
			help = help.Then(costFacts.With(int(piece.Cost.Plastic), int(piece.Cost.Scrap)))
		}
		r.choices = append(r.choices, lab.Item{
			Value:   piece.Name,
			Label:   piece.Label,
			Help:    piece.Tooltip.Then(help),
			Picture: pictureOf(piece.Model),
		})
	}
	return r.choices
}

// pictureOf frames a model by the box round its faces.
func pictureOf(model *rules.Model) *draw.List {
	mesh := &pose{model: model}.figure().mesh
	var low, high [3]float64
	for i, face := range mesh.Opaque {
		for _, corner := range face.Corners {
			for axis, v := range corner {
				low[axis] = min(low[axis], float64(v))
				high[axis] = max(high[axis], float64(v))
				if i == 0 {
					low[axis] = float64(v)
					high[axis] = float64(v)
				}
			}
		}
	}
	a := draw.Vec{X: low[0], Y: low[1], Z: low[2]}
	b := draw.Vec{X: high[0], Y: high[1], Z: high[2]}
	orbit := draw.Orbit{Yaw: 30, Pitch: 28, Radius: b.Sub(a).Length() * 0.5, Target: a.Add(b).Scale(0.5)}
	picture := draw.NewList(pictureSize, pictureSize, 1)
	picture.World(orbit.Camera(pictureSize, pictureSize), []*draw.Mesh{mesh})
	return picture.Flat()
}

func paintTool(l *draw.List, tool string) {
	at := l.Bounds().At
	switch tool {
	case rules.RemoveTool:
		l.Verdict(l.Bounds().Inset(7), false)
	case rules.RepairTool:
		l.Line(draw.Stroke(draw.Good, 3.2), at(0.5, 0.28), at(0.5, 0.72))
		l.Line(draw.Stroke(draw.Good, 3.2), at(0.28, 0.5), at(0.72, 0.5))
	default:
		l.Line(draw.Stroke(draw.Timber, 3), at(0.26, 0.78), at(0.58, 0.42))
		l.Polygon(draw.Fill(draw.Solid), at(0.38, 0.32), at(0.52, 0.16), at(0.84, 0.45), at(0.7, 0.61))
	}
}
