package check

import (
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/preprocess"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
)

// deepest guards the stack, which cannot overflow safely in a browser.
const deepest = 2 * token.MaxNesting

func (c *checker) descend() {
	c.spend(1)
	if c.depth++; c.depth > deepest {
		c.giveUp(nestsTooDeep.With(token.MaxNesting))
	}
}

// enter opens a level of the program's own nesting.
func (c *checker) enter() {
	const free = 3 // a function, a statement and its expression
	c.descend()
	if c.nesting++; c.nesting > token.MaxNesting+free {
		c.giveUp(nestsTooDeep.With(token.MaxNesting))
	}
}

func (c *checker) leave() {
	c.depth--
	c.nesting--
}

// mostWork is a variable only so that a test can make it run out at any point.
var mostWork = 8_000_000

// What takes memory costs more than reading a token, which is 1.
const (
	costOfNode      = 4
	costOfStatement = 32
	costOfFunction  = 32
	costOfClass     = 128
)

// spend bounds time and memory. Any loop that is not over the tokens at hand must pay for its turns.
func (c *checker) spend(work int) {
	if c.work += work; c.work > mostWork {
		c.giveUp(tooComplex)
	}
}

// limitList refuses a list of arguments or parameters that has grown too long.
func (c *checker) limitList(length int) {
	if length > token.MaxArguments {
		c.giveUp(preprocess.TooManyArguments.With(token.MaxArguments))
	}
}
