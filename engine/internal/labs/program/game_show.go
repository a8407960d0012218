package program

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/console"
	"github.com/stepgrid/stepgrid/engine/internal/program/console/paint"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// display is how a game's screen is drawn, and where it last was.
type display struct {
	widthWords  []string // that follow console in the option show
	shown       *console.Screen
	layout      paint.Layout
	pointer     draw.Point
	isPointedAt bool
}

type frameKey struct {
	changes   int
	isForLine bool
}

func (g *game) frameKey() any {
	m := g.watched.Machine()
	return frameKey{m.Console.Frame.Changes, m.Wait.ForLine}
}

// isAtFrame reports whether the step shows a finished frame. Any other shows the drawing as far as it has come.
func (g *game) isAtFrame() bool {
	m := g.watched.Machine()
	return g.watched.IsAtEnd() || int64(m.Console.Frame.FinishedAt.Step) == m.Steps
}

func (g *game) picture() paint.Picture {
	m := g.watched.Machine()
	c := m.Console
	widths := g.widths(c.Frame)
	p := paint.Picture{Screen: c.Frame.Screen(widths), Used: c.Frame.Used(widths), ShowsCursor: c.Frame.ShowsCursor, NeedsCursor: m.Wait.ForLine}
	if !g.isAtFrame() {
		if c.IsRedrawing() {
			p.Before = p.Screen
		}
		p.Screen, p.ShowsCursor = c.Drawn(widths), !c.Buffers[c.Active].HidesCursor
		p.Used.Add(console.ExtentOf(p.Screen))
		p.Fresh = int32(m.Steps)
	}
	return p
}

func (g *game) Show(f *lab.Frame) {
	picture := g.picture()
	hasVariables := !f.Live && g.watched.IsSurveyed()
	screen, board := g.divide(f, picture, hasVariables && len(g.Views) > 0)
	f.Watch(timeName, seconds.With(text.Decimal(int(g.watched.Machine().Clock()/console.Millisecond/100*100))))
	f.Code = g.listing(0)
	if hasVariables {
		g.ShowBeside(f, board)
		f.Legend = nil
	}
	if g.offersResume(f) {
		picture.Footer = resumeHeight + 8
	}
	if g.shown = picture.Screen; screen.W > 0 {
		g.layout = picture.Paint(f.List, screen)
		f.Place(screen, consolePart)
		f.Region(screenRegion, screen)
	}
	g.tell(f, hasVariables)
	if f.Still {
		return
	}
	f.Help = gameHelp
	if !f.Playing {
		f.Gestures = lab.Hovers
		g.paintPointer(f)
	}
	if f.Mode == lab.Play {
		g.offerControls(f)
		g.paintResume(f, screen)
	}
}

// divide shares the picture out. While time goes by, the board is drawn only where that takes nothing from the screen.
func (g *game) divide(f *lab.Frame, picture paint.Picture, hasBoard bool) (screen, board draw.Rect) {
	const edge, comfortable = 4, 9
	whole := f.Bounds().Inset(edge)
	switch {
	case hasBoard && !f.Shown.Has(consolePart):
		return screen, f.Bounds().Inset(views.Margin)
	case !hasBoard || f.Mode == lab.Play && g.isUnbegun() || !g.HasBoardNow():
		return whole, board
	}
	cellIn := func(area draw.Rect) float64 { return picture.Fit(area, f.Pixel).Cell.X }
	best := math.Inf(-1)
	for _, share := range [...]float64{0.7, 0.62, 0.55, 0.48} {
		left, right, above, below := whole, whole, whole, whole
		left.W, above.H = math.Round(share*whole.W), math.Round(share*whole.H)
		right.X, right.W = left.X+left.W, whole.W-left.W
		below.Y, below.H = above.Y+above.H, whole.H-above.H
		for _, way := range [...][2]draw.Rect{{left, right}, {above, below}} {
			// Letters need more room than coloured cells do. The smaller of the two counts most.
			letters, cells := 1.4*cellIn(way[0]), g.boardCellIn(way[1])
			if worth := min(letters, cells) + 0.1*(letters+cells); worth > best {
				best, screen, board = worth, way[0], way[1].Inset(edge)
			}
		}
	}
	if f.Playing && cellIn(screen) < min(cellIn(whole), comfortable) {
		return whole, draw.Rect{}
	}
	return screen, board
}

func (g *game) boardCellIn(area draw.Rect) float64 {
	const indexes, heading = 32, 48
	columns, rows := g.BoardSize()
	return min((area.W-indexes)/float64(columns), (area.H-heading)/float64(rows))
}

// height leaves room for the screens that a player has yet to come to.
func (g *game) height(_ lab.Shown, width float64) float64 {
	const lowest, highest = 280, 480
	return min(max(width*0.85, lowest), highest)
}

func (g *game) tell(f *lab.Frame, hasVariables bool) {
	m := g.watched.Machine()
	isMistake := false
	if hasVariables {
		isMistake = g.frameMistake(f)
	}
	switch {
	case f.Live && m.Wait.ForLine:
		f.Sentence = typeALine
	case f.Live:
		f.Sentence = isRunning
	case isMistake || m.Status != vm.Running:
	case m.Wait.ForLine:
		f.Sentence = waitsForLine
	case m.Wait.ForKey:
		f.Sentence = waitsForKey
	case g.isAtFrame():
		f.Sentence = showsFrame.With(m.Console.Frame.Changes)
	case m.Wait.IsSet:
		f.Sentence = sleeps.With(int((m.Wait.Until - m.Clock() + console.Millisecond/2) / console.Millisecond))
	}
	if g.isAtFrame() && !isMistake && !f.Playing && !f.Still && !f.Waiting {
		f.Sentence = f.Sentence.Then(clickALetter)
	}
	if g.watched.Step() == g.start && !f.Live {
		f.Sentence = f.Sentence.Then(g.firstWarning())
	}
}

// firstWarning says what it is, since a game goes on well enough after most.
func (g *game) firstWarning() words.Phrase {
	if warnings := g.watched.Machine().Warnings; len(warnings) > 0 {
		return warnedOf.With(g.source.LinesAbove+g.program.Line(warnings[0].Span), warnings[0].Sentence)
	}
	return g.caution()
}

// printedAt finds the letter under a point, and the step that printed it, which is 0 if there is none.
func (g *game) printedAt(at draw.Point) (box draw.Rect, step int) {
	x, y, isOnScreen := g.layout.CellAt(at)
	if !isOnScreen || g.shown == nil {
		return box, 0
	}
	x = g.shown.Start(x, y)
	return g.layout.Box(x, y, g.shown.Span(x, y)), int(g.shown.At(x, y).Step)
}

func (g *game) paintPointer(f *lab.Frame) {
	if name, _ := f.RegionAt(g.pointer); !g.isPointedAt || name != screenRegion {
		return
	}
	if box, step := g.printedAt(g.pointer); step > 0 {
		paint.Outline(f.List, box)
		f.Cursor = "pointer"
	}
}

const resumeHeight = 32

func (g *game) offersResume(f *lab.Frame) bool {
	return f.Mode == lab.Play && !f.Playing && !f.Still && g.tickLength() > 0
}

// paintResume offers to play from the step on show.
func (g *game) paintResume(f *lab.Frame, screen draw.Rect) {
	const height, padding = resumeHeight, 14
	if !g.offersResume(f) || screen.W == 0 {
		return
	}
	label := takeOver
	if g.isUnbegun() {
		label = startGame
	} else if f.Waiting {
		label = goOn
	}
	t := draw.Type{Size: 13, Role: draw.OnSolid, Align: draw.Centre, Font: draw.Bold}
	width := t.Width(label.In(f.Lang)) + 2*padding
	button := draw.Rect{X: screen.Centre().X - width/2, Y: screen.Y + screen.H - height - 8, W: width, H: height}
	f.Rect(button, height/2, draw.Paint{Fill: draw.Solid, Stroke: draw.Stone, Width: 1})
	f.Label(button.Centre(), label, t)
	f.Region(resumeRegion, button)
	if g.isPointedAt && button.Contains(g.pointer) {
		f.Cursor = "pointer"
	}
}
