package export

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine"
)

func made(t *testing.T, link string, what engine.Picture) []byte {
	t.Helper()
	return madeAs(t, link, Request{Picture: what})
}

func madeAs(t *testing.T, link string, r Request) []byte {
	t.Helper()
	scene, err := engine.ParseLink(link)
	if err != nil {
		t.Fatal(err)
	}
	r.Scene = scene
	file, err := Make(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestAHouseIsWrittenAsAModelAndSaysWhatThatLeavesOut(t *testing.T) {
	const house = "#lab=house&step=end&input=place floor 0 0 0%0Aplace wall 0 2.5 2.5%0Adamage 0 0 0"
	var warnings []string
	file := made(t, house, engine.Picture{Format: "glb", Warn: func(message string) { warnings = append(warnings, message) }})
	var header struct {
		Magic                       [4]byte
		Version, Length, JSONLength uint32
		JSONKind                    [4]byte
	}
	start, err := binary.Decode(file, binary.LittleEndian, &header)
	if err != nil || !bytes.HasPrefix(file, []byte("glTF")) || int(header.Length) != len(file) {
		t.Fatalf("%d bytes have the header %+v: %v", len(file), header, err)
	}
	type node struct{ Name string }
	var model struct{ Nodes []node }
	err = json.Unmarshal(file[start:][:header.JSONLength], &model)
	if err != nil || !slices.Equal(model.Nodes, []node{{"floor"}, {"wall"}}) {
		t.Errorf("the nodes are %v: %v", model.Nodes, err)
	}
	if len(warnings) != 1 || !strings.Contains(warnings[0], "damage to 1 block") {
		t.Errorf("it warned %q", warnings)
	}
}

// texts joins an SVG's texts with "|".
func texts(svg []byte) string {
	var all []string
	for _, match := range regexp.MustCompile(`>([^<]*)</text>`).FindAllSubmatch(svg, -1) {
		all = append(all, string(match[1]))
	}
	return strings.Join(all, "|")
}

func TestARacesPictureGivesEveryRunnersScore(t *testing.T) {
	const race = "#lab=maze&input=...S...G&algo=bfs,astar&step=end"
	scores := regexp.MustCompile(`Breadth-first ✓\|8\|4\|4\|A\* ✓\|5\|4\|4`)
	for _, steps := range []string{"", "0,end"} {
		if got := texts(made(t, race, engine.Picture{Format: "svg", Steps: steps})); !scores.MatchString(got) {
			t.Errorf("with steps %q: %s", steps, got)
		}
	}
	if got := texts(made(t, race+"&panels=none", engine.Picture{Format: "svg"})); strings.Contains(got, "✓") {
		t.Errorf("with no panels: %s", got)
	}
}

func TestADiagramIsCountedByItsPages(t *testing.T) {
	got := texts(made(t, "#lab=tetris&input=v115@vhHRQYDAURdBAKpQAATtBvsBUmBGhBFqQDAUNSBAAAPAA", engine.Picture{Format: "svg", Steps: "0,end"}))
	if !regexp.MustCompile(`Page 1 of 8\|Page 1 of 8.*Page 8 of 8\|Page 8 of 8`).MatchString(got) {
		t.Error(got)
	}
}
