//go:build unix

package main

import (
	"fmt"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/random"
)

// job is a judge's largest input, and one ten times as large where our limits allow it.
type job struct {
	lab, size, largerSize string
	growth                float64 // of the work
	input                 func(larger bool) string
}

func pick(larger bool, small, large int) int {
	if larger {
		return large
	}
	return small
}

func numbers(count int, number func(i int) int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprint(&text, number(i), " ")
	}
	return strings.TrimSpace(text.String()) + "\n"
}

func terrain(larger bool, height func(row, column, side int) int) string {
	side := pick(larger, 500, 1000)
	text := fmt.Sprintln(side, side)
	rows := make([]string, side)
	for row := range rows {
		rows[row] = numbers(side, func(column int) int { return height(row, column, side) })
	}
	return text + strings.Join(rows, "")
}

// snake has one path, to and fro along every other row, for a side that is a multiple of 4.
func snake(row, column, side int) int {
	const wall, top = 9_999_999, 9_000_000
	// The first wall is four rows thick, so that the last row runs towards the goal.
	lane, along := max(row-3, min(row, 1)), column
	if lane/2%2 == 1 {
		along = side - 1 - column
	}
	if lane%2 == 1 && along < side-1 {
		return wall
	}
	return top - row*side - along
}

var jobs = []job{
	{"parens", "100,000", "1,000,000", 10, func(larger bool) string {
		return strings.Repeat("(()(", pick(larger, 12_500, 125_000)) + strings.Repeat(")())", pick(larger, 12_500, 125_000)) + "\n"
	}},
	// The judge states no limit. A sort's work grows as n log n.
	{"minmax", "100,000", "1,000,000", 12, func(larger bool) string {
		chance := random.New(1)
		return numbers(pick(larger, 100_000, 1_000_000), func(int) int { return chance.Below(2_000_000_000) - 1_000_000_000 })
	}},
	// Every cell is searched, and all but the edges are met twice. The goal is a peak, so that the count fits the C++.
	{"downhill", "500×500 slope", "1000×1000, our limit", 4, func(larger bool) string {
		return terrain(larger, func(row, column, side int) int {
			if row+column == 2*side-2 {
				return 10_000
			}
			return 9000 - row - column
		})
	}},
	// One path, along every other row: 125,000 calls deep.
	{"downhill", "500×500 snake", "1000×1000, our limit", 4, func(larger bool) string {
		return terrain(larger, snake)
	}},
	// The numbers grow as long as the table does.
	{"pinary", "90", "900", 100, func(larger bool) string { return fmt.Sprintln(pick(larger, 90, 900)) }},
	{"coins", "100 × 10,000", "100 × 100,000", 10, func(larger bool) string {
		return fmt.Sprintln(100, pick(larger, 10_000, 100_000)) + numbers(100, func(i int) int { return i + 1 })
	}},
}
