package vm

import "slices"

// markRecursive finds the author's functions that can reach themselves. A virtual call may go to any method.
func (p *Program) markRecursive() {
	const mostWork, anyMethod = 2_000_000, -1
	callees := make([][]int32, len(p.Functions))
	var methods []int32
	for _, table := range p.Tables {
		methods = append(methods, table...)
	}
	function := -1
	for pc, in := range p.Watched {
		for function+1 < len(p.Functions) && int(p.Functions[function+1].Entry) <= pc {
			function++
		}
		switch in.Op {
		case Call:
			callees[function] = append(callees[function], in.L)
		case CallVirtual:
			callees[function] = append(callees[function], anyMethod)
		}
	}
	seenFrom := make([]int, len(p.Functions))
	work := 0
	for start, f := range p.Functions {
		for waiting := slices.Clone(callees[start]); !f.IsLibrary && len(waiting) > 0 && work < mostWork; work++ {
			next := waiting[len(waiting)-1]
			if waiting = waiting[:len(waiting)-1]; next == anyMethod {
				waiting = append(waiting, methods...)
			} else if next > 0 && seenFrom[next] != start+1 {
				seenFrom[next] = start + 1
				waiting = append(waiting, callees[next]...)
			}
		}
		p.Functions[start].IsRecursive = seenFrom[start] == start+1
	}
}
