package rules

import (
	"math"
	"slices"
	"strings"
	"testing"
)

const tSlot = "XXXX______ XXX___XXXX XXXX_XXXXX"

func TestGuidelineGames(t *testing.T) {
	well := strings.Repeat("XXXXXXXXX_ ", 8)
	for _, c := range []struct {
		name, board, queue, moves, want string
		score                           int
	}{
		{name: "I and O appear in the middle, the rest one to the left", queue: "IOT", moves: "XXX",
			want: "____T_____ ___TTT____ ____OO____ ____OO____ ___IIII___", score: 2 * (19 + 18 + 16)},
		{name: "a soft drop scores 1 a row and does not lock", queue: "O", moves: "30D", score: 19},
		{name: "a T-spin double", board: tSlot, queue: "T", moves: "C18DCX", want: "XXXX______", score: 18 + 1200},
		{
			name:  "a shift is no spin",
			board: "_________X XXX___XXXX",
			queue: "T",
			moves: "X",
			want:  "____T____X",
			score: 38 + 100,
		},
		{
			name:  "a mini at the wall",
			board: "_XXXXXXXXX",
			queue: "T",
			moves: "3L18DCX",
			want:  "T_________ TT________",
			score: 18 + 200,
		},
		{
			name:  "a T-spin triple, by the fifth test",
			board: "XX________ X_________ X_XXXXXXXX X__XXXXXXX X_XXXXXXXX",
			queue: "T",
			moves: "16D2LCX",
			want:  "XX________ X_________",
			score: 16 + 1600,
		},
		{
			name:  "back-to-back, with a combo",
			board: well,
			queue: "II",
			moves: "C4RX C4RX",
			score: 2*(17+17) + 800 + 1200 + 50,
		},
		{
			name:  "a single ends back-to-back",
			board: well + "XXXXXXXXX_",
			queue: "II",
			moves: "C4RX C4RX",
			want:  "XXXXXXXXX_",
			score: 2*(17+17) + 800 + 1200 + 50,
		},
		{
			name:  "hold swaps once a turn, and the held piece comes last",
			queue: "IO",
			moves: "HH4LXX",
			want:  "OO________ OO_IIII___",
			score: 4 * 19,
		},
		{name: "the last piece cannot be held", queue: "I", moves: "HX", want: "___IIII___", score: 38},
		{name: "an upright I kicks off the wall", queue: "I", moves: "C9RAX", want: "______IIII", score: 38},
		{name: "a half turn does not kick", queue: "T", moves: "19DFX", want: "____T_____ ___TTT____", score: 19},
		{
			name:  "a row a second, then half a second to lock",
			queue: "O",
			moves: "1170T",
			want:  "____OO____ ____OO____",
		},
		{name: "a tick short of that", queue: "O", moves: "1169T"},
		{name: "15 resets", queue: "O", moves: "19D" + strings.Repeat("29TL29TR", 7) + "29TL 29T", score: 19},
		{
			name:  "and no more",
			queue: "O",
			moves: "19D" + strings.Repeat("29TL29TR", 8) + "T",
			want:  "____OO____ ____OO____",
			score: 19,
		},
	} {
		g := start(t, guideline, c.board, 10, 20, c.queue)
		press(t, g, c.moves)
		if got := strings.Join(g.Board.Lines(), " "); got != c.want || g.Score != c.score || g.Over {
			t.Errorf("%s: board %q, score %d, over %v", c.name, got, g.Score, g.Over)
		}
	}
}

func TestBlockOutAndLockOut(t *testing.T) {
	g := start(t, guideline, "", 10, 20, strings.Repeat("O", 20))
	press(t, g, "10X")
	if g.Over {
		t.Error("a piece still fits above the well")
	}
	press(t, g, "4LX")
	if g.Over {
		t.Error("it can be shifted off the stack")
	}
	press(t, g, "X")
	if !g.Over || !g.LockedOut {
		t.Error("one that locks wholly above the well ends the game")
	}
	g = start(t, guideline, strings.Repeat("____X_____ ", 19), 10, 20, "OO")
	press(t, g, "X")
	if !g.Over || g.LockedOut {
		t.Error("one that leaves the next no room ends the game")
	}
}

func TestTheLevelMultipliesAndQuickens(t *testing.T) {
	g := start(t, guideline, strings.Repeat("XXXXXXXXX_ ", 16), 10, 20, "IIII")
	for i, want := range []int{800, 1200 + 50, 1200 + 100, 2 * (1200 + 150)} {
		if got := press(t, g, "C4RX").Points; got != want {
			t.Errorf("clear %d scores %d, not %d", i, got, want)
		}
	}
	for level := 1; level <= fastestLevel; level++ {
		g.Lines = 10 * (level - 1)
		want := math.Pow(0.8-0.007*float64(level-1), float64(level-1))
		if got := float64(g.rowTime()) / ticksPerSecond / tickTime; math.Abs(got/want-1) > 1e-6 {
			t.Errorf("level %d: a row takes %g s, not %g", level, got, want)
		}
	}
}

func TestBagsHoldEachPieceOnceInAnyOrder(t *testing.T) {
	g := start(t, guideline, "", 10, 20, "")
	firsts := map[byte]int{}
	for bag := range slices.Chunk(append([]*Brick{g.Falling.Brick}, g.Coming(6999)...), 7) {
		var letters []byte
		for _, brick := range bag {
			letters = append(letters, brick.Letter)
		}
		firsts[letters[0]]++
		if string(slices.Sorted(slices.Values(letters))) != "IJLOSTZ" {
			t.Fatalf("a bag is %s", letters)
		}
	}
	for _, letter := range []byte(Letters) {
		if firsts[letter] < 105 || firsts[letter] > 180 {
			t.Errorf("%c opens %d of 1000 bags", letter, firsts[letter])
		}
	}
}

// A script has a letter for each thing that happens: L R D go down, l r d go up, X drops, and a dot is a tick.
func TestHandling(t *testing.T) {
	for _, c := range []struct {
		name           string
		das, arr, soft int
		script, want   string
	}{
		{"DAS, then ARR", 4, 2, 6, "L..........", "L3TL2TL2TL3T"},
		{"ARR 0 goes to the wall", 2, 0, 6, "R...", "RT3R2T"},
		{"a tap does not repeat", 4, 2, 6, "L...l...", "L6T"},
		{"the later of two sides wins, and the first keeps its charge", 3, 1, 6, "L...R..r.", "L2TLTR2TLT"},
		{"letting go of the first changes nothing", 3, 1, 6, "L.R.l..", "LTR2TRT"},
		{"the charge carries into the next piece", 3, 1, 6, "L...X.", "L2TLTXLT"},
		{"soft drop ×10 is a row in two ticks", 4, 2, 10, "D....d..", "DTD2TD3T"},
		{"soft drop ×41 is instant", 4, 2, 41, "D.", "19DT"},
	} {
		g := start(t, guideline, "", 10, 20, "OO")
		h := Handling{DAS: 1000 * c.das, ARR: 1000 * c.arr, SoftDrop: c.soft}
		var all []Key
		for _, event := range c.script {
			var keys []Key
			switch event {
			case '.':
				keys = h.Tick(g)
			case Capital(event):
				h.Set(Key(event), true)
				keys = []Key{Key(event)}
			default:
				h.Set(Key(Capital(event)), false)
			}
			press(t, g, Write(keys))
			all = append(all, keys...)
		}
		if got := Write(all); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

// The counts are solution-finder's. Each solution is played, key by key, under the game's own rules.
func TestPerfectClearsMeetThePublishedCounts(t *testing.T) {
	for _, c := range []struct {
		board, first string
		want         int
	}{
		{"XXXXX____X XXXXXX___X XXXXXXX__X XXXXXX___X", "", 514},
		{"XXXXX_____ XXXXXX____ XXXXXXX___ XXXXXX____", "I", 711},
	} {
		solved := 0
		for draw := range 7 * 7 * 7 * 7 {
			queue := []byte{Letters[draw%7], Letters[draw/7%7], Letters[draw/49%7], Letters[draw/343]}
			if len(slices.Compact(slices.Sorted(slices.Values(queue)))) == 4 && solves(t, start(t, guideline, c.board, 10, 20, c.first+string(queue))) {
				solved++
			}
		}
		if solved != c.want {
			t.Errorf("%s: %d solved, not %d", c.board, solved, c.want)
		}
	}
}

func solves(t *testing.T, g *Game) bool {
	solution, done := g.Finder().Work(math.MaxInt)
	if !done || solution == nil {
		return false
	}
	replay := g.Replay(solution)
	press(t, g, replay)
	if g.Board.Height() > 0 || g.Lines == 0 {
		t.Fatalf("%s leaves %v", replay, g.Board.Lines())
	}
	return true
}

func TestPerfectClearsOfOtherHeights(t *testing.T) {
	for _, c := range []struct {
		board, queue string
		lines        int
	}{
		{"", "OOOOO", 2}, {"", "OOOO", 0}, {"", "SSSSSSSSSS", 0}, {"", "", 4},
		{"XXXXXX____", "OI", 1}, {strings.Repeat("XXXXXXXXX_ ", 8), "ITI", 8},
	} {
		g := start(t, guideline, c.board, 10, 20, c.queue)
		solves(t, g)
		if g.Lines != c.lines {
			t.Errorf("%q with %q clears %d lines, not %d", c.board, c.queue, g.Lines, c.lines)
		}
	}
}
