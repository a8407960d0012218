package engine

import (
	"cmp"
	"crypto/sha256"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

type mazeResult struct {
	Outcome  string
	Moves    int
	Shortest *int
}

func runMaze(t *testing.T, input, algo string) (r mazeResult) {
	t.Helper()
	result, err := Run(t.Context(), Scene{"maze", map[string]string{"input": input, "algo": algo}})
	if err == nil {
		err = json.Unmarshal(result.JSON, &r)
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestContestMazes(t *testing.T) {
	dir := filepath.Join(cmp.Or(os.Getenv("STEPGRID_DATA"), "../../shared/data"), "micromouse")
	table, err := os.ReadFile(filepath.Join(dir, "expected.csv"))
	if err != nil {
		t.Skipf("the contest mazes are not in %s", dir)
	}
	rows, err := csv.NewReader(strings.NewReader(string(table))).ReadAll()
	if err != nil || len(rows) < 2 {
		t.Fatal(err, rows)
	}
	for _, want := range rows[1:] {
		input, err := os.ReadFile(filepath.Join(dir, want[0]))
		if err != nil {
			t.Fatal(err)
		}
		moves := func(r mazeResult) string {
			if r.Outcome != "reached" {
				return ""
			}
			return fmt.Sprint(r.Moves)
		}
		right := runMaze(t, string(input), "right-hand")
		left := runMaze(t, string(input), "left-hand")
		search := runMaze(t, string(input), "bfs")
		got := []string{want[0], moves(search), right.Outcome, moves(right), moves(left)}
		if fmt.Sprint(got) != fmt.Sprint(want) || (right.Shortest == nil) != (want[1] == "") || right.Shortest != nil && *right.Shortest != search.Moves {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// These guard against change, not error: a stored seed must give the same run for good.
func TestSeedsKeepTheirMeaning(t *testing.T) {
	for link, want := range map[string]string{
		"#lab=maze": "6e24af40b968",
		"#lab=maze&gen=sidewinder&size=41x21&seed=-7":                             "35ae82f98052",
		"#lab=maze&gen=backtracker&size=21&braid=30&algo=pledge,tremaux":          "44aab998fa28",
		"#lab=maze&gen=prim&size=21&braid=30&algo=flood-fill,dead-end":            "1fe9739c9af4",
		"#lab=maze&gen=kruskal&size=21&braid=30&algo=dfs,bfs":                     "eba57b6879ca",
		"#lab=maze&gen=wilson&size=21&braid=30&algo=bidirectional,dijkstra":       "c7f2dd65f781",
		"#lab=maze&gen=eller&size=21&braid=30&algo=greedy,astar":                  "52d13175d8b1",
		"#lab=maze&gen=division&size=21&braid=30&algo=jps,left-hand&directions=8": "45b8b918069f",
		"#lab=maze&student=Kim&thin=true&answers=UDLR":                            "e5c64741e8c2",
		"#lab=tetris&seed=7&moves=4LX2LXX2RX4RXAX":                                "dd34c5adbe7a",
	} {
		scene, err := ParseLink(link)
		if err != nil {
			t.Fatal(err)
		}
		result, err := Run(t.Context(), scene)
		if got := fmt.Sprintf("%.6x", sha256.Sum256(result.JSON)); err != nil || got != want {
			t.Errorf("%s: %v, hash %s of\n%s", link, err, got, result.Text)
		}
	}
}

func TestALoopIsExplained(t *testing.T) {
	for input, want := range map[string]string{
		".....\n.S#..\n.....\n....G": "the goal is not on the wall in hand, which is an island",
		".....\n..G#.\n.....\nS....": "the goal is not on the wall in hand, but on an island",
		".....\n.S...\n.....\n....G": "with no wall at hand",
		"S.#G":                       "No route to the goal exists",
	} {
		result, err := Run(t.Context(), Scene{"maze", map[string]string{"input": input}})
		if err != nil || !strings.Contains(result.Text, want) {
			t.Errorf("%v\n%s\nwant: %s", err, result.Text, want)
		}
	}
}
