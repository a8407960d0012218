package house

import (
	"math"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

var options = []lab.Option{
	{
		Name: "input", Type: lab.Document, Default: oneRoom,
		Label: inputLabel, Help: inputHelp,
		Hint:   "place floor 0 0 0\nplace wall 0 2.5 2.5",
		Unwrap: lab.InProse(rules.IsScriptLine),
		Log:    true,
	},
	{
		Name: "sea", Type: lab.Boolean, Default: "true",
		Label: seaLabel, Help: seaHelp,
	},
	{
		Name: "connectors", Type: lab.Boolean, Default: "true",
		Label: connectorsLabel, Help: connectorsHelp,
		View: true,
	},
	{
		Name: "stability", Type: lab.Boolean, Default: "false",
		Label: stabilityLabel, Help: stabilityHelp,
	},
	{
		Name: "costs", Type: lab.Boolean, Default: "false",
		Label: costsLabel, Help: costsHelp,
	},
	{
		Name: "pitfall", Type: lab.Choice, Default: "none",
		Label: pitfallLabel, Help: pitfallHelp,
		Choices: []lab.Item{
			{Value: "none", Label: noPitfall},
			{Value: "stale", Label: stalePitfall},
		},
	},
	{
		Name: "plastic", Type: lab.Integer, Default: "60",
		Max:   mostStock,
		Label: plasticLabel, Help: stockHelp,
	},
	{
		Name: "scrap", Type: lab.Integer, Default: "60",
		Max:   mostStock,
		Label: scrapLabel, Help: stockHelp,
	},
	{
		Name: "catalogue", Type: lab.Document, Default: rules.StockCatalogue,
		Label: catalogueLabel, Help: catalogueHelp,
		Hint:    "name,type\nfloor,floor",
		Unwrap:  lab.InProse(rules.IsSheetLine),
		Outputs: offerCatalogue,
		File:    true,
	},
	{
		Name: "aim", Type: lab.Line,
		Label: aimLabel, Help: aimHelp,
		Hint:      "wall from 0 0 1 at 1 2 -2.5",
		DependsOn: []string{"input", "catalogue"}, Lasting: true,
	},
	{
		Name: "view", Type: lab.Choice, Default: orbitView,
		Label: viewLabel, Help: viewHelp,
		Choices: []lab.Item{{Value: orbitView}, {Value: walkView}},
		View:    true, Unlisted: true,
	},
	{
		Name: "camera", Type: lab.Line,
		Label: cameraLabel, Help: cameraHelp,
		Check:     checkCamera,
		DependsOn: []string{"input"}, Lasting: true,
		View: true, Unlisted: true,
	},
	{
		Name: "walker", Type: lab.Line,
		Label: walkerLabel, Help: walkerHelp,
		Check:     checkWalker,
		DependsOn: []string{"input"}, Lasting: true,
		View: true, Unlisted: true,
	},
	{
		Name: "xray", Type: lab.Boolean, Default: "false",
		Label: xrayName, Help: xrayHelp,
		View: true, Unlisted: true,
	},
	{
		Name: "tool", Type: lab.Line,
		Label: toolLabel, Help: toolHelp,
		DependsOn: []string{"catalogue"}, Lasting: true,
		View: true, Unlisted: true,
	},
	{
		Name: "rot", Type: lab.Integer, Default: "0",
		Max:   3,
		Label: toolLabel, Help: rotHelp,
		DependsOn: []string{"catalogue"}, Lasting: true,
		View: true, Unlisted: true,
	},
}

const orbitView, walkView = "orbit", "walk"

const mostStock = 100_000_000

func offerCatalogue(string) []lab.Widget {
	// Without the mark, Excel takes the file for the system's own encoding.
	return []lab.Widget{{
		Kind:     lab.DownloadWidget,
		Name:     "stock-catalogue",
		Label:    saveCatalogue,
		FileName: "catalogue.csv",
		Value:    "\ufeff" + rules.StockCatalogue,
	}}
}

func joinNumbers(numbers []*float64) string {
	var parts []string
	for _, v := range numbers {
		parts = append(parts, text.Decimal(int(math.Round(*v*1000))))
	}
	return strings.Join(parts, ",")
}

func readNumbers(value string, numbers []*float64) bool {
	parts := strings.Split(value, ",")
	if len(parts) != len(numbers) {
		return false
	}
	for i, part := range parts {
		n, ok := text.Thousandths(strings.TrimSpace(part))
		*numbers[i] = float64(n) / 1000
		if !ok || math.Abs(*numbers[i]) > furthest {
			return false
		}
	}
	return true
}
