// Package random is the engine's only source of chance. Seeds are stored in
// links, so neither the generator nor its mapping to ranges may ever change.
package random

import "math/bits"

// Source is SplitMix64. A copy continues the same sequence.
type Source struct{ state uint64 }

// New starts the sequence of a seed.
func New(seed int) Source { return Source{uint64(seed)} }

func (s *Source) next() uint64 {
	s.state += 0x9e3779b97f4a7c15
	z := s.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1: the high word of a draw times n.
func (s *Source) Below(n int) int {
	high, _ := bits.Mul64(s.next(), uint64(n))
	return int(high)
}
