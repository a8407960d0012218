package lab

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// Thing is something in a picture that an author can point at: a part, or one of a Kind.
type Thing struct {
	Name string
	At   []int
}

// Is reports whether two things are the same.
func (t Thing) Is(other Thing) bool { return t.Name == other.Name && slices.Equal(t.At, other.At) }

// Kind is a family of things that numbers tell apart, such as the cells of a maze.
type Kind struct {
	Name string
	// Least and Most bound each number. They are empty for a thing that is the only one of its kind.
	Least, Most []int
	Subscripts  bool // it is written dp[2][3], and not cell 2,3
	Decimal     bool // its numbers are in thousandths
	// Nearest, if set, finds the nearest one that exists, where not all within the bounds do.
	Nearest func(at []int) []int
}

// Counted is a kind whose numbers each run from 0, and take so many values.
func Counted(name string, counts ...int) Kind {
	kind := Kind{Name: name, Least: make([]int, len(counts))}
	for _, count := range counts {
		kind.Most = append(kind.Most, count-1)
	}
	return kind
}

// Numbered is a kind whose numbers each run from 1 to some last one.
func Numbered(name string, lasts ...int) Kind {
	return Kind{Name: name, Least: slices.Repeat([]int{1}, len(lasts)), Most: lasts}
}

// Spell writes one of the kind as an author does.
func (k *Kind) Spell(at []int) string {
	numbers := make([]string, len(at))
	for i, n := range at {
		numbers[i] = strconv.Itoa(n)
		if k.Decimal {
			numbers[i] = text.Decimal(n)
		}
	}
	switch {
	case len(at) == 0:
		return k.Name
	case k.Subscripts:
		return k.Name + "[" + strings.Join(numbers, "][") + "]"
	}
	return k.Name + " " + strings.Join(numbers, ",")
}

// Found is a thing, and where it has been drawn.
type Found struct {
	Thing
	Area draw.Rect
}

// Search asks a frame where things are. A run with too many to report, such as a large maze's
// cells, need only report those that are sought, and the one under the probe.
type Search struct {
	Sought []Thing
	Probe  *draw.Point
	Found  []Found // the parts, the things that are sought, and those under the probe, in the order of drawing
}

// Place reports where a part or another thing has been drawn.
func (f *Frame) Place(area draw.Rect, name string, at ...int) {
	if f.Sought == nil && f.Probe == nil {
		return
	}
	thing := Thing{name, slices.Clone(at)}
	probed := f.Probe != nil && area.Contains(*f.Probe)
	if len(at) == 0 || probed || slices.ContainsFunc(f.Sought, thing.Is) {
		f.Found = append(f.Found, Found{thing, area})
	}
}
