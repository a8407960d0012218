package maze

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// mouse replays an mms program. A step is a command that moves or turns, with the drawing that follows it.
type mouse struct {
	*board
	*rules.Mouse
	log         []string
	next, moved int // in the log: the next command, and the last move
	steps       int
	claims      bool // the program has set a wall
}

// colourRoles are in the order of rules.Colours.
var colourRoles = [len(rules.Colours)]draw.Role{
	draw.Solid, draw.Blue, draw.Stone, draw.Cyan, draw.Green, draw.Orange, draw.Red, draw.Plaster, draw.Yellow,
	draw.AccentMid, draw.Water, draw.Border, draw.GoodSoft, draw.Wood, draw.BadSoft, draw.Purple, draw.WarmSoft,
}

var watchedStats = []string{"total-distance", "total-turns", "best-run-distance", "best-run-turns", "score"}

// mouseEnds is the option that says whose start and goal a mouse has.
var mouseEnds = lab.Option{
	Name: "mouse-ends", Type: lab.Choice, Default: "mms",
	Label: mouseEndsLabel, Help: mouseEndsHelp,
	Choices:   []lab.Item{{Value: "mms"}, {Value: "maze"}},
	DependsOn: []string{"mouse"},
	Unlisted:  true,
}

// fitForMouse gives the maze thin walls. One that has them already is one that mms reads, and gets its ends.
func (b *board) fitForMouse() {
	if b.grid.Thin && b.scene.Text(mouseEnds.Name) == "mms" {
		b.endsMoved = b.grid.TakeContestEnds() && !b.scene.Given("start") && !b.scene.Given("goal")
	}
	b.grid.ForMouse()
}

func (m *mouse) reset() {
	m.Mouse = rules.NewMouse(m.grid)
	m.next = 0
	m.moved = -1
	m.steps = 0
	m.claims = false
	m.advance(0, 0, nil)
}

func (m *mouse) advance(n, offset int, events *lab.Events) {
	for ; m.next < len(m.log); m.next++ {
		command, solved := m.log[m.next], m.Solved
		if rules.IsMove(command) {
			n--
			if n < 0 {
				return
			}
			m.steps, m.moved = m.steps+1, m.next
		}
		m.claims = m.claims || strings.HasPrefix(command, "setWall")
		if m.Act(command) == rules.Moved && (m.Crashed || m.Solved != solved) {
			events.Add(offset + m.steps)
		}
	}
}

func (m *mouse) status() status {
	return status{steps: m.steps, done: m.next == len(m.log), reached: m.Solved}
}

func (m *mouse) route() rules.Route { return m.Route }

func (m *mouse) tile() rules.Pos { return m.Centre() }

func (m *mouse) firstAt(p rules.Pos) int {
	m.reset()
	for m.Centre() != p {
		if m.next == len(m.log) {
			return -1
		}
		m.advance(1, 0, new(lab.Events))
	}
	return m.steps
}

func (m *mouse) question(int) *question { return nil }

func (m *mouse) lines() (int, []int) { return 1, nil }

func (m *mouse) colour(p rules.Pos) draw.Role {
	if i := strings.IndexByte(rules.Colours, m.Colour[p]); i >= 0 {
		return colourRoles[i]
	}
	return draw.None
}

func (m *mouse) paint(v *view) {
	v.tiles(m.colour, func(p rules.Pos) draw.Role {
		switch {
		case !m.claims || m.Claimed[p] != m.grid.Open(p):
			return draw.None
		case m.Claimed[p]:
			return draw.Bad
		}
		return draw.Border
	})
	if len(m.Text) == 0 { // a line would run through the texts
		v.trail(m.Route, rules.Up)
	}
	v.texts = m.Text
	v.ends()
	v.each(numberedCell, func(p rules.Pos) {
		role := draw.Ink
		if colour := m.colour(p); colour == draw.Solid {
			role = draw.OnSolid
		} else if colour >= draw.Stone && colour != draw.Water {
			role = draw.OnHue
		}
		v.write(p, phrase(text.Printable(m.Text[p])), role)
	})
	v.walker(m.Pos, m.Dir, rules.Up)
	if m.Crashed {
		v.probe(m.Pos, m.Dir, false)
	}
}

func (m *mouse) explain(f *lab.Frame) {
	const page, longest = 12, 60
	first := max(m.moved, 0) / page * page
	listing := lab.Listing{Language: "mms", Current: m.moved - first + 1}
	for _, command := range m.log[first:min(first+page, len(m.log))] {
		listing.Text += text.Shorten(command, longest) + "\n"
	}
	listing.Text = strings.TrimSuffix(listing.Text, "\n")
	f.Code = []lab.Listing{listing}
	row, col := m.grid.Cell(m.Centre())
	rows, _ := m.grid.Cells()
	if m.moved >= 0 {
		command := text.Shorten(m.log[m.moved], longest)
		f.Sentence = pick(m.Crashed, mouseCrashes, mouseMoves).With(command, pair(col, rows-1-row), dirNames[m.Dir])
	}
	f.Watch("x, y", pair(col, rows-1-row))
	for _, stat := range m.Stats() {
		if slices.Contains(watchedStats, stat.Name) {
			f.Watch(phrase(stat.Name), pick(stat.Thousandths < 0, "–", phrase(text.Decimal(stat.Thousandths))))
		}
	}
	addKey(f, mouseName, walkerIcons[rules.Up])
	if len(m.Text) == 0 {
		addKey(f, walkName, trailIcon)
	}
	if m.claims {
		addKey(f, unseenName, tileIcons[draw.Border])
		addKey(f, falseWallName, tileIcons[draw.Bad])
	}
}

func (m *mouse) opening() phrase { return m.withEnds(mouseStarts.With(len(m.log))) }

func (m *mouse) withEnds(sentence phrase) phrase {
	if m.endsMoved {
		return sentence.Then(mouseEndsMoved)
	}
	return sentence
}

func (m *mouse) ending() phrase {
	sentence := pick(m.Solved, mouseSolved, mouseUnsolved)
	return m.withEnds(sentence.With(m.Best.Distance, m.Best.Turns, text.Decimal(m.Score())))
}

func (m *mouse) statsText() (table string) {
	for _, stat := range append(m.Stats(), rules.Stat{Name: "crashes", Thousandths: 1000 * m.Crashes}) {
		const width = 31
		gap := strings.Repeat(" ", width-len(stat.Name))
		table += words.Fill("{0}:{1}{2}\n", stat.Name, gap, text.Decimal(stat.Thousandths))
	}
	return "\n" + table
}
