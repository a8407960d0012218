//go:build js

// The exporter as WebAssembly. It makes one file: the first call brings the
// request as JSON, and each call returns progress or a warning, until one returns the file or an error.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"syscall/js"

	"github.com/stepgrid/stepgrid/engine"
	"github.com/stepgrid/stepgrid/internal/export"
)

// The first byte of a reply. web/publish/exporter.ts reads them.
const (
	progressReply = 'p'
	warningReply  = 'w'
	errorReply    = 'e'
	fileReply     = 'f'
)

func reply(kind byte, value any) []byte {
	encoded, _ := json.Marshal(value) // numbers and texts always marshal
	return append([]byte{kind}, encoded...)
}

// work pauses at each reply until the page calls again, so that the page can breathe, or give up.
func work(request []byte, replies chan<- []byte) {
	var r export.Request
	var file []byte
	err := json.Unmarshal(request, &r)
	if err == nil {
		r.Progress = func(done, total int) { replies <- reply(progressReply, []int{done, total}) }
		r.Warn = func(message string) { replies <- reply(warningReply, message) }
		file, err = export.Make(context.Background(), r)
	}
	if err == nil {
		replies <- append([]byte{fileReply}, file...)
		return
	}
	problem := &engine.Error{Cause: err.Error()}
	errors.As(err, &problem)
	replies <- reply(errorReply, problem)
}

func main() {
	scope, replies := js.Global(), make(chan []byte)
	scope.Set("stepgridCall", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if request := make([]byte, args[0].Length()); js.CopyBytesToGo(request, args[0]) > 0 {
			go work(request, replies)
		}
		answer := <-replies
		out := scope.Get("Uint8Array").New(len(answer))
		js.CopyBytesToJS(out, answer)
		return out
	}))
	select {}
}
