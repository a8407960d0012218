package gifstream

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"math/rand/v2"
	"slices"
	"testing"
)

// Go's own decoder plays the file, and must show what went in.
func TestFramesComeBack(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	bounds := image.Rect(0, 0, 90, 70)
	anyColour := func() color.RGBA {
		return color.RGBA{uint8(chance.Int()), uint8(chance.Int()), uint8(chance.Int()), 0xff}
	}
	var w Writer
	var given [][]byte
	canvas := image.NewRGBA(bounds)
	draw.Draw(canvas, bounds, image.Black, image.Point{}, draw.Src)
	for i := range 20 {
		x, y := chance.IntN(70), chance.IntN(50)
		draw.Draw(canvas, image.Rect(x, y, x+20, y+20), image.NewUniform(anyColour()), image.Point{}, draw.Src)
		for range i / 19 * 3000 { // more colours than a palette holds
			canvas.SetRGBA(chance.IntN(90), chance.IntN(70), anyColour())
		}
		w.Add(canvas, 10+i)
		given = append(given, slices.Clone(canvas.Pix))
	}
	w.Add(canvas, 400)
	decoded, err := gif.DecodeAll(bytes.NewReader(w.Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	if len(decoded.Image) != 20 || decoded.Delay[3] != 13 || decoded.Delay[19] != 429 || decoded.LoopCount != 0 {
		t.Fatalf("%d frames, delays %v, loops %d", len(decoded.Image), decoded.Delay, decoded.LoopCount)
	}
	shown := image.NewRGBA(bounds)
	for i, frame := range decoded.Image {
		draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
		if i < 19 && (!bytes.Equal(shown.Pix, given[i]) || i > 0 && frame.Rect.Size() != image.Pt(20, 20)) {
			t.Errorf("frame %d, of %v, is not exact", i, frame.Rect)
		}
	}
	for at := 0; at < len(shown.Pix); at += 4 {
		if d := pixelAt(shown.Pix, at).distance(pixelAt(given[19], at)); d > 3*40*40 {
			t.Fatalf("a pixel of the noisy frame is off by %d", d)
		}
	}
}
