package tetris

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/bricks"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

const candidatesWidget = "candidates"

// features has how each is shown: in words, over a table's column, and in the code.
var features = [rules.FeatureCount]struct {
	name, help, heading words.Phrase
	function            string
}{
	rules.LandingHeight:     {landingName, landingHelp, "LH", "LandingHeight"},
	rules.ErodedCells:       {erodedName, erodedHelp, "EC", "ErodedCells"},
	rules.RowTransitions:    {rowEdgesName, rowEdgesHelp, "RT", "RowTransitions"},
	rules.ColumnTransitions: {columnEdgesName, columnEdgesHelp, "CT", "ColumnTransitions"},
	rules.Holes:             {holesName, holesHelp, "HO", "Holes"},
	rules.Wells:             {wellsName, wellsHelp, "WE", "Wells"},
	rules.HoleDepth:         {holeDepthName, holeDepthHelp, "HD", "HoleDepth"},
	rules.RowsWithHoles:     {holeRowsName, holeRowsHelp, "RH", "RowsWithHoles"},
}

var botLegend = []lab.Item{
	{Label: bestName, Picture: ghostIcon},
	{Label: candidateName, Picture: triedKey.Picture},
	fullRowKey,
}

func (m *moment) candidates() []rules.Candidate {
	if m.game.Spent || m.game.LockedOut {
		return nil
	}
	return m.game.Bot.Candidates(&m.game.Board, m.game.Falling.Brick)
}

// ranked lists the candidates' indexes, the best first, and of equals the earlier.
func ranked(candidates []rules.Candidate) []int {
	order := make([]int, len(candidates))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(candidates[b].Score-candidates[a].Score, a-b) })
	return order
}

func featureText(c *rules.Candidate, feature int) string {
	if feature == rules.LandingHeight {
		return text.Decimal(500 * c.Features[feature])
	}
	return strconv.Itoa(c.Features[feature])
}

func (m *moment) narrateBot() words.Phrase {
	candidates := m.candidates()
	if m.phase != looking {
		best := &candidates[ranked(candidates)[0]]
		return botChooses.With(best.Pose.Rot, best.Pose.X, text.Decimal(best.Score))
	}
	c := &candidates[m.looked-1]
	verdict := notBetter
	if ranked(candidates[:m.looked])[0] == m.looked-1 {
		verdict = bestSoFar
	}
	return weighs.With(m.looked, len(candidates), c.Pose.Rot, c.Pose.X, text.Decimal(c.Score)).Then(verdict)
}

func (r *run) showBot(f *lab.Frame, m *moment, w well, card draw.Rect) {
	g := &m.game
	candidates := m.candidates()
	if m.phase == looking {
		candidates = candidates[:m.looked]
	}
	var l statsCard
	f.Legend = botLegend
	if card.W > 0 {
		l = startCard(f, card, g)
	}
	f.Watch(piecesName, words.Number(g.Pieces))
	if len(candidates) == 0 {
		return
	}
	order := ranked(candidates)
	shown := order[0]
	if r.pointed > 0 && r.pointed <= len(candidates) && !f.Still {
		shown = r.pointed - 1
	} else if m.phase == looking {
		shown = m.looked - 1
	}
	w.paintGhost(f, candidates[order[0]].Pose)
	if m.showsBrick() {
		w.paintFalling(f, g)
	}
	if shown != order[0] || m.phase == looking {
		w.paintTried(f, g.Board, candidates[shown].Pose, 0)
	}
	if card.W > 0 {
		paintFeatures(l, &g.Bot.Weights, &candidates[shown], shown == order[0])
	}
	f.Details = []lab.Widget{m.candidateTable(candidates, order)}
}

func paintFeatures(l statsCard, weights *rules.Features, c *rules.Candidate, isBest bool) {
	mono := draw.Type{Size: l.size, Role: draw.Ink, Font: draw.Mono}
	l.f.Text(draw.Point{X: l.X, Y: l.Y + l.line/2}, words.Fill("rot {0}, x {1}", c.Pose.Rot, c.Pose.X), mono)
	corner := draw.Rect{X: l.X + l.W - l.line, Y: l.Y, W: l.line, H: l.line}
	bricks.Centred(l.f.List, corner, l.line/3, c.Pose.Offsets(), c.Pose.Brick.Letter, false)
	l.skip(1)
	for feature, weight := range weights {
		if weight != 0 {
			name := features[feature].name
			if l.W > 150 {
				name = features[feature].heading.Then(name)
			}
			l.row(name, words.Phrase(featureText(c, feature)), draw.Ink)
		}
	}
	l.rule()
	role := draw.Ink
	if isBest {
		role = draw.Good
	}
	l.row(sumName, words.Phrase(text.Decimal(c.Score)), role)
}

func (m *moment) candidateTable(candidates []rules.Candidate, order []int) lab.Widget {
	weights := &m.game.Bot.Weights
	table := lab.Widget{
		Kind:  lab.TableWidget,
		Name:  candidatesWidget,
		Label: candidatesLabel,
		Items: []lab.Item{{Label: "rot,x"}, {Label: sumName}},
	}
	for feature, weight := range weights {
		if weight != 0 {
			table.Items = append(table.Items, lab.Item{
				Label: features[feature].heading,
				Help:  features[feature].help,
			})
		}
	}
	for rank, i := range order {
		c := &candidates[i]
		var tone lab.Tone
		if m.phase == looking && i == m.looked-1 {
			tone = lab.Current
		} else if rank == 0 {
			tone = lab.Passed
		}
		row := []lab.Item{
			cell(words.Fill("{0},{1}", c.Pose.Rot, c.Pose.X), tone),
			cell(text.Decimal(c.Score), tone),
		}
		row[0].Value = strconv.Itoa(i + 1)
		for feature, weight := range weights {
			if weight != 0 {
				row = append(row, cell(featureText(c, feature), tone))
			}
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}
