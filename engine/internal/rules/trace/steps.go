package trace

// steps groups events into steps. Links name a step by its number, so these rules must not change.
type steps struct {
	lastEnd           int // how many events there are up to the end of the last step
	reads             int // waiting for a change
	said              bool
	joining           bool // the line began with "@+"
	lineEnd, eventEnd int  // in the input: of the line being read, and of the last read or sentence
	sourceLine        int
	seen              map[int]bool
}

func (r *reader) endStep(end int) {
	r.lastEnd, r.reads, r.said = len(r.events), 0, false
	r.events[r.lastEnd-1].endsStep = true
	r.Ends = append(r.Ends, int32(end))
}

// endWaiting makes a step of reads or a sentence that no change has followed.
func (r *reader) endWaiting() {
	if r.reads > 0 || r.said {
		r.endStep(r.eventEnd)
	}
}

func (r *reader) addRead(e event) {
	const mostReads = 8
	if r.reads == mostReads {
		r.endStep(r.eventEnd)
	}
	r.events = append(r.events, e)
	r.reads, r.eventEnd = r.reads+1, r.lineEnd
	r.tree.noteRead()
}

func (r *reader) addChange(e event) {
	if r.joining && r.lastEnd > 0 {
		r.events[r.lastEnd-1].endsStep = false
		r.Ends = r.Ends[:len(r.Ends)-1]
	}
	r.events = append(r.events, e)
	r.endStep(r.lineEnd)
}

func (r *reader) addLine(number int) {
	if r.reads > 0 {
		r.endStep(r.eventEnd)
	}
	if r.seen == nil {
		r.seen = map[int]bool{}
	}
	r.events = append(r.events, event{verb: sourceLine, value: number, notable: !r.seen[number]})
	r.seen[number], r.sourceLine = true, number
}

func (r *reader) addSay(sentence int) {
	r.endWaiting()
	r.events, r.said = append(r.events, event{verb: say, value: sentence, notable: true}), true
	r.eventEnd = r.lineEnd
}

// addOutput says that the output is now so many bytes long.
func (r *reader) addOutput(length int) {
	if n := len(r.events); n > 0 && r.events[n-1].verb == output {
		r.events[n-1].value = length
		return
	}
	r.events = append(r.events, event{verb: output, value: length, notable: true})
	r.endStep(r.lineEnd)
}
