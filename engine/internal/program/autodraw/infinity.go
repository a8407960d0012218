package autodraw

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
)

// findInfinities lists the numbers that the program uses for "no limit": one that it calls so, or a round
// one that it starts with and replaces by far smaller ones. A number that the input gives is none.
func (f *Figure) findInfinities() {
	f.infinities = map[string]bool{"inf": true, "-inf": true}
	var given []inspect.Value
	for _, v := range f.survey.Variables {
		name := strings.ToLower(v.Field)
		isNamed := strings.HasPrefix(name, "inf") && !strings.HasPrefix(name, "info") || strings.HasSuffix(name, "inf")
		for _, values := range append(v.Cells[:], v.Scalars) {
			for _, value := range values.Huge {
				size, _ := value.Float()
				isReplaced := v.LastChange > 0 || v.Changes > 0 || v.Sets > 1
				isFar := values.Numbers > 0 && 1000*max(values.High, -values.Low, 1) < math.Abs(size)
				switch {
				case v.IsInput:
					given = append(given, value)
				case isNamed && v.Sets == 1 || isReplaced && isFar && isRound(math.Abs(size)):
					f.infinities[value.String()] = true
				}
			}
		}
	}
	for _, value := range given {
		if !strings.HasSuffix(value.Text, "inf") {
			delete(f.infinities, value.String())
		}
	}
}

// isRound reports whether people choose a number for being large: 1e9, 999999, 2³¹ − 1, 987654321 or 0x3f3f3f3f.
func isRound(size float64) bool {
	for _, near := range [...]float64{size, size + 1} {
		digits := strings.TrimRight(strconv.FormatFloat(near, 'f', 0, 64), "0")
		if fraction, _ := math.Frexp(near); fraction == 0.5 && near > 1e9 || len(digits) == 1 && near >= 1e5 {
			return true
		}
	}
	return size == 987654321 || size == 0x3f3f3f3f
}

// spell is the figure's views.Spelling.
func (f *Figure) spell(value inspect.Value) string {
	const smallest = 9999
	isLarge := value.Kind == inspect.Real || value.Kind == inspect.Integer && max(value.Number, -value.Number) >= smallest
	switch {
	case !isLarge || !f.infinities[value.String()]:
		return ""
	case value.String()[0] == '-':
		return "-∞"
	}
	return "∞"
}

// finite sums up some values with the large ones that are meant as they stand.
func (f *Figure) finite(values survey.Values) survey.Values {
	values.Distinct = slices.Clone(values.Distinct)
	for _, value := range values.Huge {
		if f.spell(value) == "" {
			values.Include(value, true)
		} else {
			values.Widest = max(values.Widest, len(value.String()[:1]))
		}
	}
	return values
}

func (f *Figure) holdsInfinity(v *survey.Variable) bool {
	return slices.ContainsFunc(v.Cells[0].Huge, func(value inspect.Value) bool { return f.spell(value) != "" })
}
