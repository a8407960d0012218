package check

import (
	"errors"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/numbers"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

func (c *checker) numberLiteral() *tree.Expr {
	at := c.at
	literal := strings.ToLower(strings.ReplaceAll(c.next().Text, "'", ""))
	for _, unit := range [...]string{"ns", "us", "ms", "s", "min", "h"} {
		if count, has := strings.CutSuffix(literal, unit); has && !c.inC() {
			return c.callLibrary("_suffix_"+unit, c.plainNumber(count, at))
		}
	}
	return c.plainNumber(literal, at)
}

func (c *checker) plainNumber(literal string, at int) *tree.Expr {
	isHexadecimal := strings.HasPrefix(literal, "0x")
	if !strings.ContainsAny(literal, ".p") && (isHexadecimal || !strings.Contains(literal, "e")) {
		if n, ok := token.ParseInteger(literal); ok {
			return c.integerLiteral(n)
		}
		return c.failAt(at, badNumber.With(words.Quote(literal)))
	}
	kind, size := tree.Double, 64
	if digits, isShort := strings.CutSuffix(literal, "f"); isShort {
		literal, kind, size = digits, tree.Float, 32
	} else if digits, isLong := strings.CutSuffix(literal, "l"); isLong {
		literal, kind = digits, c.sized(tree.LongDouble)
	}
	value, err := strconv.ParseFloat(literal, size)
	if err != nil && !errors.Is(err, strconv.ErrRange) || strings.Contains(literal, "_") {
		return c.failAt(at, badNumber.With(words.Quote(literal)))
	}
	if kind != tree.LongDouble {
		return &tree.Expr{Op: tree.Constant, Type: kind.Type(), Int: floatBits(value, kind)}
	}
	halves := numbers.ParseExtended(literal).Pack()
	parts := []*tree.Expr{c.part(0, integer(int64(halves.Low), tree.Long)), c.part(8, integer(int64(halves.High), tree.Long))}
	return c.node(&tree.Expr{Op: tree.Parts, Type: kind.Type(), Arguments: parts})
}

// integerLiteral has the first type that holds its value.
func (c *checker) integerLiteral(n token.Integer) *tree.Expr {
	for kind := tree.Int + 2*tree.Kind(n.Longs); kind <= tree.UnsignedLongLong; kind++ {
		isAllowed := kind.IsUnsigned() == n.IsUnsigned || kind.IsUnsigned() && !n.IsDecimal
		if value := int64(n.Value); isAllowed && c.sized(kind).Wrap(value) == value && (value >= 0 || kind.IsUnsigned()) {
			return integer(value, c.sized(kind))
		}
	}
	return c.reinterpret(integer(int64(n.Value), tree.UnsignedLong), tree.Int128.Type())
}

// isWide reports whether the literal at hand, or one that is joined to it, has wide letters.
func (c *checker) isWide() bool {
	for n := 0; c.ahead(n).Kind == c.peek().Kind && !c.atEnd(); n++ {
		if c.ahead(n).Text[0] == 'L' && c.program.IsWindows {
			c.program.HasWideText = c.program.HasWideText || !c.inLibrary()
			return true
		}
	}
	return false
}

// unquoted gives UTF-8 for wide letters, and else the program's own bytes.
func (c *checker) unquoted(isWide bool) string {
	literal := c.next().Text
	if isWide {
		return token.UnquoteWide(literal)
	}
	if literal[0] == 'L' || literal[0] == 'U' || literal[0] == 'u' && literal[1] != '8' {
		c.unsupported(c.at-1, wideText)
	}
	return token.Unquote(c.program.Encoding.Encode(literal))
}

func (c *checker) characterLiteral() *tree.Expr {
	isWide := c.isWide()
	bytes := c.unquoted(isWide)
	switch {
	case bytes == "":
		return c.failAt(c.at-1, emptyCharacter)
	case isWide:
		return integer(int64(uint16([]rune(bytes)[0])), wideLetter)
	case len(bytes) == 1 && c.inC():
		return integer(int64(int8(bytes[0])), tree.Int)
	case len(bytes) == 1:
		return integer(int64(int8(bytes[0])), tree.Char)
	}
	var value int32
	for i := range len(bytes) {
		value = value<<8 | int32(bytes[i])
	}
	c.warnAt(c.at-1, longCharacter.With(words.Quote(c.program.Encoding.Decode([]byte(bytes)))))
	return integer(int64(value), tree.Int)
}

func (c *checker) stringLiteral() *tree.Expr {
	var joined strings.Builder
	isWide := c.isWide()
	for c.peek().Kind == token.String {
		joined.WriteString(c.unquoted(isWide))
	}
	if isWide {
		return wideTextOf(joined.String())
	}
	e := textOf(joined.String())
	if c.isIdentifier() && !c.peek().FollowsSpace && c.acceptName("s") {
		return c.directInitialize(c.libraryType("string"), []*tree.Expr{e, integer(int64(joined.Len()), tree.UnsignedLong)}, c.at-1)
	}
	return e
}

func textOf(bytes string) *tree.Expr {
	return &tree.Expr{Op: tree.Text, Category: tree.Lvalue, Type: tree.ArrayOf(tree.Char.Type().WithConst(true), len(bytes)+1), Text: bytes}
}
