package rules

import (
	"math"
	"strings"
)

// list is the numbers that one kind of MinMax finds in a text, as read and as sorted. There may be 64
// million, so it stores none of them: a number is known by the place in the text where it starts.
type list struct {
	text    string
	byDigit bool // each digit ends a number
	asText  bool // they are compared character by character
	count   int

	starts tally
	sorted order
}

// order sorts a list a little at a time, so that no one move takes long.
type order interface {
	// keepUp does the work that is due once so many characters are read, and so many numbers placed.
	keepUp(read, placed int)

	// start is that of the number with a rank.
	start(rank int) int
}

func (n *Numerals) list(pitfall string) *list {
	if l := n.lists[pitfall]; l != nil {
		return l
	}
	l := &list{text: n.Text, byDigit: pitfall == SingleDigit, asText: pitfall == StringSort, count: n.Count}
	l.starts = newTally(len(l.text), 1, func(at int) int {
		if l.startsNumber(at) {
			return 0
		}
		return uncounted
	})
	l.sorted = &mergeOrder{list: l}
	if l.byDigit {
		l.count = n.digits
		l.sorted = newDigitOrder(l)
	}
	n.lists[pitfall] = l
	return l
}

func (l *list) endsNumber(at int) bool {
	if l.byDigit {
		return isDigit(l.text[at])
	}
	return l.text[at] == ' '
}

func (l *list) startsNumber(at int) bool {
	return l.text[at] != ' ' && (at == 0 || l.text[at-1] == ' ' || l.endsNumber(at-1))
}

// spelling is a number as it is written.
func (l *list) spelling(start int) string {
	rest := l.text[start:]
	switch {
	case !l.byDigit:
		return rest[:strings.IndexByte(rest, ' ')]
	case isDigit(rest[0]):
		return rest[:1]
	}
	return rest[:2]
}

// printed is a number as the program prints it.
func (l *list) printed(start int) string {
	if l.asText {
		return l.spelling(start)
	}
	return plain(l.spelling(start))
}

func (l *list) ranked(start int) ranked {
	spelling := l.spelling(start)
	if l.asText {
		return ranked{key: stringKey(spelling), index: start, text: spelling}
	}
	r := ranked{key: numberKey(spelling), index: start}
	if r.key == math.MaxInt || r.key == math.MinInt {
		r.text = plain(spelling)
	}
	return r
}

// less puts equal numbers in the order that they were read.
func (l *list) less(a, b *ranked) bool {
	switch {
	case a.key != b.key:
		return a.key < b.key
	case a.text == b.text:
		return a.index < b.index
	case l.asText:
		return a.text < b.text
	}
	return numberLess(a.text, b.text)
}
