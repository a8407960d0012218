package labs

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

// typed reads settings that are written "name=value; name=value".
func typed(options string) (settings []lab.Setting) {
	for option := range strings.SplitSeq(options, "; ") {
		name, value, _ := strings.Cut(option, "=")
		settings = append(settings, lab.Set(name, value))
	}
	return settings
}

func with(settings []lab.Setting, name, value string) []lab.Setting {
	return append(slices.Clone(settings), lab.Set(name, value))
}

func textsOf(f *lab.Frame) (texts []string) {
	for _, lettering := range f.Letterings() {
		texts = append(texts, lettering.Text)
	}
	return texts
}

func outlines(f *lab.Frame) (boxes []draw.Rect) {
	for _, op := range f.Ops {
		if op.Kind == draw.RectOp && op.Paint.Stroke == draw.Mark {
			boxes = append(boxes, op.Box())
		}
	}
	return boxes
}

// withoutPicture leaves out a trace's last members, which tell what is drawn.
func withoutPicture(result string) string {
	before, _, _ := strings.Cut(result, `,"moments":`)
	return before
}

func TestEveryPartDrawsAloneAndNoCutChangesAResult(t *testing.T) {
	eachPreset(t, func(t *testing.T, settings []lab.Setting) {
		whole := open(t, settings...)
		want := withoutPicture(result(whole))
		namesItsOwnParts := slices.Contains([]string{"trace", "program"}, whole.Scene().Lab.Name)
		var seen []string
		for _, part := range whole.Cut().Parts {
			declared := whole.Scene().Lab.Parts
			if slices.Contains(seen, part.Name) || !namesItsOwnParts && lab.PartsNamed(declared, part.Name) == nil {
				t.Errorf("the part %s is there twice, or is not declared", part.Name)
			}
			seen = append(seen, part.Name)
			p := open(t, slices.Concat(settings, typed("show="+part.Name+"; range=0; controls=none; excerpt=1; marks=line 1"))...)
			if p.Faults() != nil || len(look(p).Ops) == 0 {
				t.Errorf("%s alone draws nothing, or is refused: %v", part.Name, p.Faults())
			}
			p.Finish()
			if got := withoutPicture(result(p)); got != want {
				t.Errorf("with %s alone, the result is %.300s, not %.300s", part.Name, got, want)
			}
		}
	})
}

// This is how Publish works: the name of what was clicked goes into a mark.
func TestAMarkOutlinesTheThingThatWasPointedAt(t *testing.T) {
	eachPreset(t, func(t *testing.T, settings []lab.Setting) {
		const side, stride = 480, 60
		settings = with(settings, "mode", "watch")
		settings = with(settings, "step", strconv.Itoa(min(open(t, settings...).Status().Length, 3)))
		p := open(t, settings...)
		p.Show(draw.NewList(side, side, 0.5), words.English)
		points := map[string]draw.Point{}
		for y := 25.0; y < side; y += stride {
			for x := 25.0; x < side; x += stride {
				if thing, _, _ := p.Probe(draw.Point{X: x, Y: y}, words.English); thing != "" && len(points) < 8 {
					points[thing] = draw.Point{X: x, Y: y}
				}
			}
		}
		if len(points) == 0 {
			t.Fatal("there is nothing to point at")
		}
		for thing, at := range points {
			marked := open(t, with(settings, "marks", thing)...)
			if !slices.ContainsFunc(outlines(look(marked)), func(box draw.Rect) bool { return box.Contains(at) }) {
				t.Errorf("%s is at %v, and its mark at %v; %v", thing, at, outlines(look(marked)), marked.Faults())
			}
		}
	})
}

func TestARangeShowsTheRunsOwnStepsAndNoOthers(t *testing.T) {
	whole := open(t, typed("lab=coins")...)
	p := open(t, typed("lab=coins; range=16-26")...)
	for step := 16; step <= 26; step++ {
		whole.Seek(step)
		if !sameOps(look(p).Ops, look(whole).Ops) || look(p).Sentence != look(whole).Sentence {
			t.Errorf("step %d differs", step)
		}
		p.Forward()
	}
	for want, move := range map[int]func(*player.Player){
		26: func(p *player.Player) { p.Seek(lab.End); p.Forward() },
		16: func(p *player.Player) { p.Seek(3); p.Back() },
	} {
		move(p)
		if got := settled(p).Status().Step; got != want {
			t.Errorf("at step %d, want %d", got, want)
		}
	}
}

func TestAMarkShowsOverItsStepsAlone(t *testing.T) {
	p := open(t, typed("lab=coins; show=dp; marks=3-4: dp[1] -> dp[3]: <b>: & more | end: dp[15] | 4: line 2: Here")...)
	for step, want := range map[int]int{2: 0, 3: 2, 4: 2, 5: 0, lab.End: 1} {
		p.Seek(step)
		f := look(p)
		hasLabel := slices.Contains(textsOf(f), "<b>: & more")
		if len(outlines(f)) != want || hasLabel != (want == 2) || (f.LineMarks != nil) != (step == 4) {
			t.Errorf("step %d has %d outlines, the texts %q, and in its code %v", step, len(outlines(f)), textsOf(f), f.LineMarks)
		}
	}
}

func TestABadCutIsNamedAndTheFigureStillDraws(t *testing.T) {
	for options, want := range map[string]string{
		"lab=coins; show=dq":                               `unknown part "dq"; did you mean dp?`,
		"lab=coins; show=dp coins":                         "put a comma between two parts",
		"lab=coins; show=-dp,-coins,-paid":                 "hides every part",
		"lab=maze; show=queue":                             `with these options there is no part "queue"`,
		"lab=coins; range=16-99":                           `"16-99" goes outside the run, whose steps are 0-34`,
		"lab=coins; range=90-99":                           "whose steps are 0-34",
		"lab=coins; range=9-3":                             `"9-3" is not a range`,
		"lab=coins; excerpt=mian":                          `unknown function "mian"; did you mean main?`,
		"lab=tetris; excerpt=getaroun":                     "did you mean GetAround?",
		"lab=coins; excerpt=90-99":                         "goes outside the code",
		"lab=coins; marks=dp[1]\n\ndp[16]":                 `Line 3: there is no "dp[16]"; did you mean dp[15]?`,
		"lab=coins; marks=3: pd[1]":                        "did you mean dp[1]?",
		"lab=coins; marks=3x: dp[1]":                       `"3x" is neither a step nor a range`,
		"lab=coins; marks=99: dp[1]":                       "steps go outside the run",
		"lab=coins; marks=line 99":                         "there is no line 99",
		"lab=coins; marks=dp[1] -> line 2":                 "cannot start or end at a line of code",
		"lab=maze; marks=cel 1,1":                          "did you mean cell 1,1?",
		"lab=house; marks=block 0,0,1":                     "did you mean block 0,0,0?",
		"lab=shapes; marks=Shape[9]":                       "did you mean Shape[6]?",
		"lab=shapes; marks=shape[7][0]":                    "did you mean Shape[6]",
		"lab=coins; marks=dp: " + strings.Repeat("a", 201): "may have 200 characters",
		"lab=coins; marks=" + strings.Repeat("dp\n", 201):  "more than 200 marks",
	} {
		p := open(t, typed(options)...)
		var said []string
		for _, fault := range p.Faults() {
			said = append(said, fault.Message().English())
		}
		if len(said) != 1 || !strings.Contains(said[0], want) {
			t.Errorf("%.60s: want %q, got %q", options, want, said)
		}
		if len(look(p).Ops) == 0 {
			t.Errorf("%.60s draws nothing", options)
		}
	}
}

func TestAStillIsNeitherPlayedNorAnswered(t *testing.T) {
	for _, options := range []string{"lab=tetris", "lab=tetris; mode=play", "lab=coins; mode=quiz"} {
		if mode := open(t, typed(options+"; controls=none")...).Status().Mode; mode != lab.Watch {
			t.Errorf("%s opens in the mode %s", options, mode)
		}
	}
}

func TestAMistakenProgramThatLacksThePartShowsItsOwn(t *testing.T) {
	if texts := textsOf(look(open(t, typed("lab=coins; pitfall=greedy; show=dp")...))); !slices.Contains(texts, "paid") {
		t.Errorf("the picture has only %q", texts)
	}
}

// The page's code panel holds 42 columns, and widens for more, which takes room from the picture.
func TestNoRunChangesTheWidthThatItsCodeNeeds(t *testing.T) {
	eachPreset(t, func(t *testing.T, settings []lab.Setting) {
		const usual, samples = 42, 8
		p := open(t, settings...)
		var widths []int
		for i := range samples + 1 {
			p.Seek(p.Status().Length * i / samples)
			widest := usual
			for _, listing := range look(p).Code {
				for line := range strings.SplitSeq(listing.Text, "\n") {
					widest = max(widest, len(line))
				}
			}
			widths = append(widths, widest)
		}
		if slices.Min(widths) != slices.Max(widths) {
			t.Errorf("its longest lines have %v columns", widths)
		}
	})
}
