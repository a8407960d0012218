package check

import "slices"

// chooseKnown passes over the overloads that are declared below the call, as happens in a template, unless its
// arguments lead to them. Ordinary lists those that were found by name alone.
// If only a later one suits, GCC would refuse the program, so no other meaning is lost by taking it.
func (c *checker) chooseKnown(q *query, ordinary []*function, followsArguments bool) *function {
	later := c.declaredLater(ordinary)
	if len(later) == 0 {
		return c.choose(q)
	}
	if followsArguments {
		for _, f := range c.associated(nil, q.name, q.arguments) {
			delete(later, f)
		}
	}
	known := *q
	known.functions = slices.DeleteFunc(slices.Clone(q.functions), func(f *function) bool { return later[f] })
	if f := c.choose(&known); f != nil {
		return f
	}
	return c.choose(q)
}

func (c *checker) declaredLater(functions []*function) (later map[*function]bool) {
	if c.inLibrary() || c.inC() {
		return nil
	}
	isAwaited := false // a template above has yet to be defined
	for _, f := range functions {
		switch {
		case f.IsLibrary || f.class != nil:
		case f.knownAt <= c.at:
			isAwaited = isAwaited || f.template != nil && !f.template.isDefined
		case f.template != nil && isAwaited:
		case later == nil:
			later = map[*function]bool{f: true}
		default:
			later[f] = true
		}
	}
	return later
}
