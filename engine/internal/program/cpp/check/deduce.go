package check

import (
	"cmp"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// isDependent reports whether a type has a template's parameter or auto in it.
func isDependent(t *tree.Type) bool { return hasPlaceholder(t, 0) }

// hasPlaceholder looks for one with at least some number.
func hasPlaceholder(t *tree.Type, from int) bool {
	for ; t != nil; t = t.Element {
		inner := t.Parameters
		if t.Kind == tree.Record {
			inner = t.Class.Arguments
		}
		if t.Kind == tree.Placeholder && t.Count >= from || t.Kind == tree.Unknown {
			return true
		}
		for _, part := range inner {
			if hasPlaceholder(part, from) {
				return true
			}
		}
	}
	return false
}

func placeholdersOf(t *template) []*tree.Type {
	placeholders := make([]*tree.Type, len(t.parameters))
	for i := range placeholders {
		placeholders[i] = &tree.Type{Kind: tree.Placeholder, Count: i}
	}
	return placeholders
}

// deduction finds a template's arguments. It is lenient, since what it finds is then checked by use.
type deduction struct {
	parameters []templateParameter
	found      []*tree.Type
	given      int // how many of them the program has written
}

func newDeduction(t *template, given []*tree.Type) *deduction {
	d := &deduction{parameters: t.parameters, found: make([]*tree.Type, len(t.parameters)), given: len(given)}
	copy(d.found, given)
	return d
}

func (d *deduction) unify(pattern, actual *tree.Type) bool {
	switch {
	case pattern.Kind == tree.Unknown:
		return true
	case !hasPlaceholder(pattern, d.given):
		return isDependent(pattern) || tree.Alike(pattern, actual)
	case pattern.Kind == tree.Placeholder:
		if pattern.IsConst {
			actual = actual.Plain()
		}
		if pattern.Count >= len(d.found) {
			return false
		}
		d.found[pattern.Count] = cmp.Or(d.found[pattern.Count], actual)
		return tree.Same(d.found[pattern.Count], actual)
	case pattern.Kind != actual.Kind:
		return false
	case pattern.Kind == tree.Record:
		return pattern.Class.Name == actual.Class.Name && d.unifyAll(pattern.Class.Arguments, actual.Class.Arguments)
	case pattern.Kind == tree.Array && pattern.Parameters != nil:
		length := &tree.Type{Kind: tree.Value, Count: actual.Count, Element: tree.UnsignedLong.Type()}
		return d.unify(pattern.Element, actual.Element) && actual.Count >= 0 && d.unify(pattern.Parameters[0], length)
	}
	return pattern.Count == actual.Count && d.unify(pattern.Element, actual.Element) && d.unifyAll(pattern.Parameters, actual.Parameters)
}

func (d *deduction) unifyAll(patterns, actuals []*tree.Type) bool {
	for i, pattern := range patterns {
		if pattern.Kind == tree.Expansion {
			rest := actuals[min(i, len(actuals)):]
			return d.gather(pattern.Element, len(rest), func(j int) bool { return d.unify(pattern.Element, rest[j]) })
		}
		if i >= len(actuals) || actuals[i].Kind == tree.Expansion || !d.unify(pattern, actuals[i]) {
			return false
		}
	}
	return len(patterns) == len(actuals)
}

// gather finds a pack, one element at a time.
func (d *deduction) gather(pattern *tree.Type, count int, unify func(int) bool) bool {
	slot := -1
	for i, p := range d.parameters {
		if p.isPack && mentions(pattern, i) {
			slot = i
		}
	}
	if slot < d.given {
		return true
	}
	earlier := d.found[slot]
	pack := &tree.Type{Kind: tree.Pack}
	for i := range count {
		d.found[slot] = nil
		if !unify(i) || d.found[slot] == nil {
			return false
		}
		pack.Parameters = append(pack.Parameters, d.found[slot])
	}
	d.found[slot] = pack
	return earlier == nil || tree.Same(earlier, pack)
}

func mentions(t *tree.Type, placeholder int) bool {
	for ; t != nil; t = t.Element {
		inner := t.Parameters
		if t.Kind == tree.Record {
			inner = t.Class.Arguments
		}
		if t.Kind == tree.Placeholder && t.Count == placeholder || slices.ContainsFunc(inner, func(part *tree.Type) bool { return mentions(part, placeholder) }) {
			return true
		}
	}
	return false
}

// deduceFrom learns what it can from one argument of a call.
func (c *checker) deduceFrom(d *deduction, pattern *tree.Type, e *tree.Expr) bool {
	target := pattern.Referred()
	if !hasPlaceholder(pattern, d.given) || e.Op == tree.Part {
		return true
	}
	if e.Op == tree.List {
		return !isLibraryClass(target, "initializer_list") || !slices.ContainsFunc(e.Arguments, func(item *tree.Expr) bool {
			return !c.deduceFrom(d, target.Class.Arguments[0], item)
		})
	}
	actual, isLvalue := e.Type, e.Category == tree.Lvalue
	if e.Op == tree.Overloads {
		f := c.soleFunction(e.Pending.(*callee))
		if f == nil {
			return true
		}
		if isDependent(f.Result) {
			c.define(f)
		}
		actual, isLvalue = f.deducedType(), true
	}
	switch {
	case actual.Kind == tree.Void:
		return false
	case !pattern.IsReference():
		actual = actual.Decayed()
	case pattern.Kind == tree.RvalueReference && target.Kind == tree.Placeholder && !target.IsConst && isLvalue:
		actual = tree.ReferenceTo(actual)
	case !e.IsPlace():
		actual = actual.Plain()
	}
	if target.Kind == tree.Pointer && actual.Kind == tree.Pointer && target.Element.Kind == tree.Record {
		target, actual = target.Element, actual.Element
	}
	if target.Kind == tree.Record && actual.Kind == tree.Record {
		for k := c.classOf(actual); k != nil && actual.Class.Name != target.Class.Name; k = k.base {
			actual = k.typ
		}
	}
	return d.unify(target, actual)
}

// readPatterns finds the parameters of a function template, in terms of its own.
func (c *checker) readPatterns(t *template) {
	if t.hasRead {
		return
	}
	t.hasRead = true
	c.definitely(t.outline.listAt, c.bind(t, placeholdersOf(t)), func() {
		var s signature
		c.inPattern = true
		c.scope = &scope{parent: c.scope, block: &tree.Stmt{}}
		c.body = &body{function: &function{Function: &tree.Function{}}}
		t.isVariadic = c.parameters(&s)
		for _, p := range s.parameters {
			t.patterns = append(t.patterns, p.typ)
			if p.defaultAt == 0 && p.typ.Kind != tree.Expansion {
				t.required++
			}
		}
	})
}

// deduceCall is the instance of a function template for some arguments, or nil.
func (c *checker) deduceCall(of *function, given []*tree.Type, arguments []*tree.Expr) *function {
	t := of.template
	c.readPatterns(t)
	hasPack := len(t.patterns) > 0 && t.patterns[len(t.patterns)-1].Kind == tree.Expansion
	if len(arguments) < t.required || len(arguments) > len(t.patterns) && !hasPack && !t.isVariadic || !c.attempt(func() { given = c.grouped(t, given, c.at) }) {
		return nil
	}
	d := newDeduction(t, given)
	for i, pattern := range t.patterns {
		rest := arguments[min(i, len(arguments)):]
		if pattern.Kind == tree.Expansion {
			if !d.gather(pattern.Element, len(rest), func(j int) bool { return c.deduceFrom(d, pattern.Element, rest[j]) }) {
				return nil
			}
		} else if len(rest) > 0 && !c.deduceFrom(d, pattern, rest[0]) {
			return nil
		}
	}
	return c.instantiateFunction(of, d.found)
}

// isMoreSpecialized reports whether one template takes only some of what another does, in its first few patterns.
func isMoreSpecialized(a, b *template, count int) bool {
	covers := func(general, special *template) bool {
		bare := func(t *template) (types []*tree.Type) {
			for _, pattern := range t.patterns[:min(count, len(t.patterns))] {
				types = append(types, pattern.Referred().Plain())
			}
			return types
		}
		return newDeduction(general, nil).unifyAll(bare(general), bare(special))
	}
	if covers(b, a) != covers(a, b) {
		return covers(b, a)
	}
	return covers(a, b) && narrowness(a) > narrowness(b)
}

// narrowness breaks a tie: no pack is narrower than a pack, and const T& than T&, and that than T&&.
func narrowness(t *template) (score int) {
	for _, pattern := range t.patterns {
		switch {
		case pattern.Kind == tree.Expansion:
			score -= 4
		case (pattern.Kind == tree.Reference || pattern.Kind == tree.Pointer) && pattern.Element.IsConst:
			score += 2
		case pattern.Kind == tree.Reference:
			score++
		}
	}
	return score
}

// deduceAuto is the type of "const auto& x = e" and its like.
func (c *checker) deduceAuto(declared *tree.Type, e *tree.Expr, at int) *tree.Type {
	d := &deduction{parameters: make([]templateParameter, 1), found: make([]*tree.Type, 1)}
	if !c.deduceFrom(d, declared, c.settle(e)) || d.found[0] == nil {
		return c.failAt(at, cannotConvert.With(describe(e), declared.String())).Type
	}
	return c.bounded(substituted(declared, d.found[0]))
}

func substituted(t, actual *tree.Type) *tree.Type {
	switch {
	case t.Kind == tree.Placeholder && t.IsConst:
		return actual.WithConst(true)
	case t.Kind == tree.Placeholder:
		return actual
	case t.Kind == tree.RvalueReference:
		return tree.RvalueReferenceTo(substituted(t.Element, actual))
	case t.Element == nil:
		return t
	}
	changed := *t
	changed.Element = substituted(t.Element, actual)
	return &changed
}
