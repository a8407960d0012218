package engine

import (
	"context"
	"image"
	"image/color"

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

	// Letters, if set, draws the texts that the fonts of PNG and GIF lack, such as hanja and emoji, so many pixels
	// to the em. Its picture lies about the text's start on the baseline, and is nil if it cannot draw the text either.
	Letters func(text string, size float64, bold bool, ink color.RGBA) (picture *image.NRGBA, advance float64)
}

// Paint makes a picture in the scene's language and theme, and leaves the figure
// at its step. If ctx ends first, the figure stays at some other step.
func (f *Figure) Paint(ctx context.Context, what Picture) ([]byte, error) {
	before := f.player.Status()
	file, problem := export.Make(ctx, f.player, f.lang, export.Order(what))
	if err := f.Seek(ctx, before.Step); err != nil || ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if f.player.SeekLine(before.Step, before.Line); problem != nil {
		return nil, errorIn(f.lang, problem)
	}
	return file, nil
}

// Card is a PNG of 1200 by 630 pixels for a link's preview: the current step
// beside a heading and a text, each of whose lines starts a paragraph.
func (f *Figure) Card(heading, text string) []byte {
	return export.Card(f.player, f.lang, heading, text)
}
