//go:build js

// The floor: the least that a Go program which talks to a page can weigh. The
// engine's download is measured against it.
package main

import "syscall/js"

func main() {
	js.Global().Set("floor", js.FuncOf(func(js.Value, []js.Value) any { return 1 }))
	select {}
}
