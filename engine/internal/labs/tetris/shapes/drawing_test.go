package shapes

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/table"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

// figure is the lab as a reader has it.
type figure struct {
	*player.Player
	t rapid.TB
}

func figureOf(t rapid.TB, pairs ...string) figure {
	settings := []lab.Setting{lab.Set("lab", "shapes")}
	for pair := range slices.Chunk(pairs, 2) {
		settings = append(settings, lab.Set(pair[0], pair[1]))
	}
	scene, _, problem := lab.NewScene([]*lab.Lab{Lab}, settings)
	if problem != nil {
		t.Fatal(problem.Message().English())
	}
	p, problem := player.Open(scene)
	f := figure{p, t}
	f.settle(problem)
	return f
}

func (f figure) settle(problem *words.Problem) {
	if problem != nil {
		f.t.Fatal(problem.Message().English())
	}
	for f.Busy() {
		f.Work(func() bool { return false })
	}
}

func (f figure) do(kind lab.EventKind, name, value string) {
	f.settle(f.Handle(lab.Event{Kind: kind, Name: name, Value: value}))
}

func (f figure) tap(x, y int) { f.do(lab.Tap, tileName(rules.Point{X: x, Y: y}), "") }

func (f figure) frame() *lab.Frame { return f.Show(draw.NewList(640, 400, 1), words.English) }

// run is the scene opened afresh, as its link would be.
func (f figure) run() *run {
	opened, problem := f.Scene().Open()
	f.settle(problem)
	return opened.Run.(*run)
}

func TestTurningLeavesAllRotationsUnticked(t *testing.T) {
	f := figureOf(t, "mode", "play", "brick", "6")
	f.do(lab.Change, "together", "false")
	f.tap(0, 1)
	f.do(lab.Press, "turn", "")
	f.do(lab.Press, "next", "")
	f.do(lab.Tap, "6,1,-1", "")
	f.tap(0, -1)
	want := rules.Shape[6]
	want[0] = rules.Blocks{{X: 0, Y: 0}, {X: -1, Y: 0}, {X: 1, Y: 0}, {X: 1, Y: 0}}
	want[1] = rules.Blocks{{X: 0, Y: 0}, {X: 0, Y: 1}, {X: 1, Y: 0}, {X: 1, Y: 0}}
	if got := f.run().written[6]; got != want || f.frame().Tools[2].Value != "false" {
		t.Errorf("%v, %v", got, f.frame().Tools[2])
	}
}

func TestATapThatCannotBeDoneChangesNothingAndSaysWhy(t *testing.T) {
	f := figureOf(t, "mode", "play", "brick", "0")
	refused := func(x int, want words.Phrase) {
		before := f.Scene().Text("input")
		f.tap(x, 0)
		if got := f.frame().Sentence; got != want || f.Scene().Text("input") != before {
			t.Errorf("a tap at %d,0: %s", x, got.English())
		}
	}
	refused(3, fifthBlock)
	f.tap(2, 0)
	refused(3, outsideBox)
	f.tap(1, 0)
	f.tap(0, 0)
	refused(-1, lastBlock)
}

func TestATapChangesOnlyItsOwnTile(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		together := rapid.SampledFrom([]string{"true", "false"}).Draw(t, "together")
		f := figureOf(t, "mode", "play", "together", together, "repr", rapid.SampledFrom(table.ReprNames[:]).Draw(t, "repr"))
		for range 8 {
			f.do(lab.Press, rapid.SampledFrom([]string{"turn", "next", "1,0"}).Draw(t, "key"), "")
			step := rapid.SampledFrom([]int{lastStep, lastStep, 7, 15}).Draw(t, "step")
			f.Seek(step)
			f.settle(nil)
			before := f.run()
			brick := before.brick
			rot := (before.first + step/stepsToATurn) % 4
			near := before.written[brick][rot][rapid.IntRange(0, 3).Draw(t, "block")]
			tile := rules.Point{X: min(near.X+rapid.IntRange(0, 1).Draw(t, "beside"), drawingReach), Y: near.Y}
			f.tap(tile.X, tile.Y)
			after := f.run()
			refused := slices.Contains([]words.Phrase{fifthBlock, lastBlock, outsideBox}, f.frame().Sentence)
			for i := range 4 * len(before.written) {
				had := before.shown(lab.Play, i/4, i%4)
				has := after.shown(lab.Play, i/4, i%4)
				switch {
				case !has.Covers(after.written[i/4][i%4]):
					t.Fatalf("%v is shown as %v", after.written[i/4][i%4], has)
				case i/4 == brick && i%4 == rot && !refused:
					for _, p := range append(slices.Concat(had[:], has[:]), tile) {
						if (had.Has(p) != has.Has(p)) != (p == tile) {
							t.Fatalf("%v on %v gives %v", tile, had, has)
						}
					}
				case i/4 == brick && together == "true" && !refused:
					if !table.IsQuarterTurn(&after.written[brick], i%4) {
						t.Fatalf("%v does not follow", after.written[brick])
					}
				case !had.Covers(has):
					t.Fatalf("a tap on brick %d, rotation %d moves brick %d, rotation %d", brick, rot, i/4, i%4)
				}
			}
		}
	})
}

func TestABitmapGrowsToKeepEveryBrickOnItsPivot(t *testing.T) {
	f := figureOf(t, "mode", "play", "brick", "0", "repr", "bitmap")
	f.tap(-1, 0)
	f.tap(3, 0)
	r := f.run()
	if r.stored.Side != 5 || r.sizes[table.Bitmap] != 7*4*25*4 || !r.decoded[0][0].Has(rules.Point{X: 3}) || !r.decoded[6][0].Covers(rules.Shape[6][0]) {
		t.Errorf("%d wide: %v", r.stored.Side, r.decoded)
	}
}

func TestDrawingKeepsATablesDirectionAndSetsItsTextAside(t *testing.T) {
	f := figureOf(t, "mode", "play", "input", "t = [0x4E00, 0x4640, 0x0E40, 0x4C40] # clockwise\nl = [0x2E00, 0x4460, 0x0E80, 0xC440]")
	f.TakeChanges()
	f.tap(-1, -1)
	r := f.run().written[0]
	if !f.TakeChanges().SetAside || len(r[0].Tiles()) != 3 || !r[1].Turned().Covers(r[0]) {
		t.Errorf("%v", r)
	}
}

func TestAPastedTableDropsABrickThatItLacks(t *testing.T) {
	for _, typed := range []bool{false, true} {
		f := figureOf(t, "brick", "5", "rot", "1")
		f.settle(f.Write("input", "{{{0,0,1,0,2,0,0,1}}}", typed))
		if r := f.run(); len(r.written) != 1 || r.brick != 0 || f.Scene().Given("rot") != typed {
			t.Errorf("typed %v: %v", typed, f.Scene().Settings())
		}
	}
}

func TestThePageSaysWhatAWayOfStoringLeavesOut(t *testing.T) {
	for repr, want := range map[string]string{
		"computed": "Left out: rotations 1 to 3 as the table has them. Computed, they differ in these bricks: 1.",
		"no-pivot": "Left out: where the pivot is, in the rotations that have no block on it. They move in these bricks: 1.",
		"bitmap":   "",
	} {
		got := ""
		for _, remark := range figureOf(t, "repr", repr, "input", "{{{0,0,1,0,2,0,0,1}}, {{1,1,2,1,1,2,2,2}}}").Remarks() {
			if remark.Option == "repr" {
				got += remark.Text.English()
			}
		}
		if got != want {
			t.Errorf("%s: %s", repr, got)
		}
	}
}
