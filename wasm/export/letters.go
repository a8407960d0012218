//go:build js

package main

import (
	"encoding/binary"
	"image"
	"image/color"
)

// letters has the page draw a text in its reader's fonts. web/publish/letters.ts writes the answer:
// nothing, or five 32-bit numbers and then the pixels.
func (c conversation) letters(text string, size float64, bold bool, ink color.RGBA) (*image.NRGBA, float64) {
	const thousandths = 1000
	answer := c.say(lettersReply, map[string]any{
		"text": text,
		"size": size,
		"bold": bold,
		"ink":  []int{int(ink.R), int(ink.G), int(ink.B)},
	})
	var head struct{ Advance, Left, Top, Width, Height int32 }
	length, err := binary.Decode(answer, binary.LittleEndian, &head)
	if err != nil {
		return nil, 0
	}
	area := image.Rect(0, 0, int(head.Width), int(head.Height)).Add(image.Pt(int(head.Left), int(head.Top)))
	return &image.NRGBA{Pix: answer[length:], Stride: 4 * area.Dx(), Rect: area}, float64(head.Advance) / thousandths
}
