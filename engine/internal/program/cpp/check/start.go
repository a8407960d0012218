package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// finish makes the function that starts the program, and reads every function that is still wanted.
func (c *checker) finish() {
	c.at = len(c.tokens) - 1
	c.blame = c.at
	c.readPending()
	start := &function{Function: &tree.Function{Name: "start", Result: tree.Void.Type(), IsLibrary: true, IsQuiet: true}}
	c.body = &body{function: start}
	c.scope = c.global
	start.Body = c.openBlock()
	c.body.declared = append(c.body.declared, silent(c.callLibrary("exit", c.entry())))
	work := c.takeDeclared()
	c.readPending()
	start.Body.List = slices.Concat(c.early, c.startup, work)
	c.program.Start = start.Function
}

func (c *checker) readPending() {
	for c.applyOutside(); len(c.pending) > 0 && c.failure == nil; c.applyOutside() {
		f := c.pending[0]
		c.pending = c.pending[1:]
		if c.define(f); f.Body == nil {
			c.failAt(f.usedAt, neverDefined.With(f.Name))
		}
	}
}

// findBody looks for the definition of a template that was only declared when it was used.
func (c *checker) findBody(f *function) {
	e := f.origin.scope.home().names[f.key]
	at := slices.IndexFunc(f.origin.instances, func(i instance) bool { return i.function == f })
	if e == nil || at < 0 {
		return
	}
	arguments := f.origin.instances[at].arguments
	for _, other := range e.functions {
		if t := other.template; t != nil && t.isDefined && len(t.parameters) == len(arguments) {
			if twin := c.instantiateFunction(other, arguments); twin != nil && hasSameParameters(twin, f) {
				f.parameters, f.bodyAt, f.bodyScope, f.At, f.End = twin.parameters, twin.bodyAt, twin.bodyScope, twin.At, twin.End
				return
			}
		}
	}
}

// entry calls main, or else a judge's function, and gives the exit status.
func (c *checker) entry() *tree.Expr {
	if f := c.definedFunction("main"); f != nil {
		c.program.Entry = f.Function
		arguments := []*tree.Expr{integer(1, tree.Int), c.callLibrary("_argv"), c.callLibrary("_argv")}
		if len(f.parameters) > len(arguments) {
			return c.failAt(int(f.At), wrongCount.With(f.Name, 2, len(f.parameters)))
		}
		return c.comma(c.discarded(c.call(f, nil, arguments[:len(f.parameters)], false, int(f.At))), integer(0, tree.Int))
	}
	f := cmp.Or(c.definedFunction("solution"), c.solutionMethod())
	if f == nil {
		return c.failNoMain()
	}
	c.at = int(f.At) + 1
	c.program.Entry, c.program.IsSolution = f.Function, true
	var object *tree.Expr
	if f.hasObject() {
		object = c.named(c.hidden(f.class.typ, c.valueInitialize(f.class.typ, c.at)))
	}
	arguments := c.solutionArguments(f)
	result := c.call(f, object, arguments, false, int(f.At))
	switch {
	case f.Result.Kind != tree.Void:
		c.checkJSON(f.Result.Referred(), f)
		result = c.callLibrary("_answer", result)
	case len(arguments) > 0 && f.typ.Parameters[0].Kind == tree.Reference: // it works in place
		result = c.comma(result, c.callLibrary("_answer", arguments[0]))
	}
	return c.comma(result, integer(0, tree.Int))
}

func (c *checker) definedFunction(name string) *function {
	var found []*function
	if e := c.global.names[name]; e != nil {
		found = slices.DeleteFunc(slices.Clone(e.functions), func(f *function) bool { return f.bodyAt == 0 })
	}
	return c.onlyOne(found)
}

func (c *checker) onlyOne(found []*function) *function {
	if len(found) > 1 {
		c.failAt(int(found[1].At), severalEntries.With(found[0].Name, found[1].Name))
	}
	if len(found) == 0 {
		return nil
	}
	return found[0]
}

// solutionMethod is the public one of a class Solution that no other calls.
func (c *checker) solutionMethod() *function {
	e := c.global.tags["Solution"]
	if e == nil || e.typ.Kind != tree.Record {
		return nil
	}
	methods := c.classOf(e.typ).methods
	found := slices.DeleteFunc(slices.Clone(methods), func(f *function) bool {
		return f.access != public || f.key != f.Name || f.bodyAt == 0 || c.isNamedElsewhere(f)
	})
	return c.onlyOne(found)
}

func (c *checker) isNamedElsewhere(f *function) bool {
	own := c.tokens[len(c.library.tokens):]
	if c.spend(len(own) / 16); c.failure != nil {
		return true
	}
	count := func(tokens []token.Token) (n int) {
		for _, t := range tokens {
			n += int(truth(t.Text == f.Name))
		}
		return n
	}
	return count(own) > count(c.tokens[f.At:f.End])
}

// solutionArguments reads each from the input, but for the lengths that C's arrays come with.
func (c *checker) solutionArguments(f *function) (arguments []*tree.Expr) {
	var array *tree.Expr
	arrayName := ""
	for _, p := range f.parameters {
		t := p.typ.Referred().Plain()
		ending, isLength := strings.CutPrefix(p.name, arrayName)
		if array != nil && isLength && t.IsInteger() && slices.Contains([]string{"_len", "_rows", "_row_len", "Size"}, ending) {
			arguments = append(arguments, c.callLibrary("_length_of", array))
			continue
		}
		if array != nil && isLength && t.IsInteger() && (ending == "_cols" || ending == "_col_len") {
			arguments = append(arguments, c.callLibrary("_columns_of", array))
			continue
		}
		c.checkJSON(t, f)
		v := c.hidden(t, c.valueInitialize(t, p.at))
		c.body.declared = append(c.body.declared, silent(c.callLibrary("_argument", c.named(v))))
		c.program.Arguments = append(c.program.Arguments, tree.Field{Name: p.name, Type: t})
		argument := c.named(v)
		if t.Kind == tree.Pointer {
			array, arrayName = c.named(v), p.name
		} else if t.Kind == tree.Record && p.typ.Kind != tree.Reference {
			argument.Category = tree.Xvalue
		}
		arguments = append(arguments, argument)
	}
	return arguments
}

// checkJSON refuses a type that the judges have no way to write.
func (c *checker) checkJSON(t *tree.Type, f *function) {
	for t.Kind == tree.Pointer || isLibraryClass(t, "vector") {
		if t.Kind == tree.Pointer {
			t = t.Element
		} else {
			t = t.Class.Arguments[0]
		}
	}
	if (!t.IsArithmetic() || t.IsWide() || t.Kind == tree.Enumerated) && !isLibraryClass(t, "string") {
		c.failAt(int(f.At), notJSON.With(f.Name, t.String()))
	}
}
