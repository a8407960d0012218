package maze

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/random"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// searcher is a runner that sees the whole maze.
// A step takes one tile from its frontier, and adds that tile's neighbours.
type searcher struct {
	*board
	*rules.Search
	surveys bool // the board waits for its route
}

// small is the most tiles for what costs time at every tile or step: numbers, and events.
const small = 75 * 75

func (s *searcher) reset() { s.Reset() }

func (s *searcher) advance(n, offset int, forks *lab.Events) {
	for ; n > 0 && !s.Done && s.grid.Size() <= small; n-- {
		s.Advance(1)
		if s.Added > 1 {
			forks.Add(offset + s.Steps)
		}
	}
	s.Advance(n)
	if s.Done && s.surveys {
		s.learn(s.Search)
		s.surveys = false
	}
}

func (s *searcher) status() status {
	return status{steps: s.Steps, seen: s.Steps, done: s.Done, reached: s.Found}
}

func (s *searcher) route() rules.Route { return s.Route() }

func (s *searcher) tile() rules.Pos { return s.Current }

func (s *searcher) firstAt(p rules.Pos) int {
	s.Reset()
	for !s.Done && s.grid.Open(p) {
		s.Advance(1)
		if s.Current == p {
			return s.Steps
		}
	}
	return -1
}

// question offers the first few of the frontier, in reading order, after a fork or a dead end.
func (s *searcher) question(step int) *question {
	tiles := s.Upcoming(4)
	if len(tiles) < 2 || s.Filling() || s.Added == 1 {
		return nil
	}
	q := &question{
		text:  pick(s.Steps == 0, whichFirst, whichTile).With(step, s.cellText(s.Current)),
		tiles: s.shuffled(tiles),
	}
	for i, p := range q.tiles {
		letter := tileLetters[i : i+1]
		q.choices = append(q.choices, lab.Item{
			Value: letter,
			Label: phrase(letter + " " + withoutSpaces(s.cellText(p))),
		})
	}
	q.answer = tileLetters[slices.Index(q.tiles, tiles[0])]
	return q
}

// shuffled keeps a choice's letter from giving the answer away.
// Stored answers rest on this order, so it may never change.
func (s *searcher) shuffled(upcoming []rules.Pos) []rules.Pos {
	tiles := slices.Sorted(slices.Values(upcoming))
	seed := s.Steps
	for _, p := range tiles {
		row, col := s.grid.Tile(p)
		seed = (seed*rules.MaxSide+row)*rules.MaxSide + col
	}
	chance := random.New(seed)
	for i := len(tiles) - 1; i > 0; i-- {
		j := chance.Below(i + 1)
		tiles[i], tiles[j] = tiles[j], tiles[i]
	}
	return tiles
}

// lines is the taking of a tile, a look in each direction, and the loop's end.
func (s *searcher) lines() (int, []int) {
	p, count := s.Next(), 2
	if _, fromGoal := s.State(p); s.Filling() || s.grid.IsGoal(p) && !fromGoal {
		return count, nil
	}
	for d := rules.Up; d < rules.DirCount; d += s.grid.Turn {
		count++
		if verdict, _ := s.Look(p, d); verdict == rules.Meets {
			break
		}
	}
	return count, nil
}

// current is the tile in hand, and the direction that it looks in: none where looks is false.
func (s *searcher) current(subStep int) (p rules.Pos, d rules.Dir, looks bool) {
	if subStep == 0 {
		return s.Current, rules.Up, false
	}
	return s.Next(), rules.Dir(subStep-2) * s.grid.Turn, subStep > 1
}

func (s *searcher) tint(p rules.Pos) draw.Role {
	switch state, fromGoal := s.State(p); {
	case state == rules.Taken && fromGoal:
		return draw.GoodSoft
	case state == rules.Taken:
		return draw.AccentSoft
	case state == rules.InFrontier:
		return draw.AccentMid
	case state == rules.FilledIn:
		return draw.BadSoft
	}
	return draw.None
}

// key is the number that orders the frontier.
func (s *searcher) key(p rules.Pos) (key rules.Cost) {
	if s.Method != rules.Greedy {
		key = s.Distance(p)
	}
	if s.Method >= rules.Greedy {
		key += s.Estimate(p)
	}
	return key
}

func (s *searcher) keyName() phrase {
	if s.Method > rules.Greedy {
		return "dist + h"
	}
	return pick(s.Method == rules.Greedy, "h", "dist")
}

func (s *searcher) showsKeys() bool { return s.grid.Size() <= small && s.Method != rules.DeadEnd }

func (s *searcher) writeKey(v *view, tile rules.Pos) {
	const roomForDecimals = 34
	state, _ := s.State(tile)
	crowded := state == rules.Taken && s.grid.Turn == rules.Eighth && v.cell < roomForDecimals
	badged := tile == s.grid.Start || s.grid.IsGoal(tile)
	if state != rules.Unseen && s.grid.Price(tile) == 1 && !crowded && !badged {
		v.write(tile, phrase(s.key(tile).Decimal(1)), draw.Ink)
	}
}

func (s *searcher) paint(v *view) {
	p, d, looks := s.current(v.SubStep)
	v.tiles(func(tile rules.Pos) draw.Role {
		if role := s.tint(tile); role != draw.AccentMid {
			return role
		} else if v.cell < legibleCell {
			return draw.Accent
		}
		return draw.None
	}, nil)
	waiting := func(tile rules.Pos) {
		paint := queuedPaint
		if s.grid.Price(tile) > 1 {
			paint.Fill = draw.None // its cost is written there
		}
		v.Circle(v.centre(tile), v.cell*(0.54-0.07*float64(s.grid.Turn)), paint) // wider for keys with decimals
	}
	v.each(legibleCell, func(tile rules.Pos) {
		if state, _ := s.State(tile); state == rules.InFrontier {
			waiting(tile)
		}
	})
	if s.showsKeys() {
		v.each(numberedCell, func(tile rules.Pos) { s.writeKey(v, tile) })
	}
	if s.showsKeys() && v.cell >= numberedCell && v.pane == 0 {
		addKey(v.Frame, s.keyName(), keyIcon)
	}
	switch state, fromGoal := s.State(p); {
	case s.Found:
		v.route(s.Route())
	case !s.Done && !fromGoal && state != rules.FilledIn && state != rules.Unseen:
		v.route(s.RouteTo(p))
	}
	for earlier := rules.Up; looks && earlier <= d; earlier += s.grid.Turn {
		verdict, to := s.Look(p, earlier)
		if verdict == rules.Fresh && v.shows(to) {
			waiting(to)
		}
		if earlier == d {
			v.probe(p, d, verdict >= rules.Fresh && verdict != rules.Pruned)
		}
	}
	v.ends()
	if s.Steps+v.SubStep > 0 {
		v.ring(p)
	}
}

func (s *searcher) explain(f *lab.Frame) {
	p, _, _ := s.current(f.SubStep)
	sentence, line, to := s.narrate(f.SubStep)
	var distance rules.Cost
	if line != "fill" {
		distance = s.Distance(p)
	}
	estimate := s.Estimate(p)
	_, fromGoal := s.State(p)
	f.Sentence = sentence.With(
		s.cellText(to), costText(distance), costText(estimate), costText(distance+estimate),
		s.Added, pick(fromGoal, goalName, startName))
	addCode(f, s.code(), line)

	f.Watch("pos", s.cellText(p))
	if s.Method != rules.Greedy {
		f.Watch("dist[pos]", costText(distance))
	}
	if s.Method >= rules.Greedy {
		f.Watch("h(pos)", costText(estimate))
	}
	f.Watch("q.size()", words.Number(s.Waiting()))
	if f.Mode != lab.Quiz {
		f.Details = []lab.Widget{s.frontierWidget()}
	}
	addKey(f, takenName, tileIcons[draw.AccentSoft])
	switch s.Method {
	case rules.Bidirectional:
		addKey(f, fromGoalName, tileIcons[draw.GoodSoft])
	case rules.DeadEnd:
		addKey(f, filledName, tileIcons[draw.BadSoft])
	}
	addKey(f, queuedName, queuedIcon)
	addKey(f, routeSoFar, shortestIcon)
}

// narrate gives the sentence for a moment, its line of code, and the tile that it is about.
func (s *searcher) narrate(subStep int) (sentence phrase, line string, about rules.Pos) {
	p, d, looks := s.current(subStep)
	state, _ := s.State(p)
	sentence = takes[s.Method]
	switch {
	case subStep > 0 && s.Filling() || state == rules.FilledIn:
		return fills, "fill", p
	case looks:
		return s.narrateLook(p, d)
	case subStep > 0:
		return sentence, "take", p
	case s.Steps == 0:
		return sentence, "start", p
	case s.Done:
		return sentence, string(pick(s.Found, "goal", "loop")), p
	case s.Added == 0:
		return sentence.Then(addsNone), "take", p
	}
	return sentence.Then(pick(s.Added == 1, addsOne, adds)), "take", p
}

func (s *searcher) narrateLook(p rules.Pos, d rules.Dir) (sentence phrase, line string, about rules.Pos) {
	verdict, to := s.Look(p, d)
	switch {
	case verdict == rules.Blocked && s.grid.CanGo(p, d):
		sentence = jumpsInVain
	case verdict == rules.Better && s.Method == rules.DepthFirst:
		sentence = pushesAgain
	default:
		sentence = verdicts[verdict]
	}
	return phrase("d = {0} ({1}): {2}").With(s.number(d), dirNames[d], sentence), strconv.Itoa(int(verdict)), to
}

func (s *searcher) code() string {
	method := s.Method
	if method == rules.JumpPoint && !s.Jumps() {
		method = rules.AStar
	}
	key := pick(method == rules.AStar, "g + h(next)", "g")
	code := strings.ReplaceAll(searchCodes[method], "KEY", string(key))
	return strings.ReplaceAll(code, "DIRS", strconv.Itoa(s.number(rules.DirCount)))
}

func (s *searcher) frontierWidget() lab.Widget {
	const mostShown = 4
	w := lab.Widget{Kind: lab.SpansWidget, Name: "queue", Label: "q"}
	for i, p := range s.Upcoming(mostShown + 1) {
		w.Items = append(w.Items, lab.Item{Label: pick(i < mostShown, phrase(withoutSpaces(s.cellText(p))+" "), "…")})
	}
	return w
}

func (s *searcher) opening() phrase {
	sentence := searchOpenings[s.Method]
	if s.Method == rules.JumpPoint && !s.Jumps() {
		sentence = cannotJump
	}
	return sentence.With(s.cellText(s.grid.Start))
}

func (s *searcher) ending() phrase {
	route := s.Route()
	sentence := pick(s.costly(), foundAtCost, foundLonger)
	cost := s.grid.RouteCost(route)
	if !s.Found {
		sentence = searchUnreachable
	} else if cost == s.shortest.cost {
		sentence = pick(s.costly(), foundCheapest, foundShortest)
	}
	return sentence.With(s.Steps, len(route), costText(cost), costText(s.shortest.cost))
}
