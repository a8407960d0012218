package export

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/export/layout"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

func TestALargePNGShowsNoSeamsBetweenItsBands(t *testing.T) {
	const slack = 8 // of 255: the rasterizer shades the edges of a smaller area with coarser arithmetic
	for _, name := range []string{"maze", "house"} {
		scene, _, _ := lab.NewScene(labs.All(), []lab.Setting{lab.Set("lab", name), lab.Set("step", "end")})
		p, _ := player.Open(scene)
		p.Work(func() bool { return false })
		bands := 1
		request := Request{Format: "png", Width: 2600, Progress: func(int, int) { bands++ }}
		j := newJob(t.Context(), NewFigure(p, words.English), request, nil)
		laidOut := layout.Still(j.columnShot(), j.style)
		file, _ := j.png(laidOut)
		banded, err := png.Decode(bytes.NewReader(file))
		if err != nil || bands < 2 {
			t.Fatalf("%s: %d bands, %v", name, bands, err)
		}
		whole := image.NewRGBA(banded.Bounds())
		j.paint(whole, laidOut)
		for i, got := range banded.(*image.RGBA).Pix {
			if want := whole.Pix[i]; max(got, want)-min(got, want) > slack {
				t.Fatalf("%s: row %d has %d, not %d", name, i/whole.Stride, got, want)
			}
		}
	}
}
