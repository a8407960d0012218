package engine

import (
	"context"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

// End stands for the last step of any run.
const End = lab.End

// Figure is a scene at one of its steps. It is not safe for concurrent use.
type Figure struct {
	player *player.Player
	lang   words.Lang
}

// Open returns the scene's figure, at the step where a page would open it.
func Open(ctx context.Context, scene Scene) (*Figure, error) {
	p, err := scene.open()
	if err == nil {
		err = finish(ctx, p)
	}
	if err != nil {
		return nil, err
	}
	return &Figure{p, scene.lang()}, nil
}

// Step is the number of moves made so far.
func (f *Figure) Step() int { return f.player.Status().Step }

// Steps is the number of the last step.
func (f *Figure) Steps() int { return f.player.Status().Length }

// Seek goes to a step, forwards or back. If ctx ends first, the figure stays
// at some step on the way.
func (f *Figure) Seek(ctx context.Context, step int) error {
	f.player.Seek(step)
	err := finish(ctx, f.player)
	if err != nil {
		f.player.Cancel()
		f.player.Work(func() bool { return false })
	}
	return err
}

// SVG paints the current step, so many pixels wide; 0 is the width that the page exports.
func (f *Figure) SVG(width int) []byte {
	if width <= 0 {
		width = player.SVGWidth
	}
	return f.player.SVG(float64(width), f.lang, f.player.Scene().Text("theme") == "dark")
}

// Remarks say how the scene's texts were read, and what was skipped.
func (f *Figure) Remarks() []Remark { return remarksOf(f.player, f.lang) }

// File is a figure in one of its lab's Formats.
type File struct {
	Bytes   []byte
	LeftOut string // a sentence on what the format cannot hold, if there is anything
}

// File writes the current step in one of its lab's Formats, such as "glb".
func (f *Figure) File(format string) (File, error) {
	file, problem := f.player.Export(format)
	if problem != nil {
		return File{}, errorIn(f.lang, problem)
	}
	return File{file.Bytes, file.LeftOut.In(f.lang)}, nil
}

// Export is the bytes of File.
func (f *Figure) Export(format string) ([]byte, error) {
	file, err := f.File(format)
	return file.Bytes, err
}
