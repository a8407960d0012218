package check

import (
	"slices"
	"unicode"
	"unicode/utf16"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/console"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// This file has Visual C++'s habits, and what a program may ask of the system.

// onWindows reports whether Visual C++'s rules hold. The library is the same for both compilers.
func (c *checker) onWindows() bool { return c.program.IsWindows && !c.inLibrary() }

// sized is the kind that has the size which a compiler gives to another. On Windows a long has 4 bytes, and a long double 8.
func (c *checker) sized(kind tree.Kind) tree.Kind {
	switch {
	case !c.onWindows():
	case kind == tree.Long || kind == tree.UnsignedLong:
		return kind - tree.Long + tree.Int
	case kind == tree.LongDouble:
		return tree.Double
	}
	return kind
}

// wideLetter is wchar_t, which only Windows has here.
const wideLetter = tree.UnsignedShort

// takesEitherText reports whether a function has a second form for wide letters, which a macro would choose in C.
func (c *checker) takesEitherText(f *function) bool {
	return f.IsLibrary && slices.Contains([]string{"WriteConsole", "WriteConsoleOutputCharacter", "ReadConsoleOutputCharacter", "wsprintf", "lstrlen"}, f.Name)
}

func wideTextOf(text string) *tree.Expr {
	units := utf16.Encode([]rune(text))
	var bytes []byte
	for _, unit := range units {
		bytes = append(bytes, byte(unit), byte(unit>>8))
	}
	letters := tree.ArrayOf(wideLetter.Type().WithConst(true), len(units)+1)
	return &tree.Expr{Op: tree.Text, Category: tree.Lvalue, Type: letters, Text: string(bytes) + "\x00"}
}

// command checks a call of system, if its command is spelt out. It gives nil to leave the call as it is.
// A pause or a title alone makes no console program, as many a solution has one only to keep its window open.
func (c *checker) command(line *tree.Expr) *tree.Expr {
	if line.Op != tree.Text {
		return nil
	}
	text := c.program.Encoding.Decode([]byte(line.Text))
	commands, ok := console.ParseCommands(text)
	if !ok {
		return c.failAt(c.placeOf(line), runsNoCommand.With(words.Quote(text)))
	}
	if slices.ContainsFunc(commands, func(c console.Command) bool { return c.Verb != console.Pauses && c.Verb != console.Nothing }) {
		return nil
	}
	return c.callLibrary("_system_if_console", line)
}

// refuseLackingCall names a call of Windows that is lacking before its arguments are read, as the names among those are lacking too.
func (c *checker) refuseLackingCall(e *tree.Expr) {
	called, isNamed := e.Pending.(*callee)
	if isNamed && called.entity == nil && c.library.isLacking(called.text) && unicode.IsUpper(rune(called.text[0])) {
		c.failUnknown(called.name)
	}
}
