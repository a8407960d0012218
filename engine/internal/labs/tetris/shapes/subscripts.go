package shapes

import (
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/bricks"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

var members = []lab.Item{{Value: "x"}, {Value: "y"}}

// subscriptRoles are the strong and the soft colour of each subscript, in the expression and in its row.
var subscriptRoles = [4][2]draw.Role{
	{draw.Accent, draw.AccentSoft},
	{draw.Good, draw.GoodSoft},
	{draw.Warm, draw.WarmSoft},
	{draw.Bad, draw.BadSoft},
}

const (
	expressionRoom   = 34
	subscriptRow     = 68
	subscriptsHeight = expressionRoom + 3*subscriptRow + 48
)

// offset is the block that the subscripts choose.
func (r *run) offset() rules.Point { return r.decoded[r.brick][r.rot()][r.block] }

// number is the member of it that they choose.
func (r *run) number() int { return [2]int{r.offset().X, r.offset().Y}[r.member] }

// paintSubscripts draws an expression, and under it a row for what each of its subscripts chooses from.
func (r *run) paintSubscripts(f *lab.Frame, area draw.Rect) {
	const nameRoom, numberRoom = 56, 14
	scale := area.H / subscriptsHeight
	pieces := [4]string{
		words.Fill("[{0}]", r.brick),
		words.Fill("[{0}]", r.rot()),
		words.Fill("[{0}]", r.block),
		"." + members[r.member].Value,
	}
	r.paintExpression(f, draw.Point{X: area.Centre().X, Y: area.Y + 13*scale}, pieces, min(20*scale, area.W/16))
	row := draw.Rect{X: area.X, Y: area.Y + expressionRoom*scale, W: area.W}
	chosen := [4]int{r.brick, r.rot(), r.block, r.member}
	for level, count := range [4]int{len(r.decoded), 4, 4, len(members)} {
		row.H = min(subscriptRow*scale, area.Y+area.H-row.Y)
		strong, soft := subscriptRoles[level][0], subscriptRoles[level][1]
		f.Place(row, indexKind, level+1)
		name := draw.Type{Size: 12, Role: strong, Font: draw.Bold}
		f.Label(row.At(0, 0.45), subscriptNames[level], name.Within(subscriptNames[level].In(f.Lang), nameRoom-4))
		width := min((row.W-nameRoom)/float64(count), 64)
		for i := range count {
			box := draw.Rect{X: row.X + nameRoom + float64(i)*width, Y: row.Y, W: width, H: row.H - 4}
			paint := draw.Fill(draw.Panel)
			if i == chosen[level] {
				paint = draw.Paint{Fill: soft, Stroke: strong, Width: 2}
			}
			f.Rect(box.Inset(1.5), 6, paint)
			inside := box.Inset(4)
			inside.H -= numberRoom - 2
			label := r.paintChoice(f, box, inside, level, i)
			number := draw.Type{Size: 11, Role: draw.Muted, Align: draw.Centre, Font: draw.Mono}
			f.Text(draw.Point{X: box.Centre().X, Y: box.Y + box.H - numberRoom/2 - 2}, label, number.Within(label, width-1))
		}
		row.Y += row.H
	}
}

func (r *run) paintExpression(f *lab.Frame, middle draw.Point, pieces [4]string, size float64) {
	style := draw.Type{Size: size, Role: draw.Ink, Align: draw.Centre, Font: draw.Mono | draw.Bold}
	result := words.Fill("= {0}", r.number())
	x := middle.X - style.Width("Shape"+strings.Join(pieces[:], "")+" "+result)/2
	put := func(s string, role draw.Role) {
		style.Role = role
		f.Text(draw.Point{X: x + style.Width(s)/2, Y: middle.Y}, s, style)
		x += style.Width(s)
	}
	put("Shape", draw.Ink)
	for level, piece := range pieces {
		put(piece, subscriptRoles[level][0])
	}
	x += style.Width(" ")
	put(result, draw.Ink)
}

// paintChoice draws what one value of a subscript would choose, lets a tap choose it, and returns its label.
func (r *run) paintChoice(f *lab.Frame, box, inside draw.Rect, level, i int) string {
	const ofBricks, ofRotations, ofBlocks = 0, 1, 2
	at := place{r.brick, r.rot(), -1}
	switch level {
	case ofBricks:
		at.brick = i
		f.Region(at.name(), box)
		at.rot = 0
	case ofRotations:
		at.rot = i
		f.Region(at.name(), box)
	case ofBlocks:
		at.block = i
		f.Region("block="+strconv.Itoa(i), box)
	default:
		value := [2]int{r.offset().X, r.offset().Y}[i]
		f.Label(inside.Centre(), words.Number(value), draw.Type{Size: min(16, inside.H), Role: draw.Ink, Align: draw.Centre, Font: draw.Mono | draw.Bold})
		f.Region("member="+members[i].Value, box)
		return members[i].Value
	}
	blocks := r.decoded[at.brick][at.rot]
	least, most := blocks.Bounds()
	grid := f.FitBoard(inside, most.X-least.X+1, most.Y-least.Y+1, min(inside.W/4, inside.H/3))
	for n, p := range blocks {
		letter := r.named[at.brick].Letter
		if at.block >= 0 && blocks[at.block] != blocks[n] {
			letter = rules.GreySymbol
		}
		bricks.Block(f.List, grid.Square(p.X-least.X, p.Y-least.Y), letter, false)
	}
	if level != ofBricks {
		f.Circle(grid.Square(-least.X, -least.Y).Centre(), grid.Cell/5, draw.Fill(draw.OnHue))
	}
	return strconv.Itoa(i)
}
