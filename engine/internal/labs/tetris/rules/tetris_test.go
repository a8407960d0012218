package rules

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
)

// cellBits is the cells without their place or order.
func cellBits(cells [4]Point) (bits uint16) {
	left, top := 9, 9
	for _, c := range cells {
		left, top = min(left, c.X), min(top, c.Y)
	}
	for _, c := range cells {
		bits |= 1 << (4*(c.Y-top) + c.X - left)
	}
	return bits
}

func TestEachRotationIsAQuarterTurnCounterClockwise(t *testing.T) {
	distinct := map[uint16]bool{}
	for brick, rotations := range Shape {
		for rot, cells := range rotations {
			distinct[cellBits(cells)] = true
			turned := cells
			for i, c := range cells {
				turned[i] = Point{c.Y, -c.X}
			}
			if cells[0] != (Point{}) || cellBits(turned) != cellBits(rotations[(rot+1)%4]) {
				t.Errorf("brick %d, rotation %d", brick, rot)
			}
		}
	}
	if len(distinct) != 19 {
		t.Errorf("%d fixed tetrominoes, but there are 19", len(distinct))
	}
}

var (
	textbook  = Setup{Bricks: NewBricks(Shape)}
	guideline = Setup{Bricks: GuidelineBricks(), Guideline: true}
)

func start(t rapid.TB, setup Setup, board string, cols, rows int, queue string) *Game {
	t.Helper()
	b := NewBoard(cols, rows, 0)
	if setup.Guideline {
		b = NewBoard(cols, rows, HiddenRows)
	}
	bricks, queueProblem := ReadQueue(queue, setup.Bricks)
	if _, problem := b.Read(strings.ReplaceAll(board, " ", "\n")); problem != nil || queueProblem != nil {
		t.Fatal(problem, queueProblem)
	}
	g := NewGame(setup, b, bricks, 1)
	return &g
}

// press returns the last attempt.
func press(t rapid.TB, g *Game, replay string) (last Attempt) {
	t.Helper()
	moves, problem := ReadMoves(replay, Move{}, g.Guideline)
	if problem != nil {
		t.Fatal(problem)
	}
	for _, move := range moves {
		for i := int32(0); i < move.Count && !g.Ended(); i++ {
			g.Press(move.Key, &last)
		}
	}
	return last
}

func play(t rapid.TB, board string, cols, rows int, queue, replay string) *Game {
	t.Helper()
	g := start(t, textbook, board, cols, rows, queue)
	press(t, g, replay)
	return g
}

func TestGames(t *testing.T) {
	for _, c := range []struct {
		name, board, queue, moves, want string
		score                           int
		over                            bool
	}{
		{name: "one line", queue: "IIO", moves: "3LX RX 4RX", want: "________OO", score: 1},
		{name: "four lines", board: strings.Repeat("#########.\n", 4), queue: "I", moves: "A5RX", score: 20},
		{
			name:  "lines with a gap between",
			board: "XXXXXXXXX_ _XXXXXXXX_ XXXXXXXXX_",
			queue: "I",
			moves: "A5RX",
			want:  "_________I _XXXXXXXXI",
			score: 3,
		},
		{
			name:  "an upright I cannot turn at the right wall",
			queue: "I",
			moves: "A9RAX",
			want:  "_________I _________I _________I _________I",
		},
		{
			name:  "gravity takes 20 ticks a row, and one more fall locks",
			queue: "O",
			moves: "340T",
			want:  "____OO____ ____OO____",
		},
		{name: "a tick short of that", queue: "O", moves: "339T"},
		{name: "clockwise undoes anticlockwise", queue: "T", moves: "ACFX", want: "____T_____ ___TTT____"},
		{
			name:  "no room for the new brick",
			queue: strings.Repeat("O", 12),
			moves: "12X",
			want:  strings.TrimSpace(strings.Repeat("____OO____ ", 18)),
			over:  true,
		},
	} {
		g := play(t, c.board, 10, 20, c.queue, c.moves)
		if got := strings.Join(g.Board.Lines(), " "); got != c.want || g.Score != c.score || g.Over != c.over {
			t.Errorf("%s: board %q, score %d, over %v", c.name, got, g.Score, g.Over)
		}
	}
}

func TestAClearBlanksTheTopRow(t *testing.T) {
	g := play(t, "X_____\nX_____\nX_____\nX_____\nX____X", 6, 5, "I", "X")
	if diff := cmp.Diff([]string{"X_____", "X_____", "X_____", "X_____"}, g.Board.Lines()); diff != "" {
		t.Error(diff)
	}
}

// plainGame keeps rows as strings, and shares only the table with the real game.
func plainGame(cols, rows int, queue, keys string) (board []string, lines int) {
	board = slices.Repeat([]string{strings.Repeat("_", cols)}, rows)
	x := cols / 2
	y := 3
	rot := 0
	fits := func(x, y, rot int) bool {
		return !slices.ContainsFunc(Shape[strings.IndexByte(Letters, queue[0])][rot%4][:], func(d Point) bool {
			return x+d.X < 1 || x+d.X > cols || y+d.Y < 1 || y+d.Y > rows || board[y+d.Y-1][x+d.X-1] != '_'
		})
	}
	for _, key := range strings.ReplaceAll(keys, "X", strings.Repeat("d", rows)+"D") {
		if queue == "" || !fits(x, y, rot) {
			break
		}
		by := map[rune][3]int{'L': {-1, 0, 0}, 'R': {1, 0, 0}, 'D': {0, 1, 0}, 'd': {0, 1, 0}, 'A': {0, 0, 1}, 'C': {0, 0, 3}}[key]
		if fits(x+by[0], y+by[1], rot+by[2]) {
			x += by[0]
			y += by[1]
			rot += by[2]
		} else if key == 'D' {
			for _, d := range Shape[strings.IndexByte(Letters, queue[0])][rot%4] {
				row := board[y+d.Y-1]
				board[y+d.Y-1] = row[:x+d.X-1] + queue[:1] + row[x+d.X:]
			}
			board = slices.DeleteFunc(board, func(row string) bool { return !strings.Contains(row, "_") })
			for ; len(board) < rows; lines++ {
				board = slices.Insert(board, 0, strings.Repeat("_", cols))
			}
			queue = queue[1:]
			x = cols / 2
			y = 3
			rot = 0
		}
	}
	for len(board) > 0 && strings.Trim(board[0], "_") == "" {
		board = board[1:]
	}
	return board, lines
}

func TestAgreesWithAPlainGame(t *testing.T) {
	cleared := 0
	proptest.Check(t, func(t *rapid.T) {
		cols := rapid.IntRange(4, 6).Draw(t, "cols")
		queue := rapid.StringMatching(`[IOSZJLT]{20}`).Draw(t, "queue")
		keys := rapid.StringMatching(`([LRDAC]{0,5}X){20}`).Draw(t, "keys")
		g := play(t, "", cols, 16, queue, keys)
		board, lines := plainGame(cols, 16, queue, keys)
		if !slices.Equal(board, g.Board.Lines()) || lines != g.Lines {
			t.Fatalf("got %v and %d lines, want %v and %d", g.Board.Lines(), g.Lines, board, lines)
		}
		cleared += lines
	})
	if cleared < 20 {
		t.Errorf("only %d lines were cleared, which is too few to test clearing", cleared)
	}
}

func TestBadMoves(t *testing.T) {
	for replay, want := range map[string]string{
		"LX\n3LQ":                  `moves: Line 2: unknown move "Q" in column 3`,
		"LH":                       "moves: Line 1: H in column 2 is hold",
		"L12":                      "moves: Line 1: the number that ends in column 3 needs a move",
		"3 L":                      "moves: Line 1: the number that ends in column 1 needs a move",
		"0L":                       "moves: Line 1: the repeat count in column 1 must be at least 1",
		"99999999999999999999999T": "moves: Line 1: at column 24 the replay passes the limit",
		"6000000T6000000T":         "moves: Line 1: at column 16 the replay passes the limit",
	} {
		if _, problem := ReadMoves(replay, Move{}, false); problem == nil || !strings.HasPrefix(problem.Message().English(), want) {
			t.Errorf("%q: got %v, want %s", replay, problem, want)
		}
	}
}

func TestBadBoards(t *testing.T) {
	for board, want := range map[string]string{
		"XXX_\nXX_":                 "Line 2: this row has 3 cells, but the well is 4 wide",
		"\nXX?_":                    `Line 2: unknown symbol "?" in column 3`,
		strings.Repeat("XXX_\n", 5): "Line 5: the board has more rows than the well",
	} {
		b := NewBoard(4, 4, 0)
		if _, problem := b.Read(board); problem == nil || !strings.HasPrefix(problem.Message().English(), want) {
			t.Errorf("%q: got %v, want %s", board, problem, want)
		}
	}
}
