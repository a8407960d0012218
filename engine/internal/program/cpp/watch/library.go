package watch

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// libraryUses gathers what the library reads and writes in one step. A swap is told cell by cell, and a sort as one range.
type libraryUses struct {
	ranges []byteRange
	count  int
}

type byteRange struct {
	from, to uint64
	use      inspect.Use
	count    int
	first    int  // the touches that it has been told as start here
	isPutOff bool // it has not been told at all
}

const (
	mostRanges = 64
	toldSingly = 2
)

func (l *libraryUses) reset() { l.ranges, l.count = l.ranges[:0], 0 }

func (l *libraryUses) isBusy() bool { return l.count > 0 && l.count <= 3*toldSingly }

func (l *libraryUses) isIdle() bool { return l.count == 0 }

// widen gives nil if there are too many.
func (l *libraryUses) widen(address uint64, size int, use inspect.Use, touches int) *byteRange {
	for i := len(l.ranges) - 1; i >= 0; i-- {
		if r := &l.ranges[i]; r.use == use && !r.isPutOff && r.from>>32 == address>>32 {
			r.from, r.to = min(r.from, address), max(r.to, address+uint64(size))
			r.count++
			return r
		}
	}
	if len(l.ranges) == mostRanges {
		return nil
	}
	l.ranges = append(l.ranges, byteRange{from: address, to: address + uint64(size), use: use, count: 1, first: touches})
	return &l.ranges[len(l.ranges)-1]
}

// admits reports whether a use is to be told by itself.
func (l *libraryUses) admits(address uint64, size int, use inspect.Use, touches int) bool {
	l.count++
	r := l.widen(address, size, use, touches)
	return r != nil && r.count <= toldSingly
}

// putOff is for bytes that are still being written. Those that follow each other are joined.
func (l *libraryUses) putOff(address uint64, size int) {
	end := address + uint64(size)
	for i := range l.ranges {
		if r := &l.ranges[i]; r.use == inspect.Writing && address >= r.from && end <= r.to && (r.isPutOff || r.count > toldSingly) {
			return
		}
	}
	if last := len(l.ranges) - 1; last >= 0 && l.ranges[last].isPutOff && l.ranges[last].to == address && size == 1 {
		l.ranges[last].to = end
	} else if len(l.ranges) < mostRanges {
		l.ranges = append(l.ranges, byteRange{from: address, to: end, use: inspect.Writing, isPutOff: true})
	}
}

func (w *watcher) flushLibrary() {
	ranges := w.library.ranges
	w.library.reset()
	for _, r := range ranges {
		if !r.isPutOff && r.count <= toldSingly {
			continue
		}
		at, isFound := w.view().locate(r.from, nil, int(r.to-r.from))
		switch {
		case !isFound:
		case at.count > 1:
			w.step.Touches = slices.DeleteFunc(w.step.Touches, func(t inspect.Touch) bool {
				return t.Count == 1 && inspect.Is(t.Object, at.holder) && (t.Use == r.use || t.Use == inspect.Reading && r.use == inspect.Writing)
			})
			if at.holder.Declared() != "heap" && (r.use == inspect.Writing || !slices.ContainsFunc(ranges, r.isWrittenBy)) {
				w.touchRange(at.holder, at.index, at.count, r.use, false)
			}
		case at.holder == nil || !w.library.isIdle() || !w.isWritten(at):
			w.touch(at, r.use)
		}
	}
	for i := range w.step.Touches {
		if t := &w.step.Touches[i]; t.Use == inspect.Pushing && t.Object.Declared() == "heap" {
			t.Index = risenTo(t)
		}
	}
}

func (r byteRange) isWrittenBy(other byteRange) bool {
	return other.use == inspect.Writing && other.from>>32 == r.from>>32
}

func (w *watcher) isWritten(at location) bool {
	return slices.ContainsFunc(w.step.Touches, func(t inspect.Touch) bool { return t.Use >= inspect.Pushing && t.Covers(at.holder, at.index) })
}

// risenTo is where an item that has been pushed onto a heap has come to rest.
func risenTo(t *inspect.Touch) int {
	for index := min(t.Index, t.Object.Len()-1); index >= 0; index = (index+1)/2 - 1 {
		if value := t.Object.At(index); value.Kind == inspect.Reference || isSameValue(value, t.Value) {
			return index
		}
	}
	return t.Index
}
