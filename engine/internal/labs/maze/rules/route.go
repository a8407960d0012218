package rules

import (
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// Cost is a length in parts of Unit, so that diagonals need no floating point.
type Cost int64

// Their ratio is so close to √2 that any two routes within MaxSide compare as they would exactly.
const (
	Unit     Cost = 93222358
	diagonal Cost = 131836323
)

// Decimal writes a cost, rounded to so many places, without zeros at its end.
func (c Cost) Decimal(places int) string {
	scale := Cost(1)
	for range places {
		scale *= 10
	}
	n := c/Unit*scale + (c%Unit*scale+Unit/2)/Unit
	whole := strconv.Itoa(int(n / scale))
	fraction := strconv.Itoa(int(scale + n%scale))[1:] // with its leading zeros
	return strings.TrimRight(whole+"."+strings.TrimRight(fraction, "0"), ".")
}

// MoveCost is the cost of a move that enters p.
func (g *Grid) MoveCost(p Pos, d Dir) Cost {
	return Cost(g.Price(p)) * (Unit + Cost(d%2)*(diagonal-Unit))
}

// Route is a sequence of moves from the start.
type Route []Dir

// Trace calls visit with the start and then with each tile that the route enters.
func (g *Grid) Trace(route Route, visit func(Pos)) {
	p := g.Start
	visit(p)
	for _, d := range route {
		p = g.Next(p, d)
		visit(p)
	}
}

// RouteCost adds up a route's moves.
func (g *Grid) RouteCost(route Route) (cost Cost) {
	p := g.Start
	for _, d := range route {
		p = g.Next(p, d)
		cost += g.MoveCost(p, d)
	}
	return cost
}

// Window is a rectangle of cells.
type Window struct{ Top, Left, Rows, Cols int }

// Has reports whether a cell lies in w.
func (w *Window) Has(row, col int) bool {
	return uint(row-w.Top) < uint(w.Rows) && uint(col-w.Left) < uint(w.Cols)
}

// Corners visits the cells of a window where a route enters, turns and leaves, with the moves into and out of each.
func (g *Grid) Corners(route Route, w *Window, visit func(row, col int, in, out Dir, leaves bool)) {
	row, col := g.Cell(g.Start)
	enters := true
	for i := 0; len(route) > 0 && i <= len(route); i++ {
		in, out := route[max(i-1, 0)], route[min(i, len(route)-1)]
		dr, dc := out.Front()
		if w.Has(row, col) {
			leaves := i == len(route) || !w.Has(row+dr, col+dc)
			if enters || leaves || in != out {
				visit(row, col, in, out, leaves)
			}
			enters = leaves
		}
		row, col = row+dr, col+dc
	}
}

// MoveLetters spell a reader's moves, by Dir. The diagonals are the keys at the corners of a keyboard's WASD.
const MoveLetters = "UQLZDCRE"

// ReadMoves reads letters. Dots, commas and white space say nothing.
func ReadMoves(letters string) (route Route, problem *words.Problem) {
	for i, letter := range []rune(strings.ToLower(letters)) {
		if d := strings.IndexRune("uqlzdcre", letter); d >= 0 {
			route = append(route, Dir(d))
		} else if !strings.ContainsRune("., \t\r\n", letter) {
			return nil, words.BadOption("walk", unknownMove.With(words.Quote(string(letter)), i+1))
		}
	}
	return route, nil
}
