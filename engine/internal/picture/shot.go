package picture

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/plate"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

// shot is the current moment, laid out so many points wide. A pixel is in points too.
func (s *studio) shot(width, pixel float64) plate.Shot {
	shot := s.player.Shot(draw.NewList(width, width, pixel), s.look.Lang)
	if countsFromOne(shot) {
		shot.Step, shot.Steps = shot.Step+1, shot.Steps+1
	}
	// The sentence tells of the run in focus alone, so the table that compares the runs goes with it.
	for _, w := range shot.Details {
		if w.Kind == lab.TableWidget && w.Name == "focus" && s.look.Narrated {
			return shot.WithTable(w)
		}
	}
	return shot
}

// countsFromOne reports whether the lab shows its steps as pages, which our counter must not contradict.
func countsFromOne(shot plate.Shot) bool {
	page := words.Phrase(words.Fill("{0} / {1}", shot.Step+1, shot.Steps+1))
	return slices.ContainsFunc(shot.Values, func(v lab.Value) bool { return v.Text == page })
}
