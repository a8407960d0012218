package text

import "unsafe"

// Every byte of an input is read several times, and a page's engine has no instructions for many bytes
// at once. So the loops over long texts take eight bytes as one number.

// EachByte times a byte is eight of it.
const EachByte = 0x0101010101010101

// Stretch is how many bytes such a loop takes in a turn.
const Stretch = 32

// StretchAt is the Stretch bytes from i on, which must exist, in the processor's order.
func StretchAt(s string, i int) *[Stretch / 8]uint64 {
	return (*[Stretch / 8]uint64)(unsafe.Add(unsafe.Pointer(unsafe.StringData(s)), i))
}

// EightAt is the eight bytes from i on, likewise.
func EightAt(s string, i int) uint64 {
	return *(*uint64)(unsafe.Add(unsafe.Pointer(unsafe.StringData(s)), i))
}

// firstEight has the first byte of s in its lowest bits. The compiler makes one load of it.
func firstEight(s string) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}
