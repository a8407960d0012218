package maze

import (
	"math"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// The compass shows the numbers of the directions. By itself the reader turns it; beside the maze it follows the walker.

const frontRow = 23

var (
	enumNames = [rules.DirCount]string{"UP", "UP_LEFT", "LEFT", "DOWN_LEFT", "DOWN", "DOWN_RIGHT", "RIGHT", "UP_RIGHT"}

	leftTurnPaint  = draw.Stroke(draw.Good, 2)
	rightTurnPaint = draw.Stroke(draw.Warm, 2)
	compassLegend  = []lab.Item{
		{Label: facingName, Picture: draw.Square(draw.Fill(draw.Accent))},
		{Label: leftTurnName, Picture: draw.Rule(leftTurnPaint)},
		{Label: rightTurnName, Picture: draw.Rule(rightTurnPaint)},
	}
	compassActions = []lab.Action{
		{Name: "turn-left", Label: leftTurnName, Keys: []string{"ArrowLeft"}, Picture: turnIcon(1), Kept: true},
		{Name: "turn-right", Label: rightTurnName, Keys: []string{"ArrowRight"}, Picture: turnIcon(-1), Kept: true},
	}
)

// turnIcon goes up, and then to the left, or with −1 to the right.
func turnIcon(way float64) *draw.List {
	return draw.Icon(func(l *draw.List, box draw.Rect) {
		l.Arrow(draw.IconStroke, 5, draw.Curve(box.At(0.5+0.25*way, 0.85), box.At(0.5+0.3*way, 0.35), box.At(0.5-0.35*way, 0.35), 8)...)
	})
}

func isCompassAlone(shown lab.Shown) bool {
	return !shown.Has(mazePart) && !shown.Has(rulesPart) && !shown.Has(queuePart)
}

// needle is the direction that the compass shows.
func (r *run) needle(f *lab.Frame) rules.Dir {
	if !isCompassAlone(f.Shown) {
		switch one := r.runners[0].(type) {
		case *follower:
			return one.shown(f.SubStep).dir
		case *walker:
			return one.Last.Dir
		case *searcher:
			_, looksTo, _ := one.current(f.SubStep)
			return looksTo % rules.DirCount
		}
	}
	return rules.Dir(r.facing) * r.grid.Turn % rules.DirCount
}

func (r *run) paintCompass(f *lab.Frame, area draw.Rect) {
	facing := r.needle(f)
	side := min(area.W, area.H)
	knob := side * 0.085
	ring := side/2 - knob - 2
	// onRing is a point so many eighths of a turn from the top, counter-clockwise.
	onRing := func(eighths, radius float64) draw.Point {
		sin, cos := math.Sincos(eighths * math.Pi / 4)
		return draw.Point{X: area.Centre().X - sin*radius, Y: area.Centre().Y - cos*radius}
	}
	f.Circle(area.Centre(), ring, draw.Stroke(draw.Border, 1))
	for way, paint := range [2]draw.Paint{leftTurnPaint, rightTurnPaint} {
		const pieces, clearOfKnob = 10, 0.3
		sign := float64(1 - 2*way)
		var arc []draw.Point
		for i := range pieces + 1 {
			along := clearOfKnob + (float64(r.grid.Turn)-2*clearOfKnob)*float64(i)/pieces
			arc = append(arc, onRing(float64(facing)+sign*along, ring))
		}
		f.Arrow(paint, 7, arc...)
		change := draw.Type{Size: side * 0.07, Role: paint.Stroke, Align: draw.Centre, Font: draw.Bold}
		f.Text(onRing(float64(facing)+sign*float64(r.grid.Turn)/2, ring*0.7), [2]string{"+1", "−1"}[way], change)
	}
	for d := rules.Up; d < rules.DirCount; d += r.grid.Turn {
		paint := draw.Paint{Fill: draw.Panel, Stroke: draw.Stone, Width: 1}
		number := draw.Type{Size: knob * 1.1, Role: draw.Ink, Align: draw.Centre, Font: draw.Mono | draw.Bold}
		if d == facing {
			paint = draw.Fill(draw.Accent)
			number.Role = draw.Paper
		}
		at := onRing(float64(d), ring)
		f.Circle(at, knob, paint)
		f.Label(at, words.Number(r.number(d)), number)
		r.offerDirection(f, draw.Around(at, 2*knob), directionKind, d)
	}
	f.Sprite("needle", area.Centre(), degrees(facing), func() { paintWalker(f.List, side*0.13, rules.Up) })
}

func (r *run) offerDirection(f *lab.Frame, area draw.Rect, kind string, d rules.Dir) {
	f.Place(area, kind, r.number(d))
	if isCompassAlone(f.Shown) {
		f.Region(strconv.Itoa(r.number(d)), area.Inset(-4))
	}
}

// paintFront is the table of the step in each direction.
func (r *run) paintFront(f *lab.Frame, area draw.Rect) {
	const roomForNames = 185
	row := draw.Rect{X: area.X, Y: area.Y, W: area.W, H: area.H / float64(r.number(rules.DirCount)+1)}
	mono := draw.Type{Size: min(13, row.H*0.7), Role: draw.Ink, Font: draw.Mono}
	aside := draw.Type{Size: mono.Size - 2, Role: draw.Muted, Align: draw.Right, Font: draw.Mono}
	f.Text(draw.Point{X: row.X + 4, Y: row.Centre().Y}, "front  y, x", draw.Type{Size: mono.Size, Role: draw.Muted, Font: draw.Mono})
	for d := rules.Up; d < rules.DirCount; d += r.grid.Turn {
		row.Y += row.H
		if d == r.needle(f) {
			f.Rect(row, 5, draw.Paint{Fill: draw.AccentSoft, Stroke: draw.Accent, Width: 1})
		}
		f.Text(draw.Point{X: row.X + 4, Y: row.Centre().Y}, words.Fill("[{0}]  ", r.number(d))+frontText(d), mono)
		if area.W >= roomForNames {
			f.Text(draw.Point{X: row.X + row.W - 5, Y: row.Centre().Y}, enumNames[d], aside)
		}
		r.offerDirection(f, row, frontPart, d)
	}
}

// frontText keeps its numbers in columns.
func frontText(d rules.Dir) string {
	rows, cols := d.Front()
	numbers := [3]string{"-1", " 0", " 1"}
	return "{" + numbers[rows+1] + "," + numbers[cols+1] + "}"
}

const compassCode = `
int TurnLeft(int dir) {
  return (dir + 1) % DIRS;
}
int TurnRight(int dir) {
  return (dir - 1 + DIRS) % DIRS;
}
Pos Ahead(Pos pos, int dir) {
  return pos + front[dir];
}`

// explainCompass takes the place of all that is said of the maze.
func (r *run) explainCompass(f *lab.Frame) {
	facing := r.needle(f)
	count := r.number(rules.DirCount)
	dir := r.number(facing)
	f.Sentence = compassSentence.With(dirNames[facing], dir, count, (dir+1)%count, (dir-1+count)%count)
	addCode(f, strings.ReplaceAll(compassCode, "DIRS", strconv.Itoa(count)), "")
	f.Values = []lab.Value{{Name: "dir", Text: words.Number(dir)}, {Name: "front[dir]", Text: pair(facing.Front())}}
	f.Details = nil
	f.Legend = compassLegend
	f.Help = compassHelp
	f.Gestures = 0
	f.Actions = compassActions
	f.Tools = []lab.Widget{{
		Kind:  lab.ChoiceWidget,
		Name:  "directions",
		Label: directionsLabel,
		Items: directionChoices,
		Value: strconv.Itoa(count),
		Kept:  true,
	}}
}

func (r *run) turnCompass(e lab.Event) lab.Reaction {
	count := r.number(rules.DirCount)
	switch {
	case e.Kind == lab.Change && e.Name == "directions":
		chosen, _ := strconv.Atoi(e.Value)
		return change("directions", e.Value, "facing", strconv.Itoa(r.facing%count*chosen/count))
	case e.Kind == lab.Press && e.Name == "turn-left":
		r.facing = (r.facing + 1) % count
	case e.Kind == lab.Press && e.Name == "turn-right":
		r.facing = (r.facing - 1 + count) % count
	case e.Kind == lab.Tap:
		if tapped, err := strconv.Atoi(e.Name); err == nil {
			r.facing = tapped
		}
	}
	return lab.Reaction{}
}
