package rules

import (
	"math/bits"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
)

// Nearly all of a large maze is two symbols, so these functions take eight or more of those at a time.

// A pair is two symbols, a and b, that one bit tells apart.
type pair struct {
	a, b           byte
	allA, toB, bit uint64
}

func pairOf(a, b byte) pair {
	return pair{a, b, uint64(a) * text.EachByte, uint64(a ^ b), uint64(bits.TrailingZeros8(a^b) % 8)}
}

// guessPair takes the first two symbols of a text.
func guessPair(s string) pair {
	a, b := s[0], s[0]
	for i := 1; i < len(s) && b == a; i++ {
		b = s[i]
	}
	return pairOf(a, b)
}

// sift has a one in each byte of a word that is b. If any byte is neither symbol, strays is not 0.
func sift(word, allA, toB, bit uint64) (isB, strays uint64) {
	word ^= allA
	isB = word >> (bit % 64) & text.EachByte
	return isB, word ^ isB*toB
}

// count passes the whole words of the two symbols that s starts with, and returns their length and how many are b.
func (p *pair) count(s string) (n, ofB int) {
	allA, toB, bit := p.allA, p.toB, p.bit
	for ; n+8 <= len(s); n += 8 {
		isB, strays := sift(text.EightAt(s, n), allA, toB, bit)
		if strays != 0 {
			break
		}
		ofB += bits.OnesCount64(isB)
	}
	return n, ofB
}

// replace passes the same words, and writes forA or forB for each of their bytes. out must have room.
func (p *pair) replace(out []byte, s string, forA, forB byte) (n int) {
	allA, toB, bit := p.allA, p.toB, p.bit
	allForA, toForB := uint64(forA)*text.EachByte, uint64(forA^forB)
	for ; n+text.Stretch <= len(s); n += text.Stretch {
		words := text.StretchAt(s, n)
		w, wStrays := sift(words[0], allA, toB, bit)
		x, xStrays := sift(words[1], allA, toB, bit)
		y, yStrays := sift(words[2], allA, toB, bit)
		z, zStrays := sift(words[3], allA, toB, bit)
		if wStrays|xStrays|yStrays|zStrays != 0 {
			break
		}
		made := (*[4]uint64)(uncheck(out).from(n).first)
		made[0], made[1], made[2], made[3] = allForA^w*toForB, allForA^x*toForB, allForA^y*toForB, allForA^z*toForB
	}
	for ; n+8 <= len(s); n += 8 {
		isB, strays := sift(text.EightAt(s, n), allA, toB, bit)
		if strays != 0 {
			break
		}
		*(*uint64)(uncheck(out).from(n).first) = allForA ^ isB*toForB
	}
	return n
}

// countBytes adds each byte of the rows to count, so many times.
func countBytes(count *[256]int, rows []text.Line, times int) {
	var usual pair
	for _, row := range rows {
		for s := row.Text; s != ""; {
			n, ofB := usual.count(s)
			count[usual.a] += (n - ofB) * times
			count[usual.b] += ofB * times
			slow := s[n:min(n+8, len(s))]
			for i := range len(slow) {
				count[slow[i]] += times
			}
			if n == 0 {
				usual = guessPair(slow)
			}
			s = s[n+len(slow):]
		}
	}
}

// A translator replaces bytes by their entries in a table.
type translator struct {
	table [256]byte
	met   [256]bool // the bytes that it has been given
	usual pair      // of those
}

// translate returns the bits that any byte which it has written has, and maybe those of an earlier text's usual pair.
func (t *translator) translate(out []byte, s string) (anyBits byte) {
	out = out[:len(s)]
	for s != "" {
		forA, forB := t.table[t.usual.a], t.table[t.usual.b]
		n := t.usual.replace(out, s, forA, forB)
		slow := s[n:min(n+8, len(s))]
		if n == 0 {
			t.usual = guessPair(slow)
		} else {
			t.met[t.usual.a] = true // the first pair is no guess, but two zeros
			anyBits |= forA | forB
		}
		for i := range len(slow) {
			t.met[slow[i]] = true
			out[n+i] = t.table[slow[i]]
			anyBits |= t.table[slow[i]]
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
	target := uncheck(out).from(len(out))
	plain := func(word uint64) uint64 { return '#'*text.EachByte + word&text.EachByte*('.'-'#') }
	for ; n+text.Stretch <= len(tiles); n += text.Stretch {
		words := text.StretchAt(tiles, n)
		made := (*[4]uint64)(target.from(n).first)
		made[0], made[1], made[2], made[3] = plain(words[0]), plain(words[1]), plain(words[2]), plain(words[3])
	}
	out = out[:len(out)+n]
	for ; n < len(tiles); n++ {
		out = append(out, Plain[tiles[n]&open])
	}
	return out
}
