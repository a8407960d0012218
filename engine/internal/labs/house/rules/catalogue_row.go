package rules

import (
	"math"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// row is one piece being read.
type row struct {
	columns
	cells []string
	fault words.Phrase
}

// text is a cell on one line, and for a type or a group in the usual words.
func (r *row) text(c column) string {
	at := r.places[c]
	if at == 0 || at > len(r.cells) {
		return ""
	}
	cell := strings.Join(strings.Fields(r.cells[at-1]), " ")
	if n, ok := wholeNumber(cell); c == typeColumn && r.typeNumbers && ok && n >= 0 && n < len(postsTypes) {
		return postsTypes[n]
	}
	if c == typeColumn || c == groupColumn {
		return withoutEnum(cell)
	}
	return cell
}

// isTool reports whether the row is one of the post's tools, which here are always at hand.
func (r *row) isTool() bool { return r.text(typeColumn) == toolsType }

func (r *row) fail(c column, cause words.Phrase) {
	if r.fault == "" {
		r.fault = inColumn.With(c.name(), cause)
	}
}

// choice is the place of a cell among some names, or of the usual one if the cell is empty.
func (r *row) choice(c column, names []string, usual string) int {
	cell := r.text(c)
	if cell == "" {
		cell = usual
	}
	for i, name := range names {
		if heading(name) == heading(cell) {
			return i
		}
	}
	r.fail(c, notAllowed.With(words.Quote(cell), words.Advise(cell, names)))
	return 0
}

func (r *row) number(c column, least, most, usual int) int {
	cell := r.text(c)
	if cell == "" {
		return usual
	}
	n, ok := wholeNumber(cell)
	if !ok || n < least || n > most {
		r.fail(c, notInRange.With(words.Quote(cell), least, most))
		return usual
	}
	return n
}

// wholeNumber takes 3 as a sheet may write it: 3.0, 3,0 or 3E+00. But 1,000 could be either of two numbers.
func wholeNumber(cell string) (int, bool) {
	const largestPower = 3
	digits, exponent, _ := strings.Cut(strings.ToLower(cell), "e+")
	n, ok := text.Thousandths(strings.Replace(digits, ",", ".", 1))
	power, err := strconv.Atoi("0" + exponent)
	if !ok || err != nil || power > largestPower {
		return 0, false
	}
	for range power {
		n *= 10
	}
	return n / 1000, n%1000 == 0 && !strings.HasSuffix(cell, ",000")
}

// phrase is a text that may have a Korean one beside it.
func (r *row) phrase(c column, usual string, longest int) words.Phrase {
	tidy := func(c column) string { return text.Shorten(r.text(c), longest) }
	english, korean := tidy(c), tidy(c+1)
	if english == "" {
		english = usual
	}
	if korean == "" {
		return words.Phrase(english)
	}
	return words.Phrase(english) + words.Ko + words.Phrase(korean)
}

// typeDefaults are what the empty cells of a piece's row mean, and which groups it may name.
type typeDefaults struct {
	shape   Type // of its models
	model   string
	groups  []string
	group   string
	degrees int
	cost    int
}

func defaultsFor(t Type) typeDefaults {
	d := typeDefaults{
		shape:   FloorType,
		model:   typeNames[t],
		groups:  []string{"none", "floor", "ceiling"},
		group:   typeNames[t],
		degrees: 90,
		cost:    2,
	}
	switch {
	case typeLayers[t] == WallLayer:
		d.shape = WallType
		// The post has a group for each way that a wall can run. Here the slot decides that.
		d.groups = []string{"none", "wall", "basic wall", "rotated wall"}
		d.group = "wall"
		d.degrees = 180
		d.cost = 4
	case t == FurnitureType:
		d.shape = FurnitureType
		d.model = "chest"
		d.groups = []string{"none"}
		d.group = "none"
	}
	return d
}

// pieceName lowers only A to Z. Results spell a piece's name, so those in other alphabets must stay as they are.
func pieceName(cell string) string {
	name := []byte(strings.Join(strings.Fields(cell), "-"))
	for i, c := range name {
		if c >= 'A' && c <= 'Z' {
			name[i] = c + 'a' - 'A'
		}
	}
	return string(name)
}

func (r *row) piece() *Piece {
	const longestName, longestTooltip = 40, 160
	const usualHP, dearest = 3, 1000
	p := &Piece{Name: pieceName(r.text(nameColumn))}
	if p.Name == "" || strings.Contains(p.Name, "//") || text.Shorten(p.Name, longestName) != p.Name {
		r.fail(nameColumn, badName.With(words.Quote(p.Name), longestName))
	}
	p.Label = r.phrase(labelColumn, r.text(nameColumn), longestName)
	p.Tooltip = r.phrase(tooltipColumn, "", longestTooltip)
	p.Type = r.pieceType()
	p.Layer = typeLayers[p.Type]

	usual := defaultsFor(p.Type)
	p.Group = groupLayer(usual.groups[r.choice(groupColumn, usual.groups, usual.group)])
	p.Model = r.model(usual.shape, usual.model)
	p.Turn = r.turn(usual.degrees, usual.shape == WallType)

	// Each of the two is the other's default.
	hp := r.number(hpColumn, 1, math.MaxUint8, usualHP)
	maxHP := r.number(maxHPColumn, 1, math.MaxUint8, hp)
	p.MaxHP = uint8(maxHP)
	p.HP = uint8(r.number(hpColumn, 1, maxHP, maxHP))

	p.Cost.Plastic = int32(r.number(plasticColumn, 0, dearest, usual.cost))
	p.Cost.Scrap = int32(r.number(scrapColumn, 0, dearest, usual.cost))
	p.Material = Material(r.choice(materialColumn, materialNames, "wood"))
	return p
}

// pieceType takes the type's name, or its label in Korean.
func (r *row) pieceType() Type {
	cell := r.text(typeColumn)
	for t, label := range typeLabels {
		if label.In(words.Korean) == cell {
			return Type(t)
		}
	}
	return Type(r.choice(typeColumn, typeNames, ""))
}

func groupLayer(group string) Connectors {
	switch group {
	case "none":
		return 0
	case "floor":
		return FloorConnector
	case "ceiling":
		return CeilingConnector
	}
	return WallLayer
}

func (r *row) model(shape Type, usual string) *Model {
	var names []string
	var models []*Model
	for i := range Models {
		if Models[i].Type == shape {
			names = append(names, Models[i].Name)
			models = append(models, &Models[i])
		}
	}
	return models[r.choice(modelColumn, names, usual)]
}

// turn reads a rotation, as 90, as the post's 0_90_0, or as (0, 90, 0).
func (r *row) turn(degrees int, upright bool) uint8 {
	if cell := r.text(rotationColumn); cell != "" {
		angles, _ := text.Integers(cell, "_,()")
		if len(angles) == 3 && angles[0] == 0 && angles[2] == 0 {
			angles = angles[1:2]
		} else if n, ok := wholeNumber(cell); ok {
			angles = []int{n}
		}
		if len(angles) != 1 || angles[0]%90 != 0 {
			r.fail(rotationColumn, badRotation.With(words.Quote(cell)))
			return 0
		}
		degrees = angles[0]
		if upright && degrees%180 != 0 {
			degrees = 180 // its slot turns a wall, so R can only flip it
		}
	}
	return uint8(degrees / 90 & 3)
}
