package player

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// An undoEntry takes one change back: by settings, and then by moves from the last to the first.
type undoEntry struct {
	settings []lab.Setting
	moves    []lab.Move
	step     int
	mode     lab.Mode // "" leaves the mode alone
	drafts   drafts
}

func (e undoEntry) onlyDrafts() bool { return e.settings == nil && e.moves == nil }

func (e undoEntry) bytes() (n int) {
	for _, s := range e.settings {
		n += len(s.Value)
	}
	for _, s := range e.drafts.texts {
		n += len(s.Value)
	}
	for _, m := range e.moves {
		n += len(m.Add)
	}
	return n
}

// absorb makes e take back a later change of the same kind too. Of two values for an option, the earlier counts.
func (e *undoEntry) absorb(later undoEntry) bool {
	if e.onlyDrafts() || (e.moves == nil) != (later.moves == nil) {
		return false
	}
	for _, m := range later.moves {
		// Taking back an earlier move that keeps less takes this one back too. A game has many for each second.
		if last := len(e.moves) - 1; last < 0 || e.moves[last].Option != m.Option || m.Keep < e.moves[last].Keep {
			e.moves = append(e.moves, m)
		}
	}
	for _, s := range later.settings {
		if indexOf(e.settings, s.Name) < 0 {
			e.settings = append(e.settings, s)
		}
	}
	return true
}

type history struct {
	done, undone []undoEntry
	entries      int // how many have ever been added to done
}

func (h *history) remember(e undoEntry, joins bool) {
	const mostEntries, mostBytes = 500, lab.MaxText
	h.undone = nil
	if joins && len(h.done) > 0 && h.done[len(h.done)-1].absorb(e) {
		return
	}
	h.done = append(h.done, e)
	h.entries++
	kept := 0
	bytes := 0
	for kept < min(len(h.done), mostEntries) && bytes < mostBytes {
		kept++
		bytes += h.done[len(h.done)-kept].bytes()
	}
	clear(h.done[:len(h.done)-kept])
	h.done = h.done[len(h.done)-kept:]
}

// Undo takes back the last move or edit.
func (p *Player) Undo() *words.Problem { return p.revert(&p.done, &p.undone) }

// Redo takes back the last Undo.
func (p *Player) Redo() *words.Problem { return p.revert(&p.undone, &p.done) }

func (p *Player) revert(from, to *[]undoEntry) *words.Problem {
	if len(*from) == 0 || p.scene.Locked() {
		return nil
	}
	e := (*from)[len(*from)-1]
	opposite := undoEntry{step: p.step, drafts: p.drafts}
	var problem *words.Problem
	if e.settings != nil {
		opposite.settings, problem = p.apply(e.settings)
		opposite.mode = p.mode
	}
	for i := len(e.moves) - 1; i >= 0 && problem == nil; i-- {
		var back lab.Move
		back, problem = p.splice(e.moves[i])
		opposite.moves = append(opposite.moves, back)
	}
	if problem != nil {
		return problem
	}
	*from = (*from)[:len(*from)-1]
	*to = append(*to, opposite)
	p.setDrafts(e.drafts)
	p.dropped = nil
	if e.onlyDrafts() {
		return nil
	}
	if e.mode != "" {
		p.mode = e.mode
	}
	p.Pause()
	p.Seek(e.step)
	return nil
}
