// Package export makes a run's files: a picture of one step, a sheet of steps, an animation,
// or a 3D model. It knows no lab, and is not part of the page's engine.
package export

import (
	"cmp"
	"context"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/export/layout"
	"github.com/stepgrid/stepgrid/engine/internal/export/raster"
	"github.com/stepgrid/stepgrid/engine/internal/export/svg"
)

// Request asks for a file. engine.Picture documents the fields.
type Request struct {
	Format   string
	Width    int
	Steps    string
	FPS      float64
	Progress func(done, total int)
	Warn     func(message string)
}

// The limits of a request.
const (
	narrowest  = 200 // in pixels
	widest     = 8000
	widestGIF  = 2000
	mostPixels = 100_000_000
	slowest    = 0.1 // in frames a second
	fastest    = 50
)

func misuse(option string, cause words.Phrase) *words.Problem {
	return &words.Problem{Option: option, Cause: cause, Usage: true}
}

func (r Request) isPicture() bool { return r.Format == "svg" || r.Format == "png" || r.Format == "gif" }

func (r Request) check() *words.Problem {
	limit := widest
	if r.Format == "gif" {
		limit = widestGIF
	}
	switch {
	case !r.isPicture():
		return misuse("", noFormat.With(words.Quote(r.Format)))
	case r.Width != 0 && (r.Width < narrowest || r.Width > limit):
		return misuse("image-width", outside.With(r.Width, narrowest, limit))
	case r.FPS != 0 && !(r.FPS >= slowest && r.FPS <= fastest):
		return misuse("fps", badRate)
	}
	return nil
}

// A job is one picture being made.
type job struct {
	*Figure
	Request
	ctx     context.Context
	style   layout.Style
	painter raster.Painter
}

func newJob(ctx context.Context, f *Figure, request Request, fallback raster.Fallback) *job {
	if request.Progress == nil {
		request.Progress = func(int, int) {}
	}
	if request.Warn == nil {
		request.Warn = func(string) {}
	}
	j := &job{Figure: f, Request: request, ctx: ctx, style: f.sceneStyle()}
	j.painter.Dark = j.style.Dark
	j.painter.Fallback = fallback
	if request.Format != "svg" { // an SVG is set in its viewer's fonts
		j.style.Measure = j.painter.Width
	}
	return j
}

// Make is Paint for a picture, and else LabFile, which then warns of what the format leaves out.
func (f *Figure) Make(ctx context.Context, request Request, fallback raster.Fallback) ([]byte, *words.Problem) {
	if request.isPicture() {
		return f.Paint(ctx, request, fallback)
	}
	file, problem := f.LabFile(request.Format)
	if file.LeftOut != "" && request.Warn != nil {
		request.Warn(file.LeftOut.In(f.lang))
	}
	return file.Bytes, problem
}

// Paint makes a picture, and leaves the player at any step. If ctx ends first, it returns nothing. The fallback may be nil.
func (f *Figure) Paint(ctx context.Context, request Request, fallback raster.Fallback) ([]byte, *words.Problem) {
	if problem := request.check(); problem != nil {
		return nil, problem
	}
	j := newJob(ctx, f, request, fallback)
	file, problem := j.run()
	if file != nil {
		j.warn()
	}
	return file, problem
}

func (j *job) warn() {
	const mostNamed = 20
	if (j.Format == "gif" || j.Steps != "") && j.reach().first == j.reach().last {
		j.Warn(noSteps.In(j.style.Lang))
	}
	if lacking := j.painter.Lacking(); len(lacking) > 0 {
		advice := exportInAPage
		if j.painter.Fallback != nil {
			advice = reword
		}
		j.Warn(noLetters.With(string(lacking[:min(len(lacking), mostNamed)])).Then(advice).In(j.style.Lang))
	}
}

func (j *job) run() ([]byte, *words.Problem) {
	switch {
	case j.Format == "gif":
		return j.film()
	case j.Steps != "":
		return j.sheet()
	case j.Format == "svg":
		width := float64(cmp.Or(j.Width, SVGWidth))
		return svg.Paint(layout.Still(j.shot(width, densePixel), j.style), width), nil
	}
	j.Width = cmp.Or(j.Width, 2*SVGWidth)
	return j.png(layout.Still(j.columnShot(), j.style))
}

// seek reports whether it got there.
func (j *job) seek(step, line int) bool {
	j.player.SeekLine(step, line)
	j.player.Work(func() bool { return j.ctx.Err() != nil })
	return j.ctx.Err() == nil
}

// reach is the steps that the figure keeps to.
func (j *job) reach() span {
	status := j.player.Status()
	return span{status.First, status.Last}
}
