package export

import (
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/export/layout"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// shot is the current moment, laid out so many points wide. A pixel is in points too.
func (s *studio) shot(width, pixel float64) layout.Shot {
	shot := s.player.Shot(draw.NewList(width, width, pixel), s.look.Lang)
	// The sentence tells of the run in focus alone, so the table that compares the runs goes with it.
	for _, w := range shot.Details {
		if w.Kind == lab.TableWidget && w.Name == "focus" && s.look.Narrated {
			return shot.WithTable(w)
		}
	}
	return shot
}
