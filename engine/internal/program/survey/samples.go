package survey

import "github.com/stepgrid/stepgrid/engine/internal/program/inspect"

// sample copies a variable's container, ever more seldom.
func (s *Survey) sample(v *Variable, now bool) {
	const cells = 4000
	v.touches++
	if v.held == nil || !now && v.touches < v.due {
		return
	}
	if v.Largest != nil && v.Largest.Form != v.held.Shape() {
		if v.Reads[0]+v.Writes[0]+v.Middles > 0 {
			return // as in names = sorted(names): the one that was worked on is the variable's
		}
		v.First, v.largest = nil, 0
	}
	v.due = v.touches + 1 + v.touches/3
	if v.Largest != nil && v.largest > cells/8 {
		v.due += v.touches + v.largest/8
	}
	v.Last = inspect.Copy(v.held, cells)
	if size := sizeOf(v.Last); size >= v.largest {
		v.Largest, v.largest = v.Last, size
	}
}

func sizeOf(c *inspect.Cells) int {
	size := len(c.Values)
	for _, value := range c.Values {
		if inner, isCopy := value.Object.(*inspect.Cells); isCopy && value.Kind == inspect.Reference {
			size += sizeOf(inner)
		}
	}
	return size
}
