package vm

import (
	"slices"
	"unsafe"
)

// wholePage is a page of memory.
type wholePage struct {
	bytes   [pageSize]byte
	isUnset [pageSize / 8]byte
}

const (
	wholePageSize = int(unsafe.Sizeof(wholePage{}))
	wordSize      = 8
)

var blank = page{whole: &wholePage{}}

// page is a copy of one, which is never changed, so snapshots share it. One that is nil is all zeros.
// A map's counts, or a grid's front, change a few words of every page, so a copy may be an earlier one with patches.
type page struct {
	whole   *wholePage
	patches []patch
}

type patch struct {
	at   uint16
	word [wordSize]byte
}

func orBlank(p *page) *page {
	if p == nil {
		return &blank
	}
	return p
}

// next copies a page that has changed since this copy was made.
func (p *page) next(bytes *[pageSize]byte, isUnset *[pageSize / 8]byte) *page {
	const mostPatches = pageSize / wordSize / 4
	var patches [mostPatches]patch
	count, isAlike := 0, *isUnset == p.whole.isUnset
	for at := 0; at < pageSize && isAlike; at += wordSize {
		word := [wordSize]byte(bytes[at:])
		if word == [wordSize]byte(p.whole.bytes[at:]) {
			continue
		}
		if isAlike = count < mostPatches; isAlike {
			patches[count] = patch{uint16(at), word}
			count++
		}
	}
	switch {
	case !isAlike:
		return &page{whole: &wholePage{*bytes, *isUnset}}
	case slices.Equal(patches[:count], p.patches):
		return p
	}
	return &page{p.whole, slices.Clone(patches[:count])}
}

func (p *page) copyTo(bytes *[pageSize]byte, isUnset *[pageSize / 8]byte) {
	*bytes, *isUnset = p.whole.bytes, p.whole.isUnset
	for _, patch := range p.patches {
		*(*[wordSize]byte)(bytes[patch.at:]) = patch.word
	}
}

// sizeAfter is what a copy adds to an earlier one.
func (p *page) sizeAfter(before *page) (size int) {
	if p == before {
		return 0
	}
	if p.whole != before.whole {
		size = wholePageSize
	}
	return size + int(unsafe.Sizeof(*p)) + len(p.patches)*int(unsafe.Sizeof(patch{}))
}

// shareBlocks copies the table of blocks in chunks, but for those that the last copy has.
func shareBlocks(blocks []Block, last [][]Block) (chunks [][]Block) {
	const length = 256
	for chunk := range slices.Chunk(blocks, length) {
		if i := len(chunks); i < len(last) && slices.Equal(chunk, last[i]) {
			chunks = append(chunks, last[i])
		} else {
			chunks = append(chunks, slices.Clone(chunk))
		}
	}
	return chunks
}
