//go:build js

// The exporter as WebAssembly. It makes one file: the first call brings the request as JSON, and each call
// returns progress, a warning or a question that the next call answers, until one returns the file or an error.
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
	lettersReply  = 'l'
	errorReply    = 'e'
	fileReply     = 'f'
)

// A conversation pauses at each reply until the page calls again, so that the page can breathe, or give up.
type conversation struct{ calls, replies chan []byte }

// say returns what the next call brings.
func (c conversation) say(kind byte, value any) []byte {
	encoded, _ := json.Marshal(value) // numbers and texts always marshal
	c.replies <- append([]byte{kind}, encoded...)
	return <-c.calls
}

func (c conversation) work() {
	var r export.Request
	var file []byte
	err := json.Unmarshal(<-c.calls, &r)
	if err == nil {
		r.Progress = func(done, total int) { c.say(progressReply, []int{done, total}) }
		r.Warn = func(message string) { c.say(warningReply, message) }
		r.Remark = func(remark engine.Remark) {
			if remark.Option == "step" { // the page has shown the others
				r.Warn(remark.Text)
			}
		}
		r.Letters = c.letters
		file, err = export.Make(context.Background(), r)
	}
	if err == nil {
		c.replies <- append([]byte{fileReply}, file...)
		return
	}
	problem := &engine.Error{Cause: err.Error()}
	errors.As(err, &problem)
	c.say(errorReply, problem)
}

func main() {
	scope := js.Global()
	c := conversation{calls: make(chan []byte), replies: make(chan []byte)}
	go c.work()
	scope.Set("stepgridCall", js.FuncOf(func(_ js.Value, args []js.Value) any {
		call := make([]byte, args[0].Length())
		js.CopyBytesToGo(call, args[0])
		c.calls <- call
		answer := <-c.replies
		out := scope.Get("Uint8Array").New(len(answer))
		js.CopyBytesToJS(out, answer)
		return out
	}))
	select {}
}
