// Package deflate writes gzip files that are smaller than the standard library's. It weighs every way to cover
// the data with matches by the bits that it takes, and starts a new block where the data changes its kind.
//
// It knows RFC 1951 and RFC 1952, and nothing of what it compresses.
package deflate

import (
	"encoding/binary"
	"hash/crc32"
)

// gzipHeader has no name and no time, so the same data always gives the same file.
const gzipHeader = "\x1f\x8b\x08\x00\x00\x00\x00\x00\x02\xff"

// Gzip compresses data.
func Gzip(data []byte) []byte {
	p := parser{data: data, matches: findMatches(data)}
	w := bitWriter{bytes: []byte(gzipHeader)}
	blocks := p.blocks()
	for i, b := range blocks {
		w.writeBlock(p.refine(b), i == len(blocks)-1)
	}
	out := binary.LittleEndian.AppendUint32(w.finish(), crc32.ChecksumIEEE(data))
	return binary.LittleEndian.AppendUint32(out, uint32(len(data)))
}
