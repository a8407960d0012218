package maze

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// region numbers the tiles that are joined to one, through tiles of its own kind. Walls join at their corners too.
func region(rows []string, row, col int) map[[2]int]bool {
	kind, found := rows[row][col], map[[2]int]bool{}
	var visit func(row, col int)
	visit = func(row, col int) {
		if min(row, col) < 0 || row >= len(rows) || col >= len(rows[0]) || rows[row][col] != kind || found[[2]int{row, col}] {
			return
		}
		found[[2]int{row, col}] = true
		for i := range 9 {
			if i%2 == 1 || kind == '#' {
				visit(row+i/3-1, col+i%3-1)
			}
		}
	}
	visit(row, col)
	return found
}

func TestTheReasonForALoopIsTrue(t *testing.T) {
	if got := start(t, "step=end&heading=down&input=S..../...../..G../...../.....").look().Sentence.English(); !strings.HasSuffix(got, "out in the open.") {
		t.Error(got)
	}
	proptest.Check(t, func(t *rapid.T) {
		const side = 8
		tiles := []byte(strings.Repeat("#", side) + strings.Repeat("#......#", side-2) + strings.Repeat("#", side))
		inside := rapid.Custom(func(t *rapid.T) int {
			return side*rapid.IntRange(1, side-2).Draw(t, "row") + rapid.IntRange(1, side-2).Draw(t, "col")
		})
		places := rapid.SliceOfNDistinct(inside, 2, 9, rapid.ID).Draw(t, "places")
		for i, place := range places {
			tiles[place] = "SG#"[min(i, 2)]
		}
		link := "step=end&directions=" + rapid.SampledFrom([]string{"4", "8"}).Draw(t, "directions") + "&input="
		for row := range side {
			link += string(tiles[row*side:][:side]) + "/"
		}
		f := start(t, link)
		sentence, rows := f.look().Sentence.English(), f.result().Maze
		var onOuterWall, onIsland bool
		for _, by := range [4]int{-side, -1, 1, side} {
			at := [2]int{(places[1] + by) / side, (places[1] + by) % side}
			outer := region(rows, 0, 0)[at]
			onOuterWall, onIsland = onOuterWall || outer, onIsland || !outer && rows[at[0]][at[1]] == '#'
		}
		if strings.HasSuffix(sentence, "on an island.") && (onOuterWall || !onIsland) || strings.HasSuffix(sentence, "in the open.") && (onOuterWall || onIsland) {
			t.Fatal(link, sentence)
		}
	})
}

func TestNoTwoSetsShareAColourAndEveryRoomIsOpen(t *testing.T) {
	const side = 15
	f := start(t, fmt.Sprint("carve=true&gen=kruskal&size=", side))
	for step := range 45 {
		f.Seek(step)
		var colours []draw.Role
		for _, op := range f.look().Ops {
			if op.Kind == draw.GridOp {
				colours = op.Cells
			}
		}
		rows := make([]string, side)
		for i, colour := range colours {
			rows[i/side] += string(pick(colour == draw.Solid, "#", "."))
		}
		sets := map[draw.Role]map[[2]int]bool{}
		for i, colour := range colours {
			row, col := i/side, i%side
			if row%2 == 1 && col%2 == 1 && colour == draw.Solid {
				t.Fatalf("at step %d the room %d,%d is wall", step, row, col)
			}
			if colour == draw.Solid || colour == draw.None || colour == draw.Paper {
				continue
			}
			if sets[colour] == nil {
				sets[colour] = region(rows, row, col)
			}
			if !sets[colour][[2]int{row, col}] {
				t.Fatalf("at step %d two sets are %s", step, colour.Swatch().Name)
			}
		}
		if step > 0 && len(sets) == 0 {
			t.Fatalf("step %d has no colour", step)
		}
	}
}

func TestKeysShowAtTheDefaultSizeAndNoDashCrossesThem(t *testing.T) {
	for _, link := range []string{"algo=astar", "algo=flood-fill", "algo=astar&directions=8&input=" + strings.ReplaceAll(swamp, "\n", "/")} {
		f := start(t, "step=end&"+link)
		f.look()
		frame := f.Show(draw.NewList(342, 408, 1), 0)
		var numbers []draw.Rect
		for _, op := range frame.Ops {
			if op.Kind == draw.TextOp && op.Text[0] <= '9' {
				width, height := draw.Type{Size: op.Numbers[2]}.Width(op.Text), op.Numbers[2]*0.7
				numbers = append(numbers, draw.Rect{X: op.Numbers[0] - width/2, Y: op.Numbers[1] - height/2, W: width, H: height})
			}
		}
		dashes := 0
		for _, op := range frame.Ops {
			if op.Kind != draw.LineOp || op.Paint.Stroke != draw.Warm {
				continue
			}
			dashes++
			for i := 2; i < len(op.Numbers); i += 2 {
				from, to := op.Numbers[i-2:i], op.Numbers[i:i+2]
				for part := 0.0; part <= 1; part += 1 / math.Hypot(to[0]-from[0], to[1]-from[1]) {
					at := draw.Point{X: from[0] + part*(to[0]-from[0]), Y: from[1] + part*(to[1]-from[1])}
					for _, number := range numbers {
						if number.Contains(at) {
							t.Fatalf("%.20s: the route crosses a number at %v", link, at)
						}
					}
				}
			}
		}
		if len(numbers) < 20 || dashes == 0 {
			t.Errorf("%.20s: %d numbers and %d dashes", link, len(numbers), dashes)
		}
	}
}
