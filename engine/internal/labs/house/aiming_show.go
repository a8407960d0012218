package house

import (
	"math"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

const aimCode = `
void Aim(Piece piece) {
  int mask = piece.connectorLayer; @mask
  ghost.pos = Raycast(eye, 5f, mask); @ray
  var near = OverlapSphere( @sphere
    ghost.pos, 1f, mask);
  if (near.Length == 0) return; @none
  ghost.SnapTo(Nearest(near)); @snap
  if (Clicked())
    Place(piece, ghost.slot); @place
}`

var aimLegend = []lab.Item{
	{Label: rayName, Picture: draw.Rule(draw.Stroke(draw.Bad, 2))},
	{Label: sphereName, Picture: draw.Icon(func(l *draw.List, box draw.Rect) { l.Circle(box.Centre(), 6, draw.Stroke(draw.Good, 1.5)) })},
	{Label: ghostName, Picture: draw.Square(draw.Paint{Fill: draw.Green, Fade: 0.4})},
}

func (a *aiming) Show(f *lab.Frame) {
	f.Mode = lab.Watch // there is nothing to build with until the reader switches
	line := ""
	if a.stage == inScript {
		a.run.Show(f)
	} else {
		a.paint(f)
		f.Sentence, line = a.explainStage()
		f.Code = []lab.Listing{codeFor(a.world.Options).At("")}
		f.Legend = aimLegend
		a.watch(f)
	}
	// The aim's code comes first, and the script's stays under it.
	listing := &f.Code[0]
	own := lab.Source{Text: aimCode}.At(line)
	if listing.Current > 0 {
		own.Current = strings.Count(own.Text, "\n") + 2 + listing.Current
	}
	listing.Text = own.Text + "\n\n" + listing.Text
	listing.Current = own.Current
	a.offerPieces(f)
}

// offerPieces lets the reader try the same line of sight with a piece of each layer.
func (a *aiming) offerPieces(f *lab.Frame) {
	menu := lab.Widget{Kind: lab.ChoiceWidget, Name: "aim", Label: inHandLabel, Value: a.held.Name, Kept: true}
	var offered rules.Connectors
	for _, piece := range a.catalogue {
		if piece == a.held || piece.Layer&^offered&^a.held.Layer != 0 {
			menu.Items = append(menu.Items, lab.Item{Value: piece.Name, Label: piece.Label})
			offered |= piece.Layer
		}
	}
	f.Tools = []lab.Widget{menu}
	f.Actions = cameraActions
	f.Gestures = lab.Drags | lab.Zooms
	f.Cursor = "grab"
	f.Help = aimingHelp
}

func (a *aiming) watch(f *lab.Frame) {
	ghost := "–"
	if a.stage >= snapping && a.shot.found {
		ghost = placeText(a.shot.at)
	} else if a.stage >= casting {
		ghost = pointText(a.shot.hit)
	}
	f.Watch("eye", words.Phrase(pointText(a.shot.eye)))
	f.Watch("ghost.pos", words.Phrase(ghost))
}

// pointText writes a place to a tenth.
func pointText(v draw.Vec) string {
	tenths := func(n float64) int32 { return 100 * int32(math.Round(10*n)) }
	return placeText(rules.Position{tenths(v.X), tenths(v.Y), tenths(v.Z)})
}

func (a *aiming) paint(f *lab.Frame) {
	a.shown = f.Shown
	a.midway = false
	if f.Shown.Has(housePart) {
		c := a.activeCamera(f.Bounds())
		a.placeThings(f, c)
		orbit := a.orbit()
		meshes := []*draw.Mesh{a.ground.under(orbit.Target, orbit.Radius, a.world.Sea)}
		if house := a.scenery.mesh(a.world, styleFor(a.world, orbit.Target, a.held.Layer, allLayers, false)); house != nil {
			meshes = append(meshes, house)
		}
		f.World(c, append(meshes, a.overlay()))
		if f.Shown.Has(axesPart) {
			a.paintAxes(f, c)
		}
		a.paintTags(f, c)
	}
	a.paintNeighbours(f, a.held)
}

// overlay is the player, and what the stages so far have made.
func (a *aiming) overlay() *draw.Mesh {
	s := a.shot
	mesh := &draw.Mesh{}
	addPerson(mesh, &walker{feet: a.from, yaw: a.yaw()})
	if a.stage >= casting && (a.stage < placing || !s.places()) {
		addRod(mesh, draw.Bad, s.eye, s.hit, 0.04)
	}
	if a.stage == overlapping || a.stage > overlapping && !s.found {
		addBall(mesh, draw.Good, s.hit, snapRadius, 0.035)
	}
	switch {
	case a.stage == casting:
		addAs(mesh, poseOf(a.held.New(a.rot), rules.Basic), s.hit, draw.Finish{Fill: draw.Green, Edge: draw.Good, Fade: 0.93})
	case !s.found:
	case a.stage == overlapping:
		addSquare(mesh, s.slot(), draw.Finish{Fill: draw.Good, Edge: draw.Good, Fade: 0.8}, 2.3, false)
	case a.stage == snapping || a.stage == placing && !s.places():
		addGhostOf(mesh, s.action, s.refusal)
	case a.stage == placing:
		a.lastEffect().addMarks(mesh, 0, true)
	}
	return mesh
}

func (s *shot) places() bool { return s.found && s.refusal == rules.Allowed }

func (a *aiming) paintTags(f *lab.Frame, c draw.Camera) {
	s := a.shot
	switch {
	case a.stage == casting:
		a.paintTag(f, c, s.hit.Add(draw.Vec{Y: 0.7}), words.Phrase(pointText(s.hit)), draw.Bad)
	case a.stage == overlapping:
		a.paintTag(f, c, s.hit.Add(draw.Vec{Y: snapRadius + 0.6}), radiusLabel.With(snapRadius), draw.Good)
	case a.stage >= snapping && s.found:
		a.paintTag(f, c, centreOf(s.slot()), words.Phrase(placeText(s.at)), draw.Ink)
	}
}

func (a *aiming) explainStage() (sentence words.Phrase, line string) {
	s := a.shot
	layer := connectorName(a.held.Layer)
	switch {
	case a.stage == masking:
		return maskSentence.With(a.held.Label, layer), "mask"
	case a.stage == casting && s.direct:
		distance := text.Decimal(100 * int(math.Round(10*s.hit.Sub(s.eye).Length())))
		return rayHitsSentence.With(layer, distance), "ray"
	case a.stage == casting:
		return rayEndsSentence.With(layer, int(reach)), "ray"
	case a.stage == overlapping && s.found:
		return sphereFindsSentence.With(layer, placeText(s.at)), "sphere"
	case a.stage == overlapping:
		return sphereIsEmptySentence.With(layer), "sphere"
	case a.stage == snapping && !s.found:
		return noSnapSentence, "none"
	case !s.found:
		return noPlacingSentence, "none"
	case a.stage == snapping:
		return snapsSentence.With(placeText(s.at)), "snap"
	case !s.places():
		return cannotPlace.With(a.held.Label, a.whyNot(s.action, s.refusal)), "place"
	}
	return placesSentence.With(a.held.Label, count(a.lastEffect().visits, "make")), "place"
}
