package window

import (
	"bytes"
	"encoding/json"
	"errors"
	"image"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs"
)

// reader sits at a window, with a clipboard and a disk.
type reader struct {
	*Window
	t         *testing.T
	devices   Input
	clipboard string
	disk      map[string]string
}

func openWindow(t *testing.T, link string, disk map[string]string) *reader {
	t.Helper()
	r := &reader{t: t, disk: map[string]string{}, devices: Input{Width: 1100, Height: 760, Scale: 1, Focused: true, X: -1}}
	r.Window = New(System{
		Base:     "https://example.org/",
		Personal: maps.Clone(disk),
		Copy:     func(text string) error { r.clipboard = text; return nil },
		Paste:    func() (string, error) { return r.clipboard, nil },
		Remember: func(changed map[string]string) error { maps.Copy(r.disk, changed); return nil },
	})
	if err := r.OpenText("link", "#"+link); err != nil {
		t.Fatal(err)
	}
	r.wait(0)
	return r
}

// wait lets a frame of this length pass, and then any work end.
func (r *reader) wait(milliseconds float64) Output {
	in := r.devices
	in.Milliseconds = milliseconds
	out := r.Update(in)
	for r.player.Busy() {
		r.Update(r.devices)
	}
	return out
}

// keys presses each in turn. Those joined by "+" go down together.
func (r *reader) keys(chords ...string) {
	for _, chord := range chords {
		r.devices.Keys = strings.Split(chord, "+")
		r.wait(0)
		r.devices.Keys = nil
		r.wait(0)
	}
}

func (r *reader) buttons(buttons ...int) {
	for _, button := range buttons {
		r.devices.Pad = []int{button}
		r.wait(0)
		r.devices.Pad = nil
		r.wait(0)
	}
}

func (r *reader) click(id string) {
	r.t.Helper()
	i := r.controlIndex(id)
	if i < 0 {
		r.t.Fatalf("there is no control %q", id)
	}
	c := r.controls[i]
	r.reveal(c.pane, c.area)
	r.stale = true
	r.wait(0)
	c = r.controls[r.controlIndex(id)]
	r.devices.X = r.panes[c.pane].area.X + c.area.Centre().X
	r.devices.Y = r.panes[c.pane].area.Y + c.area.Centre().Y
	for _, down := range []bool{true, false} {
		r.devices.Left = down
		r.wait(0)
	}
}

func (r *reader) write(text string) {
	r.devices.Typed = text
	r.wait(0)
	r.devices.Typed = ""
}

func (r *reader) link() string {
	r.t.Helper()
	link, err := r.linkTo(r.player.OnScreen())
	if err != nil {
		r.t.Fatal(err)
	}
	return link
}

func (r *reader) option(name string) string { return r.player.Scene().Text(name) }

func (r *reader) wantStep(want int) {
	r.t.Helper()
	if got := r.player.Status().Step; got != want {
		r.t.Fatalf("at step %d, want %d", got, want)
	}
}

func colours(picture *image.RGBA, area image.Rectangle) int {
	seen := map[[3]uint8]bool{}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			seen[[3]uint8(picture.Pix[picture.PixOffset(x, y):])] = true
		}
	}
	return len(seen)
}

func TestEveryLabPaintsAndItsCopiedLinkReopensIt(t *testing.T) {
	for _, l := range labs.All() {
		r := openWindow(t, "lab="+l.Name+"&mode=watch&lang=ko&theme=dark", nil)
		r.keys("Home", "Period", "Period", "ControlLeft+KeyC")
		again := openWindow(t, r.clipboard[strings.Index(r.clipboard, "#")+1:], nil)
		again.wantStep(r.player.Status().Step)
		if again.frame.Sentence != r.frame.Sentence {
			t.Errorf("%s reopens as %q, not %q", l.Name, again.frame.Sentence, r.frame.Sentence)
		}
		for _, size := range []struct{ width, height, scale float64 }{{720, 480, 1.25}, {1280, 800, 1}} {
			r.devices.Width, r.devices.Height, r.devices.Scale = size.width, size.height, size.scale
			picture := r.wait(0).Picture
			if n := colours(picture, r.pixels(r.panes[stagePane].area)); n < 20 {
				t.Errorf("%s at %v has %d colours", l.Name, size, n)
			}
			for _, c := range r.controls {
				if c.area.X < 0 || c.area.X+c.area.W > r.panes[c.pane].area.W+1 {
					t.Errorf("%s at %v: %s sticks out of its pane", l.Name, size, c.id)
				}
			}
		}
	}
}

func TestKeysButtonsAndTheMouseStep(t *testing.T) {
	r := openWindow(t, "lab=coins&step=0", nil)
	r.keys("Period", "ArrowRight", "Period", "Comma")
	r.wantStep(2)
	r.buttons(15, 15, 14)
	r.wantStep(3)
	r.click("forward")
	r.wantStep(4)
	r.click("scrubber")
	r.wantStep((r.player.Status().Length + 1) / 2)
	r.keys("End")
	r.wantStep(r.player.Status().Length)
	r.keys("Home")

	r.devices.Keys = []string{"Period"}
	for _, milliseconds := range []float64{0, repeatAfter - 1, 1, repeatEvery} {
		r.wait(milliseconds)
	}
	r.wantStep(3)
	r.devices.JustPressed = r.devices.Keys // let go and pressed again, all between two frames
	r.wait(0)
	r.wantStep(4)
}

func TestAStillWindowPaintsNothing(t *testing.T) {
	if r := openWindow(t, "lab=coins&step=5", nil); r.wait(1000).Picture != nil {
		t.Error("it painted again")
	}
}

func TestEachButtonOfTheGamepadDoesWhatItsKeyDoes(t *testing.T) {
	for _, name := range []string{"tetris", "tetris&rules=guideline", "house"} {
		start := "lab=" + name + "&mode=play&panels=none"
		tried := 0
		for _, a := range openWindow(t, start, nil).frame.Actions {
			if len(a.Pad) == 0 || len(a.Keys) == 0 {
				continue
			}
			keyboard, pad := openWindow(t, start, nil), openWindow(t, start, nil)
			keyboard.keys(a.Keys[0])
			pad.buttons(a.Pad[0])
			tried++
			if keyboard.link() != pad.link() {
				t.Errorf("%s: the key gives %s, and the button %s", a.Name, keyboard.link(), pad.link())
			}
		}
		if tried < 5 {
			t.Errorf("%s has only %d actions for the gamepad", name, tried)
		}
	}
}

func TestAGameRunsOnTimeAndPausesWhenLeft(t *testing.T) {
	r := openWindow(t, "lab=tetris&mode=play&queue=IO&moves=", nil)
	r.keys("ArrowLeft", "Space")
	r.buttons(7) // which must not leave the game
	played := r.option("moves")
	if !regexp.MustCompile(`L.*X`).MatchString(played) {
		t.Fatalf("the moves are %q", played)
	}
	for range 30 {
		r.wait(50)
	}
	if r.option("moves") == played {
		t.Error("nothing fell")
	}
	r.devices.Keys = []string{"ArrowRight"}
	r.wait(0)
	r.devices.Focused = false
	r.wait(0)
	played = r.option("moves")
	r.wait(3_600_000)
	if r.option("moves") != played || r.player.Status().Playing {
		t.Errorf("out of focus, %q became %q", played, r.option("moves"))
	}
}

func TestAChosenKeyPlaysAndIsRemembered(t *testing.T) {
	const game = "lab=tetris&rules=guideline&mode=play&moves="
	r := openWindow(t, game, nil)
	key := r.frame.Details[slices.IndexFunc(r.frame.Details, func(w lab.Widget) bool { return w.Kind == lab.KeyWidget })]
	r.click("fold/" + key.Group.English())
	r.click("detail/" + key.Name)
	r.keys("KeyJ")
	chosen, usual := openWindow(t, game, r.disk), openWindow(t, game, nil)
	chosen.keys("KeyJ")
	usual.keys(strings.Fields(key.Value)[0])
	if got, want := chosen.option("moves"), usual.option("moves"); got != want || got == "" {
		t.Errorf("J played %q, and %s %q", got, key.Value, want)
	}
}

func TestTheSticksWalkAndLook(t *testing.T) {
	r := openWindow(t, "lab=house&mode=play&panels=none", nil)
	r.buttons(8)
	seen := []string{r.link()}
	for _, stick := range []*Stick{&r.devices.Move, &r.devices.Look} {
		*stick = Stick{X: 0.9}
		for range 4 {
			r.wait(50)
		}
		*stick = Stick{}
		r.wait(50)
		if slices.Contains(seen, r.link()) {
			t.Errorf("the view is still %s", r.link())
		}
		seen = append(seen, r.link())
	}
}

func TestWorkIsOfferedAgainNextTime(t *testing.T) {
	blocks := func(r *reader) int {
		scene, _ := engine.ParseLink(r.link())
		result, err := engine.Run(t.Context(), scene)
		var house struct{ Blocks []any }
		err = errors.Join(err, json.Unmarshal(result.JSON, &house))
		if err != nil {
			t.Fatal(err)
		}
		return len(house.Blocks)
	}
	r := openWindow(t, "lab=house&mode=play", nil)
	if err := r.Close(); err != nil || len(r.disk) > 0 {
		t.Fatalf("an untouched example was kept: %v, %v", r.disk, err)
	}
	before := blocks(r)
	r.buttons(15, 0)
	if err := r.Close(); err != nil || blocks(r) != before+1 {
		t.Fatalf("%d blocks became %d; %v", before, blocks(r), err)
	}
	next := openWindow(t, "lab=house", r.disk)
	next.click("resume")
	if blocks(next) != before+1 {
		t.Errorf("it came back with %d blocks", blocks(next))
	}
}

func TestAnOptionIsTypedAndABadValueLosesNothing(t *testing.T) {
	r := openWindow(t, "lab=maze&size=9", nil)
	for range r.controls {
		if r.focus != "option/seed" {
			r.keys("Tab")
		}
	}
	r.write("42")
	r.keys("Enter")
	r.click("option/seed")
	r.write("many")
	r.keys("Enter")
	if r.option("seed") != "42" || !r.notice.failed {
		t.Errorf("the seed is %s, and the notice %q", r.option("seed"), r.notice.text)
	}
	r.keys("Escape", "ControlLeft+KeyZ")
	if r.option("seed") != "1" || r.notice.failed {
		t.Errorf("after Escape and undo, the seed is %s, and the notice %q", r.option("seed"), r.notice.text)
	}
}

func TestPastedTextFindsItsLab(t *testing.T) {
	for _, c := range []struct{ text, lab, notice string }{
		{text: " https://example.org/embed.html?lab=pinary&input=7\n", lab: "pinary"},
		{text: "[InternetShortcut]\r\nURL=https://example.org/#lab=parens\r\n", lab: "parens"},
		{text: "https://example.org/?v115@9gF8DeF8DeF8DeF8NeAgH", lab: "tetris"},
		{text: "[InternetShortcut]\r\nURL=https://example.org/?v115@vhAAgH\r\nIconIndex=0\r\n", lab: "tetris"},
		{text: "place floor 0 0 0\n", lab: "house"},
		{text: "@var best 1\n@write best 2\n", lab: "trace"},
		{text: "3 15\n1 5 12\n", lab: "coins"},
		{text: "https://example.org/#lab=mase", lab: "downhill", notice: "maze"},
		{text: " \n", lab: "downhill", notice: "no text"},
		{text: "nothing that\na lab knows", lab: "downhill", notice: "no lab reads this"},
	} {
		r := openWindow(t, "lab=downhill", nil)
		r.clipboard = c.text
		r.keys("ControlLeft+KeyV")
		if r.dialog.choices != nil {
			r.click("dialog/" + c.lab)
		}
		if said := r.notice.text.English(); r.lab().Name != c.lab || !strings.Contains(said, c.notice) || r.notice.failed != (c.notice != "") {
			t.Errorf("%q: in %s, with the notice %q", c.text, r.lab().Name, said)
		}
	}
}

// Panes are painted only when they seem to have changed, so compare with painting all.
func TestAnyInputLeavesThePictureUpToDate(t *testing.T) {
	chords := strings.Fields("Tab Tab ShiftLeft+Tab Enter Space Escape Period Comma End Home KeyM KeyV KeyW ArrowLeft ArrowUp ArrowDown F1 F2 ControlLeft+KeyZ ControlLeft+KeyY")
	for i, l := range labs.All() {
		r := openWindow(t, "lab="+l.Name, nil)
		chance := rand.New(rand.NewPCG(1, uint64(i)))
		r.devices.Width, r.devices.Height = 960, 540
		for range 40 {
			switch chance.IntN(4) {
			case 0:
				r.devices.X = sidebarWidth + chance.Float64()*700
				r.devices.Y = headerHeight + chance.Float64()*490
				r.devices.Left = !r.devices.Left
				r.devices.Wheel = float64(chance.IntN(3) - 1)
			case 1:
				r.buttons(chance.IntN(3))
			default:
				r.keys(chords[chance.IntN(len(chords))])
			}
			r.wait(1) // too short for a world to be smoothed
			r.devices.Wheel = 0
		}
		shown := bytes.Clone(r.image.Pix)
		r.image = nil
		if !bytes.Equal(shown, r.paint(r.panes).Pix) {
			t.Errorf("%s: the window showed something stale", l.Name)
		}
	}
}

func TestACopyButtonNamesWhatItCopies(t *testing.T) {
	r := openWindow(t, "lab=tetris&input=v115@vhAAgH", nil)
	for _, p := range r.panes {
		for _, op := range p.Ops {
			if op.Text == "Copy: Fumen code" {
				return
			}
		}
	}
	t.Error("no button offers the fumen code")
}

func TestACutFigureKeepsToItsRangeAndAStillToItsStep(t *testing.T) {
	r := openWindow(t, "lab=coins&show=dp&range=16-26&controls=simple", nil)
	r.wantStep(16)
	r.keys("ArrowLeft")
	r.wantStep(16)
	r.keys("End", "ArrowRight")
	r.wantStep(26)
	if link := r.link(); !strings.Contains(link, "show=dp") || !strings.Contains(link, "range=16-26") {
		t.Errorf("the link %s has lost the cut", link)
	}

	still := openWindow(t, "lab=coins&step=5&controls=none", nil)
	still.keys("ArrowRight", "End")
	still.wantStep(5)
}
