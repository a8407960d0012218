// Package work leans on what plain functions change: stacks that grow, shrink and are scanned under them,
// and pointers that are moved about with no write barrier while the collector runs often.
package work

import (
	"slices"
	"strconv"
	"strings"
)

type node struct {
	next *node
	name string
	pad  [5]*int
}

func (n node) length() int { return len(n.name) }

// dive has other pointers alive at each of its calls, some into a stack that is moved under it.
func dive(depth int, above *int, outside func(func())) int {
	here := *above + 1
	if depth == 0 {
		outside(func() { here += len(garbage(1000)) })
		return here
	}
	first := &node{name: strconv.Itoa(depth)}
	var onStack node
	onStack.pad[depth%5] = &here
	total := first.length()
	second := garbage(depth % 40)
	total += dive(depth-1, onStack.pad[depth%5], outside)
	third := []string{second, strconv.Itoa(total)}
	return total + len(garbage(50)) + len(strings.Join(third, "-")) + here - *above
}

func garbage(n int) string { return strings.Repeat("x", n) }

// shuffle hides nodes from a collector that would run beside it: each is cut out of one list before it is put in another.
func shuffle(rounds int) (sum int) {
	lists := make([]*node, 997)
	names := map[string]*node{}
	chance := uint32(1)
	for round := range rounds {
		chance = chance*1664525 + 1013904223
		from, to := int(chance>>8)%len(lists), int(chance>>18)%len(lists)
		moved := lists[from]
		if moved == nil || round%7 == 0 {
			moved = &node{name: strconv.Itoa(round)}
			names[moved.name[:min(len(moved.name), 3)]] = moved
		} else {
			lists[from] = moved.next
		}
		sum += len(garbage(300))
		moved.next = lists[to]
		lists[to] = moved
	}
	for _, n := range lists {
		for ; n != nil; n = n.next {
			number, _ := strconv.Atoi(n.name)
			sum += number
		}
	}
	return sum + len(names)
}

// sorted calls back and forth through the library, an interface and a deferred function.
func sorted() (text string) {
	defer func() { text += garbage(3) }()
	var items []interface{ length() int }
	for i := range 5000 {
		items = append(items, &node{name: garbage(i * 7919 % 613)})
	}
	slices.SortStableFunc(items, func(a, b interface{ length() int }) int { return len(garbage(a.length())) - b.length() })
	return strconv.Itoa(items[2500].length())
}

// All does the work. The function that it is given may unwind, and calls back.
func All(outside func(inner func())) string {
	var results []string
	for _, depth := range []int{3000, 5, 2000, 1} {
		results = append(results, strconv.Itoa(dive(depth, &depth, outside)))
	}
	return strings.Join(append(results, strconv.Itoa(shuffle(1_000_000)), sorted()), " ")
}
