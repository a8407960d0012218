// Package pngstream writes an opaque PNG a band of rows at a time. image/png needs the whole picture in
// memory, or else asks for it pixel by pixel and tries five filters on each row, which is far slower.
package pngstream

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
)

// Writer gathers the rows of one picture.
type Writer struct {
	width, rows int
	packed      bytes.Buffer
	packer      *zlib.Writer
	above       []byte // the last row's pixels
	filtered    []byte
}

// New starts a picture of a width.
func New(width int) *Writer {
	const filterUp = 2 // each byte less the one above it, which in a drawing is mostly zero
	w := &Writer{width: width, above: make([]byte, 4*width), filtered: make([]byte, 1+3*width)}
	w.packer = zlib.NewWriter(&w.packed)
	w.filtered[0] = filterUp
	return w
}

// Add puts a band of that width under the rows so far.
func (w *Writer) Add(band *image.RGBA) {
	for y := range band.Rect.Dy() {
		row := band.Pix[y*band.Stride:][:4*w.width]
		for x := range w.width {
			pixel := row[4*x:][:3]
			above := w.above[4*x:][:3]
			out := w.filtered[1+3*x:][:3]
			out[0], out[1], out[2] = pixel[0]-above[0], pixel[1]-above[1], pixel[2]-above[2]
		}
		_, _ = w.packer.Write(w.filtered) // a buffer takes all
		copy(w.above, row)
		w.rows++
	}
}

// Bytes ends the picture, and is the file.
func (w *Writer) Bytes() []byte {
	const bitsAChannel, trueColour = 8, 2
	_ = w.packer.Close()
	header := binary.BigEndian.AppendUint32(nil, uint32(w.width))
	header = binary.BigEndian.AppendUint32(header, uint32(w.rows))
	header = append(header, bitsAChannel, trueColour, 0, 0, 0)
	file := appendChunk([]byte("\x89PNG\r\n\x1a\n"), "IHDR", header)
	file = appendChunk(file, "IDAT", w.packed.Bytes())
	return appendChunk(file, "IEND", nil)
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
