package check

import "github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"

// part is a number in a constexpr array or plain struct, as its initializer gives it.
func (ev *evaluation) part(place *tree.Expr) int64 {
	init, offset := ev.locate(place)
	for ev.goesOn(init != nil) && init.Op == tree.Parts {
		var holder *tree.Expr
		ev.spend(len(init.Arguments) / 16)
		for _, part := range init.Arguments {
			if offset >= int(part.Int) && offset < int(part.Int)+part.Type.Size() {
				holder = part
			}
		}
		if holder == nil { // it was left out
			ev.goesOn(init.X != nil && offset >= 0 && offset < init.Type.Size())
			return 0
		}
		init, offset = holder.X, offset-int(holder.Int)
	}
	if !ev.goesOn(init != nil && offset == 0 && tree.Alike(init.Type, place.Type)) {
		return 0
	}
	return ev.value(init)
}

// locate gives the initializer of the whole object, or nil, and where a place lies in it.
func (ev *evaluation) locate(place *tree.Expr) (init *tree.Expr, offset int) {
	switch {
	case place.Op == tree.Name:
		return ev.constantObjects[place.Variable], 0
	case place.Op == tree.Member:
		init, offset = ev.locate(place.X)
		return init, offset + int(place.Int)
	case place.Op == tree.Element && place.X.Type.Kind == tree.Array:
		if init, offset = ev.locate(place.X); init != nil {
			index := int(ev.value(place.Y))
			ev.goesOn(index >= 0 && index < place.X.Type.Count)
			offset += index * place.Type.Size()
		}
	}
	return init, offset
}
