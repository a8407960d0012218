package rules

// steps groups events into steps. Links name a step by its number, so these rules must not change.
type steps struct {
	last, lastEnd     int // the offsets of the latest event, and of the one that ends the latest step
	reads             int // waiting for a change
	said              bool
	joining           bool // the line began with "@+"
	stated            bool // there has been a @step, and so nothing else ends one
	lineEnd, eventEnd int  // in the input: of the line being read, and of the last event that waits
	sourceLine        int
	seen              map[int]bool
}

func (r *reader) add(e event) {
	r.last = len(r.events)
	r.events.add(e)
	if r.stated {
		r.eventEnd = r.lineEnd
	}
}

func (r *reader) endStep(end int) {
	r.lastEnd = r.last
	r.reads = 0
	r.said = false
	r.events.setEndsStep(r.last, true)
	r.Ends = append(r.Ends, int32(end))
}

// endWaiting makes a step of reads or a sentence that no change has followed, or ends the one that @step began.
func (r *reader) endWaiting() {
	if r.reads > 0 || r.said || r.stated {
		r.endStep(r.eventEnd)
	}
}

func (r *reader) addRead(e event) {
	const mostReads = 8
	if r.reads == mostReads && !r.stated {
		r.endStep(r.eventEnd)
	}
	r.add(e)
	r.reads++
	r.eventEnd = r.lineEnd
	r.tree.noteRead()
}

func (r *reader) addChange(e event) {
	if r.joining && len(r.Ends) > 0 && !r.stated {
		r.events.setEndsStep(r.lastEnd, false)
		r.Ends = r.Ends[:len(r.Ends)-1]
	}
	r.add(e)
	if !r.stated {
		r.endStep(r.lineEnd)
	}
}

func (r *reader) addStep(line int) {
	r.endWaiting()
	r.stated = true
	r.addLine(line)
}

func (r *reader) addLine(number int) {
	if r.reads > 0 && !r.stated {
		r.endStep(r.eventEnd)
	}
	e := event{verb: sourceLine, value: number}
	if !r.seen[number] && len(r.seen) < 4*mostBookmarks {
		r.seen[number] = true
		e.flags = bookmarked
	}
	r.add(e)
	r.sourceLine = number
	r.LastLine = max(r.LastLine, number)
}

func (r *reader) addSay(sentence int) {
	if !r.stated {
		r.endWaiting()
	}
	r.add(event{verb: say, value: sentence, flags: bookmarked})
	r.said = true
	r.eventEnd = r.lineEnd
}

// addOutput says that the output is now so many bytes long.
func (r *reader) addOutput(length int) {
	if len(r.events) > 0 && verb(r.events[r.last]) == output {
		r.events = r.events[:r.last]
		if !r.stated {
			r.Ends = r.Ends[:len(r.Ends)-1]
		}
	}
	r.add(event{verb: output, value: length, flags: bookmarked})
	if !r.stated {
		r.endStep(r.lineEnd)
	}
}
