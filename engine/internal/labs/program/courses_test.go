package program_test

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/internal/textfile"
)

// shownBy has, for each program of the outside list, pieces of what its description there says is on the screen.
var shownBy = map[string][]string{
	"maze":                     {strings.Repeat(strings.Repeat("■", 25)+"|", 24)},
	"tetris-shape-khc5308":     {"□□□□□□□□□□□□", "■", "Tetris Ver 1.0", "좌우:이동", "0 / 5"},
	"tetris-shape-nisjinguj":   {"벽. . . .", "■", "Tetris Ver 1.0", "현재 score: 0"},
	"tetris-63days":            {"□□□□□□□□□□□□", "■", "TETRIS ver: 0.2", "Made by 63days", "SCORE: 0"},
	"tetris-vkjw1420":          {"▣▣▣▣▣▣▣▣▣▣▣▣", "■", "N E X T", "score : 0", "level : 1"},
	"tetris-hke528":            {"▦▦▦▦▦▦▦▦▦▦▦▦▦▦▦", "■", "□"},
	"tetris-grayhatpython":     {"■■■■■■■■■■■■■■", "GameScore : 0"},
	"tetris-doheon16":          {"■■■■■■■■■■■■■■", "STAGE 1", "MONEY", " 50000", "TARGET MONEY", "300000"},
	"sokoban-whdeodi":          {"##########", "@", "*", "O", "q: ", "w: ", "r: ", "e: "},
	"snake-termios-ye-shaiyoe": {"╔═", "GAME OVER!", "Final Score:", "Press any key to exit..."},
	"mines-jinjinbread":        {"■■■■■■■■■■■", "경과 시간", "깃발의 수 : 10", "┏━┓"},
	"dungeon-alxhzhs":          {"■⊙", "★", "점수: 0", "열쇠 수: 0", "스테이지: 1"},
}

func TestTheCoursesGamesShowTheirScreens(t *testing.T) {
	clones := os.Getenv("STEPGRID_CLONES")
	if clones == "" {
		t.Skip("the games' code is absent; set STEPGRID_CLONES to a folder with a clone of each repository at OWNER+NAME/repo")
	}
	for line := range strings.Lines(outside(t, "programs/consoles.jsonl")) {
		var game struct {
			Name, Kind, Repo, Commit string
			Files                    []string
			Data                     []string `json:"data_files"`
			Keys                     []string `json:"start_keys"`
		}
		if err := json.Unmarshal([]byte(line), &game); err != nil {
			t.Fatal(err)
		}
		t.Run(game.Name, func(t *testing.T) {
			source := ""
			for _, name := range slices.Concat(game.Data, game.Files) {
				source += "// file: " + name + "\n" + cloned(t, filepath.Join(clones, strings.Replace(game.Repo, "/", "+", 1), "repo"), game.Commit+":"+name) + "\n"
			}
			got := runGame(t, source, "keys", strings.Join(game.Keys, " "), "seconds", "3")
			for _, piece := range slices.Concat(shownBy[game.Kind], shownBy[game.Name]) {
				if !strings.Contains(got.text(), piece) || got.Error != nil {
					t.Errorf("%q is not on the screen, %v:\n%s", piece, got.Error, strings.Join(got.Screen, "\n"))
				}
			}
		})
	}
}

func cloned(t *testing.T, clone, object string) string {
	t.Helper()
	if _, err := os.Stat(clone); err != nil {
		t.Skipf("there is no clone at %s", clone)
	}
	saved, err := exec.CommandContext(t.Context(), "git", "-C", clone, "show", object).Output()
	if err != nil {
		t.Fatal(object, err)
	}
	text, err := textfile.Read(bytes.NewReader(saved), len(saved))
	if err != nil {
		t.Fatal(object, err)
	}
	return text
}
