package house

import (
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// The part offers is the connector table of the block that was built last. Each row lights its connector.

const (
	mostOffers   = 12
	offerRow     = 21
	offersTitle  = 26
	twoColumns   = 290 // the width from which the rows stand in two columns
	offersRegion = "offer "
)

func offersHeight(width float64) float64 {
	if width >= twoColumns {
		return offersTitle + mostOffers/2*offerRow + 6
	}
	return offersTitle + mostOffers*offerRow + 6
}

// offerer is the last block that the script has built and that still stands.
func (r *run) offerer() (slot rules.Slot, piece *rules.Piece) {
	const mostTried = 1000
	for i := r.shownActions() - 1; i >= max(r.shownActions()-mostTried, 0); i-- {
		a := r.actions[i]
		s, onGrid := a.Slot()
		if onGrid && a.Block.Piece != nil && r.world.Block(s).Piece == a.Block.Piece {
			return s, a.Block.Piece
		}
	}
	return slot, nil
}

// litOffer is the row, from 1, that the reader or a mark points at, or else that a line of code is at; 0 for none.
func (r *run) litOffer(f *lab.Frame) int {
	if r.offer > 0 && !f.Still {
		return r.offer
	}
	for _, thing := range f.Sought {
		if thing.Name == offerKind {
			return thing.At[0]
		}
	}
	if f.SubStep > openingLines && r.nextEffect().builds() {
		return f.SubStep - openingLines
	}
	return 0
}

func (r *run) paintOffers(f *lab.Frame, area draw.Rect) {
	f.Card(area)
	slot, piece := r.offerer()
	title := nothingBuilt
	if piece != nil && piece.Group == 0 {
		title = offersNothing.With(piece.Label)
	} else if piece != nil {
		title = offersOf.With(piece.Label, placeText(slot.Position()))
	}
	heading := draw.Type{Size: 12.5, Role: draw.Ink, Font: draw.Bold}
	f.Label(draw.Point{X: area.X + 8, Y: area.Y + offersTitle/2 + 1}, title, heading.Within(title.In(f.Lang), area.W-16))
	if piece == nil || piece.Group == 0 {
		return
	}
	offsets := slot.Offsets()
	columns := 1
	if area.W >= twoColumns {
		columns = 2
	}
	rows := len(offsets) / columns
	row := draw.Rect{W: (area.W - 8) / float64(columns), H: (area.H - offersTitle - 6) * float64(columns) / mostOffers}
	for i, offset := range offsets {
		row.X = area.X + 4 + float64(i/rows)*row.W
		row.Y = area.Y + offersTitle + float64(i%rows)*row.H
		if i+1 == r.litOffer(f) {
			f.Rect(row, 4, draw.Paint{Fill: draw.AccentSoft, Stroke: draw.Accent, Width: 1})
		}
		paintOffer(f, row, offset, r.world.Offer(piece, slot.Add(offset)), columns == 1)
		f.Region(offersRegion+strconv.Itoa(i+1), row)
		f.Place(row, offerKind, i+1)
	}
}

func paintOffer(f *lab.Frame, row draw.Rect, offset rules.Slot, connector rules.Connectors, named bool) {
	style := draw.Type{Size: min(11.5, row.H*0.8), Role: draw.Ink, Font: draw.Mono}
	name := underTheSea
	if connector == 0 {
		style.Role = draw.Muted
	}
	for _, layer := range maskLayers {
		if layer.connectors&connector != 0 {
			name = layer.name
			f.Stamp(layer.icon, draw.Rect{X: row.X + 1, Y: row.Y + 1, W: row.H - 2})
		}
	}
	f.Text(draw.Point{X: row.X + row.H, Y: row.Centre().Y}, placeText(offset.Position()), style)
	if named {
		f.Label(row.At(0.98, 0.5), name, draw.Type{Size: style.Size, Role: draw.Muted, Align: draw.Right})
	}
}

// addLitOffer joins the block to the slot of the lit row, and returns that slot.
func (r *run) addLitOffer(f *lab.Frame, mesh *draw.Mesh) (lit rules.Slot, isLit bool) {
	slot, piece := r.offerer()
	row := r.litOffer(f)
	if piece == nil || piece.Group == 0 || row == 0 || row > len(slot.Offsets()) {
		return lit, false
	}
	lit = slot.Add(slot.Offsets()[row-1])
	addSquare(mesh, lit, draw.Finish{Fill: draw.Accent, Edge: draw.Accent, Fade: 0.7}, 2.3, false)
	addRod(mesh, draw.Ink, centreOf(slot).Add(draw.Vec{Y: 0.25}), centreOf(lit), 0.05)
	return lit, true
}

// offerActions go through the rows by key.
var offerActions = []lab.Action{repeating(key("offer-next", "ArrowDown")), repeating(key("offer-previous", "ArrowUp"))}

// pointAtOffer reports whether an event was for the table.
func (r *run) pointAtOffer(e lab.Event) bool {
	number, isRow := strings.CutPrefix(e.Name, offersRegion)
	slot, _ := r.offerer()
	count := len(slot.Offsets())
	switch {
	case e.Kind == lab.Press && e.Name == "offer-next":
		r.offer = r.offer%count + 1
	case e.Kind == lab.Press && e.Name == "offer-previous":
		r.offer = (max(r.offer, 1)+count-2)%count + 1
	case e.Kind == lab.Hover || e.Kind == lab.Tap || e.Kind == lab.Leave:
		r.offer, _ = strconv.Atoi(number)
		return isRow
	default:
		return false
	}
	return true
}
