package autodraw

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// visit notes a cell of a map that the program writes, covers or stands on.
func (d *drawing) visit(spot views.Spot) {
	const most = 1 << 12
	if d.visited == nil {
		d.visited = map[views.Spot]bool{}
	}
	if len(d.visited) < most {
		d.visited[spot] = true
	}
}

// wallOf is the commonest value of a map's cells that the program keeps off.
func (f *Figure) wallOf(d *drawing) (wall string) {
	first := firstOf(d.Variable)
	values := f.valuesIn(first)
	if slices.Contains(values, "#") {
		return "#"
	}
	if at := slices.IndexFunc(values, func(value string) bool { return strings.Contains(strings.ToLower(value), "wall") }); at >= 0 {
		return values[at]
	}
	if slices.Contains(values, "-1") && len(values) <= 3 && d.IsInput && d.Computed == 0 && f.guestsOf(d.part) != nil {
		return "-1" // as judges give a cell that cannot be entered
	}
	if hasLayers(d.Variable) || len(d.visited) < 3 || d.walker.row == nil && d.with == nil {
		return ""
	}
	counts, visits := map[string]int{}, map[string]int{}
	for row := range first.Len() {
		cells := inspect.Open(first, row)
		for column := range inspect.Length(cells) {
			value := views.Spelling(f.spell).InCell(cells.At(column))
			counts[value]++
			if d.visited[views.Spot{Row: row, Column: column}] {
				visits[value]++
			}
		}
	}
	for _, value := range values {
		// A start or a goal is alone, and the odd wall is broken through.
		isNotYet := value == "-1" && !d.IsInput // as in a table of distances
		if !isNotYet && visits[value] <= min(counts[value]/8, len(d.visited)/8) && counts[value] > max(counts[wall], 2) {
			wall = value
		}
	}
	return wall
}

// colourMap gives a map its walls, and a hue to each other sign that stands among them.
func (f *Figure) colourMap(d *drawing, t *views.Table) {
	t.Wall = f.wallOf(d)
	values := f.valuesIn(firstOf(d.Variable))
	if len(t.Wall) > 1 && t.Widest > 2 && d.Cells[1].Numbers == 0 && t.Covers == nil {
		values = f.abbreviate(t, values)
	}
	isStill := !f.worksOn(d.Variable) || d.Computed == 0 && !isFlags(d.Variable, 1)
	if d.colours == asMap && (t.Wall == "#" || t.Wall == "-1" && t.Covers != nil || t.Wall == "" && t.Covers == nil && isStill) {
		for _, value := range values {
			if !strings.Contains("#. 0F", value) && value != t.Wall {
				t.Tiles = append(t.Tiles, value)
			}
		}
	}
}

// abbreviate draws a map of an enum's names as one of signs, which leaves room for all of it.
func (f *Figure) abbreviate(t *views.Table, names []string) (signs []string) {
	signOf := map[string]string{t.Wall: "#"}
	for _, name := range names {
		initial, _ := utf8.DecodeRuneInString(name[strings.LastIndexByte(name[:len(name)-1], '_')+1:])
		switch sign := string(initial); {
		case name == t.Wall:
		case len(names) == 2 || strings.Contains(strings.ToLower(name), "empty"):
			signOf[name] = "."
		case slices.Contains(signs, sign):
			return names
		default:
			signOf[name] = sign
		}
		signs = append(signs, signOf[name])
	}
	t.Wall, t.Widest, t.Tiles = "#", 1, nil
	t.Spell = func(value inspect.Value) string { return cmp.Or(signOf[value.Text], f.spell(value)) }
	return signs
}
