//go:build !js

package private

import (
	"github.com/stepgrid/stepgrid/engine"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/instrument"
)

// TracedPython is a solution with the helper round it. Run with the solution's path as its argument, it prints a trace.
func TracedPython(code string) (string, error) {
	traced, problem := instrument.ForCommand(code)
	if problem != nil {
		return "", &engine.Error{Option: "source", Line: problem.Line, Cause: problem.Cause.English()}
	}
	return traced, nil
}
