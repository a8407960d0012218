package house

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// addGhost shows what the tool in hand would do, and returns what to tell the reader.
func (r *run) addGhost(f *lab.Frame, mesh *draw.Mesh, c draw.Camera) hint {
	if r.row.begun && r.row.length > 0 {
		return r.addRow(f, mesh)
	}
	t := r.target(c)
	piece := r.piece()
	if !t.found {
		f.Watch(aimName, "–")
		r.addLooseGhost(mesh, c, t)
		return r.idleHint(c)
	}
	a := r.intended(t)
	f.Watch(aimName, words.Phrase(placeText(t.at)))
	f.Cursor = "pointer"
	refusal := r.world.Judge(a)
	how := r.howToUse()
	if piece == nil {
		return r.addToolMark(mesh, t, refusal, how)
	}
	last := r.lastOf(r.shownActions())
	if refusal == rules.Obstructed && last.Block.Piece == piece && last.Overlaps(a) {
		// The reader still points where they have built, which is no mistake.
		return hint{text: justPlaced.With(piece.Label)}
	}
	addGhostOf(mesh, a, refusal)
	if refusal != rules.Allowed {
		return hint{text: cannotPlace.With(piece.Label, r.whyNot(a, refusal)), trouble: true}
	}
	if y, _ := r.sightLine(c); r.walking && piece.Layer != 0 {
		// The post's ray meets connectors alone, and so goes through walls.
		if seen := r.firstSolid(y); seen.found && seen.distance < t.hit.Sub(y.from).Length()-0.4 {
			hiddenBy := r.world.Block(seen.slot).Piece.Label
			return hint{text: placeHint.With(how, piece.Label).Then(outOfSight.With(hiddenBy))}
		}
	}
	if r.aim.hovering && piece.Layer != 0 {
		return hint{text: placeHint.With(how, piece.Label).Then(rowHint)}
	}
	return hint{text: placeHint.With(how, piece.Label)}
}

func (r *run) howToUse() words.Phrase {
	switch {
	case r.walking && r.pointer == lab.Finger:
		return byOneTapHint
	case r.walking || r.aim.hovering:
		return byClickHint
	case r.aim.byTouch:
		return byTapHint
	}
	return byKeyHint
}

func addGhostOf(mesh *draw.Mesh, a rules.Action, refusal rules.Refusal) {
	look := ghostLook
	if refusal != rules.Allowed {
		look = doomedLook
	}
	s, _ := a.Slot()
	addAs(mesh, poseOf(a.Block, s.Lie()), vecOf(a.At), look)
}

// whyNot is a refusal, with what is in the way or what is lacking.
func (r *run) whyNot(a rules.Action, refusal rules.Refusal) words.Phrase {
	switch refusal {
	case rules.Obstructed:
		return inTheWay.With(r.world.Obstacle(a).Label)
	case rules.TooDear:
		price := r.world.Price(a)
		stock := r.world.Stock
		if price.Plastic > stock.Plastic {
			return lacksPlastic.With(int(price.Plastic - stock.Plastic))
		}
		return lacksScrap.With(int(price.Scrap - stock.Scrap))
	}
	return refusal.Reason()
}

func (r *run) addRow(f *lab.Frame, mesh *draw.Mesh) hint {
	count := 0
	trouble := words.Phrase("")
	r.planRow(func(a rules.Action, refusal rules.Refusal) {
		addGhostOf(mesh, a, refusal)
		if refusal == rules.Allowed {
			count++
		} else if trouble == "" {
			trouble = notAllOfRow.With(refusal.Reason())
		}
	})
	f.Watch(aimName, rowAim.With(placeText(r.row.start.Position()), count))
	return hint{text: releaseHint.With(count).Then(trouble), trouble: trouble != ""}
}

func (r *run) addToolMark(mesh *draw.Mesh, t target, refusal rules.Refusal, how words.Phrase) hint {
	if t.isItem {
		item := r.world.ItemAt(t.at)
		addAs(mesh, poseOfItem(item), vecOf(item.At).Add(draw.Vec{Y: 0.01}), doomedLook)
		return hint{text: removeHint.With(how, item.Piece.Label)}
	}
	b := r.world.Block(t.slot())
	look := doomedLook
	what := removeHint
	switch r.tool {
	case rules.RepairTool:
		look, what = ghostLook, repairHint
	case rules.DamageTool:
		look, what = fallingLook, damageHint
	}
	facts := hpFacts.With(int(b.HP), int(b.Piece.MaxHP))
	if r.world.Stability {
		facts = facts.Then(supportFacts.With(int(b.Support) / 10))
	}
	if refusal != rules.Allowed {
		addWrap(mesh, t.slot(), newLook)
		why := cannotUse.With(b.Piece.Label, r.whyNot(r.intended(t), refusal))
		return hint{text: why.Then(facts), trouble: refusal == rules.TooDear}
	}
	addWrap(mesh, t.slot(), look)
	return hint{text: what.With(how, b.Piece.Label).Then(facts)}
}

// addLooseGhost lets the ghost follow a ray that finds no connector: to its end, or from the orbit along the ground.
func (r *run) addLooseGhost(mesh *draw.Mesh, c draw.Camera, t target) {
	y, aiming := r.sightLine(c)
	piece := r.piece()
	at := t.hit
	if !aiming || piece == nil {
		return
	}
	if r.walking && (piece.Type == rules.FloorType || piece.Type == rules.FurnitureType) {
		at.Y = max(min(at.Y, r.person().feet.Y), 0) // at the height of the eye, it would hide the view
	} else if !r.walking {
		if y.along.Y > -0.1 || y.from.Y < 0 {
			return
		}
		at = y.at(-y.from.Y / y.along.Y)
		if piece.Layer == rules.WallLayer {
			at.Y = halfCell
		}
	}
	addAs(mesh, poseOf(piece.New(r.rot), rules.Basic), at, looseLook)
}

func (r *run) hasTarget() (found bool) {
	r.eachTarget(draw.Vec{}, func(target) { found = true })
	return found
}

// idleHint says why the ghost is not snapped.
func (r *run) idleHint(c draw.Camera) hint {
	piece := r.piece()
	if door := r.doorHint(c, true); door.text != "" {
		return door
	}
	if y, aiming := r.sightLine(c); aiming && piece != nil && piece.Layer == rules.CeilingConnector {
		seen := r.firstSolid(y)
		if other := r.world.Block(seen.slot).Piece; seen.found && other.Layer == piece.Layer {
			return hint{text: slotIsTaken.With(other.Label)}
		}
	}
	switch {
	case piece == nil && !r.hasTool():
		return hint{text: nothingInHand}
	case piece == nil:
		return hint{text: pickBlockHint}
	case piece.Layer == 0:
		return hint{text: pickFloorHint}
	case r.world.BlockCount() <= smallHouse && !r.hasTarget():
		return hint{text: noConnectorHint.With(connectorName(piece.Layer))}
	case r.walking:
		return hint{text: outOfReachHint.With(connectorName(piece.Layer))}
	}
	return hint{text: pickConnectorHint.With(connectorName(piece.Layer))}
}
