// Package gifout writes an animated GIF a frame at a time. A frame holds only the
// pixels that changed, in a palette of its own; image/gif would keep every frame in memory.
package gifout

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"math/bits"
	"slices"
)

// Writer gathers frames of one size, which loop for ever. Its zero value is ready for use.
type Writer struct {
	out     []byte
	shown   []byte // the last frame's pixels
	delayAt int    // where in out the last frame's delay is
	indices []byte
}

func (w *Writer) words(values ...int) {
	for _, v := range values {
		w.out = binary.LittleEndian.AppendUint16(w.out, uint16(v))
	}
}

// Add shows an opaque picture, whose bounds start at the origin, for so many hundredths of a second.
func (w *Writer) Add(picture *image.RGBA, hundredths int) {
	const longestDelay, keepFrame, hasTransparency, hasPalette = 0xffff, 1 << 2, 1, 0x80
	first := w.shown == nil
	if first {
		w.out = append(w.out, "GIF89a"...)
		w.words(picture.Rect.Dx(), picture.Rect.Dy())
		w.out = append(w.out, "\x70\x00\x00!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"...)
		w.shown = make([]byte, len(picture.Pix)) // transparent, and so unlike every pixel
	}
	area, counts := w.changes(picture)
	if area.Empty() {
		delay := w.out[w.delayAt:]
		binary.LittleEndian.PutUint16(delay, uint16(min(int(binary.LittleEndian.Uint16(delay))+hundredths, longestDelay)))
		return
	}
	palette, indexOf := quantise(counts)
	depth := max(bits.Len(uint(len(palette))), 2)
	flags := byte(keepFrame | hasTransparency)
	if first {
		flags = keepFrame
	}
	w.out = append(w.out, '!', 0xf9, 4, flags)
	w.delayAt = len(w.out)
	w.words(min(hundredths, longestDelay))
	w.out = append(w.out, unchanged, 0, ',')
	w.words(area.Min.X, area.Min.Y, area.Dx(), area.Dy())
	w.out = append(w.out, hasPalette|byte(depth-1))
	table := make([]byte, 3<<depth)
	for i, c := range palette {
		copy(table[3*(i+1):], []byte{byte(c), byte(c >> 8), byte(c >> 16)})
	}
	w.out = append(append(w.out, table...), byte(depth))
	w.pixels(picture, area, indexOf, depth)
	copy(w.shown, picture.Pix)
}

// unchanged is the transparent index, through which the frame before shows.
const unchanged = 0

func pixelAt(pixels []byte, offset int) colour {
	return colour(binary.LittleEndian.Uint32(pixels[offset:]))
}

// changes finds where a picture differs from the last, and counts its colours there.
func (w *Writer) changes(picture *image.RGBA) (area image.Rectangle, counts map[colour]int) {
	counts = map[colour]int{}
	for y := range picture.Rect.Dy() {
		row, old := picture.Pix[y*picture.Stride:][:picture.Stride], w.shown[y*picture.Stride:][:picture.Stride]
		if bytes.Equal(row, old) {
			continue
		}
		for at := 0; at < len(row); {
			c, from := pixelAt(row, at), at
			for at < len(row) && pixelAt(row, at) == c && pixelAt(old, at) != c {
				at += 4
			}
			if at == from {
				at += 4
				continue
			}
			counts[c] += (at - from) / 4
			area = area.Union(image.Rect(from/4, y, at/4, y+1))
		}
	}
	return area, counts
}

func (w *Writer) pixels(picture *image.RGBA, area image.Rectangle, indexOf map[colour]byte, depth int) {
	w.indices = w.indices[:0]
	var last colour
	var index byte
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for at, end := picture.PixOffset(area.Min.X, y), picture.PixOffset(area.Max.X, y); at < end; at += 4 {
			c := pixelAt(picture.Pix, at)
			if c == pixelAt(w.shown, at) {
				w.indices = append(w.indices, unchanged)
				continue
			}
			if c != last {
				last, index = c, indexOf[c]
			}
			w.indices = append(w.indices, index)
		}
	}
	var packed bytes.Buffer
	packer := lzw.NewWriter(&packed, lzw.LSB, depth)
	_, _ = packer.Write(w.indices) // a buffer takes all, and every index fits the depth
	_ = packer.Close()
	for block := range slices.Chunk(packed.Bytes(), 255) {
		w.out = append(append(w.out, byte(len(block))), block...)
	}
	w.out = append(w.out, 0)
}

// Bytes is the file.
func (w *Writer) Bytes() []byte { return append(w.out, ';') }
