// Package export makes a run's pictures as files: one step, a sheet of steps,
// or an animation. It knows no lab, and is not part of the page's engine.
package export

import (
	"cmp"
	"context"
	"image"
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/export/layout"
	"github.com/stepgrid/stepgrid/engine/internal/export/pngout"
	"github.com/stepgrid/stepgrid/engine/internal/export/raster"
	"github.com/stepgrid/stepgrid/engine/internal/export/svg"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

// Order asks for a picture. engine.Picture documents the fields.
type Order struct {
	Format   string
	Width    int
	Steps    string
	FPS      float64
	Progress func(done, total int)
	Warn     func(message string)
	Letters  raster.Lender
}

// The limits of an order.
const (
	narrowest, widest, widestGIF = 200, 8000, 2000
	slowest, fastest             = 0.1, 50
	mostPixels                   = 100_000_000
)

// densePixel is what a vector picture is drawn for.
const densePixel = 0.5

func misuse(option string, cause words.Phrase) *words.Problem {
	return &words.Problem{Option: option, Cause: cause, Usage: true}
}

func (o Order) check() *words.Problem {
	limit := widest
	if o.Format == "gif" {
		limit = widestGIF
	}
	switch {
	case o.Format != "svg" && o.Format != "png" && o.Format != "gif":
		return misuse("", noFormat.With(words.Quote(o.Format)))
	case o.Width != 0 && (o.Width < narrowest || o.Width > limit):
		return misuse("image-width", outside.With(o.Width, narrowest, limit))
	case o.FPS != 0 && !(o.FPS >= slowest && o.FPS <= fastest):
		return misuse("fps", badRate)
	}
	return nil
}

// A studio is one order being carried out.
type studio struct {
	Order
	ctx     context.Context
	player  *player.Player
	look    layout.Look
	painter raster.Painter
}

func newStudio(ctx context.Context, p *player.Player, lang words.Lang, order Order) *studio {
	s := &studio{Order: order, ctx: ctx, player: p, look: p.Look(lang)}
	s.painter.Dark, s.painter.Lender = s.look.Dark, order.Letters
	if order.Format != "svg" { // an SVG is set in its viewer's fonts
		s.look.Measure = s.painter.Width
	}
	return s
}

// Make carries out an order, and leaves the player at any step. If ctx ends first, it returns nothing.
func Make(ctx context.Context, p *player.Player, lang words.Lang, order Order) ([]byte, *words.Problem) {
	if problem := order.check(); problem != nil {
		return nil, problem
	}
	if order.Progress == nil {
		order.Progress = func(int, int) {}
	}
	if order.Warn == nil {
		order.Warn = func(string) {}
	}
	s := newStudio(ctx, p, lang, order)
	file, problem := s.carryOut()
	if file != nil {
		s.warn()
	}
	return file, problem
}

func (s *studio) warn() {
	const mostNamed = 20
	if (s.Format == "gif" || s.Steps != "") && s.player.Status().Length == 0 {
		s.Warn(noSteps.In(s.look.Lang))
	}
	if lacking := s.painter.Lacking(); len(lacking) > 0 {
		advice := exportInAPage
		if s.Letters != nil {
			advice = reword
		}
		s.Warn(noLetters.With(string(lacking[:min(len(lacking), mostNamed)])).Then(advice).In(s.look.Lang))
	}
}

func (s *studio) carryOut() ([]byte, *words.Problem) {
	switch {
	case s.Format == "gif":
		return s.film()
	case s.Steps != "":
		return s.sheet()
	case s.Format == "svg":
		width := float64(cmp.Or(s.Width, player.SVGWidth))
		return svg.Paint(layout.Still(s.shot(width, densePixel), s.look), width), nil
	}
	s.Width = cmp.Or(s.Width, 2*player.SVGWidth)
	return s.png(layout.Still(s.columnShot(), s.look))
}

// Card is a PNG of the current step for a link's preview.
func Card(p *player.Player, lang words.Lang, heading, text string) []byte {
	const width = 1200
	s := newStudio(context.Background(), p, lang, Order{Width: width})
	if s.painter.Width(text, draw.Type{}); s.painter.Lacking() != nil {
		text = p.Scene().Lab.Summary.In(lang) // rather than boxes
	}
	shot := p.Shot(draw.NewList(layout.CardHeight, layout.CardHeight, layout.CardWidth/float64(width)), lang)
	file, _ := s.png(layout.Card(shot, s.look, heading, text)) // it is small
	return file
}

// columnShot lays a picture out for two pixels to a point, but never narrower
// than a phone, nor so wide that a blog's column would shrink its text away.
func (s *studio) columnShot() layout.Shot {
	width := min(max(float64(s.Width)/2, 400), 800)
	return s.shot(width, width/float64(s.Width))
}

// seek reports whether it got there.
func (s *studio) seek(step, line int) bool {
	s.player.SeekLine(step, line)
	s.player.Work(func() bool { return s.ctx.Err() != nil })
	return s.ctx.Err() == nil
}

func (s *studio) bounds(p *layout.Plate) (image.Rectangle, *words.Problem) {
	height := int(math.Round(p.H * float64(s.Width) / p.W))
	if height*s.Width > mostPixels {
		return image.Rectangle{}, misuse("image-width", tooLarge.With(s.Width, height))
	}
	return image.Rect(0, 0, s.Width, height), nil
}

func (s *studio) paint(canvas *image.RGBA, p *layout.Plate) {
	scale := float64(s.Width) / p.W
	s.painter.Clear(canvas, draw.Paper)
	for _, picture := range p.Pictures {
		s.painter.Paint(canvas, picture.List, picture.At, scale)
	}
	s.painter.Paint(canvas, p.List, draw.Point{}, scale)
}

// png paints in bands, so that the largest picture takes little memory and can be stopped.
func (s *studio) png(p *layout.Plate) ([]byte, *words.Problem) {
	const bandPixels = 4 << 20
	whole, problem := s.bounds(p)
	if problem != nil {
		return nil, problem
	}
	for i, picture := range p.Pictures {
		p.Pictures[i].List = picture.Flat() // once, and not for each band
	}
	rows := min(bandPixels/s.Width, whole.Dy())
	band, file := image.NewRGBA(image.Rect(0, 0, s.Width, rows)), pngout.New(s.Width)
	for top := 0; top < whole.Dy(); top += rows {
		if s.ctx.Err() != nil {
			return nil, nil
		}
		if top > 0 {
			s.Progress(top, whole.Dy())
		}
		band.Rect = image.Rect(0, top, s.Width, top+rows).Intersect(whole)
		s.paint(band, p)
		file.Add(band)
	}
	return file.Bytes(), nil
}
