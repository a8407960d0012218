package maze

import (
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

const captionHeight = 18

// paneGrid is the rows and columns that give n mazes their largest tiles, and the size of those.
func (r *run) paneGrid(all draw.Rect, n int) (across, down int, cell float64) {
	cell = -1e9
	for columns := 1; columns <= n; columns++ {
		rows := (n + columns - 1) / columns
		width := all.W/float64(columns) - margin
		height := all.H/float64(rows) - margin - captionHeight
		size := min(width/float64(r.grid.Cols), height/float64(r.grid.Rows))
		if size > cell {
			across = columns
			down = rows
			cell = size
		}
	}
	return across, down, cell
}

// raceHeight is what the mazes of a race fill of a picture.
func (r *run) raceHeight(width float64) float64 {
	const highest, lowest = 440, 120
	all := draw.Rect{W: width, H: min(width*1.2, highest)}.Inset(margin / 2)
	_, down, cell := r.paneGrid(all, len(r.algorithms))
	return max(float64(down)*(cell*float64(r.grid.Rows)+margin+captionHeight)+margin, lowest)
}

// panes parts a picture into n, in as many columns as show the maze largest.
func (r *run) panes(f *lab.Frame, n int) (panes []draw.Rect) {
	all := f.Bounds().Inset(margin / 2)
	across, down, _ := r.paneGrid(all, n)
	w, h := all.W/float64(across), all.H/float64(down)
	for i := range n {
		pane := draw.Rect{
			X: all.X + float64(i%across)*w,
			Y: all.Y + float64(i/across)*h + captionHeight,
			W: w,
			H: h - captionHeight,
		}
		panes = append(panes, pane.Inset(margin/2))
	}
	return panes
}

// caption names a pane, in type small enough to fit.
func (v *view) caption(name phrase, width float64, role draw.Role) {
	t := draw.Type{Size: 12.5, Role: role, Align: draw.Centre, Font: draw.Bold}
	t.Size *= max(min(1, width/t.Width(name.In(v.Lang))), 0.1)
	v.Label(draw.Point{X: v.board.Centre().X, Y: v.board.Y - captionHeight/2 - 1}, name, t)
}

// scores are a runner's tiles seen, moves and cost. A search has no moves until it finds its route.
func (r *run) scores(one runner) (seen, moves, cost phrase) {
	s := one.status()
	if _, searches := one.(*searcher); searches && !s.reached {
		return words.Number(s.seen), "–", "–"
	}
	route := one.route()
	return words.Number(s.seen), words.Number(len(route)), costText(r.grid.RouteCost(route))
}

func (r *run) showRace(f *lab.Frame) {
	table := lab.Widget{
		Kind:  lab.TableWidget,
		Name:  "focus",
		Items: []lab.Item{{Label: algoLabel}, {Label: seenName}, {Label: movesName}, {Label: costName}},
	}
	subStep := f.SubStep
	for i, pane := range r.panes(f, len(r.runners)) {
		one := r.runners[i]
		name := r.name(i)
		role := draw.Muted
		row := []lab.Item{{Value: strconv.Itoa(i), Label: name}}
		f.SubStep = 0
		if i == r.focus {
			f.SubStep = subStep
			row[0].Tone = lab.Current
			role = draw.Accent
			f.Sentence = phrase("{0}: {1}").With(name, f.Sentence)
		}
		var tone lab.Tone
		if s := one.status(); s.reached {
			tone = lab.Passed
		} else if s.done {
			tone = lab.Failed
		}
		seen, moves, cost := r.scores(one)
		for _, score := range [...]phrase{seen, moves, cost} {
			row = append(row, lab.Item{Label: score, Tone: tone})
		}
		if tone != "" {
			row[0].Label = pick(tone == lab.Passed, "{0} ✓", "{0} ✗").With(name)
		}
		table.Rows = append(table.Rows, row)
		v := r.view(f, pane, r.grid, i+1)
		one.paint(v)
		v.caption(name, pane.W, role)
		if i == 0 {
			r.paintQuestion(v)
		}
	}
	f.SubStep = subStep
	f.Values = f.Values[len(f.Values)-1:]
	f.Details = []lab.Widget{table}
}

// noteFinishes makes an event of each step at which a runner ends.
func (r *run) noteFinishes() {
	for last := -1; last < r.step; {
		next := r.step
		for _, one := range r.runners {
			if step := r.prelude + one.status().steps; step > last {
				next = min(next, step)
			}
		}
		r.events.Add(next)
		last = next
	}
}
