package views

import (
	"strings"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// Output is what a program prints.
type Output struct {
	All string

	// Now gives the end of it at the step on show, how many lines it has so far, and whether the step has printed.
	Now func() (last string, lines int, isNew bool)
}

// The view has room for a few lines, and at best for many.
const fewLines, manyLines = 3, 5

// OfferWhole puts the output so far among a frame's details, if the view may be too small for it.
func (o Output) OfferWhole(f *lab.Frame) {
	const narrow, longest = 30, 1 << 16
	fits := len(o.All) < fewLines*4*narrow && strings.Count(strings.TrimSpace(o.All), "\n") < fewLines
	for line := range strings.Lines(o.All) {
		if fits = fits && text.Columns(line) <= narrow; !fits {
			break
		}
	}
	if fits {
		return
	}
	printed, lines, _ := o.Now()
	if printed == "" {
		lines = 0
	}
	if len(f.Values) == 0 { // a panel with no value is hidden
		f.Watch(linesPrinted, words.Number(lines))
	}
	printed = strings.ToValidUTF8(printed[max(len(printed)-longest, 0):], "")
	whole := lab.Widget{Kind: lab.CopyWidget, Name: "output", Label: outputSoFar, Value: printed, FileName: "output.txt", Group: wholeOutput}
	if len(printed) > longest-utf8.UTFMax {
		whole.Label = outputsEnd
	}
	f.Details = append(f.Details, whole)
}

// NewOutput is nil for a program that prints nothing.
func NewOutput(o Output) View {
	const widest = 60
	output := strings.TrimSpace(o.All)
	if output == "" {
		return nil
	}
	block := &Block{Heading: Heading{Part: "output", About: outputName}, Paint: o.paint, Lines: o.lines}
	block.Most = min(strings.Count(output, "\n")+1, manyLines)
	block.Fewest = min(block.Most, fewLines)
	for line := range strings.Lines(o.All) {
		if block.Widest = max(block.Widest, text.Columns(line[:min(len(line), 4*widest)])); block.Widest > widest {
			break
		}
	}
	if strings.Count(output, "\n") >= manyLines {
		block.Widest = max(block.Widest, len("output, last 5 of 99 lines"))
	}
	return block
}

func (o Output) lines() int {
	_, lines, _ := o.Now()
	return lines
}

// paint shows the last lines so far.
func (o Output) paint(f *lab.Frame, page Page) {
	output, _, isNew := o.Now()
	var lines []string
	for output != "" && len(lines) < page.Lines {
		start := strings.LastIndexByte(output, '\n') + 1
		lines = append(lines, output[start:])
		output = output[:max(start-1, 0)]
	}
	if lines != nil && isNew {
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

// PaintSentence fills a picture that has no view.
func PaintSentence(f *lab.Frame) {
	notice := draw.Type{Size: 15, Role: draw.Muted, Align: draw.Centre}
	lines := notice.Wrap(f.Sentence.In(f.Lang), min(f.W-4*Margin, 380))
	for i, line := range lines {
		f.Text(draw.Point{X: f.W / 2, Y: f.H/2 + 24*(float64(i)-float64(len(lines)-1)/2)}, line, notice)
	}
}
