package maze

import (
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/rules/maze"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

var setRoles = [...]draw.Role{draw.AccentSoft, draw.GoodSoft, draw.WarmSoft, draw.BadSoft, draw.AccentMid}

// deedPhrase is the generator's own way to say what it did, or else the usual one.
func deedPhrase(gen int, deed maze.Deed) phrase {
	if own := ownDeeds[gen]; int(deed) < len(own) && own[deed] != "" {
		return own[deed]
	}
	return deeds[deed]
}

// showMaking draws a generator at work, with what it holds: a run, a stack, a frontier, a walk, or sets.
func (r *run) showMaking(f *lab.Frame) {
	c, gen := r.making, r.scene.Index("gen")
	g, held := c.Grid, heldNames[gen]
	if c.Deed == maze.Unblocked {
		held = deadEndsName
	}
	v := r.view(f, f.Bounds().Inset(margin), g, 0)
	v.tiles(func(p maze.Pos) draw.Role {
		row, col := g.Tile(p)
		if set := c.Set(g.At(row|1, col|1)); set >= 0 { // a door has the colour of the room behind it
			return setRoles[set%len(setRoles)]
		}
		return draw.None
	}, nil)
	for i, p := range c.Pending {
		if v.dot(p, draw.AccentMid); i > 0 && (held == stackName || held == randomWalkName) {
			v.dot((p+c.Pending[i-1])/2, draw.AccentMid)
		}
	}
	v.each(numberedCell, func(p maze.Pos) {
		if row, col := g.Tile(p); row&col&1 == 1 && c.Set(p) >= 0 {
			v.write(p, words.Number(c.Set(p)), draw.Ink)
		}
	})
	row, col := g.Tile(c.At)
	if f.Sentence = r.account.Then(generatorOpenings[gen]); c.Steps > 0 {
		f.Sentence = deedPhrase(gen, c.Deed).With(pair(row, col))
		v.ring(c.At)
	}
	code := generatorCodes[gen]
	if r.scene.Int("braid") > 0 {
		code += braidCode
	}
	addCode(f, code, string(words.Number(int(c.Deed))))
	f.Watch(genLabel, gens[gen].Label)
	f.Watch("pos", pair(row, col))
	if addKey(f, wallName, tileIcons[draw.Solid]); held != "" {
		f.Watch(held, words.Number(len(c.Pending)))
		addKey(f, held, tileIcons[draw.AccentMid])
	}
}
