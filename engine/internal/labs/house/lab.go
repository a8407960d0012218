// Package house is the building lab: the connector system as steps, pictures
// and words, and as a game to walk and build in. The system itself is in package rules.
package house

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// Labs are this subject's.
var Labs = []*lab.Lab{Lab}

// Lab is the declaration.
var Lab = &lab.Lab{
	Name:      "house",
	Title:     title,
	Summary:   summary,
	EventName: eventName,
	PlayLabel: playLabel,
	Pace:      800,
	In3D:      true,
	Height:    440,
	Parts:     parts,
	Formats:   []string{"glb"},
	Options:   options,
	Presets:   presets,
	Opening:   opening,
	Open:      open,
}

// opening is at the end of the script: to watch it, or without one to build.
func opening(scene lab.Scene) (lab.Mode, bool) {
	if scene.Given("aim") || scene.Given("input") && strings.TrimSpace(scene.Text("input")) != "" {
		return lab.Watch, true
	}
	return lab.Play, true
}

func open(scene lab.Scene) (lab.Run, *words.Problem) {
	script := scene.Text("input")
	pieces, problem := readPieces(scene.Text("catalogue"))
	if problem != nil {
		return nil, problem
	}
	actions, problem := pieces.known.ReadScript(script, rules.Action{})
	if problem != nil {
		return nil, problem
	}
	chosen := rules.Options{
		Sea:       scene.Bool("sea"),
		Costs:     scene.Bool("costs"),
		Stability: scene.Bool("stability"),
		Stale:     scene.Text("pitfall") == "stale",
	}
	stock := rules.Stock{Plastic: int32(scene.Int("plastic")), Scrap: int32(scene.Int("scrap"))}
	r := &run{
		pieces:  pieces,
		script:  []byte(script),
		actions: actions,
		world:   rules.NewWorld(chosen, stock),
		stock:   stock,
	}
	r.noteBorrowed(0)
	r.viewState = readView(scene, r.catalogue)
	if scene.Given("aim") {
		return newAiming(r, scene.Text("aim"))
	}
	return r, nil
}
