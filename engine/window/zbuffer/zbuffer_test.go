package zbuffer

import (
	"image"
	"slices"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/export/raster"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

// Package raster sorts faces and has no depth buffer, so the two share no mistake. They differ at the edges.
func TestEveryHouseLooksAsItDoesWithSortedFaces(t *testing.T) {
	const width, height, noticeable, mostPercent = 480, 320, 48, 2
	for _, preset := range house.Lab.Presets {
		scene, _, _ := lab.Scene{Lab: house.Lab}.With(preset.Settings)
		p, problem := player.Open(scene)
		if problem != nil {
			t.Fatal(problem.Message())
		}
		p.Seek(lab.End)
		p.Work(func() bool { return false })
		list := p.Show(draw.NewList(width, height, 1), words.English).List
		list.Ops = slices.DeleteFunc(list.Ops, func(op draw.Op) bool { return op.Kind != draw.WorldOp })

		var flat raster.Painter
		want := image.NewRGBA(image.Rect(0, 0, width, height))
		got := image.NewRGBA(image.Rect(0, 0, width, height))
		flat.Clear(want, draw.Paper)
		flat.Clear(got, draw.Paper)
		flat.Paint(want, list, draw.Point{}, 1)
		(&Painter{Colour: flat.Colour}).PaintSmoothly(got, list.Ops[0].World)
		different := 0
		for i := range got.Pix {
			if max(got.Pix[i], want.Pix[i])-min(got.Pix[i], want.Pix[i]) > noticeable {
				different++
			}
		}
		if percent := 100 * float64(different) / (3 * width * height); percent > mostPercent {
			t.Errorf("%s: %.1f%% differs", preset.Title.English(), percent)
		} else {
			t.Logf("%s: %.2f%% differs", preset.Title.English(), percent)
		}
	}
}
