package trace

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// outputView is nil for a program that prints nothing.
func (r *run) outputView() views.View {
	const few, many, widest = 2, 5, 60
	output := strings.TrimSpace(r.trace.Output)
	if output == "" {
		return nil
	}
	block := &views.Block{Heading: views.Heading{Part: "output", About: outputName}, Paint: r.paintOutput, Lines: r.outputLines}
	block.Most = min(strings.Count(output, "\n")+1, many)
	block.Fewest = min(block.Most, few)
	for line := range strings.Lines(r.trace.Output) {
		if block.Widest = max(block.Widest, text.Columns(line[:min(len(line), 4*widest)])); block.Widest > widest {
			break
		}
	}
	if strings.Count(output, "\n") >= many {
		block.Widest = max(block.Widest, len("output, last 5 of 99 lines"))
	}
	return block
}

func (r *run) printed() string { return strings.TrimRight(r.trace.Output[:r.trace.Printed], " \n") }

func (r *run) outputLines() int { return strings.Count(r.printed(), "\n") + 1 }

// paintOutput shows the last lines so far.
func (r *run) paintOutput(f *lab.Frame, page views.Page) {
	output := r.printed()
	var lines []string
	for output != "" && len(lines) < page.Lines {
		start := strings.LastIndexByte(output, '\n') + 1
		lines = append(lines, output[start:])
		output = output[:max(start-1, 0)]
	}
	if lines != nil && r.trace.PrintedAt == r.Step() {
		last := page.Line(len(lines) - 1)
		highlight := draw.Rect{X: last.X - 4, Y: last.Y - page.Type.Size*0.7, W: page.W + 8, H: page.Type.Size * 1.4}
		f.Rect(highlight, 3, draw.Fill(draw.WarmSoft))
	}
	for i, line := range lines {
		// No-break spaces, as a painter may close up ordinary ones.
		line = strings.ReplaceAll(strings.ReplaceAll(page.Clip(line), "\t", " "), " ", "\u00a0")
		f.Text(page.Line(len(lines)-1-i), line, page.Type)
	}
}
