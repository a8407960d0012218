package maze

import (
	"math/bits"
	"strings"
	"unsafe"

	"github.com/stepgrid/stepgrid/engine/internal/text"
)

// A loop's turn is dear in Go's wasm, and a large maze is read and written many times over. These take eight bytes a turn.

const ones, highs = 0x0101010101010101, 0x8080808080808080

// wordAt is the eight bytes from i on, in any order. They must exist.
func wordAt(s string, i int) uint64 {
	return *(*uint64)(unsafe.Add(unsafe.Pointer(unsafe.StringData(s)), i))
}

// rowsOf is text.Rows, but quicker for a text that needs no cleaning.
func rowsOf(input string, limit int) (rows []text.Line) {
	for number, rest := 1, input; rest != "" && len(rows) <= limit; number++ {
		n := 0
		for n+8 <= len(rest) && ((wordAt(rest, n)-' '*ones)|wordAt(rest, n))&highs == 0 {
			n += 8
		}
		for n < len(rest) && rest[n]-' ' < 0x80-' ' {
			n++
		}
		row := rest[:n]
		rest = strings.TrimPrefix(rest[n:], "\r")
		if rest != "" && rest[0] != '\n' || n > 0 && (row[0] == ' ' || text.IsFence(row)) {
			return text.Rows(input, limit)
		}
		if rest = rest[min(len(rest), 1):]; n > 0 {
			rows = append(rows, text.Line{Number: number, End: len(input) - len(rest), Text: row})
		}
	}
	return rows
}

// tally adds each byte of the rows to count, so many times. Most rows hold only the two symbols that were met last.
func tally(count *[256]int, rows []text.Line, times int) {
	var a, b byte = 0, 1
	for _, row := range rows {
		for s := row.Text; s != ""; {
			n, notA := 0, 0
			for allA, allB := uint64(a)*ones, uint64(b)*ones; n+8 <= len(s); n += 8 {
				x, y := wordAt(s, n)^allA, wordAt(s, n)^allB
				if x, y = (x&^highs+^uint64(highs)|x)&highs, y&^highs+^uint64(highs)|y; x&y != 0 {
					break
				}
				notA += bits.OnesCount64(x)
			}
			count[a] += (n - notA) * times
			count[b] += notA * times
			for end := min(n+8, len(s)); n < end; n++ {
				if count[s[n]] += times; s[n] != a && s[n] != b {
					a, b = b, s[n]
				}
			}
			s = s[n:]
		}
	}
}

// translate replaces each byte by its entry in a table, and returns the bits that any of those has.
func translate(all []byte, table *[256]byte) (anyBits byte) {
	by, i := uncheck(table[:]), 0
	for ; i+8 <= len(all); i += 8 {
		word := (*uint64)(unsafe.Pointer(&all[i]))
		part := func(shift uint) uint64 { return uint64(*by.at(int(*word >> shift & 0xff))) << shift }
		w := part(0) | part(8) | part(16) | part(24) | part(32) | part(40) | part(48) | part(56)
		*word, w = w, w|w>>32
		w |= w >> 16
		anyBits |= byte(w | w>>8)
	}
	for ; i < len(all); i++ {
		all[i] = table[all[i]]
		anyBits |= all[i]
	}
	return anyBits
}
