package window

import (
	"slices"
	"strings"
	"testing"
)

func (r *reader) drop(text string) {
	r.t.Helper()
	if err := r.OpenText("file", text); err != nil {
		r.t.Fatal(err)
	}
	r.wait(0)
	if id := "dialog/" + r.lab().Name; r.controlIndex(id) >= 0 {
		r.click(id)
	}
}

func (r *reader) setOption(name, value string) {
	r.t.Helper()
	r.click("option/" + name)
	r.write(value)
	r.keys("Enter")
}

// reads is all the text on a pane.
func (r *reader) reads(id paneID) (text string) {
	for _, op := range r.panes[id].Ops {
		text += op.Text + " "
	}
	return text
}

func TestATextWithTwoReadingsAsks(t *testing.T) {
	r := openWindow(t, "lab=maze", nil)
	r.drop("0011\n0011")
	if r.player.Scene().Given("input") {
		t.Fatal("it opened without asking")
	}
	r.click("dialog/0")
	if r.option("input") != "0011\n0011" || r.option("wall") != "0" {
		t.Errorf("the wall is %q in %q", r.option("wall"), r.option("input"))
	}
	linked := openWindow(t, "lab=maze&input=0011%0A0011&algo=bfs", nil)
	linked.click("dialog/1")
	if linked.option("wall") != "1" || linked.option("algo") != "bfs" {
		t.Errorf("the link opened as %s", linked.link())
	}
}

func TestSkippedTextIsNamed(t *testing.T) {
	r := openWindow(t, "lab=maze", nil)
	r.drop("Homework\n```\nS..\n..G\n```")
	if !strings.Contains(r.reads(stagePane), "Homework") {
		t.Errorf("the stage says %q", r.reads(stagePane))
	}
	r.keys("Escape")
	if strings.Contains(r.reads(stagePane), "Homework") || !strings.Contains(r.reads(sidebarPane), "Homework") {
		t.Error("the remark does not move to the side")
	}
}

func TestWhatAnEditOutdatesIsOfferedBack(t *testing.T) {
	r := openWindow(t, "lab=maze&size=9&notes=1:mine", nil)
	r.setOption("seed", "2")
	if r.option("notes") != "" {
		t.Fatal("the notes stayed")
	}
	r.click("dialog/keep")
	if r.option("notes") != "1:mine" {
		t.Errorf("the notes are %q", r.option("notes"))
	}
}

func TestWorkThatIsReplacedIsKept(t *testing.T) {
	r := openWindow(t, "lab=maze&size=9", map[string]string{"maze": "#v=1&lab=maze&seed=40"})
	r.setOption("seed", "41")
	r.click("example/" + r.lab().Presets[0].Title.English())
	r.setOption("seed", "42")
	r.drop("S..\n..G")
	r.setOption("goal", "1,1")
	if err := r.Close(); err != nil {
		t.Fatal(err)
	}
	r.disk["maze"] = r.system.Personal["maze"]

	next := openWindow(t, "lab=maze", r.disk)
	next.click("resume")
	if next.option("goal") != "1,1" {
		t.Errorf("the last work is %s", next.link())
	}
	next.click("fold/" + earlierWork.English())
	var seeds []string
	for _, name := range next.savedNames(next.lab())[1:] {
		next.click("resume/" + name)
		seeds = append(seeds, next.option("seed"))
	}
	if !slices.Equal(seeds, []string{"42", "41", "40"}) {
		t.Errorf("the earlier work has the seeds %v", seeds)
	}
}

func TestMovesThatAreTakenBackForOthersAreKept(t *testing.T) {
	r := openWindow(t, "lab=tetris&mode=play&queue=IOT&moves=", nil)
	r.keys("Space", "Space", "Escape")
	played := r.option("moves")
	r.keys("Home", "ArrowLeft", "Space", "Escape")
	if r.option("moves") == played {
		t.Fatal("the game was not taken over")
	}
	r.click("resume")
	if r.option("moves") != played {
		t.Errorf("%q came back as %q", played, r.option("moves"))
	}
}

func TestAStudentOnlyAnswersAndIsNotKept(t *testing.T) {
	r := openWindow(t, "lab=maze&size=9&exam=true&student=Kim", nil)
	if !r.player.Scene().Locked() {
		t.Fatal("the exam is not locked")
	}
	for _, c := range r.controls {
		if kind, _, _ := strings.Cut(c.id, "/"); slices.Contains([]string{"option", "example", "mode", "undo", "resume"}, kind) {
			t.Errorf("the student has %s", c.id)
		}
	}
	r.keys("ArrowRight", "PageDown", "KeyM", "ControlLeft+KeyZ")
	r.drop("S..\n..G")
	r.click("dialog/stay")
	if !r.player.Scene().Locked() {
		t.Fatal("the exam is gone")
	}
	r.drop("S..\n..G")
	r.click("dialog/leave")
	if r.player.Scene().Locked() || r.Close() != nil || len(r.disk) > 0 {
		t.Errorf("after leaving, it shows %s and keeps %v", r.link(), r.disk)
	}
}
