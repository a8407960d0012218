//go:build unix

package main

import (
	"fmt"
	"strings"

	"github.com/stepgrid/stepgrid/engine"
	"github.com/stepgrid/stepgrid/engine/internal/base/random"
)

// A largeJob is a scene at one of the limits that docs/formats.md states.
type largeJob struct {
	name, args   string        // the lab comes first in both
	input        func() string // nil for a scene that needs none
	exported     bool          // in every format, as well as run
	moreExports  []string
	pastItsLimit string // a format that has a lower limit than the lab
	small        bool   // only its pictures are large, so it must also fit the cap on addresses
}

func (j largeJob) text() string {
	if j.input == nil {
		return ""
	}
	return j.input()
}

func (j largeJob) cap() string {
	if j.small {
		return addressCap
	}
	return memoryCap
}

// stockJobs are the labs' examples, for the largest pictures.
func stockJobs() (jobs []largeJob) {
	for _, l := range engine.Labs() {
		job := largeJob{name: l.Name + ", its example, ulimit -v,", args: l.Name, exported: true, small: true}
		if l.Name == "maze" {
			job.moreExports = []string{"png --steps auto --image-width 7390", "gif --image-width 2000"}
		}
		jobs = append(jobs, job)
	}
	return jobs
}

func largestJobs() []largeJob {
	repeated := func(head, line string, n int) func() string {
		return func() string { return head + strings.Repeat(line, n) }
	}
	jobs := []largeJob{
		{name: "maze of 4097,", args: "maze --size 4097 --gen backtracker --algo astar", exported: true, moreExports: sheets(24, 1_000_000), pastItsLimit: "sheet.html"},
		{name: "maze of 101, for 200 students,", args: "maze --size 101 --student 1-200 --algo astar", exported: true},
		{name: "maze of 4097, read, with costs,", args: "maze - --algo dijkstra --directions 8", input: costlyField},
		{name: "maze, a race of 13,", args: "maze --size 1135 --gen prim --braid 30 --algo " + strings.Join(choicesOf("maze", "algo"), ",")},
		{name: "maze, a mouse's million commands,", args: "maze --size 4097 --mouse -", input: repeated("", "turnLeft\nmoveForward\n", 500_000)},
		{name: "tetris, a bot's 10 million pieces,", args: "tetris --bot bcts --cols 10 --rows 60 --pieces 10000000"},
		{name: "tetris, 40×60,", args: "tetris --bot dellacherie --cols 40 --rows 60 --pieces 10000", exported: true},
		{name: "tetris, 10 million moves,", args: "tetris --moves 5000000L5000000R"},
		{name: "tetris, 10,000 pages,", args: "tetris -", input: repeated("v115@", "vh/"+strings.Repeat("AAA", 64), 156), exported: true},
		{name: "shapes, 24 bricks in 1 MiB,", args: "shapes -", input: paddedBricks, exported: true},
		{name: "house, 100,000 blocks and as much furniture,", args: "house -", input: furnishedFloors, exported: true, moreExports: sheets(4, 200_000)},
		{name: "house, 100,000 blocks on 16 storeys,", args: "house -", input: storeys, exported: true, moreExports: sheets(3, 133_000)},
		{name: "house, 100,000 blocks with stability,", args: "house - --stability", input: furnishedFloors},
		{name: "house, a million lines,", args: "house -", input: repeated("", "place floor 0 0 0\nremove 0 0 0\n", 500_000)},
		{name: "parens, 10 million deep,", args: "parens -", input: repeated(strings.Repeat("(", 5_000_000), ")", 5_000_000), exported: true},
		{name: "minmax, 10 million,", args: "minmax -", input: manyNumbers, exported: true},
		{name: "downhill, a snake of 1000×1000,", args: "downhill -", input: func() string { return terrain(true, snake) }, exported: true},
		{name: "downhill, a slope of 1000×1000,", args: "downhill -", input: steadySlope},
		{name: "pinary, 10,000 digits,", args: "pinary --input 10000", exported: true},
		{name: "coins, 1,000 × 1,000,000,", args: "coins -", input: manyCoins, exported: true},
		{name: "trace, 5 million writes,", args: "trace -", input: manyWrites, exported: true},
		{name: "trace, 5 million calls deep,", args: "trace -", input: repeated("", "@call f\n", 5_000_000)},
		{name: "trace, 10 million cells,", args: "trace -", input: repeated("@grid g 3000 3333 0\n@write g 2999 3332 1\n", "@fill g 1\n", 90), exported: true, moreExports: sheets(24, 90)},
	}
	for _, algo := range choicesOf("maze", "algo") {
		jobs = append(jobs, largeJob{name: "maze of 4097, " + algo + ",", args: "maze --size 4097 --gen prim --braid 30 --algo " + algo})
	}
	for _, gen := range choicesOf("maze", "gen") {
		jobs = append(jobs, largeJob{name: "maze of 4097, carved by " + gen + ",", args: "maze --size 4097 --carve --gen " + gen})
	}
	return jobs
}

// sheets hold so many steps, up to a late one. A sheet takes 24, or fewer if they have a million shapes.
func sheets(count, last int) []string {
	steps := fmt.Sprintf(" --steps %d-%d", last-count+1, last)
	return []string{"svg" + steps, "png" + steps}
}

func costlyField() string {
	const side = 4097
	chance, field := random.New(1), make([]byte, side*(side+1))
	for i := range field {
		field[i] = "....259#"[chance.Below(8)]
		if i%(side+1) == side {
			field[i] = '\n'
		}
	}
	copy(field, "S.")
	copy(field[len(field)-3:], ".G")
	return string(field)
}

func paddedBricks() string {
	brick := "{" + strings.Repeat("{{0,0},{1,0},{0,1},{1,1}},", 4) + "},\n"
	return "{" + strings.Repeat(brick+strings.Repeat(" ", 43_000), 24) + "}"
}

func furnishedFloors() string {
	return lines(100_000, func(i int) string {
		x, z := (i%316-158)*5, (i/316-158)*5
		return fmt.Sprintf("put floor %d 0 %d\nplace table %[1]d 0 %[2]d", x, z)
	})
}

func storeys() string {
	const side = 46
	return lines(33_333, func(i int) string {
		x, y, z := float64(i%side*5), float64(i/(side*side)*5), float64(i/side%side*5)
		level := "ceiling"
		if y == 0 {
			level = "floor"
		}
		return fmt.Sprintln("put", level, x, y, z) +
			fmt.Sprintln("put wall", x+2.5, y+2.5, z) +
			fmt.Sprintln("put wall", x, y+2.5, z+2.5) +
			fmt.Sprint("place table ", x, y, z)
	})
}

func manyNumbers() string {
	chance := random.New(1)
	return numbers(10_000_000, func(int) int { return chance.Below(99_999) - 9_999 })
}

func steadySlope() string {
	return terrain(true, func(row, column, _ int) int { return 9000 - row - column })
}

func manyCoins() string { return "1000 1000000\n" + numbers(1000, func(i int) int { return i + 2 }) }

func manyWrites() string {
	return "@array a 10\n" + lines(4_999_999, func(i int) string { return fmt.Sprint("@write a ", i%10, i%7) })
}
