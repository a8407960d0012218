package tetris

import (
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

// preferences are a reader's own choices, as they gave them, by the names of Personal widgets.
// Keys and handling stay out of links: a replay has the moves that came of them.
type preferences map[string]string

// scenePatterns holds what the scene said, before the reader chose.
const scenePatterns = "scene-patterns"

// The fields of the handling have TETR.IO's defaults and ranges.
var (
	dasField = lab.Widget{
		Name:  "das",
		Label: "DAS",
		Help:  dasHelp,
		Value: "10",
		Min:   1,
		Max:   20,
	}
	arrField      = lab.Widget{Name: "arr", Label: "ARR", Help: arrHelp, Value: "2", Max: 5}
	softDropField = lab.Widget{
		Name:  "sdf",
		Label: softDropLabel,
		Help:  softDropHelp,
		Value: "6",
		Min:   5,
		Max:   rules.InstantSoftDrop,
	}

	handlingFields = [...]*lab.Widget{&dasField, &arrField, &softDropField}
)

func preferencesOf(scene lab.Scene) preferences {
	p := preferences{"patterns": scene.Text("patterns"), scenePatterns: scene.Text("patterns")}
	for _, field := range handlingFields {
		p[field.Name] = field.Value
	}
	return p
}

func (p preferences) patterns() bool { return p["patterns"] != "false" }

// view puts the one preference that shows into links and pictures.
func (p preferences) view() []lab.Setting {
	if p.patterns() && p[scenePatterns] == "true" {
		return nil // the default, which nothing has changed
	}
	return []lab.Setting{lab.Set("patterns", strconv.FormatBool(p.patterns()))}
}

func (p preferences) patternsToggle(group words.Phrase) lab.Widget {
	return lab.Widget{
		Kind:     lab.ToggleWidget,
		Name:     "patterns",
		Label:    patternsLabel,
		Help:     patternsHelp,
		Value:    p["patterns"],
		Group:    group,
		Personal: true,
	}
}

func (p preferences) tune(h *rules.Handling) {
	h.DAS = p.thousandths(&dasField)
	h.ARR = p.thousandths(&arrField)
	h.SoftDrop = p.thousandths(&softDropField) / 1000
}

// thousandths takes what is out of range for the nearest in it, and what is no number for the default.
func (p preferences) thousandths(field *lab.Widget) int {
	n, ok := text.Thousandths(p[field.Name])
	if !ok {
		n, _ = text.Thousandths(field.Value)
	}
	return min(max(n, 1000*field.Min), 1000*field.Max)
}

func (p preferences) handlingWidgets() (widgets []lab.Widget) {
	for _, declared := range handlingFields {
		field := *declared
		field.Kind = lab.NumberWidget
		field.Value = p[field.Name]
		field.Group = controlsGroup
		field.Personal = true
		widgets = append(widgets, field)
	}
	return widgets
}
