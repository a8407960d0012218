package rules

import (
	"math/bits"
	"slices"
	"strings"
	"unsafe"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
)

// A large maze is read and written many times over, so these functions take eight bytes at a time.

const ones, highs = 0x0101010101010101, 0x8080808080808080

// wordAt is the eight bytes from i on, in any order. They must exist.
func wordAt(s string, i int) uint64 {
	return *(*uint64)(unsafe.Add(unsafe.Pointer(unsafe.StringData(s)), i))
}

// rowsOf is text.Rows, but quicker for a text that needs no cleaning.
func rowsOf(input string, limit int) (rows []text.Line) {
	for number, rest := 1, input; rest != "" && len(rows) <= limit; number++ {
		n := 0
		// The high bit of a byte is set if it is a control character or not ASCII.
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
		rest = rest[min(len(rest), 1):]
		if n > 0 {
			rows = append(rows, text.Line{Number: number, End: len(input) - len(rest), Text: row})
		}
	}
	return rows
}

// A pair is two symbols, a and b, that one bit tells apart.
type pair struct{ allA, toB, bit uint64 }

func pairOf(a, b byte) pair {
	return pair{
		allA: uint64(a) * ones,
		toB:  uint64(a ^ b),
		bit:  uint64(bits.TrailingZeros8(a^b) % 8),
	}
}

// sift has a one in each byte of a word that is b. If any byte is neither symbol, strays is not 0.
func (p pair) sift(word uint64) (isB, strays uint64) {
	word ^= p.allA
	isB = word >> (p.bit % 64) & ones
	return isB, word ^ isB*p.toB
}

// commonest guesses a row's two usual symbols from a part of it that the last guess failed on at once.
func commonest(part string) (a, b byte) {
	a, b = part[0], part[0]
	for i := 1; i < len(part) && b == a; i++ {
		b = part[i]
	}
	return a, b
}

// countBytes adds each byte of the rows to count, so many times.
// Most rows hold only the two symbols that were met last.
func countBytes(count *[256]int, rows []text.Line, times int) {
	var a, b byte = 0, 1
	for _, row := range rows {
		for s := row.Text; s != ""; {
			n, notA := 0, 0
			for usual := pairOf(a, b); n+16 <= len(s); n += 16 {
				x, xStrays := usual.sift(wordAt(s, n))
				y, yStrays := usual.sift(wordAt(s, n+8))
				if xStrays|yStrays != 0 {
					break
				}
				notA += bits.OnesCount64(x | y<<1)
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

// translate writes each byte's entry in a table, and returns the bits that any of those has.
// It is quickest for the two symbols of common, which it keeps up to date.
func translate(out []byte, s string, table *[256]byte, common *[2]byte) (anyBits byte) {
	out = out[:len(s)]
	for s != "" {
		n := 0
		a, b := common[0], common[1]
		forA := uint64(table[a]) * ones
		toB := uint64(table[a] ^ table[b])
		var made uint64
		usual := pairOf(a, b)
		target := uncheck(out).first
		for ; n+16 <= len(s); n += 16 {
			x, xStrays := usual.sift(wordAt(s, n))
			y, yStrays := usual.sift(wordAt(s, n+8))
			if xStrays|yStrays != 0 {
				break
			}
			x, y = forA^x*toB, forA^y*toB
			both := (*[2]uint64)(unsafe.Add(target, n))
			both[0], both[1] = x, y
			made |= x | y
		}
		made |= made >> 32
		made |= made >> 16
		anyBits |= byte(made | made>>8)
		slow := s[n:min(n+16, len(s))]
		if n == 0 {
			common[0], common[1] = commonest(slow)
		}
		for i := range len(slow) {
			out[n+i] = table[slow[i]]
			anyBits |= table[slow[i]]
		}
		out = out[n+len(slow):]
		s = s[n+len(slow):]
	}
	return anyBits
}

// appendPlain spells tiles as Plain does, which needs no table.
func appendPlain(out []byte, tiles string) []byte {
	out = slices.Grow(out, len(tiles))
	n := 0
	target := uncheck(out).from(len(out)).first
	plain := func(word uint64) uint64 { return '#'*ones + word&ones*('.'-'#') }
	for ; n+16 <= len(tiles); n += 16 {
		both := (*[2]uint64)(unsafe.Add(target, n))
		both[0] = plain(wordAt(tiles, n))
		both[1] = plain(wordAt(tiles, n+8))
	}
	out = out[:len(out)+n]
	for ; n < len(tiles); n++ {
		out = append(out, Plain[tiles[n]&open])
	}
	return out
}
