package pngstream

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
	"testing"
)

func TestBandsDecodeAsTheWholePicture(t *testing.T) {
	const width, height, bandHeight = 37, 50, 16
	whole := image.NewRGBA(image.Rect(0, 0, width, height))
	chance := rand.New(rand.NewPCG(1, 2))
	for i := range whole.Pix {
		whole.Pix[i] = 0xff
		if i%4 < 3 {
			whole.Pix[i] = uint8(chance.IntN(256))
		}
	}
	file := New(width)
	for top := 0; top < height; top += bandHeight {
		file.Add(whole.SubImage(image.Rect(0, top, width, top+bandHeight)).(*image.RGBA))
	}
	decoded, err := png.Decode(bytes.NewReader(file.Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	if decoded.Bounds() != whole.Rect || !bytes.Equal(decoded.(*image.RGBA).Pix, whole.Pix) {
		t.Error("the pixels differ")
	}
}
