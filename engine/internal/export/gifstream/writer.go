// Package gifstream writes an animated GIF a frame at a time. A frame holds only the pixels that
// changed, in a palette of its own. image/gif encodes each one, and this package joins them:
// given a whole film, image/gif needs every frame in memory, and cannot be stopped.
package gifstream

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/gif"
)

// The parts of a GIF that stand round its frames.
const (
	headerLength = 13 // with no global palette
	loopForEver  = "!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	trailer      = ";"
)

// Writer gathers frames of one size, which loop for ever. Its zero value is ready for use.
type Writer struct {
	out   []byte
	size  image.Point
	shown []byte // the last picture's pixels

	// The last frame is encoded once its delay is known: a picture that changes nothing prolongs it.
	pending image.Paletted
	delay   int
}

// Add shows an opaque picture, whose bounds start at the origin, for so many hundredths of a second.
func (w *Writer) Add(picture *image.RGBA, hundredths int) {
	const longestDelay = 0xffff
	first := w.shown == nil
	if first {
		w.size = picture.Rect.Size()
		w.shown = make([]byte, len(picture.Pix)) // transparent, and so unlike every pixel
	}
	if area, counts := w.changes(picture); !area.Empty() {
		w.flush()
		colours, indexOf := quantise(counts)
		w.pending = image.Paletted{
			Pix:     w.appendIndices(w.pending.Pix[:0], picture, area, indexOf),
			Stride:  area.Dx(),
			Rect:    area,
			Palette: paletteOf(colours, first),
		}
		w.delay = 0
		copy(w.shown, picture.Pix)
	}
	w.delay = min(w.delay+hundredths, longestDelay)
}

// Bytes ends the film, and is the file.
func (w *Writer) Bytes() []byte {
	w.flush()
	return append(w.out, trailer...)
}

// flush encodes the pending frame as a GIF of its own, and adds what lies between its header and its trailer.
func (w *Writer) flush() {
	if w.pending.Rect.Empty() {
		return
	}
	var single bytes.Buffer
	err := gif.EncodeAll(&single, &gif.GIF{
		Image:     []*image.Paletted{&w.pending},
		Delay:     []int{w.delay},
		Disposal:  []byte{gif.DisposalNone},
		LoopCount: -1,
		Config:    image.Config{Width: w.size.X, Height: w.size.Y},
	})
	if err != nil { // only for a side of over 65,535 pixels, which no layout comes near
		panic("gifstream: " + err.Error())
	}
	header := single.Next(headerLength)
	if w.out == nil {
		w.out = append(bytes.Clone(header), loopForEver...)
	}
	w.out = append(w.out, single.Next(single.Len()-len(trailer))...)
}

// unchanged is the transparent index, through which the frame before shows.
const unchanged = 0

// paletteOf leaves the first frame without transparency, so that no viewer takes the film for a see-through one.
func paletteOf(colours []colour, first bool) color.Palette {
	palette := color.Palette{unchanged: color.RGBA{}}
	if first {
		palette[unchanged] = color.Black
	}
	for _, c := range colours {
		palette = append(palette, color.RGBA{R: byte(c), G: byte(c >> 8), B: byte(c >> 16), A: 0xff})
	}
	return palette
}

func pixelAt(pixels []byte, offset int) colour {
	return colour(binary.LittleEndian.Uint32(pixels[offset:]))
}

// changes finds where a picture differs from the last, and counts its colours there.
func (w *Writer) changes(picture *image.RGBA) (area image.Rectangle, counts map[colour]int) {
	counts = map[colour]int{}
	for y := range picture.Rect.Dy() {
		row := picture.Pix[y*picture.Stride:][:picture.Stride]
		old := w.shown[y*picture.Stride:][:picture.Stride]
		if bytes.Equal(row, old) {
			continue
		}
		for at := 0; at < len(row); {
			c := pixelAt(row, at)
			from := at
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

func (w *Writer) appendIndices(indices []byte, picture *image.RGBA, area image.Rectangle, indexOf map[colour]byte) []byte {
	var last colour
	var index byte
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for at, end := picture.PixOffset(area.Min.X, y), picture.PixOffset(area.Max.X, y); at < end; at += 4 {
			c := pixelAt(picture.Pix, at)
			if c == pixelAt(w.shown, at) {
				indices = append(indices, unchanged)
				continue
			}
			if c != last {
				last = c
				index = indexOf[c]
			}
			indices = append(indices, index)
		}
	}
	return indices
}
