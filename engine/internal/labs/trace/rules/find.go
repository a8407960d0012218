package rules

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// Found is a trace without the text that it was pasted with. Finding it again changes nothing.
type Found struct {
	Text      string
	Code      string // its @code lines
	Skipped   []int  // the lines round it that hold any text
	Shortened []int  // the lines that had an absolute path

	linesAbove int
	hasFormat  bool // it has an @trace, so an event may follow output on its line
	closing    int  // the bytes of its @end, and after
}

// Find takes a trace out of a terminal's lines, prose and a Markdown fence. Verbatim, all of the text is the trace.
func Find(pasted string, verbatim bool) (Found, *words.Problem) {
	f := finder{pasted: pasted, end: len(pasted), verbatim: verbatim}
	if problem := f.scan(); problem != nil {
		return Found{}, problem
	}
	found := Found{Text: pasted[f.start:f.end], linesAbove: f.linesAbove, Skipped: f.skipped()}
	found.hasFormat = f.hasFormat
	found.shortenPaths(verbatim)
	found.gatherCode()
	if f.closedAt > 0 {
		found.closing = closingLength(found.Text)
	}
	return found, nil
}

type finder struct {
	pasted     string
	verbatim   bool
	start, end int // of the trace
	linesAbove int
	endLine    int  // the line that the trace ends in or before, once that is found
	closedAt   int  // the offset of its @end
	begun      bool // there has been an event
	hasFormat  bool
	fence      string // the mark of the one that is open
	prompt     string // how the terminal's line above the trace begins
}

// HasEvent reports whether any line of a text starts with an event.
func HasEvent(pasted string) bool {
	lines := text.Scan(pasted)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		if verbOf(text.WithoutColours(line.Text)) != "" {
			return true
		}
	}
	return false
}

// verbOf is the event that a line starts with, or "".
func verbOf(line string) string {
	body, isEvent := strings.CutPrefix(strings.TrimLeft(line, " \t"), "@")
	if word := firstWord(body); isEvent && slices.Contains(verbs, word) {
		return word
	}
	return ""
}

func (f *finder) scan() *words.Problem {
	lines := text.Scan(f.pasted)
	at := 0
	for line, more := lines.Next(); more; line, more = lines.Next() {
		if f.isPlainlyInside(line) {
			at = line.End
			continue
		}
		line.Text = text.WithoutColours(line.Text)
		verb := verbOf(line.Text)
		if problem := f.check(line, verb); problem != nil && !f.verbatim {
			return problem
		}
		switch {
		case verb == verbs[version] && !f.begun:
			f.begin(line, at)
		case !f.begun && verb == "" && !f.verbatim:
			f.above(line)
		case f.endLine == 0:
			f.inside(line, verb, at)
		}
		f.begun = f.begun || verb != ""
		at = line.End
	}
	return nil
}

// isPlainlyInside is the quick way past nearly all the lines of a long trace.
func (f *finder) isPlainlyInside(line text.Line) bool {
	isEvent := len(line.Text) > 1 && line.Text[0] == '@' && !strings.Contains(line.Text, verbs[version])
	mayEnd := f.prompt != "" && f.closedAt == 0 || f.closedAt > 0 && line.End > f.closedAt
	return isEvent && f.begun && f.endLine == 0 && !mayEnd
}

// check refuses an event that is not part of one run.
func (f *finder) check(line text.Line, verb string) *words.Problem {
	switch {
	case verb == verbs[version] && f.begun:
		return words.BadLine(line.Number, secondRun)
	case verb == verbs[version] && len(strings.Fields(line.Text)) > 2:
		return words.BadLine(line.Number, leftOver.With(words.Quote(strings.Fields(line.Text)[2])))
	case verb != "" && f.endLine > 0:
		return words.BadLine(line.Number, afterEnd.With(f.endLine))
	}
	return nil
}

// begin takes the line with @trace.
func (f *finder) begin(line text.Line, at int) {
	f.hasFormat = true
	if !f.verbatim {
		f.start = at
		f.linesAbove = line.Number - 1
	}
	if !strings.HasSuffix(strings.TrimSpace(line.Text), " 1") {
		f.closedAt = lastClosing(f.pasted, at)
	}
}

const closingEvent = "@end"

// closingLength counts the bytes from a trace's last @end on.
func closingLength(trace string) int {
	at := strings.LastIndex(trace, closingEvent)
	if at < 0 {
		return 0
	}
	return len(trace) - at
}

// lastClosing is the offset of the last @end that ends a line, or 0 if there is none past from.
func lastClosing(pasted string, from int) int {
	const longestRest = 200
	for at := strings.LastIndex(pasted, closingEvent); at > from; at = strings.LastIndex(pasted[:at], closingEvent) {
		rest := pasted[at+len(closingEvent):]
		line, _ := text.Scan(rest[:min(len(rest), longestRest)]).Next()
		if strings.TrimSpace(text.WithoutColours(line.Text)) == "" {
			return at
		}
	}
	return 0
}

// above takes a line before the first event. Unless @trace follows, it may be the program's own.
func (f *finder) above(line text.Line) {
	mark := fenceMark(line.Text)
	// Further down, tildes may be the sea in a picture.
	opensWithTildes := mark == "~~~" && strings.Trim(f.pasted[:line.End], "\ufeff \t\r\n") == strings.TrimSpace(line.Text)
	opens := mark == "```" || opensWithTildes
	isPrompt := promptIn(line.Text) >= 0
	switch {
	case mark != "" && mark == f.fence && strings.Contains(f.pasted[line.End:], "@"):
		f.fence = ""
	case mark != "" && mark == f.fence:
		f.end = strings.LastIndex(f.pasted[:line.End], mark)
		f.endLine = line.Number
		f.begun = true
		return
	case opens && f.fence == "":
		f.fence = mark
	case !isPrompt:
		return
	}
	if isPrompt {
		f.prompt = promptStart(line.Text)
	}
	f.start = line.End
	f.linesAbove = line.Number
}

func fenceMark(line string) string {
	if !text.IsFence(line) {
		return ""
	}
	return strings.TrimLeft(line, " \t")[:len("```")]
}

// inside takes a line after the first event, and looks for the trace's end.
func (f *finder) inside(line text.Line, verb string, at int) {
	switch {
	case f.closedAt > 0 && f.verbatim:
		if strings.TrimSpace(f.pasted[f.closedAt:]) != closingEvent {
			f.closedAt = 0
		}
	case f.closedAt > 0:
		if line.End > f.closedAt {
			f.end = line.End
			f.endLine = line.Number
		}
	case f.verbatim:
	case verb != "" && f.prompt == "":
	case verb == "" && (f.fence != "" && fenceMark(line.Text) == f.fence || isExitMessage(line.Text)):
		f.end = at
		f.endLine = line.Number
	default:
		if own := f.beforePrompt(line.Text, verb); own >= 0 {
			f.endWithin(line, at, own)
		}
	}
}

// beforePrompt is the length of the program's own text in a line that goes on with a prompt, or else −1.
func (f *finder) beforePrompt(line, verb string) int {
	if verb == verbs[code] {
		return -1
	}
	if at := strings.Index(line, f.prompt); at == 0 && f.prompt != "" || at > 0 && strings.Contains(f.prompt, "@") {
		return at
	}
	if later, _ := firstEvent(line); later != "" {
		return -1
	}
	return promptIn(line)
}

// firstEvent is the verb of the first event anywhere in a line, and the text after it.
func firstEvent(line string) (verb, rest string) {
	for _, after, found := strings.Cut(line, "@"); found; _, after, found = strings.Cut(after, "@") {
		if word := firstWord(after); slices.Contains(verbs, word) {
			return word, strings.TrimPrefix(after, "+")[len(word):]
		}
	}
	return "", ""
}

// endWithin ends the trace after so many bytes of a line's text. A colour there has put the text out of step, and starts the prompt.
func (f *finder) endWithin(line text.Line, at, own int) {
	f.end = at
	f.endLine = line.Number
	if strings.HasPrefix(f.pasted[at:], line.Text[:own]) {
		f.end += own
	}
}

// skipped lists the lines that have text outside the trace, other than its fence.
func (f *finder) skipped() (numbers []int) {
	add := func(outside string, above int) {
		lines := text.Scan(outside)
		for line, more := lines.Next(); more; line, more = lines.Next() {
			if !line.Blank() && !text.IsFence(line.Text) {
				numbers = append(numbers, above+line.Number)
			}
		}
	}
	add(f.pasted[:f.start], 0)
	if f.closedAt > 0 {
		add(f.pasted[f.end:], f.endLine)
	} else {
		add(f.pasted[f.end:], f.endLine-1)
	}
	return numbers
}
