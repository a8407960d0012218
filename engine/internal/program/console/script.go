package console

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// Motion is what a finger does to a key.
type Motion uint8

// The motions. Only a program that asks whether a key is down can tell a hold from a tap.
const (
	Tap Motion = iota
	Hold
	Release
)

var motionSigns = [...]string{Hold: "+", Release: "-"}

// Stroke is one entry of a script.
type Stroke struct {
	Key     Key
	Motion  Motion
	X, Y    int   // of a click
	IsTimed bool  // else it comes when the program asks for a key
	Wait    int64 // since the stroke before
	End     int   // in the script's text
	waited  int64 // by it and all before it
}

// Script is the option keys, and how long a run goes on after it.
type Script struct {
	Strokes []Stroke
	Rest    int64 // the wait after the last
	Tail    int64 // the option seconds

	lastUntimed int // the number of strokes up to that one
}

// LongestGame is the limit of a script's waits, together with its tail.
const LongestGame = 3600 * Second

// patience is how long a key with no wait is offered before the run ends without it.
const patience = 30 * Second

// Write is a stroke as a script has it.
func (s Stroke) Write() string {
	if s.Key.IsClick() {
		return s.Key.String() + ":" + strconv.Itoa(s.X) + "," + strconv.Itoa(s.Y)
	}
	return motionSigns[s.Motion] + s.Key.String()
}

// WriteWait is a wait as a script has it.
func WriteWait(length int64) string { return strconv.FormatInt(length/Millisecond, 10) + "ms" }

// Waited is the sum of the waits.
func (s *Script) Waited() int64 { return s.waitedBy(len(s.Strokes)) + s.Rest }

func (s *Script) waitedBy(count int) int64 {
	if count == 0 {
		return 0
	}
	return s.Strokes[count-1].waited
}

// EndOf is the place in the text after so many strokes.
func (s *Script) EndOf(count int) int {
	if count == 0 {
		return 0
	}
	return s.Strokes[count-1].End
}

// Reread takes a text that is the same up to a place, and gives the number of strokes that lie before that.
// After a problem the script is as it was.
func (s *Script) Reread(text string, from int) (kept int, problem *words.Problem) {
	kept, _ = slices.BinarySearchFunc(s.Strokes, from+1, func(stroke Stroke, end int) int { return stroke.End - end })
	if at := s.EndOf(kept); kept > 0 && at < len(text) && !isSeparator(rune(text[at])) {
		kept--
	}
	added, rest, problem := read(text, s.EndOf(kept), s.waitedBy(kept))
	if problem != nil {
		return 0, problem
	}
	s.Strokes, s.Rest = append(s.Strokes[:kept], added...), rest
	from = kept
	if s.lastUntimed > kept {
		s.lastUntimed, from = 0, 0
	}
	for i := from; i < len(s.Strokes); i++ {
		if !s.Strokes[i].IsTimed {
			s.lastUntimed = i + 1
		}
	}
	return kept, nil
}

func isSeparator(letter rune) bool {
	return unicode.IsSpace(letter) || letter == '\ufeff' || letter == '\u200b'
}

func read(text string, at int, waited int64) (strokes []Stroke, rest int64, problem *words.Problem) {
	var next Stroke
	for word := range strings.FieldsFuncSeq(text[at:], isSeparator) {
		at += strings.Index(text[at:], word) + len(word)
		refuse := func(cause words.Phrase) *words.Problem {
			return &words.Problem{Option: "keys", Line: strings.Count(text[:at], "\n") + 1, Cause: cause}
		}
		if length, isWait := readWait(word); isWait {
			next.Wait += length
			next.IsTimed = true
			if waited += length; waited > LongestGame {
				return nil, 0, refuse(tooLong)
			}
			continue
		}
		if !next.read(word) {
			return nil, 0, refuse(notAKey.With(words.Quote(word), adviseKey(word)))
		}
		next.End, next.waited = at, waited
		strokes, next = append(strokes, next), Stroke{}
	}
	return strokes, next.Wait, nil
}

// readWait takes 250ms, and 1.5s too.
func readWait(word string) (length int64, ok bool) {
	word = strings.ToLower(word)
	digits, isShort := strings.CutSuffix(word, "ms")
	unit := float64(1)
	if !isShort {
		if digits, ok = strings.CutSuffix(word, "s"); !ok {
			return 0, false
		}
		unit = 1000
	}
	number, err := strconv.ParseFloat(digits, 64)
	if err != nil || strings.Trim(digits, "0123456789.") != "" {
		return 0, false
	}
	return int64(min(float64(number*unit)+0.5, 2*LongestGame/Millisecond)) * Millisecond, true
}

// read reports whether a word is a key, as Left and +Left are, or a click, as Click:12,5 is.
func (s *Stroke) read(word string) (ok bool) {
	if i := slices.Index(motionSigns[:], word[:1]); i > 0 && len(word) > 1 {
		word, s.Motion = word[1:], Motion(i)
	}
	name, place, hasPlace := strings.Cut(word, ":")
	if !hasPlace || name == "" {
		s.Key, ok = ParseKey(word)
		return ok && !s.Key.IsClick()
	}
	s.Key, _ = ParseKey(name)
	across, down, _ := strings.Cut(place, ",")
	x, badX := strconv.ParseUint(across, 10, 8)
	y, badY := strconv.ParseUint(down, 10, 8)
	s.X, s.Y = int(x), int(y)
	return s.Key.IsClick() && badX == nil && badY == nil
}

// deadline is when a run ends, if so many strokes have come, and the last of them at a time.
func (s *Script) deadline(count int, lastAt int64) int64 {
	start := lastAt - s.waitedBy(count)
	for i := count; i < s.lastUntimed; i++ {
		if !s.Strokes[i].IsTimed {
			return start + s.waitedBy(i) + max(patience, s.Tail)
		}
	}
	return start + s.Waited() + s.Tail
}
