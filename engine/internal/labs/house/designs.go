package house

import (
	"maps"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// The part designs builds the same blocks under each way to keep connectors.

const (
	mostSketched   = 60  // actions; a larger house cannot be read at this size
	designsAbreast = 470 // the width from which the three stand side by side
	designCaption  = 40
)

var (
	spareLook     = draw.Finish{Fill: draw.Bad, Edge: draw.Bad, Fade: 0.2}
	missingLook   = draw.Finish{Fill: draw.Paper, Edge: draw.Ink, Fade: 0.6}
	rightLook     = draw.Finish{Fill: draw.Accent, Edge: draw.Accent, Fade: 0.25}
	designsLegend = []lab.Item{
		{Label: rightMarkerName, Picture: draw.Square(draw.Fill(draw.Accent))},
		{Label: spareMarkerName, Picture: diamondIcon(draw.Fill(draw.Bad))},
		{Label: missingMarkerName, Picture: draw.Square(draw.Stroke(draw.Ink, 1))},
	}
)

func designsHeight(width float64) float64 {
	if width >= designsAbreast {
		return min(width/3, 220)*0.8 + designCaption
	}
	return 3 * 124
}

// sketch is nil where the script is too long for it.
func (r *run) sketch() *rules.Sketch {
	if r.shownActions() > mostSketched {
		return nil
	}
	sketch := rules.NewSketch(rules.Options{Sea: r.world.Sea, Costs: r.world.Costs, Stability: r.world.Stability}, r.stock)
	for _, a := range r.actions[:r.shownActions()] {
		sketch.Apply(a)
	}
	return sketch
}

func (r *run) paintDesigns(f *lab.Frame, area draw.Rect) {
	sketch := r.sketch()
	if sketch == nil {
		notice := tooLongToSketch.With(mostSketched)
		f.Label(area.Centre(), notice, draw.Type{Size: 13, Role: draw.Muted, Align: draw.Centre}.Within(notice.In(f.Lang), area.W))
		return
	}
	for design := range rules.DesignCount {
		total, spare, missing := sketch.Faults(design)
		counts := []words.Phrase{markerCount.With(total), markerFaults.With(spare, missing)}
		name := draw.Type{Size: 13, Role: draw.Ink, Font: draw.Bold}
		var whole, picture draw.Rect
		var at draw.Point
		if area.W >= designsAbreast {
			whole = draw.Rect{X: area.X + float64(design)*area.W/3, Y: area.Y, W: area.W / 3, H: area.H}
			picture = draw.Rect{X: whole.X, Y: whole.Y, W: whole.W, H: whole.H - designCaption}
			at = draw.Point{X: whole.Centre().X, Y: picture.Y + picture.H + 10}
			name.Align = draw.Centre
			counts = []words.Phrase{words.Phrase("{0}: {1}").With(counts[0], counts[1])}
		} else {
			whole = draw.Rect{X: area.X, Y: area.Y + float64(design)*area.H/3, W: area.W, H: area.H / 3}
			picture = draw.Rect{X: whole.X, Y: whole.Y, W: whole.W * 0.55, H: whole.H}
			at = draw.Point{X: picture.X + picture.W + 4, Y: whole.Centre().Y - 19}
		}
		f.Place(whole, designKind, int(design)+1)
		r.paintSketch(f, picture, sketch, design)
		room := max(whole.W-picture.W-4, picture.W*float64(name.Align)-6)
		f.Label(at, designNames[design], name.Within(designNames[design].In(f.Lang), room))
		small := draw.Type{Size: 12, Role: draw.Good, Align: name.Align}
		if spare+missing > 0 {
			small.Role = draw.Bad
		}
		for _, line := range counts {
			at.Y += 19
			f.Label(at, line, small.Within(line.In(f.Lang), room))
		}
	}
}

// paintSketch draws flat, since a picture has but one world. Each spare connector is a diamond over the last.
func (r *run) paintSketch(f *lab.Frame, area draw.Rect, sketch *rules.Sketch, design rules.Design) {
	markers, right := sketch.Markers(design), sketch.Markers(rules.Checked)
	all := maps.Clone(markers)
	maps.Copy(all, right)
	mesh := &draw.Mesh{}
	for _, s := range slices.SortedFunc(maps.Keys(all), rules.Slot.Compare) {
		if b := sketch.World.Block(s); b.Piece != nil {
			addPlate(mesh, s, draw.Finish{Fill: draw.Wood, Edge: draw.Timber, Fade: 0.55}, 0, 0, draw.Vec{X: 2.4, Y: 2.4})
		}
		if right[s] > markers[s] {
			addSquare(mesh, s, missingLook, 0.9, false)
		} else if right[s] > 0 {
			addSquare(mesh, s, rightLook, 0.5, false)
		}
		for spare := range markers[s] - right[s] {
			lift := draw.Vec{Y: 1.1 * float64(spare+right[s])}
			diamond := &draw.Mesh{}
			addSquare(diamond, s, spareLook, 0.55, true)
			mesh.Add(diamond, lift, nil)
		}
	}
	orbit := r.orbit()
	flat := draw.NewList(area.W, area.H, f.Pixel)
	flat.World(orbit.Camera(area.W, min(area.H, area.W*0.75)).In(draw.Rect{W: area.W, H: area.H}, orbit.Target, flat.Bounds()), []*draw.Mesh{mesh})
	f.Sprite("", area.At(0, 0), 0, func() { f.Ops = append(f.Ops, flat.Flat().Ops...) })
}

// explainDesigns takes the place of what is said of the house, where that is not on show.
func (r *run) explainDesigns(f *lab.Frame) {
	f.Legend = designsLegend
	f.Sentence = designsStart
	sketch := r.sketch()
	if sketch == nil || r.shownActions() == 0 {
		return
	}
	_, carriedSpare, carriedMissing := sketch.Faults(rules.Carried)
	_, tabledSpare, tabledMissing := sketch.Faults(rules.Tabled)
	action := r.actions[r.shownActions()-1].String()
	f.Sentence = designsDiffer.With(action, carriedSpare+carriedMissing, tabledSpare+tabledMissing)
	if carriedSpare+carriedMissing+tabledSpare+tabledMissing == 0 {
		f.Sentence = designsAgree.With(action)
	}
}
