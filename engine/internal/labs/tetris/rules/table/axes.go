package table

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

// doubtsAxes reports whether a text gives a sign that its points are not an x and a y that points down.
// With the row first, or with y pointing up, the same numbers are the mirror images of these bricks.
func (r *reader) doubtsAxes(bricks []brick) bool {
	for _, b := range bricks {
		if !b.rotations[0].paired {
			return false
		}
	}
	right, mirrored, other := r.countNames(bricks)
	switch {
	case mirrored > right+other:
		return true
	case right > mirrored+other:
		return false
	}
	return !bricks[0].rotations[0].keyed && r.putsRowsFirst(bricks[len(bricks)-1].rotations[0].line)
}

// countNames compares each J, L, S and Z with the name that the text gives before it.
func (r *reader) countNames(bricks []brick) (right, mirrored, other int) {
	const letters, mirrors = "JLSZ", "LJZS"
	from := 0
	for _, b := range bricks {
		first := b.rotations[0]
		letter := (&rules.Rotations{first.blocks, first.blocks, first.blocks, first.blocks}).Tetromino()
		if i := strings.Index(letters, letter); letter != "" && i >= 0 {
			switch r.nameOf(b, min(from, first.from)) {
			case letters[i]:
				right++
			case mirrors[i]:
				mirrored++
			default:
				other++
			}
		}
		from = r.endOfLabel(b.rotations[len(b.rotations)-1].from)
	}
	return right, mirrored, other
}

// nameOf finds a brick's letter in a comment at the end of its lines, or else in the text that leads up to it.
func (r *reader) nameOf(b brick, from int) byte {
	first, last := b.rotations[0].from, b.rotations[len(b.rotations)-1].from
	if letter := lastLetterIn(r.source[from:first]); letter != 0 {
		return letter
	}
	return lastLetterIn(r.source[min(first, last):r.endOfLabel(last)])
}

// endOfLabel is the offset past the comment that ends a rotation's line, or the rotation's own if there is none.
func (r *reader) endOfLabel(from int) int {
	line := nearby(r.source[from:])
	if strings.Contains(line, "//") || strings.Contains(line, "#") || strings.HasSuffix(line, "*/") {
		return from + len(line)
	}
	return from
}

// lastLetterIn finds the last tetromino that some text names, as in "L", TET_L or LBlock, or gives 0.
func lastLetterIn(s string) byte {
	isUpper := func(i int) bool { return i >= 0 && i < len(s) && s[i] >= 'A' && s[i] <= 'Z' }
	isLower := func(i int) bool { return i < len(s) && s[i] >= 'a' && s[i] <= 'z' }
	for i := len(s) - 1; i >= 0; i-- {
		endsWord := !isLower(i+1) && (!isUpper(i+1) || isLower(i+2))
		if strings.IndexByte(rules.Letters, s[i]) >= 0 && !isUpper(i-1) && endsWord {
			return s[i]
		}
	}
	return 0
}

var rowFirstPairs = [][2]string{
	{"row", "col"}, {"row", "column"}, {"r", "c"}, {"dr", "dc"},
	{"y", "x"}, {"dy", "dx"}, {"행", "열"},
}

// putsRowsFirst reports whether a text writes a pair such as (row, col) more often than the other way round.
// A comment below the table's last line is about something else.
func (r *reader) putsRowsFirst(lastLine int) bool {
	lead := 0
	for i, line := range strings.Split(strings.ToLower(r.source), "\n") {
		if i >= lastLine && strings.HasPrefix(line, "//") {
			continue
		}
		items := strings.Split(strings.ReplaceAll(line, "int ", ""), ",")
		for j := 1; j < len(items); j++ {
			before, after := namesIn(items[j-1]), namesIn(items[j])
			if len(before) == 0 || len(after) == 0 {
				continue
			}
			first := before[len(before)-1]
			second := after[0]
			if slices.Contains(rowFirstPairs, [2]string{first, second}) {
				lead++
			}
			if slices.Contains(rowFirstPairs, [2]string{second, first}) {
				lead--
			}
		}
	}
	return lead > 0
}

func namesIn(s string) []string {
	return strings.FieldsFunc(s, func(c rune) bool { return strings.ContainsRune(separators+".", c) })
}
