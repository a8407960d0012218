package house

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// preset takes the names and values of options in turn.
func preset(title, summary words.Phrase, options ...string) lab.Preset {
	p := lab.Preset{Title: title, Summary: summary}
	for i := 0; i < len(options); i += 2 {
		p.Settings = append(p.Settings, lab.Set(options[i], options[i+1]))
	}
	return p
}

var presets = []lab.Preset{
	preset(roomTitle, roomSummary, "mode", "watch"),
	{
		Title:    emptyTitle,
		Summary:  emptySummary,
		Settings: []lab.Setting{lab.Set("input", "")},
		Keeps:    []string{"catalogue"},
	},
	preset(raftTitle, raftSummary,
		"input", raft+"remove 0 0 0\nplace wall 5 2.5 -7.5\nremove 5 2.5 -7.5\n"),
	preset(xrayTitle, xraySummary,
		"input", "place floor 0 0 0\nplace floor 5 0 0\nplace wall 0 2.5 -2.5\n",
		"xray", "true", "walker", "5,0.2,1,70,0"),
	preset(staleTitle, staleSummary,
		"input", "place floor 0 0 0\nplace wall 0 2.5 2.5\nremove 0 2.5 2.5\n",
		"sea", "false", "pitfall", "stale"),
	preset(cottageTitle, cottageSummary, "input", cottage, "speed", "2"),
	preset(villaTitle, villaSummary, "input", villa, "speed", "4", "connectors", "false"),
	preset(walkTitle, walkSummary,
		"input", cottage,
		"view", walkView, "mode", "play", "walker", "1.2,0.2,9,8,0", "tool", "none"),
	preset(survivalTitle, survivalSummary,
		"input", raft+"damage 5 0 5\ndamage 5 0 5\ndamage -5 0 0\nplace chest 0 0 -2\n",
		"costs", "true", "mode", "play", "tool", "wall"),
	preset(craneTitle, craneSummary, "input", crane, "stability", "true", "step", "11"),
}

const oneRoom = `place floor 0 0 0
place wall 0 2.5 -2.5
place wall -2.5 2.5 0
place window 2.5 2.5 0
place door 0 2.5 2.5
place ceiling 0 5 0
`

const raft = `place floor 0 0 0
place floor 5 0 0
place floor 5 0 5
place floor 0 0 5
place floor -5 0 5
place floor -5 0 0
place floor -5 0 -5
place floor 0 0 -5
place floor 5 0 -5
`

const cottage = `place floor 0 0 0
place floor 5 0 0
place floor 0 0 -5
place floor 5 0 -5
place floor 0 0 5
place floor 5 0 5
place wall 0 2.5 -7.5
place window 5 2.5 -7.5
place wall -2.5 2.5 -5
place window -2.5 2.5 0
place wall 7.5 2.5 -5
place window 7.5 2.5 0
place door 0 2.5 2.5
place window 5 2.5 2.5
place roof 0 5 0
place roof 5 5 0
place roof 0 5 -5 rot=2
place roof 5 5 -5 rot=2
place fence 7.5 2.5 5
place fence 5 2.5 7.5
place fence -2.5 2.5 5
place balcony 0 0 10
place bed 6 0 -5.5
place table 5 0 0
place lamp -1.5 0 3.5
`

const villa = `place paving 0 0 0
place paving 5 0 0
place paving -5 0 0
place paving 0 0 -5
place paving 5 0 -5
place paving -5 0 -5
place floor 0 0 5
place garden 5 0 5
place floor -5 0 5
remove -5 0 0
place stairs -5 0 0
place stone-wall -7.5 2.5 0
place stone-wall -7.5 2.5 -5
place stone-wall -5 2.5 -7.5
place window 0 2.5 -7.5
place stone-wall 5 2.5 -7.5
place stone-wall 7.5 2.5 -5
place shutters 7.5 2.5 0
place shutters 5 2.5 2.5
place arch 0 2.5 2.5
place stone-wall -5 2.5 2.5
place table 3.5 0 -4
place chest 6 0 -6.5
place ceiling -5 5 -5
place ceiling 0 5 -5
place ceiling 0 5 0
place ceiling 5 5 -5
place ceiling 5 5 0
place wall -7.5 7.5 0
place window -7.5 7.5 -5
place wall -5 7.5 -7.5
place wall 0 7.5 -7.5
place window 2.5 7.5 -5
place door 2.5 7.5 0
place shutters 0 7.5 2.5
place shutters -5 7.5 2.5
place bed 0 5 -5.5
place fence 5 7.5 2.5
place fence 7.5 7.5 0
place fence 7.5 7.5 -5
place fence 5 7.5 -7.5
place lamp 6.5 5 -6.5
place roof-corner 0 10 0
place roof-corner 0 10 -5 rot=1
place roof-corner -5 10 -5 rot=2
place roof-corner -5 10 0 rot=3
place fence -7.5 2.5 5
place fence -5 2.5 7.5
place lamp -3.5 0 4
open 0 2.5 2.5
`

const crane = `place floor 0 0 0
place floor -5 0 0
place wall -5 2.5 -2.5
place wall 0 2.5 -2.5
place wall -5 7.5 -2.5
place wall -5 12.5 -2.5
place ceiling -5 15 0
place ceiling 0 15 0
place wall 5 2.5 -2.5
place wall 10 2.5 -2.5
place ceiling 5 15 0
remove -5 7.5 -2.5
`
