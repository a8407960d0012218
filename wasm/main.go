//go:build js

// The engine as WebAssembly: the bridge between syscall/js and package wire, and nothing else.
package main

import (
	"runtime"
	"syscall/js"

	"github.com/stepgrid/stepgrid/engine/wire"
)

// ballast makes collections a third as frequent while the heap is small. Nothing touches its bytes, so they take no RAM.
const ballast = 8 << 20

func main() {
	defer runtime.KeepAlive(make([]byte, ballast))
	// This is not the page's global object: the host gives the Go runtime a private one.
	scope := js.Global()
	performance := scope.Get("performance")
	buffer := scope.Get("ArrayBuffer")
	byteArray := scope.Get("Uint8Array")
	answer := wire.Serve(func() float64 { return performance.Call("now").Float() })
	scope.Set("stepgridCall", js.FuncOf(func(_ js.Value, args []js.Value) any {
		request := make([]byte, args[0].Length())
		js.CopyBytesToGo(request, args[0])
		reply := answer(request)
		// A new buffer costs more than filling it, so the request's is used again if it is large enough.
		room := args[0].Get("buffer")
		if room.Get("byteLength").Int() < len(reply) {
			room = buffer.New(len(reply))
		}
		out := byteArray.New(room, 0, len(reply))
		js.CopyBytesToJS(out, reply)
		return out
	}))
	runtime.GC() // the first takes a frame or two, which must not fall in a game
	select {}
}
