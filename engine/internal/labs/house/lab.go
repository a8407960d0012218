// Package house is the building lab: the connector system as steps, pictures
// and words, and as a game to walk and build in. The rules are in rules/house.
package house

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

const orbitView, walkView = "orbit", "walk"

// Labs are this subject's.
var Labs = []*lab.Lab{Lab}

// Lab is the declaration.
var Lab = &lab.Lab{
	Name: "house", Title: title, Summary: summary, EventName: eventName, PlayLabel: playLabel, Pace: 800, Formats: []string{"glb"},
	Options: []lab.Option{
		{Name: "input", Type: lab.Document, Default: oneRoom, Label: inputLabel, Help: inputHelp, Hint: "place floor 0 0 0\nplace wall 0 2.5 2.5", Unwrap: lab.InProse(rules.IsScriptLine), Log: true},
		{Name: "sea", Type: lab.Boolean, Default: "true", Label: seaLabel, Help: seaHelp},
		{Name: "connectors", Type: lab.Boolean, Default: "true", Label: connectorsLabel, Help: connectorsHelp, View: true},
		{Name: "stability", Type: lab.Boolean, Default: "false", Label: stabilityLabel, Help: stabilityHelp},
		{Name: "costs", Type: lab.Boolean, Default: "false", Label: costsLabel, Help: costsHelp},
		{Name: "pitfall", Type: lab.Choice, Default: "none", Label: pitfallLabel, Help: pitfallHelp, Choices: []lab.Item{
			{Value: "none", Label: noPitfall}, {Value: "stale", Label: stalePitfall},
		}},
		{Name: "plastic", Type: lab.Integer, Default: "60", Max: mostStock, Label: plasticLabel, Help: stockHelp},
		{Name: "scrap", Type: lab.Integer, Default: "60", Max: mostStock, Label: scrapLabel, Help: stockHelp},
		{Name: "catalogue", Type: lab.Document, File: true, Default: rules.StockCatalogue, Label: catalogueLabel, Help: catalogueHelp, Hint: "name,type\nfloor,floor", Unwrap: lab.InProse(rules.IsSheetLine), Makes: offerCatalogue},
		{Name: "view", Type: lab.Choice, Default: orbitView, Label: viewLabel, Help: viewHelp, Choices: []lab.Item{{Value: orbitView}, {Value: walkView}}, View: true, Unlisted: true},
		{Name: "camera", Type: lab.Line, Label: cameraLabel, Help: cameraHelp, Check: checkCamera, DependsOn: []string{"input"}, Lasting: true, View: true, Unlisted: true},
		{Name: "walker", Type: lab.Line, Label: walkerLabel, Help: walkerHelp, Check: checkWalker, DependsOn: []string{"input"}, Lasting: true, View: true, Unlisted: true},
		{Name: "xray", Type: lab.Boolean, Default: "false", Label: xrayName, Help: xrayHelp, View: true, Unlisted: true},
		{Name: "tool", Type: lab.Line, Label: toolLabel, Help: toolHelp, DependsOn: []string{"catalogue"}, Lasting: true, View: true, Unlisted: true},
		{Name: "rot", Type: lab.Integer, Default: "0", Max: 3, Label: toolLabel, Help: rotHelp, DependsOn: []string{"catalogue"}, Lasting: true, View: true, Unlisted: true},
	},
	Presets: presets,
	Opening: func(scene lab.Scene) (lab.Mode, bool) {
		if scene.Given("input") && strings.TrimSpace(scene.Text("input")) != "" {
			return lab.Watch, true
		}
		return lab.Play, true
	},
	Open: open,
}

const mostStock = 100_000_000

func offerCatalogue(string) []lab.Widget {
	// Without the mark, Excel takes the file for the system's own encoding.
	return []lab.Widget{{Kind: lab.DownloadWidget, Name: "stock-catalogue", Label: saveCatalogue, FileName: "catalogue.csv", Value: "\ufeff" + rules.StockCatalogue}}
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
	chosen := rules.Rules{Sea: scene.Bool("sea"), Costs: scene.Bool("costs"), Stability: scene.Bool("stability"), Stale: scene.Text("pitfall") == "stale"}
	stock := rules.Stock{Plastic: int32(scene.Int("plastic")), Scrap: int32(scene.Int("scrap"))}
	r := &run{pieces: pieces, script: []byte(script), actions: actions, world: rules.NewWorld(chosen, stock), stock: stock}
	r.noteBorrowed(0)
	r.marked, r.rot = scene.Bool("connectors"), uint8(scene.Int("rot"))
	r.walking, r.walker, r.xray = scene.Text("view") == walkView, parseWalker(scene.Text("walker")), scene.Bool("xray")
	if r.tool = text.Lower(scene.Text("tool")); r.tool == "" {
		r.tool = r.catalogue[0].Name
	}
	r.camera.orbit, r.camera.pinned = parseCamera(scene.Text("camera"))
	r.camera.framed = r.camera.pinned
	return r, nil
}
