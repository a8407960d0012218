package check

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// This file has what GCC and its headers do to library calls, where the library's own source cannot say it.

// seesOnlyC reports whether a bare abs or sqrt means C's alone, as it does without "using namespace std".
// Then abs(-2.5) is 2. A post that has merely left that line out gets every overload.
func (c *checker) seesOnlyC(called *callee) bool {
	if c.usesStd || c.inLibrary() || called.within != nil && called.within != c.global || len(c.headers) == 0 || c.headers["math.h"] {
		return false
	}
	first := slices.IndexFunc(called.functions, func(f *function) bool { return f.IsLibrary })
	if first < 0 || first == len(called.functions)-1 {
		return false
	}
	f := called.functions[first]
	isOfC := f.template == nil && f.Result.Kind == tree.Double || f.Name == "abs" && !c.headers["stdlib.h"]
	return isOfC && c.doesWithoutUsing()
}

// doesWithoutUsing reports whether the program writes std:: for itself, or includes only C's headers.
func (c *checker) doesWithoutUsing() bool {
	own := c.tokens[len(c.library.tokens):]
	c.spend(len(own) / 16)
	if slices.ContainsFunc(own, func(t token.Token) bool { return t.Text == "std" }) {
		return true
	}
	for header := range c.headers {
		if strings.Contains(header, "++") || !strings.HasPrefix(header, "c") && !strings.HasSuffix(header, ".h") {
			return false
		}
	}
	return true
}

// asBuiltIn is a call whose result is not the library function's, or else nil.
func (c *checker) asBuiltIn(f *function, arguments []*tree.Expr) *tree.Expr {
	switch {
	case !f.IsLibrary || f.class != nil || c.inLibrary():
	case f.Name == "strcmp" && arguments[0].Op == tree.Text && arguments[1].Op == tree.Text: // GCC compares them itself
		a, _, _ := strings.Cut(arguments[0].Text, "\x00")
		b, _, _ := strings.Cut(arguments[1].Text, "\x00")
		return integer(int64(strings.Compare(a, b)), tree.Int)
	case f.Name == "system":
		return c.command(arguments[0])
	case f.Name == "isdigit" && c.inC() && c.headers["ctype.h"]:
		return c.callLibrary("_digit_bit", arguments[0])
	}
	return nil
}

// libraryTags are the library's structs that C names with the keyword, and a header of each.
var libraryTags = map[string]string{
	"tm": "time.h ctime", "timespec": "time.h ctime", "timeval": "sys/time.h sys/select.h unistd.h termios.h",
	"termios": "termios.h", "winsize": "sys/ioctl.h", "pollfd": "poll.h", "_COORD": "windows.h",
}

// namesLibraryTag reports whether "struct tm" is the library's. After struct, any other unknown name is a new one of the program's.
func (c *checker) namesLibraryTag() bool {
	name := c.peek().Text
	if libraryTags[name] == "" || c.lookupTag(name) != nil {
		return false
	}
	isIncluded := slices.ContainsFunc(strings.Fields(libraryTags[name]), func(header string) bool { return c.headers[header] })
	return isIncluded || c.headers["bits/stdc++.h"] || len(c.headers) == 0
}

// isIterator reports whether a pointer has come from a container, and so is an object for GCC.
func isIterator(e *tree.Expr) bool {
	for e.Op == tree.Advance {
		e = e.X
	}
	return e.Type.Kind == tree.Pointer && e.Op == tree.Call && e.Function.IsLibrary && e.Order == tree.ObjectFirst
}

var holders = setOf("vector deque list array string stack queue map unordered_map optional")

// givesConstItem reports whether a member reaches into a const container. The library has no second overload for that.
func (c *checker) givesConstItem(f *function, object *tree.Expr) bool {
	isItem := f.Result.Kind == tree.Reference || f.Result.Kind == tree.Pointer
	isConst := object.Type.IsConst && object.IsPlace() || f.Name == "cbegin" || f.Name == "cend"
	return isItem && isConst && f.class.IsLibrary && holders[f.class.Name] && !c.inLibrary()
}

// asItemOf makes an element const, as a loop sees it, if its container is.
func (c *checker) asItemOf(container *tree.Type, item *tree.Expr) *tree.Expr {
	isConst := container.Kind == tree.Record && container.Class.IsLibrary && container.IsConst || isLibraryClass(container, "initializer_list")
	if isConst && item.Op == tree.Deref && !c.inLibrary() {
		item.Type = item.Type.WithConst(true)
	}
	return item
}

// keepsAnswer reports whether a judge's function copies the variable that it returns, so that the last picture still has it.
// No program can tell that from a move.
func keepsAnswer(f *function, t *tree.Type) bool {
	var isPlain func(t *tree.Type) bool
	isPlain = func(t *tree.Type) bool {
		return t.IsArithmetic() || isLibraryClass(t, "string") || isLibraryClass(t, "vector") && isPlain(t.Class.Arguments[0])
	}
	return (f.Name == "solution" || f.class != nil && f.class.Name == "Solution") && isPlain(t)
}

// restatesLibrary reports whether a prototype is of one of the library's functions, as old C writes them,
// and not of one that the program defines.
func (c *checker) restatesLibrary(d declarator) bool {
	if c.inLibrary() || !c.is(";") && !c.is(",") || strings.HasPrefix(d.name, "operator") {
		return false
	}
	if known := c.lookupIn(c.std, d.name); known == nil || known.functions == nil {
		return false
	}
	c.spend((len(c.tokens) - len(c.library.tokens)) / 16)
	for at := len(c.library.tokens); at < len(c.tokens)-1; at = c.closerOf(at) + 1 {
		if c.tokens[at].Text == d.name && c.tokens[at+1].Text == "(" {
			if after := c.tokenAt(c.closerOf(at+1) + 1).Text; after != ";" && after != "," {
				return false
			}
		}
	}
	return true
}
