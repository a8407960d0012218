package house

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

var picture = draw.Rect{W: 550, H: 400}

// built is the run of a script at its end. The options are names and values in turn.
func built(t *testing.T, script string, options ...string) *run {
	t.Helper()
	settings := append(preset("", "", options...).Settings, lab.Set("lab", "house"), lab.Set("input", strings.ReplaceAll(script, ";", "\n")))
	scene, _, problem := lab.NewScene([]*lab.Lab{Lab}, settings)
	if problem != nil {
		t.Fatal(problem)
	}
	r, problem := open(scene)
	if problem != nil {
		t.Fatal(problem)
	}
	r.Advance(lab.End)
	return r.(*run)
}

func (r *run) frame(subStep int) *lab.Frame {
	f := &lab.Frame{List: draw.NewList(picture.W, picture.H, 1), Shown: lab.Usual(parts), Mode: lab.Play, SubStep: subStep}
	r.Show(f)
	return f
}

// said is all the text in the picture.
func (r *run) said() string {
	var texts []string
	for _, op := range r.frame(0).Ops {
		texts = append(texts, op.Text)
	}
	return strings.Join(strings.Fields(strings.Join(texts, " ")), " ")
}

func (r *run) hold(key int, seconds float64) {
	r.walker.held[key] = true
	r.animate(1000 * seconds)
	r.walker.held[key] = false
	for r.moving() {
		r.animate(16)
	}
}

func TestNoPresetHasALineRefused(t *testing.T) {
	for _, p := range presets {
		var options []string
		script := oneRoom
		for _, s := range p.Settings {
			options = append(options, s.Name, s.Value)
			if s.Name == "input" {
				script = s.Value
			}
		}
		if r := built(t, script, options...); len(r.refused) > 0 {
			line, reason := r.refusal(r.refused[0])
			t.Errorf("%s, line %d: %s", p.Title.English(), line, reason.English())
		}
	}
}

func TestEveryModelHasItsOwnShapeAndStopsAWalker(t *testing.T) {
	shapes := map[string]bool{}
	for i := range rules.Models {
		model := &rules.Models[i]
		f := pose{model: model}.figure()
		if shapes[shapeOf(model.Name)] || len(f.mesh.Opaque) == 0 || len(f.solids) == 0 {
			t.Errorf("%s has no shape of its own", model.Name)
		}
		shapes[shapeOf(model.Name)] = true
		if high := f.solids[0].high; model.Type == rules.FurnitureType && (high.X*1000 > float64(model.HalfX) || high.Z*1000 > float64(model.HalfZ)) {
			t.Errorf("%s is larger than the rules take it to be", model.Name)
		}
	}
}

func TestAWalker(t *testing.T) {
	for _, c := range []struct {
		name, script, from string
		key                int
		seconds            float64
		want               draw.Vec
	}{
		{"steps from the water onto a floor", "put floor 0 0 0", "0,-0.3,5,0,0", forwardKey, 1, draw.Vec{Y: 0.2}},
		{"is stopped by a wall", "put wall 0 2.5 -2.5", "0,-0.3,0,0,0", forwardKey, 3, draw.Vec{Y: -0.3, Z: -1.9}},
		{"slides along it", "put wall 0 2.5 -2.5; put wall -2.5 2.5 0", "0,-0.3,0,20,0", forwardKey, 3, draw.Vec{X: -1.9, Y: -0.3, Z: -1.9}},
		{"is stopped by a shut door", "put door 2.5 2.5 0", "0,-0.3,0,0,0", rightKey, 1, draw.Vec{X: 2, Y: -0.3}},
		{"goes through an open one", "put door 2.5 2.5 0; open 2.5 2.5 0", "0,-0.3,0,0,0", rightKey, 1, draw.Vec{X: 5, Y: -0.3}},
		{"is stopped by furniture", "put floor 0 0 0; put table 0 0 0", "0,0.2,2,0,0", forwardKey, 1, draw.Vec{Y: 0.2, Z: 1.1}},
		{"climbs stairs", "put floor 0 0 5; put stairs 0 0 0; put ceiling 0 5 -5", "1.2,0.2,5,0,0", forwardKey, 2, draw.Vec{X: 1.2, Y: 5.2, Z: -5}},
		{"falls a long way onto a ceiling", "put ceiling 0 5 0", "0,900,0,0,0", lookUpKey, 0.01, draw.Vec{Y: 5.2}},
		{"leaves a wall that was built through them", "put wall 0 2.5 2.5", "0,-0.3,2.5,0,0", backKey, 0.5, draw.Vec{Y: -0.3, Z: 5}},
	} {
		r := built(t, c.script, "view", walkView, "walker", c.from)
		r.hold(c.key, c.seconds)
		if r.walker.feet.Sub(c.want).Length() > 0.12 {
			t.Errorf("%s: at %v", c.name, r.walker.feet)
		}
	}
}

func TestTheVillasStairsLeadUpstairs(t *testing.T) {
	r := built(t, villa, "view", walkView, "walker", "-3.8,0.7,1.85,0,0")
	r.hold(forwardKey, 3)
	if r.walker.feet.Y != 5.2 || r.walker.feet.Z > -6 {
		t.Errorf("at %v", r.walker.feet)
	}
}

func TestTheRayHasThePostsReachAndSnapRadius(t *testing.T) {
	// The one wall connector in the way is the panel at z = 2.5.
	for z, want := range map[float64]bool{7.4: true, 8.4: true, 8.6: false} {
		r := built(t, "place floor 0 0 0", "view", walkView, "tool", "wall", "walker", fmt.Sprintf("0,0,%v,0,0", z))
		got := r.target(r.activeCamera(picture))
		if got.found != want || want && got.slot() != (rules.Slot{Y: 1, Z: 1}) || math.Abs(got.hit.Z-max(z-reach, 2.5)) > 1e-9 {
			t.Errorf("from z = %v: %+v", z, got)
		}
	}
	// It passes the wall connector at z = 2.5, which is of another layer.
	r := built(t, "place floor 0 0 0", "view", walkView, "tool", "floor", "walker", "0,0.2,1,180,30")
	if got := r.target(r.activeCamera(picture)); got.slot() != (rules.Slot{Z: 2}) {
		t.Errorf("%+v", got)
	}
}

func TestTheGhostSaysWhyNot(t *testing.T) {
	const ahead = "0,0.2,1,0,0"
	for want, r := range map[string]*run{
		"the table is in the way":            built(t, "place floor 0 0 0; place table 1 0 -2", "view", walkView, "walker", ahead, "tool", "wall"),
		"it takes 1 more scrap":              built(t, "place floor 0 0 0", "view", walkView, "walker", ahead, "tool", "wall", "costs", "true", "scrap", "5"),
		"too little support":                 built(t, "place floor 0 0 0", "view", walkView, "walker", ahead, "tool", "stone-wall", "stability", "true"),
		"No wall connector is within reach":  built(t, "place floor 0 0 0", "view", walkView, "walker", "0,0,20,0,0", "tool", "wall"),
		"Nothing is in hand":                 built(t, "", "tool", "nothing"),
		"offered by: floor (0, 0, 0), floor": built(t, "put floor 0 0 0; put floor 0 0 -5", "view", walkView, "walker", ahead, "tool", "wall", "xray", "true"),
		"No block offers this ceiling": built(t, "place floor 0 0 0; place wall 0 2.5 2.5; remove 0 2.5 2.5",
			"view", walkView, "walker", "0,0.2,2,180,35", "tool", "ceiling", "xray", "true", "sea", "false", "pitfall", "stale"),
	} {
		if got := r.said(); !strings.Contains(got, want) {
			t.Errorf("want %q in: %s", want, got)
		}
		if r.handle(lab.Event{Kind: lab.Press, Name: "use", Mode: lab.Play, Picture: picture}).Move != nil && !r.xray {
			t.Errorf("%s: it was built all the same", want)
		}
	}
}

func TestEachOffsetIsTriedWithItsReason(t *testing.T) {
	const script = "place floor 0 0 0; place wall 0 2.5 2.5; remove 0 2.5 2.5"
	for _, c := range []struct {
		step    int
		options []string
		want    string // for each offset: the line of code, and the connectors after it
	}{
		{0, nil, "make 1 make 2 make 3 make 4 make 5 make 6 make 7 make 8 sea 8 sea 8 sea 8 sea 8"},
		{1, nil, "make 8 make 9 make 10 sea 10 make 11 make 12 exists 12 blocked 12"},
		{2, nil, "drop 11 drop 10 drop 9 absent 9 drop 8 drop 7 keep 7 absent 7"},
		{2, []string{"sea", "false", "pitfall", "stale"}, "drop 16 drop 15 drop 14 keep 14 drop 13 drop 12 stale 12 absent 12"},
	} {
		r := built(t, script, c.options...)
		r.Rewind(c.step)
		var got []string
		for i, v := range r.nextEffect().visits {
			f := r.frame(openingLines + 1 + i)
			got = append(got, v.line, f.Values[2].Text.English())
			if f.Code[0].Current == 0 || f.Sentence.In(words.Korean) == f.Sentence.English() {
				t.Errorf("%s is not explained", v.line)
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("step %d: %v", c.step, got)
		}
	}
}

func faces(f *lab.Frame) (meshes []*draw.Mesh, count int) {
	world := f.Ops[slices.IndexFunc(f.Ops, func(op draw.Op) bool { return op.World != nil })].World
	(&draw.Mesh{Parts: world.Meshes[1 : len(world.Meshes)-1]}).Each(func(m *draw.Mesh) {
		meshes, count = append(meshes, m), count+len(m.Opaque)+len(m.Sheer)
	})
	return meshes, count
}

// The house is too large to be drawn whole in detail.
func TestAChangeRenewsFewMeshesAndLeavesTheSamePicture(t *testing.T) {
	var script strings.Builder
	for i := range 6400 {
		fmt.Fprintf(&script, "put floor %d 0 %d\n", i%80*5-200, i/80*5-200)
	}
	r, chance := built(t, script.String(), "camera", "30,30,40,0,0,0"), rand.New(rand.NewPCG(1, 1))
	for i := range 30 {
		before, all := faces(r.frame(0))
		line := fmt.Sprintf([]string{"place wall %d 2.5 %d.5\n", "remove %d 0 %d\n"}[i%2], chance.IntN(12)*5, chance.IntN(12)*5+2*(1-i%2))
		if _, problem := r.splice(lab.Move{Keep: len(r.script), Add: line}); problem != nil {
			t.Fatal(problem)
		}
		r.Advance(lab.End)
		after, _ := faces(r.frame(0))
		renewed := 0
		for _, mesh := range after {
			if !slices.Contains(before, mesh) {
				renewed += len(mesh.Opaque) + len(mesh.Sheer)
			}
		}
		if renewed > all/20 {
			t.Fatalf("%s renews %d of %d faces", line, renewed, all)
		}
		r.camera.orbit.Target.X, r.tool = float64(i*3), []string{"wall", "floor", "remove"}[i%3]
	}
	fresh := built(t, string(r.script), "camera", r.camera.String(), "tool", r.tool)
	if !reflect.DeepEqual(r.frame(0).Ops, fresh.frame(0).Ops) {
		t.Error("the picture differs from that of the same house opened afresh")
	}
}

func TestAViewKeepsTheTurnOfThePieceInHand(t *testing.T) {
	r := built(t, "", "rot", "2")
	r.handle(lab.Event{Kind: lab.Press, Name: "turn", Mode: lab.Play, Picture: picture})
	if view := r.viewSettings(); !slices.Contains(view, lab.Set("rot", "3")) {
		t.Errorf("the view is %v", view)
	}
}

func TestAReaderWhoWatchesOpensDoorsOnlyAtTheEnd(t *testing.T) {
	r, press := built(t, oneRoom, "view", walkView, "walker", "0,0,5,0,0"), lab.Event{Kind: lab.Press, Name: "door", Mode: lab.Watch, Picture: picture}
	if move := r.handle(press).Move; move == nil || move.Add != "open 0 2.5 2.5\n" {
		t.Errorf("at the end: %+v", move)
	}
	r.Rewind(5)
	if r.handle(press).Move != nil {
		t.Error("opening a door would replace the script's last line")
	}
}

func TestAnotherCatalogueLeavesTheExampleStanding(t *testing.T) {
	if r := built(t, oneRoom+"place deck 5 0 0", "catalogue", "name,type\ndeck,floor"); r.world.BlockCount() != 7 || len(r.palette()) != len(rules.Tools)+1 {
		t.Errorf("%d blocks, and %d choices", r.world.BlockCount(), len(r.palette()))
	}
}

// Whatever order events come in, as when a pointer is cancelled, the script that results replays without a refusal.
func TestAMonkeyBuildsOnlyWhatTheRulesAllow(t *testing.T) {
	chance, moves := rand.New(rand.NewPCG(3, 3)), 0
	kinds := []lab.EventKind{lab.Press, lab.Press, lab.Release, lab.Hover, lab.Down, lab.Drag, lab.Drag, lab.Up, lab.Tap, lab.Tap, lab.Zoom, lab.Change}
	for round := range 24 {
		r := built(t, cottage, "stability", fmt.Sprint(round%2 == 0), "costs", fmt.Sprint(round%3 == 0), "plastic", "200", "scrap", "200")
		refused := len(r.refused)
		for range 300 {
			actions := r.frame(0).Actions
			e := lab.Event{
				Kind: kinds[chance.IntN(len(kinds))], Name: actions[chance.IntN(len(actions))].Name, Mode: lab.Play, Picture: picture,
				Value: []string{"", "", rightButton, "7"}[chance.IntN(4)], Pointer: []lab.Pointer{"", lab.Locked, lab.Finger}[round%3], Touch: round%3 == 2,
				At: draw.Point{X: 150 + 250*chance.Float64(), Y: 100 + 200*chance.Float64()}, By: draw.Point{X: chance.NormFloat64() * 30, Y: chance.NormFloat64() * 30}, Scale: 1,
			}
			if e.Kind == lab.Change {
				e.Value = r.palette()[chance.IntN(len(r.palette()))].Value
			}
			if move := r.handle(e).Move; move != nil {
				if _, problem := r.splice(*move); problem != nil {
					t.Fatal(problem)
				}
				r.Advance(lab.End)
				moves++
			}
			if r.moving() {
				r.animate(100)
			}
		}
		if len(r.refused) > refused || !parseWalker(r.walker.String()).placed && r.walker.placed {
			t.Fatalf("round %d: walker %s\n%s", round, r.walker.String(), r.script)
		}
	}
	if moves < 100 {
		t.Errorf("only %d moves were made", moves)
	}
}

// Each sentence about an offset is checked against the blocks that stand while it is on show.
func TestAConnectorIsDroppedOnlyIfNoStandingBlockOffersIt(t *testing.T) {
	r := built(t, crane, "stability", "true")
	r.Rewind(11)
	e := r.nextEffect()
	for _, v := range e.visits {
		others := slices.DeleteFunc(r.world.Offerers(e.slot.Add(v.offset), v.connector), func(s rules.Slot) bool { return s == e.slot })
		if v.line == "drop" && len(others) > 0 || v.line == "keep" && !slices.Contains(others, v.because.slot) {
			t.Errorf("%+v, but it is offered by %v", v, others)
		}
	}
	if got := r.frame(7).Sentence.English(); !strings.Contains(got, "(-5, 12.5, -2.5) also offers the ceiling connector at (-5, 10, 0)") || e.fallenCount == 0 {
		t.Error(got)
	}
}

func TestADeletedBlockLeavesThePictureAtItsLine(t *testing.T) {
	r := built(t, oneRoom+"remove 0 5 0", "connectors", "false", "tool", "none")
	_, after := faces(r.frame(0))
	r.Rewind(6)
	_, before := faces(r.frame(0))
	for subStep, want := range []int{before, before, after, after} {
		if _, got := faces(r.frame(subStep)); got != want || before == after {
			t.Errorf("line %d has %d faces, not %d", subStep, got, want)
		}
	}
}

func (r *run) point(kind lab.EventKind, at draw.Vec, value string) lab.Reaction {
	e := lab.Event{Kind: kind, At: r.activeCamera(picture).Project(at), Value: value, Mode: lab.Play, Picture: picture}
	e.Touch = value == "finger"
	return r.handle(e)
}

func TestTheXRayAnswersForTheMarkThatIsPointedAt(t *testing.T) {
	for _, tool := range []string{"floor", "wall", "ceiling", "remove"} {
		for at, want := range map[draw.Vec]string{
			{Y: 2.5, Z: 2.5}: "This wall connector is offered by: floor (0, 0, 0)",
			{Y: 5}:           "This ceiling connector is offered by: wall (0, 2.5, -2.5)",
			{X: 5}:           "This floor connector is offered by: floor (0, 0, 0)",
		} {
			for kind, value := range map[lab.EventKind]string{lab.Hover: "", lab.Tap: "finger"} {
				r := built(t, "place floor 0 0 0; place wall 0 2.5 -2.5", "xray", "true", "tool", tool)
				r.point(kind, at, value)
				if !strings.Contains(r.said(), want) {
					t.Errorf("with %s, a %s at %v: %s", tool, kind, at, r.said())
				}
			}
		}
	}
}

func TestOnlyARightClickThatMovesChangesTheTool(t *testing.T) {
	r := built(t, oneRoom)
	_, squares, _ := r.pickerLayout(picture)
	at := squares[lab.IndexOf(r.palette(), "wall")].Centre()
	for _, c := range []struct {
		by   float64
		want string
	}{{0, "floor"}, {2, "floor"}, {12, "wall"}} {
		for _, kind := range []lab.EventKind{lab.Down, lab.Drag, lab.Up} {
			r.handle(lab.Event{Kind: kind, At: at, By: draw.Point{X: c.by}, Value: rightButton, Mode: lab.Play, Picture: picture})
		}
		if r.tool != c.want {
			t.Errorf("after moving by %v, the tool is %s", c.by, r.tool)
		}
	}
}

func TestPlacingFurnitureIsNotCalledAMistake(t *testing.T) {
	r := built(t, "place floor 0 0 0", "tool", "table")
	if _, problem := r.splice(*r.point(lab.Tap, draw.Vec{Y: 0.2}, "").Move); problem != nil {
		t.Fatal(problem)
	}
	r.Advance(lab.End)
	if got := r.said(); !strings.Contains(got, "The table is in place") {
		t.Error(got)
	}
	r.take("bed")
	if !strings.Contains(r.said(), "the table is in the way") {
		t.Error(r.said())
	}
}

func TestACrowdedHouseHasFewModelsAndOnePicture(t *testing.T) {
	var script strings.Builder
	for i := range 400 {
		x, z := i%20*5-50, i/20*5-50
		fmt.Fprintf(&script, "put floor %d 0 %d\n", x, z)
		for j := range 16 {
			fmt.Fprintf(&script, "put lamp %d 0 %d\n", x+j%4-2, z+j/4-2)
		}
	}
	r := built(t, script.String(), "camera", "30,30,40,0,0,0")
	for _, x := range []float64{0, 12, 25, 90, 5} {
		r.camera.orbit.Target.X = x
		fresh := built(t, script.String(), "camera", r.camera.String())
		if _, count := faces(r.frame(0)); count > 60_000 || !reflect.DeepEqual(r.frame(0).Ops, fresh.frame(0).Ops) {
			t.Errorf("at x = %v the picture has %d faces, or depends on the way there", x, count)
		}
	}
}

func TestAPhoneOnItsSideHasHints(t *testing.T) {
	f := &lab.Frame{List: draw.NewList(416, 177, 1), Shown: lab.Usual(parts), Mode: lab.Play}
	built(t, oneRoom, "view", walkView, "tool", "none").Show(f)
	for _, want := range []words.Phrase{nothingInHand, clickToWalk} {
		if !slices.ContainsFunc(f.Ops, func(op draw.Op) bool { return op.Text == want.English() }) {
			t.Errorf("the picture does not say %q", want.English())
		}
	}
}

func TestTheKeysAreNamedOnceTheyWork(t *testing.T) {
	for pointer, want := range map[lab.Pointer]bool{"": false, lab.Finger: false, lab.Locked: true, lab.Unlockable: true} {
		f := &lab.Frame{List: draw.NewList(picture.W, picture.H, 1), Shown: lab.Usual(parts), Pointer: pointer}
		built(t, oneRoom, "view", walkView).Show(f)
		if slices.ContainsFunc(f.Ops, func(op draw.Op) bool { return strings.Contains(op.Text, "WASD") }) != want {
			t.Errorf("with the pointer %q, want %v", pointer, want)
		}
	}
}
