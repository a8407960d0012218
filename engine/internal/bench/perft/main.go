// Checks the deep perft counts, and times the search beside the plain one that the tests use as their oracle.
package main

import (
	"fmt"
	"log"
	"strings"
	"time"

	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/srs"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/srs/plain"
)

const (
	leastRatio  = 5
	racedLength = 5 // the plain search would take minutes over six pieces
)

func timed(search func([]srs.Piece) uint64, queue []srs.Piece) (uint64, float64) {
	start := time.Now()
	return search(queue), time.Since(start).Seconds()
}

func main() {
	log.SetFlags(0)
	fmt.Printf("\n%-8s %12s %9s   %-6s %9s %9s %6s\n", "perft", "count", "time", "raced", "ours", "plain", "ratio")
	for _, known := range []struct {
		letters string
		count   uint64
	}{{"IIIIII", 33_325_345}, {"IOLJSZ", 67_002_200}} {
		var queue []srs.Piece
		for _, letter := range known.letters {
			queue = append(queue, srs.Piece(strings.IndexRune(srs.Letters, letter)))
		}
		count, whole := timed(new(srs.Field).Perft, queue)
		ours, ourTime := timed(new(srs.Field).Perft, queue[:racedLength])
		theirs, theirTime := timed(new(plain.Grid).Perft, queue[:racedLength])
		fmt.Printf("%-8s %12d %7.2f s   %-6s %7.2f s %7.2f s %6.1f\n", known.letters, count, whole, known.letters[:racedLength], ourTime, theirTime, theirTime/ourTime)
		if count != known.count || ours != theirs {
			log.Fatalf("the count should be %d; for %d pieces the two searches count %d and %d", known.count, racedLength, ours, theirs)
		}
		if theirTime < leastRatio*ourTime {
			log.Fatal("a target is missed")
		}
	}
}
