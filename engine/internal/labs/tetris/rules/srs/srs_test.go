package srs_test

import (
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/srs"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/srs/plain"
)

// The counts are cobra-movegen's. The benchmark checks those of six pieces.
func TestPerftMeetsThePublishedCounts(t *testing.T) {
	for letters, counts := range map[string][]uint64{
		"IIIII": {17, 289, 5069, 92_025, 1_725_571},
		"IOLJS": {17, 153, 5266, 188_374, 3_497_187},
	} {
		var queue []srs.Piece
		for i, want := range counts {
			queue = append(queue, srs.Piece(strings.IndexByte(srs.Letters, letters[i])))
			if got := new(srs.Field).Perft(queue); got != want {
				t.Errorf("%s: got %d, want %d", letters[:i+1], got, want)
			}
			if i < 3 && new(plain.Grid).Perft(queue) != want {
				t.Errorf("%s: the plain search does not count %d", letters[:i+1], want)
			}
		}
	}
}

func gridOf(f srs.Field) (g plain.Grid) {
	for y := range g {
		for x := range g[y] {
			g[y][x] = f[x]>>y&1 == 1
		}
	}
	return g
}

// Rubble of any height and density has tucks, spins, clears and blocked spawns.
func TestRestingPlacesAgreeWithThePlainSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	hidden := 0
	clears := 0
	for range 6000 {
		var field srs.Field
		height := 1 + r.IntN(24)
		density := r.Float64()
		for y := range height {
			hole := r.IntN(srs.Width)
			for x := range field {
				if x != hole && r.Float64() < density*(1.2-float64(y)/float64(height)) {
					field[x] |= 1 << y
				}
			}
		}
		grid := gridOf(field)
		piece := srs.Piece(r.IntN(len(srs.Letters)))
		got := map[plain.Cover]bool{}
		places := field.RestingPlaces(piece)
		places.Each(piece, func(p srs.Pose) {
			cover := plain.CoverOf(p)
			next := field
			got[cover] = true
			if field[cover[3].X]>>cover[3].Y != 0 {
				hidden++
			}
			clears += next.Lock(p)
			if gridOf(next) != grid.Locked(cover) {
				t.Fatalf("%x locks %+v wrongly", field, p)
			}
		})
		if want := grid.RestingPlaces(piece); !maps.Equal(got, want) || places.Count() != len(want) {
			t.Fatalf("%c on %x: %d places, want %d", srs.Letters[piece], field, places.Count(), len(want))
		}
	}
	if hidden < 1000 || clears < 20 {
		t.Errorf("only %d places under an overhang and %d cleared rows were tried", hidden, clears)
	}
}
