// Runs package work, whose functions are made plain, and lends it one that is not.
package main

import (
	"os"
	"runtime"

	"github.com/stepgrid/stepgrid/internal/shrink/testdata/plain/work"
)

func main() {
	_, _ = os.Stdout.WriteString(work.All(func(inner func()) {
		runtime.Gosched()
		inner()
		runtime.GC()
	}))
}
