package rules

import (
	"slices"
	"strings"
	"unsafe"

	"github.com/stepgrid/stepgrid/engine/internal/base/spelling"
	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// reader checks a trace and turns it into events. Only at the end does it know
// how much of each table is used.
type reader struct {
	*Trace
	steps
	tables       []*shape
	named        map[string]*shape
	structures   map[string]*structure
	names        []string // of both
	cells, moved int      // towards the limits
	tree         tree
	output       []byte
	outputEnd    int    // of its last visible character
	format       int    // the number after @trace, from where an event may follow output on its line; 0 before
	indent       string // of the first event, and so of the whole text
	count        int    // events, towards the limit

	rest       string // of the line being read
	fault      words.Phrase
	unfinished bool // the fault is that the line stops short
}

// Read checks a whole trace, as Find has found it.
func Read(found Found) (*Trace, *words.Problem) {
	input := found.Text
	r := &reader{Trace: &Trace{texts: newTexts()}, named: map[string]*shape{}}
	r.seen = map[int]bool{}
	r.structures = map[string]*structure{}
	r.newObject(inspect.Frame)
	// A list that grows leaves several times its size behind, and a page's engine never gives memory back.
	const usualEvent = 10 // bytes
	expected := min(strings.Count(input, "\n")+1, MaxEvents)
	r.events = make(events, 0, usualEvent*expected)
	r.Ends = make([]int32, 0, expected)
	lines := text.Scan(input[:len(input)-found.closing])
	for line, more := lines.Next(); more; line, more = lines.Next() {
		r.lineEnd = line.End
		ending := input[line.End-1]
		isOpen := line.End == len(input) && ending != '\n' && ending != '\r'
		r.readLine(line.Text, isOpen)
		switch {
		case r.unfinished && isOpen:
			r.CutAt = line.Number
		case r.fault != "":
			return nil, words.BadLine(found.linesAbove+line.Number, r.fault)
		case r.count > MaxEvents:
			return nil, words.BadLine(found.linesAbove+line.Number, tooManyEvents.With(MaxEvents))
		}
	}
	r.endWaiting()
	r.output = r.output[:r.outputEnd]
	if r.outputEnd > 0 {
		r.output = append(r.output, '\n')
	}
	r.Output = unsafe.String(unsafe.SliceData(r.output), len(r.output)) // it may be most of the text
	r.OpenCalls = max(len(r.tree.open), r.tree.frames)
	r.Steps = len(r.Ends) + 1
	r.prepareCalls()
	if cause := r.makeRoom(); cause != "" {
		return nil, words.BadLine(0, cause)
	}
	r.open()
	return r.Trace, nil
}

// readLine takes any line. One that is open has no ending, so a crash may have cut it off.
func (r *reader) readLine(line string, isOpen bool) {
	line = strings.TrimPrefix(text.WithoutColours(line), r.indent)
	trimmed := afterSpaces(line)
	body, isEvent := strings.CutPrefix(trimmed, "@")
	isEvent = isEvent && startsEvent(body)
	// Where events may follow output, spaces before one are output too.
	if isEvent && r.format > 0 {
		isEvent = trimmed == line && r.resemblesEvent(body, isOpen)
	}
	if !isEvent {
		r.readOutput(line)
		return
	}
	if r.count == 0 {
		r.indent = line[:len(line)-len(trimmed)]
	}
	r.readEvent(body)
}

func startsEvent(body string) bool {
	return body != "" && (body[0] == '+' || body[0]|0x20 >= 'a' && body[0]|0x20 <= 'z')
}

func (r *reader) verbs() []string {
	if r.format == 1 {
		return firstVerbs
	}
	return verbs
}

// firstWord is what stands in a verb's place, in the text after an @.
func firstWord(body string) string {
	const longest = len("+because") + 1
	word, _, _ := strings.Cut(strings.TrimPrefix(body[:min(len(body), longest)], "+"), " ")
	return strings.TrimRight(word, "\t")
}

// resemblesEvent tells an event from output that a helper could not escape. Format 1 takes a near miss for a slip.
func (r *reader) resemblesEvent(body string, isOpen bool) bool {
	word, _, spaced := strings.Cut(strings.TrimPrefix(body, "+"), " ")
	mayBeCut := !spaced && (isOpen || r.format == 1)
	for _, name := range r.verbs() {
		if name == strings.TrimRight(word, "\t") || mayBeCut && strings.HasPrefix(name, word) {
			return true
		}
	}
	return r.format == 1 && spelling.Nearest(word, firstVerbs) != ""
}

// isEscaped reports whether a line of output starts with an @ that was doubled so as not to be an event.
func (r *reader) isEscaped(line string) bool {
	body, doubled := strings.CutPrefix(line, "@@")
	if r.format < newestFormat {
		return doubled && startsEvent(body)
	}
	return doubled && slices.Contains(verbs, firstWord(body))
}

// readOutput takes a line of output, and any event at its end.
func (r *reader) readOutput(line string) {
	for at := 0; r.format > 0 && at < len(line); at++ {
		if line[at] == '@' && slices.Contains(r.verbs(), firstWord(line[at+1:])) && line[:at] != "@" {
			r.print(line[:at])
			r.readEvent(line[at+1:])
			return
		}
	}
	if r.isEscaped(line) {
		line = line[1:]
	}
	r.print(line)
	// Spaces at the end of a line mean nothing to a judge, and consoles add them.
	for n := len(r.output); n > r.outputEnd && r.output[n-1] != '\n'; n-- {
		r.output = r.output[:n-1]
	}
	if r.count > 0 {
		r.output = append(r.output, '\n')
	}
}

func (r *reader) print(s string) {
	visible := strings.TrimRight(s, " \t\n")
	if visible != "" {
		r.outputEnd = len(r.output) + len(visible)
		r.addOutput(r.outputEnd)
	}
	if visible != "" || r.count > 0 {
		r.output = append(withRoom(r.output, len(s)+1), s...)
		r.count++
	}
}

// withRoom doubles a list that is full. append would grow it in many small steps, and leave each behind.
func withRoom[T any](list []T, more int) []T {
	if len(list)+more <= cap(list) {
		return list
	}
	return append(make([]T, 0, 2*len(list)+more), list...)
}

func (r *reader) readEvent(body string) {
	r.rest, r.joining = strings.CutPrefix(body, "+")
	v := verb(r.choose(r.word(false), verbs, unknownEvent))
	r.count++
	switch {
	case r.fault != "":
	case v != write && len(body) > text.MaxLine:
		r.fail(words.LongLine)
	case v <= declareQueue:
		r.declare(Kind(v))
	case v <= cut:
		r.use(v)
	case v >= declareGraph && v < edge:
		r.declareStructure(v)
	default:
		r.readOther(v)
	}
}

func (r *reader) readOther(v verb) {
	switch v {
	case call:
		r.readCall()
	case leave, recall:
		r.readReturn(v == recall)
	case enterFrame, leaveFrame:
		r.readFrame(v)
	case newObject:
		r.readNew()
	case drawAs:
		r.readDrawAs()
	case edge:
		r.readEdge()
	case test:
		r.readTest()
	case miss:
		r.readMiss()
	case sourceLine, startStep:
		r.readLineNumber(v)
	case readInput, because:
		r.needEnd()
		r.add(event{verb: v})
	case formula:
		r.add(event{verb: v, value: r.texts.pack(strings.TrimSpace(r.rest))})
	case say:
		r.addSay(r.texts.pack(strings.TrimSpace(r.rest)))
	case printText:
		r.print(unquote(r.needToken()))
	case auto:
		r.needEnd()
		r.IsAutomatic = true
	case stop:
		r.Stopped = true
		r.reason = r.lastValue()
	case crash:
		r.Crashed = true
		r.reason = r.lastValue()
		r.crashLine = r.sourceLine
		r.addChange(event{verb: crash, value: r.reason, flags: bookmarked})
	case version:
		r.format = r.number(aVersion)
		if r.format < 1 || r.format > newestFormat {
			r.fail(newerTrace.With(newestFormat))
		}
	}
}

func (r *reader) readLineNumber(v verb) {
	number := r.number(aLineNumber)
	r.needEnd()
	switch {
	case r.fault != "":
	case v == startStep:
		r.addStep(number)
	default:
		r.addLine(number)
	}
}

// readMiss reads the place, outside its table, that a program has used.
func (r *reader) readMiss() {
	place := []byte(r.word(true))
	for index := r.word(true); index != ""; index = r.word(true) {
		place = append(place, "["+index+"]"...)
	}
	if len(place) == 0 {
		r.stopShort(lacks.With(aName))
		return
	}
	r.addChange(event{verb: miss, value: r.texts.pack(string(place)), flags: bookmarked})
}
