// Leans on all that shrinking rewrites: jumps, calls that unwind and resume, growing stacks, and the collector.
package main

import (
	"fmt"
	"os"
	"runtime"
	"strconv"
	"time"
)

type tree struct {
	left, right *tree
	name        string
}

func grow(depth int) *tree {
	if depth == 0 {
		return nil
	}
	return &tree{grow(depth - 1), grow(depth - 1), strconv.Itoa(depth)}
}

func (t *tree) sum() int {
	if t == nil {
		return 0
	}
	return t.left.sum() + len(t.name) + t.right.sum()
}

// dive keeps pointers into a stack that is moved under it, and collects at the bottom.
func dive(depth int, above *int) int {
	here := *above + 1
	if depth == 0 {
		runtime.GC()
		return here
	}
	return dive(depth-1, &here) + here - *above
}

// tangle has a loop that yields, round loops that make no call: nested ones, and one with two ways in.
func tangle(n int) (mixed uint32) {
	for round := range n {
		runtime.Gosched()
	rows:
		for row := range 9 {
			for col := row; col < 12; col++ {
				mixed = mixed*31 + uint32(row^col)
				switch {
				case mixed%7 == 0:
					continue rows
				case mixed%101 == 0:
					break rows
				}
			}
			mixed ^= mixed >> 5
		}
		for left := round % 5; left > 0; left-- {
			turns := 0
			if mixed&8 == 0 {
				goto second
			}
		first:
			mixed += 3
		second:
			mixed = mixed*17 + 1
			turns++
			if turns < left {
				goto first
			}
		}
	}
	return mixed
}

func rescued() (cause any) {
	defer func() { cause = recover() }()
	for i := range 3 {
		defer fmt.Println("deferred", i)
	}
	panic("thrown")
}

func main() {
	sums, counts := make(chan int), map[int]int{}
	for depth := range 16 {
		go func() {
			kept := grow(depth)
			time.Sleep(time.Millisecond)
			sums <- kept.sum() + dive(3000, &depth)
		}()
	}
	total := 0
	for range 16 {
		n := <-sums
		total += n
		counts[n%5]++
	}
	fmt.Println(tangle(500), total, counts[0], len(counts), rescued().(string))
	if len(os.Args) > 1 {
		fmt.Println(os.Args[total])
		fmt.Println("went on after a failed check")
	}
}
