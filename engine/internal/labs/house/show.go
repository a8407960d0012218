package house

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

func (r *run) Show(f *lab.Frame) {
	r.shown = f.Shown
	overlay := &draw.Mesh{}
	building := f.Mode == lab.Play && !f.Still
	if !f.Still {
		r.pointer = f.Pointer
	}
	r.midway = f.SubStep >= openingLines
	r.explain(f, overlay)
	r.offerControls(f, building)
	if f.Shown.Has(housePart) {
		r.paintHouse(f, overlay, building)
	} else {
		f.Legend = nil
	}
	r.asOnScreen(func() { r.paintNeighbours(f, r.piece()) })
	if !f.Shown.Has(housePart) && f.Shown.Has(designsPart) {
		r.explainDesigns(f)
	}
}

func (r *run) paintHouse(f *lab.Frame, overlay *draw.Mesh, building bool) {
	c := r.activeCamera(f.Bounds())
	var foot hint
	var lit rules.Slot
	isLit := false
	r.asOnScreen(func() {
		r.placeThings(f, c)
		foot = r.addAim(f, overlay, c, building)
		if f.Shown.Has(offersPart) {
			lit, isLit = r.addLitOffer(f, overlay)
		}
	})
	var active rules.Connectors
	if piece := r.piece(); building && piece != nil {
		active = piece.Layer
	}
	if r.xray && active == 0 {
		active = allLayers
	}
	shown := active
	if r.showsAllConnectors() {
		shown = allLayers
	}
	orbit := r.orbit()
	focus, radius := orbit.Target, orbit.Radius
	if r.walking {
		focus, radius = c.Eye, 0
		r.paintHorizon(f, c)
	} else if r.xray || r.walker.placed {
		addPerson(overlay, r.person())
	}
	meshes := []*draw.Mesh{r.ground.under(focus, radius, r.world.Sea)}
	style := styleFor(r.world, focus, active, shown, r.xray)
	if f.SubStep >= openingLines && r.nextEffect().removes() {
		style.gone = emptied{r.nextEffect().slot, true}
	}
	if house := r.scenery.mesh(r.world, style); house != nil {
		meshes = append(meshes, house)
	}
	f.World(c, append(meshes, overlay))

	if building && r.picker.open {
		r.paintPicker(f)
		return
	}
	if f.Shown.Has(axesPart) {
		r.paintAxes(f, c)
	}
	if isLit {
		r.paintTag(f, c, centreOf(lit).Add(draw.Vec{Y: 1.2}), words.Phrase(placeText(lit.Position())), draw.Ink)
	}
	if r.world.Costs {
		paintChip(f, stockFacts.With(int(r.world.Stock.Plastic), int(r.world.Stock.Scrap)), r.chipRow(f), true)
	}
	if r.walking && !f.Still {
		r.paintControls(f)
	}
	if r.xray && !r.walking {
		r.labelRay(f, c)
	}
	if hasNeighbours(f.Shown) {
		return // they lie where the hints would
	}
	r.paintLineInHand(f)
	if f.SubStep <= openingLines {
		foot.paint(f)
	}
}

// addAim shows what the reader points at, and returns what to tell them.
func (r *run) addAim(f *lab.Frame, overlay *draw.Mesh, c draw.Camera, building bool) (foot hint) {
	if building {
		foot = r.addGhost(f, overlay, c)
	} else if !f.Still {
		foot = r.doorHint(c, false)
	}
	if !r.xray {
		return foot
	}
	offer, about := r.addXRay(f, overlay, c)
	switch {
	case offer != "" && (!foot.trouble || about != r.target(c).at):
		return hint{text: offer}
	case foot.text == "" && !f.Still:
		return hint{text: pointAtConnector}
	}
	return foot
}

// showsAllConnectors is false indoors, where their marks would hang in the walker's face.
func (r *run) showsAllConnectors() bool { return r.xray || r.marked && !r.walking }

// paintLineInHand repeats the offset and the line of code in the picture, as a phone has the panels out of sight.
func (r *run) paintLineInHand(f *lab.Frame) {
	const besideCode = 430
	if f.SubStep <= openingLines {
		return
	}
	v := r.nextEffect().visits[f.SubStep-openingLines-1]
	paintChip(f, offsetChip.With(placeText(v.offset.Position()), visitPhrases[v.line].outcome), 0, false)
	if listing := f.Code[0]; f.W < besideCode {
		code := strings.TrimSpace(strings.Split(listing.Text, "\n")[listing.Current-1])
		style := draw.Type{Size: 12, Role: draw.Ink, Align: draw.Centre, Font: draw.Mono}
		box := draw.Rect{X: 8, Y: f.H - 34, W: f.W - 16, H: 26}
		f.Card(box)
		f.Text(box.Centre(), code, style)
	}
}

// chipRow keeps the stock clear of the word about the mouse.
func (r *run) chipRow(f *lab.Frame) int {
	const roomForBoth = 520
	if r.walking && (r.pointer != lab.Locked || !r.hasSteered) && f.W < roomForBoth {
		return 1
	}
	return 0
}
