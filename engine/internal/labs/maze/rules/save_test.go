package rules

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// anyMaze is a field of random tiles or of rooms, with or without a border, with its ends anywhere.
func anyMaze(t *rapid.T) *Grid {
	inRooms := rapid.Bool().Draw(t, "in rooms")
	rows, cols := rapid.IntRange(1, 7).Draw(t, "rows"), rapid.IntRange(1, 7).Draw(t, "cols")
	if inRooms {
		rows, cols = rows|1+2, cols|1+2
	}
	g := newGrid(rows, cols, false)
	prices := rapid.SampledFrom([][]int{{0, 1}, {1}, {0, 1, 1, 1, 1, 1, 1, 2, 3}, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, {4, 4, 4, 1}}).Draw(t, "prices")
	walled := rapid.Bool().Draw(t, "walled")
	var places []Pos
	for i := range rows * cols {
		row, col := i/cols, i%cols
		price := rapid.SampledFrom(prices).Draw(t, "price")
		isRoom := row&col&1 == 1
		switch {
		case walled && (row == 0 || col == 0 || row == rows-1 || col == cols-1), inRooms && (row|col)&1 == 0:
			price = 0
		case inRooms && isRoom:
			price = max(price, 1)
		}
		g.SetPrice(g.At(row, col), price)
		if isRoom || !inRooms {
			places = append(places, g.At(row, col))
		}
	}
	g.Start = rapid.SampledFrom(places).Draw(t, "start")
	g.SetGoals(rapid.SliceOfNDistinct(rapid.SampledFrom(places), 1, 3, rapid.ID).Draw(t, "goals")...)
	for _, p := range append([]Pos{g.Start}, g.Goals...) {
		g.SetPrice(p, max(g.Price(p), 1))
	}
	g.Heading = Dir(2 * rapid.IntRange(0, 3).Draw(t, "heading"))
	g.setThin(inRooms && rapid.Bool().Draw(t, "thin"))
	return g
}

// without is a maze less what a sentence says is left out. back is what was read, whose ends stand in for lost ones.
func without(g *Grid, leftOut words.Phrase, back *Grid) *Grid {
	says := func(sentence words.Phrase) bool { return strings.Contains(leftOut.English(), sentence.English()) }
	g = g.Copy()
	if says(tilesGetCells) {
		g = g.thinned()
	}
	g.setThin(g.Thin && !says(wallsGetThick) || says(wallsGetThin))
	if says(headingLeftOut) {
		g.Heading = Up
	}
	for p := range Pos(g.Size()) {
		if says(costsLeftOut) {
			g.SetPrice(p, min(g.Price(p), 1))
		}
	}
	if says(endsLeftOut) {
		g.Start = back.Start
		g.SetGoals(back.Goals...)
	}
	return g
}

func TestEverySavedFormReadsBackButForWhatItLeftOut(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		for range 10 {
			g := anyMaze(t)
			for _, format := range []string{"txt", "csv", "c", "mouse", "map"} {
				file := string(g.Write(format))
				leftOut, _ := g.LeftOut(format)
				if leftOut != "" && format != "mouse" && format != "map" {
					t.Fatalf("%s is our own, but: %s", format, leftOut.English())
				}
				back, problem := Read(file, Hints{})
				if problem != nil {
					t.Fatalf("%s\n%s", problem.Message().English(), file)
				}
				if want := without(g, leftOut, back.Grid); !back.Grid.Equal(want) || back.Skipped != nil {
					t.Fatalf("got %s, want %s (%s) from\n%s", describe(back.Grid), describe(want), leftOut.English(), file)
				}
				if !IsLine(file[:strings.IndexByte(file, '\n')]) {
					t.Fatalf("the first line would be skipped:\n%s", file)
				}
			}
		}
	})
}

func TestAnOrdinaryMazeIsSavedWithoutAComment(t *testing.T) {
	g := mustRead(t, "#####\n#S.G#\n#####")
	if got := string(g.Write("csv")); got != "1,1,1,1,1\n1,0,0,0,1\n1,1,1,1,1\n" {
		t.Error(got)
	}
	if leftOut, _ := g.LeftOut("map"); leftOut != "" {
		t.Error(leftOut.English())
	}
}

func TestOurCSVSurvivesASpreadsheet(t *testing.T) {
	g := mustRead(t, "G.9.S\n.###.\n.....")
	saved := string(g.Write("csv"))
	if want := "0,0,9,0,0\n0,1,1,1,0\n0,0,0,0,0\n# 1 is wall. start: 0 4 goal: 0 0\n"; saved != want {
		t.Fatal(saved)
	}
	again := strings.ReplaceAll(strings.TrimSpace(saved)+",,,,\n", ",", ";")
	if !mustRead(t, again).Equal(g) {
		t.Error(again)
	}
}
