package maze

import (
	"math/bits"
	"strings"
	"unsafe"

	"github.com/stepgrid/stepgrid/engine/internal/text"
)

// A loop's turn is dear in Go's wasm, and a large maze is read and written many times over. These take whole words a turn.

const ones, highs = 0x0101010101010101, 0x8080808080808080

// wordAt is the eight bytes from i on, in any order. They must exist.
func wordAt(s string, i int) uint64 {
	return *(*uint64)(unsafe.Add(unsafe.Pointer(unsafe.StringData(s)), i))
}

// rowsOf is text.Rows, but quicker for a text that needs no cleaning.
func rowsOf(input string, limit int) (rows []text.Line) {
	for number, rest := 1, input; rest != "" && len(rows) <= limit; number++ {
		n := 0
		odd := func(i int) uint64 { return wordAt(rest, i) - ' '*ones | wordAt(rest, i) }
		for n+32 <= len(rest) && (odd(n)|odd(n+8)|odd(n+16)|odd(n+24))&highs == 0 {
			n += 32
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

// differs has the high bit of each byte of a word that is not the byte that fills the other.
func differs(word, filled uint64) uint64 {
	x := word ^ filled
	return (x&^highs + ^uint64(highs) | x) & highs
}

// commonest guesses a row's two usual symbols from a part of it that the last guess failed on at once.
func commonest(part string) (a, b byte) {
	a, b = part[0], part[0]
	for i := 1; i < len(part) && b == a; i++ {
		b = part[i]
	}
	return a, b
}

// tally adds each byte of the rows to count, so many times. Most rows hold only the two symbols that were met last.
func tally(count *[256]int, rows []text.Line, times int) {
	var a, b byte = 0, 1
	for _, row := range rows {
		for s := row.Text; s != ""; {
			n, notA := 0, 0
			for allA, allB := uint64(a)*ones, uint64(b)*ones; n+16 <= len(s); n += 16 {
				first, second := wordAt(s, n), wordAt(s, n+8)
				x, y := differs(first, allA), differs(second, allA)
				if x&differs(first, allB)|y&differs(second, allB) != 0 {
					break
				}
				notA += bits.OnesCount64(x | y>>1)
			}
			count[a] += (n - notA) * times
			count[b] += notA * times
			slow := s[n:min(n+16, len(s))]
			for i := range len(slow) {
				count[slow[i]] += times
			}
			if n == 0 {
				a, b = commonest(slow)
			}
			n += len(slow)
			s = s[n:]
		}
	}
}

// translate replaces each byte by its entry in a table, and returns the bits that any of those has.
// It is quickest for the two symbols of common, which it keeps up to date.
func translate(all []byte, table *[256]byte, common *[2]byte) (anyBits byte) {
	for len(all) > 0 {
		n, a, b := 0, common[0], common[1]
		allA, allB, forA, toB := uint64(a)*ones, uint64(b)*ones, uint64(table[a])*ones, uint64(table[a]^table[b])
		var made uint64
		for words := uncheck(all).first; n+16 <= len(all); n += 16 {
			pair := (*[2]uint64)(unsafe.Add(words, n))
			x, y := differs(pair[0], allA), differs(pair[1], allA)
			if x&differs(pair[0], allB)|y&differs(pair[1], allB) != 0 {
				break
			}
			x, y = forA^x>>7*toB, forA^y>>7*toB
			pair[0], pair[1], made = x, y, made|x|y
		}
		made |= made >> 32
		made |= made >> 16
		anyBits |= byte(made | made>>8)
		slow := all[n:min(n+16, len(all))]
		if n == 0 {
			common[0], common[1] = commonest(unsafe.String(&slow[0], len(slow)))
		}
		for i, c := range slow {
			slow[i] = table[c]
			anyBits |= table[c]
		}
		all = all[n+len(slow):]
	}
	return anyBits
}
