package puzzles

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules"
)

// upgrade joins the quoted strings that version 1 read as one.
func (s *subject) upgrade(old lab.Scene) []lab.Setting {
	if !strings.ContainsAny(old.Text("input"), rules.Quotes) {
		return nil
	}
	_, accepted, problem := lab.ReadAsFirstVersion(old, func(scene lab.Scene) (sample, *words.Problem) {
		return s.read(rules.AsOneString(scene.Text("input")))
	})
	if problem != nil {
		return nil
	}
	input := accepted.Text("input")
	if _, refusal := s.read(input); refusal == nil {
		return nil
	}
	return []lab.Setting{lab.Set("input", rules.AsOneString(input))}
}
