package lab

import (
	"github.com/stepgrid/stepgrid/engine/internal/text"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

// Open starts the scene's run.
func (s Scene) Open() (Run, *words.Problem) { return Read(s, s.Lab.Open) }

// Read gives a scene to a reader. A text that it refuses is tried again without the lines of its
// title, so no reader has to know of titles, and none loses a line that it can read.
func Read[T any](s Scene, read func(Scene) (T, *words.Problem)) (none T, furthest *words.Problem) {
	const mostTries = 6
	for range mostTries {
		value, problem := read(s)
		if problem == nil {
			return value, nil
		}
		if furthest == nil || problem.Option != furthest.Option || problem.Line > furthest.Line || problem.Line == 0 && furthest.Line == 1 {
			furthest = problem
		}
		option := findOption(s.Lab.Options, problem.Option)
		if option == nil || option.Type != Document {
			break
		}
		untitled, found := text.WithoutTitle(s.Text(option.Name))
		if !found {
			break
		}
		s, _, _ = s.With([]Setting{Set(option.Name, untitled)})
	}
	return none, furthest
}
