package export

import (
	"cmp"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/export/layout"
	"github.com/stepgrid/stepgrid/engine/internal/export/svg"
)

// tallestUpload is the most pixels that dev.to takes. A sheet keeps within it, unless its width is given.
const tallestUpload = 4096

// mostShapes bounds the memory of a sheet, which holds all its steps at once. Only a vast house comes near it.
const mostShapes = 1_000_000

func (j *job) sheet() ([]byte, *words.Problem) {
	noted := slices.DeleteFunc(j.player.NotedSteps(), selection{j.reach()}.lacks)
	marked := slices.DeleteFunc(j.player.MarkedSteps(), selection{j.reach()}.lacks)
	steps, problem := sheetSteps(j.Steps, j.reach(), j.worthSeeing(), noted, marked)
	if problem != nil {
		return nil, problem
	}
	if last := steps[len(steps)-1]; isAuto(j.Steps) && len(noted) > 0 && slices.Max(noted) > last {
		j.Warn(notesLeftOut.With(last).In(j.style.Lang))
	}
	natural := layout.SheetWidth(len(steps))
	if j.Format == "svg" {
		sheet, problem := j.layOutSheet(steps, densePixel)
		if sheet == nil {
			return nil, problem
		}
		return svg.Paint(sheet, float64(cmp.Or(j.Width, int(natural)))), nil
	}
	widthIsFree := j.Width == 0
	j.Width = cmp.Or(j.Width, 2*int(natural))
	for {
		sheet, problem := j.layOutSheet(steps, natural/float64(j.Width))
		if sheet == nil {
			return nil, problem
		}
		fitting := int(tallestUpload * sheet.W / sheet.H)
		if !widthIsFree || j.Width <= fitting {
			return j.png(sheet)
		}
		j.Width = fitting // it is laid out again, as lines lie on whole pixels
	}
}

// layOutSheet returns nothing if it was stopped.
func (j *job) layOutSheet(steps []int, pixel float64) (*layout.Composition, *words.Problem) {
	var shots []layout.Shot
	shapes := 0
	for i, step := range steps {
		j.Progress(i, len(steps))
		if !j.seek(step, 0) {
			return nil, nil
		}
		shot := detached(j.shot(layout.CellWidth, pixel))
		shapes += len(shot.Ops)
		if shapes > mostShapes && i > 0 {
			return nil, misuse("steps", tooManyShapes.With(steps[i-1]))
		}
		shots = append(shots, shot)
	}
	return layout.Sheet(shots, j.style), nil
}

// detached is a shot that outlasts its step: a run may reuse its cells and meshes.
func detached(shot layout.Shot) layout.Shot {
	shot.List = shot.Flat()
	for i := range shot.Ops {
		shot.Ops[i].Cells = append([]draw.Role(nil), shot.Ops[i].Cells...)
	}
	return shot
}
