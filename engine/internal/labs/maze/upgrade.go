package maze

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// upgrade writes down how format version 1 read a scene.
func upgrade(old lab.Scene) []lab.Setting {
	changes := slices.Concat(upgradeInput(old), upgradeMouse(old), upgradeClass(old))
	// An old scene's values have not been checked yet, and a run trusts them.
	upgraded, _, problem := old.With(changes)
	if problem == nil {
		upgraded, _, problem = lab.Scene{Lab: old.Lab}.With(upgraded.Settings())
	}
	if problem != nil {
		return changes
	}
	return slices.Concat(changes, upgradeAnswers(upgraded))
}

// upgradeAnswers keeps the tiles that a student chose, which version 1 lettered row by row.
func upgradeAnswers(scene lab.Scene) []lab.Setting {
	answers := []byte(scene.Text("answers"))
	if len(answers) == 0 || chosen(scene)[0].kind != searchKind { // a walker's answers are directions
		return nil
	}
	r, problem := lab.Read(scene, newRun)
	if problem != nil {
		return nil
	}
	r.prepare(lab.End)
	for i, q := range r.asked()[:r.answered()] {
		byRows := slices.Sorted(slices.Values(q.tiles))
		if rank := strings.IndexByte(tileLetters[:len(byRows)], answers[i]); rank >= 0 {
			answers[i] = tileLetters[slices.Index(q.tiles, byRows[rank])]
		}
	}
	return settings("answers", string(answers))
}

// upgradeInput makes the least change that gives the maze that version 1 showed. The last resort is its picture.
func upgradeInput(old lab.Scene) []lab.Setting {
	if !old.Given("input") {
		return nil
	}
	seen, _, problem := lab.ReadAsFirstVersion(old, func(s lab.Scene) (*rules.Reading, *words.Problem) {
		return rules.ReadAsFirstVersion(s.Text("input"), s.Text("wall"))
	})
	if problem != nil {
		return nil
	}
	if seen == nil {
		return settings("wall", rules.AskForWall)
	}
	wall := rules.WallValue(seen.Walls)
	attempts := [][]lab.Setting{nil, settings("wall", wall), settings("wall", wall, "reading", rules.AsTiles)}
	for _, changes := range attempts {
		scene, _, _ := old.With(changes)
		if now, problem := lab.Read(scene, readInput); problem == nil && now.Grid.Equal(seen.Grid) {
			return changes
		}
	}
	return settings("input", string(seen.Grid.Write("txt")), "wall", "")
}

// upgradeMouse keeps the ends that version 1 gave a mouse.
func upgradeMouse(old lab.Scene) []lab.Setting {
	if !old.Given("mouse") || !old.Given("input") {
		return nil
	}
	return []lab.Setting{lab.Set(mouseEnds.Name, "maze")}
}
