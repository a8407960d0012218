package tetris

import "github.com/stepgrid/stepgrid/engine/internal/lab"

var guideline = lab.Set("rules", "guideline")

var presets = []lab.Preset{
	{
		Title:   replayTitle,
		Summary: replaySummary,
		Settings: []lab.Setting{
			lab.Set("queue", "SJLOITZLJOTISZ"),
			lab.Set("moves", "3RX X 4LX 4LX A4RX 2ARX 2RX LX 2A2RX 4LX ALX A5RX 3RX 3D"),
		},
	},
	{Title: gameTitle, Summary: gameSummary},
	{Title: modernTitle, Summary: modernSummary, Settings: []lab.Setting{guideline}},
	{
		Title:   spinTitle,
		Summary: spinSummary,
		Settings: []lab.Setting{
			guideline,
			lab.Set("rows", "12"),
			lab.Set("queue", "TIOSZL"),
			lab.Set("moves", "8D 2L C X C 4R C X"),
			lab.Set("input", "XX________\nX_________\nX_XXXXXXXX\nX__XXXXXXX\nX_XXXXXXXX\n"),
		},
	},
	{
		Title:   botTitle,
		Summary: botSummary,
		Settings: []lab.Setting{
			lab.Set("bot", "dellacherie"),
			lab.Set("rows", "14"),
			lab.Set("pieces", "40"),
		},
	},
	{
		Title:   solveTitle,
		Summary: solveSummary,
		Settings: []lab.Setting{
			guideline,
			lab.Set("solve", "pc"),
			lab.Set("queue", "ITSJL"),
			lab.Set("input", "LLLZZ_____\nLOOTZZ____\nJOOTTSS___\nJJJTSS____\n"),
		},
	},
	{
		Title:    diagramTitle,
		Summary:  diagramSummary,
		Settings: []lab.Setting{lab.Set("input", "v115@vhHRQYDAURdBAKpQAATtBvsBUmBGhBFqQDAUNSBAAAPAA")},
	},
	{
		Title:    blankTitle,
		Summary:  blankSummary,
		Settings: []lab.Setting{lab.Set("input", "v115@vhAAgH"), lab.Set("mode", string(lab.Play))},
	},
	{
		Title:   kickTitle,
		Summary: kickSummary,
		Settings: []lab.Setting{
			lab.Set("queue", "I"),
			lab.Set("rows", "12"),
			lab.Set("moves", "A 2D 5R A"),
			lab.Set("input", "XXX_______\nXXXXXX__X_\nXXXXXXXXX_\n"),
		},
	},
	{
		Title:   overTitle,
		Summary: overSummary,
		Settings: []lab.Setting{
			lab.Set("rows", "12"),
			lab.Set("queue", "LTOSJZI"),
			lab.Set("moves", "X RX LX X X X"),
		},
	},
}
