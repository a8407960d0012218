package export

import (
	"context"
	"image"
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/export/layout"
	"github.com/stepgrid/stepgrid/engine/internal/export/pngstream"
)

// Card is a PNG of 1200 by 630 pixels for a link's preview: the current step
// beside a heading and a text, each of whose lines starts a paragraph.
func (f *Figure) Card(heading, text string) []byte {
	const width = 1200
	j := newJob(context.Background(), f, Request{Width: width}, nil)
	j.painter.Width(text, draw.Type{}) // measuring finds the letters that the fonts lack
	if j.painter.Lacking() != nil {
		text = f.player.Scene().Lab.Summary.In(f.lang) // rather than boxes
	}
	shot := f.shotOn(draw.NewList(layout.CardHeight, layout.CardHeight, layout.CardWidth/float64(width)))
	file, _ := j.png(layout.Card(shot, j.style, heading, text)) // it is small
	return file
}

func (j *job) bounds(p *layout.Composition) (image.Rectangle, *words.Problem) {
	height := int(math.Round(p.H * float64(j.Width) / p.W))
	if height*j.Width > mostPixels {
		return image.Rectangle{}, misuse("image-width", tooLarge.With(j.Width, height))
	}
	return image.Rect(0, 0, j.Width, height), nil
}

func (j *job) paint(canvas *image.RGBA, p *layout.Composition) {
	scale := float64(j.Width) / p.W
	j.painter.Clear(canvas, draw.Paper)
	for _, picture := range p.Pictures {
		j.painter.Paint(canvas, picture.List, picture.At, scale)
	}
	j.painter.Paint(canvas, p.List, draw.Point{}, scale)
}

// png paints in bands, so that the largest picture takes little memory and can be stopped.
func (j *job) png(p *layout.Composition) ([]byte, *words.Problem) {
	const bandPixels = 4 << 20
	whole, problem := j.bounds(p)
	if problem != nil {
		return nil, problem
	}
	for i, picture := range p.Pictures {
		p.Pictures[i].List = picture.Flat() // once, and not for each band
	}
	rows := min(bandPixels/j.Width, whole.Dy())
	band := image.NewRGBA(image.Rect(0, 0, j.Width, rows))
	file := pngstream.New(j.Width)
	for top := 0; top < whole.Dy(); top += rows {
		if j.ctx.Err() != nil {
			return nil, nil
		}
		if top > 0 {
			j.Progress(top, whole.Dy())
		}
		band.Rect = image.Rect(0, top, j.Width, top+rows).Intersect(whole)
		j.paint(band, p)
		file.Add(band)
	}
	return file.Bytes(), nil
}
