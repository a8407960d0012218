package engine

import (
	"context"

	"github.com/stepgrid/stepgrid/engine/internal/export"
)

// Picture says what Figure.Paint is to make. Every field but Format may be left out.
type Picture struct {
	Format string // "svg", "png" or "gif"
	Width  int    // in pixels, from 200 to 8000; for a GIF, to 2000

	// Steps lists steps and ranges, as in "0, 10-14, end", or is "auto". It makes
	// an SVG or PNG a numbered sheet of those steps, instead of the current one.
	// A GIF shows those steps, instead of the whole run.
	Steps string

	FPS      float64               // of a GIF, from 0.1 to 50
	Progress func(done, total int) // is called before each frame of a sheet or a GIF, and then as a large PNG is painted
	Warn     func(message string)  // is told what is amiss in a picture that was made all the same
}

// Paint makes a picture in the scene's language and theme, and leaves the figure
// at its step. If ctx ends first, the figure stays at some other step.
func (f *Figure) Paint(ctx context.Context, what Picture) ([]byte, error) {
	before := f.run().Status()
	file, problem := f.inner().Paint(ctx, export.Request(what), nil)
	if err := f.Seek(ctx, before.Step); err != nil || ctx.Err() != nil {
		return nil, ctx.Err()
	}
	f.run().SeekLine(before.Step, before.Line)
	if problem != nil {
		return nil, errorIn(f.inner().Lang(), problem)
	}
	return file, nil
}
