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
	now := performance.Get("now").Call("bind", performance) // a call by name would decode the name each time
	buffer := scope.Get("ArrayBuffer")
	byteArray := scope.Get("Uint8Array")
	host := wire.NewHost(func() float64 { return now.Invoke().Float() })
	// It takes a request, and returns the reply.
	scope.Set("stepgridCall", js.FuncOf(func(_ js.Value, args []js.Value) any {
		reply := host.Serve(args[0].Length(), func(request []byte) { js.CopyBytesToGo(request, args[0]) })
		length := len(reply.Head) + len(reply.Bulk)
		// A new buffer costs more than filling it, so the request's is used again if it is large enough.
		room := args[0].Get("buffer")
		if room.Get("byteLength").Int() < length {
			room = buffer.New(length)
		}
		out := byteArray.New(room, 0, length)
		js.CopyBytesToJS(out, reply.Head)
		if len(reply.Bulk) > 0 {
			js.CopyBytesToJS(byteArray.New(room, len(reply.Head)), reply.Bulk)
		}
		return out
	}))
	runtime.GC() // the first takes a frame or two, which must not fall in a game
	select {}
}
