package private

import (
	"context"

	"github.com/stepgrid/stepgrid/engine"
	"github.com/stepgrid/stepgrid/engine/internal/export"
	"github.com/stepgrid/stepgrid/engine/internal/export/raster"
)

// Letters draws the texts that the fonts of PNG and GIF lack, such as hanja and emoji.
type Letters = raster.Fallback

// Export makes a picture, or a file in one of the lab's own formats; what such a format
// leaves out goes to what.Warn. It leaves the figure at any step. Letters may be nil.
func Export(ctx context.Context, figure *engine.Figure, what engine.Picture, letters Letters) ([]byte, error) {
	f := (*export.Figure)(figure)
	file, problem := f.Make(ctx, export.Request(what), letters)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case problem != nil:
		return nil, &engine.Error{
			Option: problem.Option,
			Line:   problem.Line,
			Cause:  problem.Cause.In(f.Lang()),
			Usage:  problem.Usage,
		}
	}
	return file, nil
}

// Card is a PNG of 1200 by 630 pixels for a link's preview: the figure's step beside a heading and a text.
func Card(figure *engine.Figure, heading, text string) []byte {
	return (*export.Figure)(figure).Card(heading, text)
}
