package table

import (
	"slices"
	"strconv"
	"strings"
)

// candidate is the parts of a text that may be its table.
type candidate struct {
	name  string
	parts []part
}

// candidatesOf makes one of each whole table, and one of all the bricks that have a variable of their own.
func (g *grouping) candidatesOf(parts []part) (candidates []candidate) {
	hasLoneBricks := false
	for i := range parts {
		p := &parts[i]
		p.bricks = g.bricksOf(p.outline)
		hasLoneBricks = hasLoneBricks || len(parts) > 1 && len(p.bricks) == 1 && len(p.bricks[0].rotations) > 1
	}
	lone := candidate{name: loneBricks}
	for _, p := range parts {
		if hasLoneBricks && p.outline.isBrick() && len(p.outline.members) <= turns && len(p.bricks) < turns {
			p.bricks = []brick{{rotations: p.outline.rotations()}}
		}
		if len(p.bricks) == 1 {
			lone.parts = append(lone.parts, p)
		} else {
			candidates = append(candidates, candidate{linePrefix + strconv.Itoa(p.literal.line), []part{p}})
		}
	}
	if lone.parts != nil {
		candidates = append(candidates, lone)
	}
	return candidates
}

// gather lists a candidate's bricks. Variables that hold one rotation each are parted by their shapes.
func (g *grouping) gather(c candidate) (bricks []brick) {
	var run []*rotation
	for _, p := range c.parts {
		if own := p.outline.rotations(); len(own) == 1 && !p.literal.open {
			run = append(run, own[0])
			continue
		}
		bricks = slices.Concat(bricks, g.byShape(run), p.bricks)
		run = nil
		bricks[len(bricks)-1].cutOff = p.literal.open
	}
	return append(bricks, g.byShape(run)...)
}

// byIndices parts statements such as shapes[2].turns[1] = … by their indices. It gives nil unless all are such.
func byIndices(c candidate, source string) (bricks []brick) {
	previous := ""
	for _, p := range c.parts {
		own := p.outline.rotations()
		owner, index := targetOf(p.literal, source)
		if len(own) != 1 || p.literal.open || !strings.Contains(owner, "]") {
			return nil
		}
		if owner != previous {
			bricks = append(bricks, brick{})
		}
		previous = owner
		b := &bricks[len(bricks)-1]
		if index != strconv.Itoa(len(b.rotations)) || len(b.rotations) == turns {
			return nil
		}
		b.rotations = append(b.rotations, own[0])
	}
	return bricks
}

// targetOf splits the element that a literal is assigned to into its last index and all that comes before that.
func targetOf(literal *node, source string) (owner, index string) {
	before := source[max(literal.from-longestLead, 0):literal.from]
	target := before[:max(strings.LastIndexByte(before, '='), 0)]
	target = strings.TrimSpace(target[strings.LastIndexAny(target, ";\n")+1:])
	at := strings.LastIndexByte(target, '[')
	if at < 0 || !strings.HasSuffix(target, "]") {
		return "", ""
	}
	return target[:at], target[at+1 : len(target)-1]
}
