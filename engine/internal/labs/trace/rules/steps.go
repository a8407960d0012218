package rules

// steps groups events into steps. Links name a step by its number, so these rules must not change.
type steps struct {
	last, lastEnd     int // the offsets of the latest event, and of the one that ends the latest step
	reads             int // waiting for a change
	said              bool
	joining           bool // the line began with "@+"
	lineEnd, eventEnd int  // in the input: of the line being read, and of the last read or sentence
	sourceLine        int
	seen              map[int]bool
}

func (r *reader) add(e event) {
	r.last = len(r.events)
	r.events.add(e)
}

func (r *reader) endStep(end int) {
	r.lastEnd = r.last
	r.reads = 0
	r.said = false
	r.events[r.last] |= endsStepBit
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
	r.add(e)
	r.reads++
	r.eventEnd = r.lineEnd
	r.tree.noteRead()
}

func (r *reader) addChange(e event) {
	if r.joining && len(r.Ends) > 0 {
		r.events[r.lastEnd] &^= endsStepBit
		r.Ends = r.Ends[:len(r.Ends)-1]
	}
	r.add(e)
	r.endStep(r.lineEnd)
}

func (r *reader) addLine(number int) {
	const mostSeen = 1 << 16 // more than the machine keeps bookmarks
	if r.reads > 0 {
		r.endStep(r.eventEnd)
	}
	isNew := !r.seen[number] && len(r.seen) < mostSeen
	if isNew {
		r.seen[number] = true
	}
	r.add(event{verb: sourceLine, value: number, bookmarked: isNew})
	r.sourceLine = number
	r.LastLine = max(r.LastLine, number)
}

func (r *reader) addSay(sentence int) {
	r.endWaiting()
	r.add(event{verb: say, value: sentence, bookmarked: true})
	r.said = true
	r.eventEnd = r.lineEnd
}

// addOutput says that the output is now so many bytes long.
func (r *reader) addOutput(length int) {
	if len(r.events) > 0 && verb(r.events[r.last]&verbBits) == output {
		r.events = r.events[:r.last]
		r.Ends = r.Ends[:len(r.Ends)-1]
	}
	r.add(event{verb: output, value: length, bookmarked: true})
	r.endStep(r.lineEnd)
}
