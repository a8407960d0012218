package check

import (
	"cmp"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// traits say what can be done to a class's objects without calling anything.
type traits struct {
	isPlainCopy, isPlainAssign bool
	isZeroInitial              bool // to make one is at most to clear it
	needsClearing              bool // a part of it is the library's
	isAggregate                bool
	hasOwnCopying              bool // the author has written a copy, a move or a destructor for it or a part of it
	hasOwnDestructor           bool
	mayThrowInMove             bool
	generations                int
}

func (k *class) members(key string) []*function {
	if e := k.scope.names[key]; e != nil {
		return e.functions
	}
	return nil
}

// copying says whether a function takes only an object of its own class.
func (f *function) copying() implicit {
	if f.template != nil || f.origin != nil || f.class == nil || len(f.typ.Parameters) != 1 || f.typ.Parameters[0].Referred().Class != f.class.Class {
		return explicit
	}
	if f.typ.Parameters[0].Kind == tree.RvalueReference {
		return moves
	}
	return copies
}

func (k *class) find(key string, kind implicit) *function {
	for _, f := range k.members(key) {
		if f.copying() == kind && f.template == nil {
			return f
		}
	}
	return nil
}

func isWritten(f *function) bool { return f != nil && f.implicit == explicit }

func (c *checker) completeClass(k *class) {
	k.Size = max(roundUp(k.dataSize, k.Alignment), 1)
	if k.Size > largestSize {
		c.fail(arrayTooLarge)
	}
	k.IsComplete = true
	c.findTraits(k)
	c.addConstructors(k)
	destructor := k.find(destructorName, explicit)
	isVirtual := slices.ContainsFunc(k.virtuals, func(f *function) bool { return f.key == destructorName })
	hasWork := isVirtual || slices.ContainsFunc(c.partClasses(k), func(part *class) bool { return part.Destructor != nil })
	if destructor == nil && hasWork {
		destructor = c.addImplicit(k, destructorName, destroys)
		k.override(destructor)
	}
	if isWritten(destructor) || hasWork {
		k.Destructor = destructor.Function
	}
	for _, f := range k.virtuals {
		if k.Virtuals = append(k.Virtuals, f.Function); f.isPure {
			k.Virtuals[f.Slot] = nil
		}
	}
	if f := k.find("operator<=>", copies); f != nil && f.implicit == orders && k.members("operator==") == nil {
		c.addImplicit(k, "operator==", equals, f.typ.Parameters...).isConst = true
	}
}

// partClasses lists those of the base and the fields.
func (c *checker) partClasses(k *class) (parts []*class) {
	if k.base != nil {
		parts = append(parts, k.base)
	}
	for _, field := range k.Fields {
		if part := c.classOf(field.Type); part != nil {
			parts = append(parts, part)
		}
	}
	return parts
}

func (c *checker) findTraits(k *class) {
	constructors := k.members(constructorName)
	isBarred := func(f *function) bool { return isWritten(f) || f != nil && f.isDeleted }
	copier, mover := k.find(constructorName, copies), k.find(constructorName, moves)
	isDefaulted := slices.ContainsFunc(constructors, func(f *function) bool { return f.implicit == makes })
	k.isPlainCopy = !isBarred(copier) && !isBarred(mover) && k.virtuals == nil
	k.isPlainAssign = !isBarred(k.find("operator=", copies)) && !isBarred(k.find("operator=", moves)) && k.virtuals == nil
	k.isZeroInitial = (constructors == nil || isDefaulted) && k.defaults == nil && k.virtuals == nil
	k.needsClearing = k.IsLibrary && constructors != nil
	k.isAggregate = !slices.ContainsFunc(constructors, isWritten) && !k.hasHiddenField && k.virtuals == nil && !k.inheritsConstructors && !k.IsClosure
	k.hasOwnDestructor = !k.IsLibrary && isWritten(k.find(destructorName, explicit))
	k.hasOwnCopying = k.hasOwnDestructor || !k.IsLibrary && (isWritten(copier) || isWritten(mover))
	relocator := cmp.Or(mover, copier)
	k.mayThrowInMove = !k.IsLibrary && isWritten(relocator) && !relocator.isNoexcept && copier != nil && !copier.isDeleted
	for _, part := range c.partClasses(k) {
		k.isPlainCopy = k.isPlainCopy && part.isPlainCopy
		k.isPlainAssign = k.isPlainAssign && part.isPlainAssign
		k.isZeroInitial = k.isZeroInitial && part.isZeroInitial
		k.needsClearing = k.needsClearing || part.needsClearing
		k.hasOwnDestructor = k.hasOwnDestructor || part.hasOwnDestructor
		k.hasOwnCopying = k.hasOwnCopying || part.hasOwnCopying
	}
	if k.IsLibrary {
		k.hasOwnDestructor = slices.ContainsFunc(k.Arguments, c.mayHaveOwnDestructor)
	}
}

// mayHaveOwnDestructor is for what a container holds, which may not be complete yet.
func (c *checker) mayHaveOwnDestructor(t *tree.Type) bool {
	if t = t.Innermost(); t.Kind != tree.Record {
		return false
	}
	k := c.classes[t.Class]
	return k.hasOwnDestructor || k.IsLibrary && slices.ContainsFunc(k.Arguments, c.mayHaveOwnDestructor)
}

func (c *checker) isZeroInitial(t *tree.Type) bool {
	k := c.classOf(t)
	return k == nil || k.isZeroInitial
}

func (c *checker) checkConcrete(t *tree.Type, at int) {
	if k := c.classOf(t); k != nil {
		if i := slices.IndexFunc(k.virtuals, func(f *function) bool { return f.isPure }); i >= 0 {
			c.failAt(at, isAbstract.With(k.Name, k.virtuals[i].Name))
		}
	}
}
