package program

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/program/examples"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

func playing(t *testing.T, source string, more ...lab.Setting) *player.Player {
	t.Helper()
	p, problem := player.OpenSettings(Labs, append([]lab.Setting{lab.Set("lab", "program"), lab.Set("source", source)}, more...))
	if problem != nil {
		t.Fatal(problem.Message().English())
	}
	return settled(p)
}

func settled(p *player.Player) *player.Player {
	p.Work(func() bool { return false })
	return p
}

func show(p *player.Player) *lab.Frame {
	return settled(p).Show(draw.NewList(800, 500, 1), words.English)
}

func handle(t *testing.T, p *player.Player, kind lab.EventKind, name string) {
	t.Helper()
	if problem := p.Handle(lab.Event{Kind: kind, Name: name}); problem != nil {
		t.Fatal(problem.Message().English())
	}
}

func elapse(p *player.Player, milliseconds int) {
	for range milliseconds / 10 {
		settled(p).Elapse(10)
	}
}

func report(p *player.Player) string {
	p.Finish()
	return settled(p).Report().English()
}

// Each of these shows when every key came, and reads them in another way.
var keyLoggers = map[string]string{
	"waiting":  `for (;;) { int c = _getch(); printf("%d@%d ", c, (int)clock()); }`,
	"sleeping": `for (;;) { Sleep(70); while (_kbhit()) printf("%d@%d ", _getch(), (int)clock()); }`,
	"clearing": `string all; for (;;) { system("cls"); if (_kbhit()) all += to_string(_getch() + clock()) + " "; cout << all; }`,
	"spinning": `for (int i = 0;; i++) if (_kbhit()) printf("%d@%d ", _getch(), i);`,
	"holding":  `for (;;) { Sleep(30); if (GetAsyncKeyState('A') < 0) printf("%d ", (int)clock()); }`,
	"typing":   `for (string s; getline(cin, s);) Sleep(40), printf("%d", (int)clock());`,
}

// A game is spliced together as it is played, rewound and taken over. Running its keys afresh is the independent answer.
func TestAPlayedGameIsItsReplay(t *testing.T) {
	for name, loop := range keyLoggers {
		t.Run(name, func(t *testing.T) {
			source := "#include <conio.h>\nint main() { " + loop + " }"
			p := playing(t, source, lab.Set("mode", "play"), lab.Set("keys", "a 30ms b Enter"), lab.Set("seconds", "0.2"))
			chance := rand.New(rand.NewPCG(1, 2))
			for range 120 {
				key := []string{"a", "Left", "Enter"}[chance.IntN(3)]
				switch chance.IntN(10) {
				case 0:
					p.Seek(p.Status().Length * (2 + chance.IntN(3)) / 5)
				case 1:
					p.Undo()
				case 2:
					p.Redo()
				default:
					handle(t, settled(p), lab.Press, key)
					elapse(p, chance.IntN(60))
					handle(t, p, lab.Release, key)
					elapse(p, chance.IntN(60))
				}
				p.Pause()
				again := playing(t, source, settled(p).OnScreen()...)
				if p.Status().Length != again.Status().Length || !reflect.DeepEqual(show(p).Ops, show(again).Ops) {
					t.Fatalf("with the keys %s, step %d differs", p.Scene().Text("keys"), p.Status().Step)
				}
			}
			if report(p) == "" {
				t.Error("no key has come")
			}
		})
	}
}

func TestAGameKeepsRealTimeAndSoDoesItsReplay(t *testing.T) {
	p := playing(t, examples.ConsoleMaze.Source, lab.Set("mode", "play"))
	p.Play()
	for range 20 {
		elapse(p, 100)
		handle(t, p, lab.Press, "Left")
		handle(t, p, lab.Release, "Left")
	}
	p.Pause()
	if got := show(p).Values[0].Text.English(); got != "2 s" {
		t.Errorf("after 2 s, the game's time is %s", got)
	}
	p.SetMode(lab.Watch)
	p.Seek(p.Start())
	settled(p).Play()
	elapse(p, 1080) // its frames are 80 ms apart
	if got := show(p).Values[0].Text.English(); got != "1 s" {
		t.Errorf("after 1 s, the replay's time is %s", got)
	}
}

func TestAClickOnALetterGoesToTheStatementThatPrintedIt(t *testing.T) {
	p := playing(t, "#include <turboc.h>\nint main() {\n printf(\"가나\");\n gotoxy(2, 0);\n putch('b');\n delay(9);\n}")
	for letter, line := range map[string]int{"가": 3, "b": 5} {
		p.Seek(lab.End)
		ops := show(p).Ops
		at := slices.IndexFunc(ops, func(op draw.Op) bool { return op.Text == letter })
		p.Handle(lab.Event{Kind: lab.Tap, At: ops[at].Origin()})
		if got := show(p).Code[0].Current; got != line {
			t.Errorf("%s goes to line %d, not %d", letter, got, line)
		}
	}
}

func TestAPhoneGetsTheKeysThatAProgramLooksFor(t *testing.T) {
	for source, want := range map[string]string{
		examples.ConsoleTetris.Source: "Left Down Up Right Space keyboard",
		"#include <conio.h>\nint t(char c) { return c == 'x'; }\nint main() { switch (_getch()) { case 'w': case 'W': case 27:; } }":                       "Enter Esc w keyboard",
		"#include <conio.h>\nchar m[2];\nint main() { int c = _getch(); return m[0] == '7' || c == '1' || c == 'f' || c == 'S' || c == 's' || c == 'a'; }": "Enter a S f 1 keyboard",
	} {
		var buttons []string
		for _, action := range show(playing(t, source, lab.Set("mode", "play"))).Actions {
			if action.Picture != nil {
				buttons = append(buttons, action.Name)
			}
		}
		if got := strings.Join(buttons, " "); got != want {
			t.Errorf("it has the buttons %s, not %s", got, want)
		}
	}
}

func TestAnUnplayedGameIsSharedToBePlayed(t *testing.T) {
	p := playing(t, examples.ConsoleTetris.Source, lab.Set("mode", "play"))
	if mode, step, _ := p.SharedOpening(); mode != lab.Play || step != p.Start() {
		t.Errorf("it opens to %s at step %d", mode, step)
	}
	p.Play()
	elapse(p, 300)
	if mode, _, _ := settled(p).SharedOpening(); mode != lab.Play {
		t.Errorf("once it has only been started, it opens to %s", mode)
	}
	handle(t, p, lab.Press, "Space")
	if mode, _, _ := p.SharedOpening(); mode != lab.Watch {
		t.Errorf("once it is played, it opens to %s", mode)
	}
}

func TestAGameOpensWithItsFirstWarningAndShowsAKoreanName(t *testing.T) {
	p := playing(t, "#include <windows.h>\nchar name[9] = \"철수\";\nint f() {}\nint main() { int a = f(); strcat(name, \"1\"); puts(name); Sleep(9); }")
	p.Seek(p.Start())
	f := show(p)
	if got := f.Sentence.English(); !strings.Contains(got, "Line 3: f ends without a return") {
		t.Errorf("it says %q", got)
	}
	if !slices.ContainsFunc(f.Values, func(v lab.Value) bool { return v.Text.English() == "철수1" }) {
		t.Errorf("its values are %v", f.Values)
	}
}

func TestEveryStepOfAProgramCanBeReached(t *testing.T) {
	for _, source := range []string{examples.Quicksort.Source, examples.ConsoleTetris.Source} {
		p := playing(t, source)
		p.Seek(p.Start())
		settled(p).SetByLine(true)
		p.Forward()
		if status := settled(p).Status(); !status.HasLines || status.Step != p.Start()+1 {
			t.Errorf("from step %d it goes to %d, and the switch is offered: %v", p.Start(), status.Step, status.HasLines)
		}
	}
}

func TestAGameThatNeverSleepsShowsAKeyWithoutWaitingForATick(t *testing.T) {
	p := playing(t, examples.ConsoleMaze.Source, lab.Set("mode", "play"))
	p.Play()
	for i := range 60 {
		elapse(p, 90+i%5*10)
		key := []string{"Left", "Right"}[i%2]
		handle(t, p, lab.Press, key)
		if !slices.ContainsFunc(show(p).Ops, func(op draw.Op) bool { return op.Text == key[:1] }) {
			t.Errorf("key %d is not shown: %s", i, p.Scene().Text("keys"))
		}
		handle(t, p, lab.Release, key)
	}
}
