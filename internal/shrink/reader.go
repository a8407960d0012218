package shrink

import (
	"bytes"
	"encoding/binary"
)

// reader takes a module's bytes in order. Once it has failed it gives only zeros.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) take(n int) []byte {
	if r.failed || n < 0 || n > len(r.rest) {
		r.failed = true
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

// since is what it has read since its rest was start.
func (r *reader) since(start []byte) []byte { return start[:len(start)-len(r.rest)] }

func (r *reader) expect(wanted ...byte) {
	if !bytes.Equal(r.take(len(wanted)), wanted) {
		r.failed = true
	}
}

func (r *reader) number() int {
	n, length := binary.Uvarint(r.rest)
	if length <= 0 || r.take(length) == nil {
		r.failed = true
		return 0
	}
	return int(n)
}

// signed reads a number as wasm writes constants.
func (r *reader) signed() (n int) {
	for shift := 0; ; shift += 7 {
		b := r.take(1)
		if b == nil {
			return 0
		}
		n |= int(b[0]&0x7f) << shift
		if b[0] >= 0x80 {
			continue
		}
		if b[0]&signBit != 0 {
			n |= -1 << (shift + 7)
		}
		return n
	}
}
