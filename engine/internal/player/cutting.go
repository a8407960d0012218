package player

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/cut"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// cutting is what is known of how the scene cuts its run. It is worked out when first needed.
type cutting struct {
	cut     *cut.Cut
	samples []cut.Sample
	mode    lab.Mode // that the samples were taken in
	plans   []cut.Plan
	faults  []*words.Problem
	checked bool // faults is known
}

// Cut is the scene's parts, marks and excerpt. The player must not be Busy.
func (p *Player) Cut() *cut.Cut {
	if p.state != live { // a running game has no time for that
		p.dropStaleCut()
	}
	if p.cutting.cut == nil {
		p.cutting.cut = cut.Read(p.scene, p.opened.Can, p.isForOtherRun("show"))
	}
	return p.cutting.cut
}

func (p *Player) dropStaleCut() {
	if isStale := p.opened.Can.PartsAreStale; isStale != nil && !p.Busy() && isStale() {
		p.cutting = cutting{}
	}
}

// draw fills in a frame, and returns its code as that was before any excerpt.
func (p *Player) draw(f *lab.Frame, lit *lab.Thing) (wholeCode []lab.Listing) {
	p.Cut().Draw(f, cut.Moment{Step: p.step, Last: p.Range().Last, Lit: lit}, func(f *lab.Frame) {
		p.opened.Run.Show(f)
		wholeCode = f.Code
	})
	return wholeCode
}

// MarkedSteps lists the steps at which a mark comes.
func (p *Player) MarkedSteps() []int { return p.Cut().MarkedSteps(p.Range().Last) }

// Light lights a thing until the next call, or with "" nothing.
func (p *Player) Light(thing string) *words.Problem {
	p.lit = nil
	if thing == "" || p.Busy() {
		return nil
	}
	lit, cause := p.Cut().ParseThing(thing)
	if cause != "" {
		return &words.Problem{Cause: cause}
	}
	p.lit = &lit
	return nil
}

// Probe names the thing and the part at a point of the last picture, and lists the functions of the code.
func (p *Player) Probe(at draw.Point, lang words.Lang) (thing, part string, functions []cut.Function) {
	if p.shown == nil {
		return "", "", nil
	}
	f := p.frame(draw.NewList(p.shown.W, p.shown.H, p.shown.Pixel), lang)
	f.Probe = &at
	if code := p.draw(f, nil); code != nil {
		functions = cut.Functions(p.Cut().Chosen(code))
	}
	thing, part = p.Cut().Probed(f)
	return thing, part, functions
}

// Offers lists other ways to draw a part.
func (p *Player) Offers(part string) []lab.Item {
	if p.opened.Can.Offers == nil {
		return nil
	}
	return p.opened.Can.Offers(part)
}

// Written is the option show with all that the run has chosen, or "" if it chooses nothing.
func (p *Player) Written() string {
	if p.opened.Can.Restyle == nil || p.opened.Can.PartsAreStale != nil && !p.scene.Given("show") { // a reader's game may bring other parts
		return ""
	}
	return p.Cut().Written()
}

// PictureHeight is what the picture needs at a width.
func (p *Player) PictureHeight(width float64) float64 {
	return p.Cut().PictureHeight(p.opened.Can, width)
}

// Plans lays the figure out for each of cut.Widths. The player must not be Busy.
func (p *Player) Plans() []cut.Plan {
	content := cut.Content{
		Samples:  p.samples(),
		Picture:  p.PictureHeight,
		HasSteps: p.mode == lab.Play || p.Range().First < p.Range().Last,
	}
	for _, width := range cut.Widths[len(p.cutting.plans):] {
		p.cutting.plans = append(p.cutting.plans, p.Cut().Plan(content, width))
	}
	return p.cutting.plans
}

// Faults lists what is wrong with the options that cut the figure, once its length is known. It is drawn all the same.
func (p *Player) Faults() []*words.Problem {
	if !cut.Asked(p.scene) || p.Busy() || p.lengthState != known {
		return nil
	}
	if !p.cutting.checked {
		samples := p.samples()
		p.cutting.faults = slices.DeleteFunc(p.Cut().Faults(samples, p.length), func(fault *words.Problem) bool {
			return p.isForOtherRun(fault.Option)
		})
		p.cutting.checked = true
	}
	return p.cutting.faults
}

// samples looks at the panels all through the range, and comes back.
// Of a game, an exam or a long run, it looks only at the present step.
func (p *Player) samples() []cut.Sample {
	const longestRun = 5000
	if p.cutting.samples != nil && p.cutting.mode == p.mode {
		return p.cutting.samples
	}
	var samples []cut.Sample
	goesInOrder := p.mode == lab.Watch || p.mode == lab.Quiz && p.opened.Can.QuizzesInRange
	if goesInOrder && p.lengthState == known && p.Range().Last <= longestRun {
		samples = p.sampleRange()
	} else {
		samples = []cut.Sample{p.sample()}
	}
	p.cutting = cutting{cut: p.Cut(), samples: samples, mode: p.mode}
	return samples
}

func (p *Player) sampleRange() (samples []cut.Sample) {
	const evenly, mostNamed, mostSamples = 48, 24, 96
	span := p.Range()
	steps := append(p.NotedSteps(), p.MarkedSteps()...)
	steps = steps[:min(len(steps), mostNamed)]
	moments, _ := p.Moments()
	for i := range evenly + 1 {
		step := span.First + (span.Last-span.First)*i/evenly
		// The sentences that a reader sees, and the longest, are those of moments.
		if passed := moments.UpTo(step); len(passed) > 0 && int(passed[len(passed)-1]) >= span.First {
			step = int(passed[len(passed)-1])
		}
		steps = append(steps, step)
	}
	slices.Sort(steps)
	goTo := func(step, line int) {
		p.step, p.line = step, line
		p.Work(func() bool { return false })
	}
	step, line := p.step, p.line
	for _, sampled := range slices.Compact(steps) {
		goTo(sampled, 0)
		samples = append(samples, p.sample())
		for _, beat := range p.Beats() {
			if len(samples) < mostSamples {
				goTo(sampled, beat)
				samples = append(samples, p.sample())
			}
		}
	}
	goTo(step, line)
	return append(samples, p.sample())
}

func (p *Player) sample() cut.Sample {
	const side, pixel = 480, 4 // only the panels are kept, and a coarse picture is quick
	f := p.frame(draw.NewList(side, side, pixel), words.English)
	code := p.draw(f, nil)
	f.List = nil
	return cut.Sample{Frame: f, Note: p.Note(), WholeCode: code}
}
