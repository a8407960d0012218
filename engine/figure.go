package engine

import (
	"context"

	"github.com/stepgrid/stepgrid/engine/internal/export"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

// End stands for the last step of any run.
const End = lab.End

// Figure is a scene at one of its steps. It is not safe for concurrent use.
type Figure export.Figure

func (f *Figure) inner() *export.Figure { return (*export.Figure)(f) }

func (f *Figure) run() *player.Player { return f.inner().Player() }

// Open returns the scene's figure, at the step where a page would open it.
func Open(ctx context.Context, scene Scene) (*Figure, error) {
	p, err := scene.open()
	if err == nil {
		err = scene.ready(ctx, p)
	}
	if err != nil {
		return nil, err
	}
	return (*Figure)(export.NewFigure(p, scene.lang())), nil
}

// Step is the number of moves made so far.
func (f *Figure) Step() int { return f.run().Status().Step }

// Steps is the number of the last step, or of the last in the scene's range.
func (f *Figure) Steps() int { return f.run().Status().Last }

// Seek goes to a step, forwards or back. If ctx ends first, the figure stays
// at some step on the way.
func (f *Figure) Seek(ctx context.Context, step int) error {
	f.run().Seek(step)
	err := finish(ctx, f.run())
	if err != nil {
		f.run().Cancel()
		f.run().Work(func() bool { return false })
	}
	return err
}

// SVG paints the current step, so many pixels wide; 0 is the width that the page exports.
func (f *Figure) SVG(width int) []byte {
	if width <= 0 {
		width = export.SVGWidth
	}
	return f.inner().SVG(float64(width))
}

// Remarks say how the scene's texts were read, and what was skipped.
func (f *Figure) Remarks() []Remark { return remarksOf(f.run(), f.inner().Lang()) }

// Export writes the current step in one of its lab's Formats, such as "glb".
func (f *Figure) Export(format string) ([]byte, error) {
	file, problem := f.inner().LabFile(format)
	if problem != nil {
		return nil, errorIn(f.inner().Lang(), problem)
	}
	return file.Bytes, nil
}
