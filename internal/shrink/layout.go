package shrink

import (
	"encoding/binary"
	"slices"
)

// A label is an open block, whose end is the start of a part, or an open loop. The loop round the switch has no part.
type label struct {
	part *part
	loop bool
}

// layout writes parts as wasm's own blocks and loops.
type layout struct {
	order    []*part
	branched map[*part]bool // a block must end before it
	open     []label
	code     []byte
}

// laidOut is a function's code from its switch on. partOf has the part of each PC_B.
func laidOut(parts, partOf []*part) []byte {
	order := ordered(parts)
	findLoops(order)
	l := layout{order: withLoopsTogether(order), branched: map[*part]bool{}}
	entries, goesRound := 0, false
	for _, p := range l.order {
		if p.entry {
			entries++
		}
		for i, jump := range p.pieces {
			switch to := jump.target; {
			case to == nil || p.runsOn(i):
			case to.rank > p.rank:
				l.branched[to] = true
			case !to.body[p]:
				goesRound = true
			}
		}
	}
	if goesRound {
		l.begin(label{loop: true})
	}
	for _, p := range l.order {
		l.branched[p] = l.branched[p] || p.entry && entries > 1
	}
	l.beginBlocks(l.order)
	if entries > 1 {
		l.writeSwitch(partOf)
	}
	l.writeParts(l.order)
	if goesRound {
		l.end()
	}
	return append(l.code, opUnreachable, opEnd)
}

// runsOn reports whether a jump needs no instruction.
func (p *part) runsOn(i int) bool {
	jump := p.pieces[i]
	return i == len(p.pieces)-1 && !jump.conditional && jump.target.rank == p.rank+1
}

func (l *layout) begin(inner label) {
	op := byte(opBlock)
	if inner.loop {
		op = opLoop
	}
	l.open = append(l.open, inner)
	l.code = append(l.code, op, noResult)
}

func (l *layout) end() {
	l.open = l.open[:len(l.open)-1]
	l.code = append(l.code, opEnd)
}

// depth is the number by which a branch names a label.
func (l *layout) depth(wanted label) int { return len(l.open) - 1 - slices.Index(l.open, wanted) }

// outermost leaves out the parts that lie inside a loop, but for its head.
func outermost(parts []*part) (heads []*part) {
	for i := 0; i < len(parts); i += max(len(parts[i].body), 1) {
		heads = append(heads, parts[i])
	}
	return heads
}

func (l *layout) beginBlocks(parts []*part) {
	for _, p := range slices.Backward(outermost(parts)) {
		if l.branched[p] {
			l.begin(label{part: p})
		}
	}
}

// writeSwitch repeats the last label for a PC_B that never comes, which compresses best.
func (l *layout) writeSwitch(partOf []*part) {
	for !partOf[len(partOf)-1].entry {
		partOf = partOf[:len(partOf)-1]
	}
	l.code = append(append(l.code, getPC...), withIndex(opBrTable, len(partOf)-1)...)
	depth := 0
	for _, p := range partOf {
		if p.entry {
			depth = l.depth(label{part: p})
		}
		l.code = binary.AppendUvarint(l.code, uint64(depth))
	}
}

// writeParts takes parts whose blocks are open.
func (l *layout) writeParts(parts []*part) {
	for _, p := range outermost(parts) {
		if l.branched[p] {
			l.end()
		}
		if p.body == nil {
			l.writePart(p)
			continue
		}
		rest := l.order[p.rank+1 : p.rank+len(p.body)]
		l.begin(label{part: p, loop: true})
		l.beginBlocks(rest)
		l.writePart(p)
		l.writeParts(rest)
		l.end()
	}
}

func (l *layout) writePart(p *part) {
	for i, jump := range p.pieces {
		l.code = append(l.code, jump.code...)
		op := byte(opBr)
		if jump.conditional {
			op = opBrIf
		}
		switch to := jump.target; {
		case to == nil || p.runsOn(i):
		case to.rank > p.rank || to.body[p]:
			l.code = append(l.code, withIndex(op, jump.nested+l.depth(label{to, to.rank <= p.rank}))...)
		default: // only the switch reads PC_B, so it may be set in vain
			l.code = slices.Concat(l.code, constant(opI32Const, to.pc), []byte(setPC), withIndex(op, jump.nested+l.depth(label{loop: true})))
		}
	}
}
