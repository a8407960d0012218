package maze

import (
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// walker is a runner that sees only its own tile. A step is one move from tile to tile, with the turns before it.
type walker struct {
	*board
	*rules.Walk
	hand     rules.Dir // the side that it keeps a wall on; Up for neither
	furthest int       // the most moves made so far, which Route still holds after a reset
}

func newWalker(b *board, strategy rules.Strategy, hand rules.Dir) *walker {
	return &walker{board: b, Walk: rules.NewWalk(b.grid, strategy), hand: hand}
}

func (w *walker) reset() { w.Reset() }

func (w *walker) advance(n, offset int, events *lab.Events) {
	w.Advance(n)
	for ; w.furthest < len(w.Route); w.furthest++ {
		if i := w.furthest; i > 0 && w.Route[i] == w.Route[i-1].Back() {
			events.Add(offset + i)
		}
	}
}

func (w *walker) status() status {
	return status{
		steps:   len(w.Route),
		seen:    w.Seen,
		done:    w.Ending != rules.Walking,
		reached: w.Ending == rules.Arrived,
	}
}

func (w *walker) route() rules.Route { return w.Route }

func (w *walker) tile() rules.Pos { return w.Pos }

func (w *walker) firstAt(tile rules.Pos) int {
	step, first := 0, -1
	w.grid.Trace(w.Route[:w.furthest], func(p rules.Pos) {
		if p == tile && first < 0 {
			first = step
		}
		step++
	})
	return first
}

// question is asked at the start, and wherever there is more than one way on.
func (w *walker) question(int) *question {
	if w.Strategy == rules.ByHand || len(w.Route) > 0 && w.grid.ExitCount(w.Pos) < 3 {
		return nil
	}
	q := &question{text: whichWay.With(w.cellText(w.Pos), dirNames[w.Last.Dir]), answer: rules.MoveLetters[w.Next.Dir]}
	for d := rules.Up; d < rules.DirCount; d += w.grid.Turn {
		q.choices = append(q.choices, lab.Item{
			Value:   rules.MoveLetters[d : d+1],
			Label:   dirNames[d],
			Picture: arrowIcons[d],
		})
	}
	return q
}

// lines is the decision, and then the move.
func (w *walker) lines() (int, []int) { return 2, nil }

func (w *walker) tint(p rules.Pos) draw.Role {
	if w.Visited(p) {
		return draw.AccentSoft
	}
	return draw.None
}

// showsShortest is false while the line would give an answer away.
func (w *walker) showsShortest(f *lab.Frame) bool {
	onlyFollows := w.Strategy == rules.WallFollower || w.Strategy == rules.Pledge
	return w.shortest.exists && f.Shown.Has(shortestPart) && f.Mode != lab.Quiz && (onlyFollows || w.Ending == rules.Arrived)
}

func (w *walker) paint(v *view) {
	var unseen func(rules.Pos) draw.Role
	if w.Strategy == rules.FloodFill {
		unseen = func(p rules.Pos) draw.Role {
			if w.grid.Open(p) || w.Knows(p) {
				return draw.None
			}
			return draw.Border
		}
	}
	w.paintWalk(v, unseen)
	if v.SubStep > 0 {
		v.probe(w.Pos, w.Next.Dir, true)
	}
	v.walker(w.Pos, w.Last.Dir, w.hand)
}

func (w *walker) paintWalk(v *view, wall func(rules.Pos) draw.Role) {
	v.tiles(w.tint, wall)
	if w.Strategy == rules.FloodFill {
		v.each(numberedCell, func(p rules.Pos) {
			if w.Value(p) > 0 && w.grid.Price(p) == 1 {
				v.write(p, words.Number(w.Value(p)), draw.Muted)
			}
		})
	}
	if w.showsShortest(v.Frame) {
		v.route(w.shortest.route)
	}
	switch w.Strategy {
	case rules.Tremaux:
		v.each(legibleCell, func(p rules.Pos) {
			for _, d := range [2]rules.Dir{rules.Down, rules.Right} {
				paintMarks(v.List, shifted(v.centre(p), d, v.cell/2), d, w.Marks(p, d), v.cell)
			}
		})
	case rules.WallFollower, rules.Pledge, rules.ByHand:
		v.trail(w.Route, w.hand)
	}
	if w.Pos == w.grid.Start {
		v.covered = []rules.Pos{w.Pos}
	}
	v.ends()
}

// paintMarks draws Trémaux's chalk across a passage: one blue dot, or two red ones.
func paintMarks(l *draw.List, at draw.Point, along rules.Dir, n int, cell float64) {
	role := draw.Accent
	if n == 2 {
		role = draw.Bad
	}
	for i := range n {
		offset := float64(2*i+1-n) * cell * 0.17
		l.Circle(shifted(at, along.Plus(rules.Left), offset), min(cell*0.13, 4), draw.Fill(role))
	}
}

func (w *walker) explain(f *lab.Frame) {
	m, to := w.Last, w.Pos
	if f.SubStep > 0 {
		m = w.Next
		to = w.grid.Next(w.Pos, w.Next.Dir)
	}
	line := strconv.Itoa(int(m.Reason))
	if f.SubStep == 0 && (len(w.Route) == 0 || w.Ending == rules.Arrived) {
		line = "loop"
	}
	addCode(f, walkerCodes[w.Strategy], line)
	f.Sentence = reasons[m.Reason].With(dirNames[m.Dir], w.cellText(to), m.Turns)
	w.watch(f, w.Pos, w.Last.Dir)
	switch w.Strategy {
	case rules.Pledge:
		f.Watch("turns", words.Number(m.Turns))
	case rules.Tremaux:
		f.Legend = f.Legend[:1]
		addKey(f, onceName, oneMarkIcon)
		addKey(f, twiceName, twoMarksIcon)
	case rules.FloodFill:
		f.Watch("value[pos]", words.Number(w.Value(w.Pos)))
		f.Watch(floodsName, words.Number(w.Floods))
		f.Legend[1].Picture = tileIcons[draw.AccentSoft]
		addKey(f, unseenName, tileIcons[draw.Border])
	}
	w.addShortestKey(f)
}

func (w *walker) watch(f *lab.Frame, pos rules.Pos, d rules.Dir) {
	f.Watch("pos", w.cellText(pos))
	f.Watch("dir", phrase("{0} ({1})").With(w.number(d), dirNames[d]))
	if w.Strategy == rules.WallFollower {
		f.Watch("front[dir]", pair(d.Front()))
	}
	f.Watch(movesName, words.Number(len(w.Route)))
	if w.costly() {
		f.Watch(costName, costText(w.Cost))
	}
	addKey(f, pick(w.hand == rules.Up, walkerName, walkerAndHand), walkerIcons[w.hand])
	addKey(f, walkName, trailIcon)
}

func (w *walker) addShortestKey(f *lab.Frame) {
	if w.showsShortest(f) {
		addKey(f, shortestRoute, shortestIcon)
	}
}

func (w *walker) opening() phrase {
	return walkerOpenings[w.Strategy].With(w.cellText(w.Pos), dirNames[w.Last.Dir], sideNames[w.hand])
}

// awaitsMove reports whether a walk by hand can go on from its last move.
func (w *walker) awaitsMove() bool {
	return w.Strategy == rules.ByHand && w.Ending == rules.Stuck && w.grid.Exits(w.Pos) != 0
}

// ending says how the walk ended, and why.
func (w *walker) ending() phrase {
	moves := len(w.Route)
	sentence := pledgeLoops
	switch {
	case w.Ending == rules.Arrived:
		return w.arrival(w.Route)
	case w.grid.Exits(w.Pos) == 0:
		sentence = boxedIn
	case w.Strategy == rules.ByHand:
		sentence = pick(moves < len(w.Orders), walksIntoWall, walkedSoFar)
	case !w.shortest.exists:
		sentence = pick(w.Ending == rules.Repeated, walkUnreachable, provedUnreachable)
	}
	return sentence.With(moves, moves+1)
}
