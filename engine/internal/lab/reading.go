package lab

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// Reading is what came of reading one document.
type Reading struct {
	Option string

	// Remarks say how it was read, where that is not plain, and name all that was skipped.
	Remarks []words.Phrase

	// Clean, if set, gives the document as it now stands without what was skipped, and the options
	// that write its reading down. Links, tags and files carry these, so they must open the same run.
	Clean func() []Setting
}

// Opened is a scene that has been read.
type Opened struct {
	Run Run
	Can Abilities // the run's

	// Bodies are the places of the documents that came with other text. A Move never changes that text.
	Bodies map[string]text.Body

	skipped []Reading
}

// Open reads the scene's documents, and starts its run.
func (s Scene) Open() (Opened, *words.Problem) {
	bare, opened, problem := s.unwrap()
	if problem != nil {
		return opened, problem
	}
	opened.Run, problem = s.Lab.Open(bare)
	if problem != nil {
		return opened, problem
	}
	opened.Can = opened.Run.Abilities()
	return opened, nil
}

// Read is Open for a reader other than the lab's own.
func Read[T any](s Scene, read func(Scene) (T, *words.Problem)) (none T, problem *words.Problem) {
	bare, _, problem := s.unwrap()
	if problem != nil {
		return none, problem
	}
	return read(bare)
}

func (s Scene) unwrap() (bare Scene, opened Opened, problem *words.Problem) {
	var documents []Setting
	opened.Bodies = map[string]text.Body{}
	for i := range s.Lab.Options {
		option := &s.Lab.Options[i]
		if option.Unwrap == nil || !s.Given(option.Name) {
			continue
		}
		value := s.Text(option.Name)
		body, problem := option.Unwrap(value)
		if problem != nil {
			problem.Option = option.Name
			return s, opened, problem
		}
		if body.Before+body.After == 0 {
			continue
		}
		opened.Bodies[option.Name] = body
		documents = append(documents, Set(option.Name, body.InPlace(value)))
		if len(body.Skipped) > 0 {
			remark := Skipped(value, body.Skipped)
			opened.skipped = append(opened.skipped, Reading{Option: option.Name, Remarks: []words.Phrase{remark}})
		}
	}
	if documents == nil {
		return s, opened, nil
	}
	bare, _, problem = s.With(documents)
	return bare, opened, problem
}

// Readings lists how the documents were read.
func (o Opened) Readings() []Reading {
	if o.Can.Readings != nil {
		return slices.Concat(o.skipped, o.Can.Readings())
	}
	return o.skipped
}

// Clean is the scene with clean documents, and with their readings written down.
func (o Opened) Clean(s Scene) Scene {
	var settings []Setting
	for name, body := range o.Bodies {
		document := body.Of(s.Text(name))
		if document == "" {
			document = "\n" // no text at all would bring up the lab's example
		}
		settings = append(settings, Set(name, document))
	}
	for _, reading := range o.Readings() {
		if reading.Clean != nil {
			settings = append(settings, reading.Clean()...)
		}
	}
	clean, _, problem := s.With(settings)
	if problem != nil {
		panic("lab: a clean document is refused: " + problem.Message().English())
	}
	return clean
}

// InProse is the Unwrap of a document that may stand in a Markdown code block, or under a title.
// isData reports whether a line could be one of the document's own, even with a slip in it. Such a
// line is never skipped.
func InProse(isData func(line string) bool) func(string) (text.Body, *words.Problem) {
	return func(value string) (body text.Body, problem *words.Problem) {
		blocks, outside := text.Blocks(value, isData)
		if len(blocks) > 1 {
			return body, words.BadLine(blocks[1].Line, secondBlock.With(blocks[0].Line))
		}
		if len(blocks) == 1 {
			body, problem = inBlock(value, blocks[0], outside, isData)
		}
		body = body.WithoutTitle(value, isData)
		slices.Sort(body.Skipped)
		return body, problem
	}
}

func inBlock(value string, block text.Block, outside []text.Line, isData func(string) bool) (text.Body, *words.Problem) {
	body := text.Body{Before: block.Start, After: len(value) - block.End}
	if block.End == len(value) && strings.TrimSpace(body.Of(value)) == "" { // only the closing fence was copied
		above := strings.TrimRight(value, " \t\r\n")
		above = above[:max(strings.LastIndexAny(above, "\r\n"), 0)]
		return text.Body{After: len(value) - len(above)}, nil
	}
	for _, line := range outside {
		if isData(line.Text) && !text.IsUnderline(line.Text) {
			return body, words.BadLine(line.Number, outsideBlock.With(words.Quote(strings.TrimSpace(line.Text))))
		}
		body.Skipped = append(body.Skipped, line.Number)
	}
	return body, nil
}

// Skipped is the remark on lines of a text that its reader passed over. They are in order, and at least one.
func Skipped(value string, lines []int) words.Phrase {
	scanner := text.Scan(value)
	first, more := scanner.Next()
	for more && first.Number < lines[0] {
		first, more = scanner.Next()
	}
	sample := words.Quote(strings.TrimSpace(first.Text))
	if len(lines) == 1 {
		return skippedLine.With(lines[0], sample)
	}
	return skippedLines.With(ranges(lines), sample)
}

// ranges writes numbers as "1–3, 7", and stops when that gets long.
func ranges(numbers []int) string {
	const mostRanges = 6
	var parts []string
	for len(numbers) > 0 && len(parts) < mostRanges {
		run := 1
		for run < len(numbers) && numbers[run] == numbers[0]+run {
			run++
		}
		part := strconv.Itoa(numbers[0])
		if run > 1 {
			part += "–" + strconv.Itoa(numbers[run-1])
		}
		parts = append(parts, part)
		numbers = numbers[run:]
	}
	if len(numbers) > 0 {
		parts = append(parts, "…")
	}
	return strings.Join(parts, ", ")
}
