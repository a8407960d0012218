package maze

import "github.com/stepgrid/stepgrid/engine/internal/lab"

var presets = []lab.Preset{
	{Title: rightHandRule, Summary: textbookSummary},
	{Title: islandTitle, Summary: islandSummary, Settings: settings("heading", "down", "input", island)},
	{
		Title:    breadthFirst,
		Summary:  floodSummary,
		Settings: settings("algo", "bfs", "gen", "sidewinder", "size", "31", "seed", "4", "speed", "4"),
	},
	{Title: mouseTitle, Summary: mouseSummary, Settings: settings("algo", "flood-fill", "input", micromouse)},
	{Title: circleTitle, Summary: circleSummary, Settings: settings("input", openRoom)},
	{
		Title:   raceTitle,
		Summary: raceSummary,
		Settings: settings("algo", "tremaux,right-hand,bfs,astar",
			"gen", "prim", "size", "21", "braid", "40", "seed", "3", "speed", "3"),
	},
	{Title: swampTitle, Summary: swampSummary, Settings: settings("algo", "astar", "directions", "8", "input", swamp)},
	{
		Title:    carveTitle,
		Summary:  carveSummary,
		Settings: settings("algo", "dead-end", "gen", "backtracker", "size", "17", "carve", "true", "speed", "2"),
	},
}

const island = `###############
#S....#.......#
#.###.#.#####.#
#.#...........#
#.#.#######.#.#
#...#.....#.#.#
###.#.###.#.#.#
#...#.#G..#...#
#.#.#.#####.###
#.#...#.....#.#
#.###.#.###.#.#
#.#.......#...#
###############
`

const micromouse = `o---o---o---o---o---o---o---o---o
|               |               |
o   o---o---o   o   o---o---o   o
|   |       |       |       |   |
o   o   o   o---o---o   o   o   o
|       |               |   |   |
o---o   o---o---o---o---o   o   o
|       |   | G   G |       |   |
o   o---o   o   o   o   o---o   o
|   |       | G   G     |       |
o   o   o---o---o---o---o   o---o
|   |           |       |       |
o   o---o---o   o   o   o---o   o
|       |       |   |       |   |
o   o   o   o---o   o---o   o   o
| S |           |   |           |
o---o---o---o---o---o---o---o---o
`

const openRoom = `#########
#.......#
#.......#
#...S...#
#.......#
#......G#
#########
`

const swamp = `.............
.....#.......
.S...#..99...
.....#.9999..
..55.#.99#9..
.5555..99#.G.
..555....#...
.............
`
