package check

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// elementOf is what a pack's name means in the expansion at hand.
func (c *checker) elementOf(pack *entity, at int) *entity {
	if c.packIndex < 0 || c.packIndex >= len(pack.pack) {
		c.failAt(at, unexpandedPack)
		return nil
	}
	return pack.pack[c.packIndex]
}

func (c *checker) seesPack() bool {
	for s := c.scope; s != nil; s = s.parent {
		if s.hasPack {
			return true
		}
	}
	return false
}

// packLength is that of the packs that some tokens name, or noPack.
func (c *checker) packLength(from, to int) int {
	c.spend(to - from)
	for at := from; at < to && c.failure == nil; at++ {
		t := c.tokenAt(at)
		var e *entity
		switch {
		case t.Text == "sizeof" && c.tokenAt(at+1).Text == "...":
			at = c.closerOf(at + 2)
		case t.Text == "auto":
			e = c.lookup(autoName(at))
		case t.Kind == token.Identifier && c.tokenAt(at-1).Text != ".":
			e = c.lookup(t.Text)
		}
		if e != nil && e.isPack {
			return len(e.pack)
		}
	}
	return noPack
}

// expanded reads an item of a list. If dots follow it, it reads it once for each element of its packs.
func (c *checker) expanded(read func()) {
	if !c.seesPack() {
		read()
		return
	}
	start := c.at
	if c.inAngles {
		c.skipTo(",", ">", "...")
	} else {
		c.skipTo(",", "...")
	}
	dots := c.at
	length := noPack
	if c.is("...") && c.tokenAt(dots-1).Text != "sizeof" {
		length = c.packLength(start, dots)
	}
	if length == noPack {
		c.at = start
		read()
		return
	}
	c.forEachElement(start, length, read)
	c.at = dots + 1
}

func (c *checker) forEachElement(start, length int, read func()) {
	outer := c.packIndex
	for i := range length {
		c.at, c.packIndex = start, i
		read()
	}
	c.packIndex = outer
}

// foldDotsFrom finds the dots of a fold in some brackets, or gives 0.
func (c *checker) foldDotsFrom(bracket int) int {
	if !c.seesPack() {
		return 0
	}
	for at := bracket + 1; at < c.closerOf(bracket); at = c.closerOf(at) + 1 {
		before := c.tokens[at-1].Text
		isOperator := before == "," || token.Precedence(before) > 0 && (before != ">" || c.tokens[at-2].IsGlued)
		if c.tokens[at].Text == "..." && (before == "(" || isOperator) {
			return at
		}
	}
	return 0
}

// fold reads (pack + ...), (... + pack), or either with a first value on the other side.
func (c *checker) fold(dots int) *tree.Expr {
	end := c.closerOf(c.at)
	c.next()
	var operands []*tree.Expr
	side := func(to int) (isPack bool) {
		read := func() { operands = append(operands, c.cast()) }
		length := c.packLength(c.at, to)
		if length == noPack {
			read()
		} else {
			c.forEachElement(c.at, length, read)
		}
		return length != noPack
	}
	operator := c.tokens[dots-1].Text
	fromRight := c.at < dots && side(dots)
	if c.at = dots + 1; c.at < end {
		operator = c.takeOperator()
		side(end)
	} else if operator == ">" {
		operator = ">>"
	}
	c.at = end + 1
	if len(operands) == 0 {
		return boolean(operator == "&&")
	}
	if fromRight {
		slices.Reverse(operands)
	}
	result := operands[0]
	for _, operand := range operands[1:] {
		if fromRight {
			result, operand = operand, result
		}
		result = c.binary(operator, result, operand, dots)
	}
	return result
}
