package rules

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var stock, _ = ReadCatalogue(StockCatalogue)

// build returns the world after a script whose lines end in semicolons, and what became of its last line.
func build(t *testing.T, rules Options, script string) (w *World, last Refusal) {
	t.Helper()
	actions, problem := stock.ReadScript(strings.ReplaceAll(script, ";", "\n"), Action{})
	if problem != nil {
		t.Fatal(problem.Message().English())
	}
	w = NewWorld(rules, Stock{10, 10})
	for _, a := range actions {
		if last != Allowed {
			t.Fatalf("the line before %q was refused", a)
		}
		last = w.Apply(a)
	}
	return w, last
}

func TestConnectorCounts(t *testing.T) {
	const floor, wall = "place floor 0 0 0;", "place wall 0 2.5 2.5;"
	raft := floor
	for _, xz := range []string{"5 0 0", "-5 0 0", "0 0 5", "0 0 -5", "5 0 5", "5 0 -5", "-5 0 5", "-5 0 -5"} {
		raft += "place floor " + xz + ";"
	}
	for _, c := range []struct {
		script       string
		sea, without int
	}{
		{"", 1, 1},
		{floor, 8, 12},
		{floor + "place floor 5 0 0", 13, 20},
		{floor + wall, 12, 17},
		{floor + "place door 2.5 2.5 0", 12, 17},
		{floor + "place fence 0 2.5 2.5", 7, 11},
		{floor + wall + "remove 0 0 0", 7, 8},
		{floor + wall + "remove 0 2.5 2.5", 8, 12},
		{floor + wall + "place wall 0 2.5 -2.5; place wall 2.5 2.5 0; place wall -2.5 2.5 0; place ceiling 0 5 0", 20, 28},
		{raft, 36, 60},
		{raft + "remove 0 0 0", 37, 61},
		{"place balcony 0 0 0", 0, 0},
	} {
		for sea, want := range map[bool]int{true: c.sea, false: c.without} {
			if w, last := build(t, Options{Sea: sea}, c.script); last != Allowed || w.ConnectorCount() != want {
				t.Errorf("sea=%v, %s: %d connectors, want %d", sea, c.script, w.ConnectorCount(), want)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for script, want := range map[string]Refusal{
		"place floor 5 0 0":                                                  noConnector,
		"place ceiling 0 0 0":                                                noConnector,
		"place floor 1 0 0":                                                  offGrid,
		"place floor 2.5 0 0":                                                offGrid,
		"place wall 0 0 0":                                                   needsWallSlot,
		"put floor 0 2.5 2.5":                                                needsFlatSlot,
		"put floor 0 -5 0":                                                   underSea,
		"put floor 0 0 0; put floor 0 0 0":                                   taken,
		"remove 0 0 0":                                                       nothingThere,
		"put floor 0 0 0; repair 0 0 0":                                      undamaged,
		"put floor 0 0 0 hp=2; repair 0 0 0":                                 Allowed,
		"place table 0 0 0":                                                  noFloor,
		"put floor 0 0 0; place table 0 1 0":                                 noFloor,
		"put stairs 0 0 0; place table 0 0 0":                                noFloor,
		"put floor 0 0 0; place table 0 0 0; place lamp 1.3 0 0":             Obstructed,
		"put floor 0 0 0; place table 0 0 0; place lamp 1.4 0 0":             Allowed,
		"put floor 0 0 0; place table 1.5 0 0; place wall 2.5 2.5 0":         Obstructed,
		"put floor 0 0 0; place table 1.5 0 0 rot=1; place wall 2.5 2.5 0":   Allowed,
		"put floor -5 0 0; put wall -7.5 2.5 0; place table -6.5 0 0":        Obstructed,
		"put floor 0 0 0; place bed 0 0 2; take 0 0 2; place wall 0 2.5 2.5": Allowed,
		"put floor 0 0 0; place bed 0 0 2; remove 0 0 0; take 0 0 2":         noFurniture,
		"put wall 0 2.5 2.5; open 0 2.5 2.5":                                 notDoor,
		"put door 0 2.5 2.5; close 0 2.5 2.5":                                alreadyShut,
		"put door 0 2.5 2.5; open 0 2.5 2.5; open 0 2.5 2.5":                 alreadyOpen,
		"put floor 0 0 0 hp=1; damage 0 0 0; repair 0 0 0":                   nothingThere,
	} {
		if _, got := build(t, Options{Sea: true}, script); got != want {
			t.Errorf("%s: got %q, want %q", script, got.Reason().English(), want.Reason().English())
		}
	}
}

type connector struct {
	kind string
	at   Slot
}

var groupOf = func() map[string]string {
	groups := map[string]string{}
	for line := range strings.Lines(StockCatalogue) {
		cells := strings.Split(line, ",")
		groups[cells[0]] = cells[2]
	}
	return groups
}()

// bySentence works the connectors out from nothing, from the tables as the manual prints them.
func bySentence(w *World) map[connector]bool {
	type offer struct {
		kind string
		by   Slot
	}
	walls := []offer{{"rotated-wall", Slot{1, 1, 0}}, {"basic-wall", Slot{0, 1, 1}}}
	groups := map[string][]offer{
		"floor":   append([]offer{{"floor", Slot{2, 0, 0}}, {"floor", Slot{0, 0, 2}}}, walls...),
		"ceiling": append([]offer{{"ceiling", Slot{2, 0, 0}}, {"ceiling", Slot{0, 0, 2}}}, walls...),
		"basic":   {{"basic-wall", Slot{2, 0, 0}}, {"basic-wall", Slot{0, 2, 0}}, {"ceiling", Slot{0, 1, 1}}},
		"rotated": {{"rotated-wall", Slot{0, 0, 2}}, {"rotated-wall", Slot{0, 2, 0}}, {"ceiling", Slot{1, 1, 0}}},
	}
	found := map[connector]bool{}
	for s, b := range w.blocks {
		group := groupOf[b.Piece.Name]
		if group == "wall" {
			group = [2]string{"basic", "rotated"}[s.X&1]
		}
		for _, o := range groups[group] {
			for signs := range int32(8) {
				at := s.Add(Slot{o.by.X * (1 - signs&1*2), o.by.Y * (1 - signs&2), o.by.Z * (1 - signs&4/2)})
				kind := o.kind
				if w.Sea && at.Y%2 == 0 {
					kind = map[bool]string{true: "floor", false: "ceiling"}[at.Y == 0]
				}
				if _, taken := w.blocks[at]; !taken && (!w.Sea || at.Y >= 0) {
					found[connector{kind, at}] = true
				}
			}
		}
	}
	if _, taken := w.blocks[Slot{}]; len(found) == 0 && !taken {
		found[connector{"floor", Slot{}}] = true
	}
	return found
}

// randomAction is mostly on a slot of a small region, so that actions meet each other.
func randomAction(r *rand.Rand, low, height int32) Action {
	var s Slot
	s = (Slot{1, 1, 1})
	for s.Lie() == NoSlot {
		s = Slot{r.Int32N(5) - 2, low + r.Int32N(height), r.Int32N(5) - 2}
	}
	verb := []Verb{Place, Place, Place, Put, Remove, Damage, Repair, Open, Take}[r.IntN(9)]
	if verb > Put {
		return Act(verb, Block{}, s)
	}
	return Act(verb, stock.Catalogue[r.IntN(len(stock.Catalogue))].New(0), s)
}

func TestConnectorsFollowTheOneSentenceRule(t *testing.T) {
	const worlds, actionsEach = 200, 500
	r, allowed := rand.New(rand.NewPCG(1, 1)), 0
	for i := range worlds {
		w := NewWorld(Options{Sea: i%2 == 0, Stability: i%8 > 5}, Stock{})
		for range actionsEach {
			a := randomAction(r, -2, 5)
			if w.Apply(a) == Allowed {
				allowed++
			}
			kept := map[connector]bool{}
			w.EachSlot(func(s Slot) {
				for _, kind := range w.Connectors(s).Names() {
					kept[connector{kind, s}] = true
				}
			})
			if want := bySentence(w); !maps.Equal(want, kept) || w.ConnectorCount() != len(want) {
				t.Fatalf("after %s: count %d\n got %v\nwant %v", a, w.ConnectorCount(), kept, want)
			}
		}
	}
	if allowed < worlds*actionsEach/10 {
		t.Errorf("only %d actions were allowed", allowed)
	}
}

func TestThePostsDeletionLeavesConnectorsBehind(t *testing.T) {
	for _, c := range []struct {
		sea          bool
		script       string
		right, stale int
	}{
		{false, "place floor 0 0 0; place wall 0 2.5 2.5; remove 0 2.5 2.5", 12, 13},
		{true, "place floor 0 0 0; place wall 0 2.5 2.5; remove 0 2.5 2.5", 8, 8},
		// The floor connector beyond the fence stays, and the freed slot gets none.
		{true, "put floor 0 0 0; put floor 50 0 0; place fence 0 2.5 2.5; remove 0 0 0", 8, 9},
	} {
		right, _ := build(t, Options{Sea: c.sea}, c.script)
		stale, _ := build(t, Options{Sea: c.sea, Stale: true}, c.script)
		left := 0
		stale.EachSlot(func(s Slot) { left += stale.LeftBehind(s).Count() })
		if right.ConnectorCount() != c.right || stale.ConnectorCount() != c.stale || left != c.stale-c.right {
			t.Errorf("%s: %d, and %d with %d left behind", c.script, right.ConnectorCount(), stale.ConnectorCount(), left)
		}
	}
}

func TestCosts(t *testing.T) {
	const two = "place floor 0 0 0; place wall 0 2.5 2.5;"
	for _, c := range []struct {
		script string
		last   Refusal
		left   int32
	}{
		{two, Allowed, 4},
		{two + "put wall 2.5 2.5 0", Allowed, 4},
		{two + "damage 0 0 0; repair 0 0 0", Allowed, 3},
		{two + "damage 0 0 0; repair 0 0 0; place wall 2.5 2.5 0", TooDear, 3},
		{two + "remove 0 2.5 2.5", Allowed, 6},
		{two + "damage 0 0 0; damage 0 0 0; damage 0 0 0", Allowed, 4},
	} {
		if w, last := build(t, Options{Costs: true}, c.script); last != c.last || w.Stock != (Stock{c.left, c.left}) {
			t.Errorf("%s: %q, with %v left", c.script, last.Reason().English(), w.Stock)
		}
	}
}

func TestWoodReachesAsFarAsItsFiguresSay(t *testing.T) {
	// 100 × (1 − 1.514/8) on the floor, × (1 − 2.1/8) for each wall above, and × (1 − 2.1/5) for each step sideways; 10 is the least.
	for step, want := range map[Slot]int{{0, 2, 0}: 7, {2, 0, 0}: 4} {
		w, _ := build(t, Options{Stability: true}, "put floor 0 0 0")
		walls := 0
		for s := (Slot{0, 1, 1}); w.Apply(Act(Place, stock.Find("wall").New(0), s)) == Allowed; s = s.Add(step) {
			walls++
		}
		w.Apply(Act(Remove, Block{}, Slot{0, 1, 1}))
		if walls != want || w.BlockCount() != 1 {
			t.Errorf("%d walls stand by %v, and %d blocks after the first goes", walls, step, w.BlockCount())
		}
	}
}

// settled finds every support from nothing, by going over the blocks until none gains.
func settled(w *World) map[Slot]Block {
	fresh := &World{blocks: map[Slot]Block{}}
	for gained := true; gained; {
		gained = false
		for s, b := range w.blocks {
			b.Support = fresh.supportFor(b.Piece, s)
			gained = gained || b != fresh.blocks[s]
			fresh.blocks[s] = b
		}
	}
	return fresh.blocks
}

func TestSupportIsKeptLocallyAndEverythingUndoes(t *testing.T) {
	r, collapses := rand.New(rand.NewPCG(2, 2)), 0
	for i := range 24 {
		w := NewWorld(Options{Stability: true, Costs: i%3 == 0, Stale: i%2 == 0}, Stock{300, 300})
		state := func() string { return fmt.Sprint(w.blocks, w.connectors, w.furniture, w.count, w.itemCount, w.Stock) }
		var marks []Mark
		var states []string
		for step := range 1500 {
			if step%100 == 0 {
				marks, states = append(marks, w.Mark()), append(states, state())
			}
			a, before := randomAction(r, 0, 7), w.BlockCount()
			if w.Apply(a) != Allowed {
				continue
			}
			if w.BlockCount() < before-1 {
				collapses++
			}
			for s, b := range settled(w) {
				if b != w.blocks[s] || b.Support == 0 {
					t.Fatalf("after %s, %v has %d, not %d", a, s, w.blocks[s].Support, b.Support)
				}
			}
		}
		for i, mark := range slices.Backward(marks) {
			w.UndoTo(mark)
			if state() != states[i] {
				t.Fatalf("undo differs at step %d", 100*i)
			}
		}
	}
	if collapses < 20 {
		t.Errorf("only %d collapses were tried", collapses)
	}
}

func TestActionsReadBackAsWritten(t *testing.T) {
	actions, problem := stock.ReadScript("// a house\r\n\r\n\tPUT  Roof -5.0 +5 0 HP=2 rot=5 // turned\r\ndamage 0 2.5 −2.5", Action{})
	if got := fmt.Sprint(actions); problem != nil || got != "[put roof -5 5 0 rot=1 hp=2 damage 0 2.5 -2.5]" || actions[1].Line != 4 {
		t.Errorf("got %s, %v", got, problem)
	}
}

func TestBadScripts(t *testing.T) {
	for script, want := range map[string]string{
		"\nplcae floor 0 0 0":            `Line 2: unknown action "plcae"; did you mean place?`,
		"place flor 0 0 0":               `Line 1: unknown piece "flor"; did you mean floor?`,
		"place 창문 0 2.5 2.5":             `Line 1: unknown piece "창문"; did you mean window?`,
		"place floor 0 0":                "Line 1: the line ends too soon; write place PIECE X Y Z",
		"place wall 0 2,5 2,5":           `Line 1: "2,5" is not a number`,
		"put floor 10005 0 0":            `Line 1: "10005" is too far out`,
		"put floor 0 0 0 hp=4":           `Line 1: "hp=4" must be from hp=1 to hp=3`,
		"put floor 0 0 0 0":              `Line 1: unknown word "0"`,
		"remove 0 0 0 hp=1":              `Line 1: "hp=1" is one word too many`,
		strings.Repeat("\n", MaxLines+1): "Line 1000001: a script may have at most 1000000 lines",
	} {
		if _, problem := stock.ReadScript(script, Action{}); problem == nil || !strings.HasPrefix(problem.Message().English(), want) {
			t.Errorf("got %v, want %s", problem, want)
		}
	}
}

func TestTooMuchFurnitureIsRefusedAsFurniture(t *testing.T) {
	w, _ := build(t, Options{}, "put floor 0 0 0")
	w.itemCount = MaxBlocks
	got := w.Apply(Action{Block: stock.Find("lamp").New(0)}).Reason().English()
	if !strings.Contains(got, "100,000 pieces of furniture") {
		t.Error(got)
	}
}

func TestALineWithASlipIsNoTitle(t *testing.T) {
	for _, line := range []string{"place floor 5 O 0", "moveFoward", "plcae floor", "Place Floor", "floor 0 0 0", "Build(floor)", "// My house", "PUT floor l O 0"} {
		if !IsScriptLine(line) {
			t.Errorf("%q could be skipped", line)
		}
	}
	for _, line := range []string{"Open plan house", "# House 1", "my first house", "집 짓기", "Take a look at this:", "Cottage"} {
		if IsScriptLine(line) {
			t.Errorf("%q is taken for an action", line)
		}
	}
}
