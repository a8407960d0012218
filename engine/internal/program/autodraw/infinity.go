package autodraw

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
)

// findInfinities lists the numbers that the program uses for "no limit": one that it calls so, or a round one that it
// starts with and replaces by far smaller ones. A number that the input gives, or that is counted down from, is none.
func (f *Figure) findInfinities() {
	f.infinities = map[string]bool{"inf": true, "-inf": true}
	f.leastInfinity = survey.Huge
	var meant []inspect.Value
	for _, v := range f.survey.Variables {
		isNamed := isNamedInfinity(v)
		if small := int(v.Scalars.High); isNamed && v.Scalars.Huge == nil && f.isPastAllElse(small) {
			f.infinities[strconv.Itoa(small)] = true
			f.leastInfinity = min(f.leastInfinity, small)
		}
		for _, values := range append(v.Cells[:], v.Scalars) {
			for _, value := range values.Huge {
				if (v.IsInput || f.isCountedFrom(v)) && value.Number != 0x3f3f3f3f && value.Number != 0x7f7f7f7f { // memset makes those
					meant = append(meant, value)
				} else if isNamed || f.isDefinedAsInfinity(value) || standsIn(v, values, value) {
					f.infinities[value.String()] = true
				}
			}
		}
	}
	for _, value := range meant {
		if !strings.HasSuffix(value.Text, "inf") {
			delete(f.infinities, value.String())
		}
	}
}

func isNamedInfinity(v *survey.Variable) bool {
	name := strings.ToLower(v.Field)
	return v.Sets == 1 && v.Largest == nil && (name == "inf" || name == "infinity" || strings.HasSuffix(name, "_inf"))
}

func (f *Figure) isDefinedAsInfinity(value inspect.Value) bool {
	return f.survey.Source.Has("#define INF " + value.String())
}

// isPastAllElse reports whether a number cannot be an index, or a value of the input.
func (f *Figure) isPastAllElse(n int) bool {
	return n > 0 && !f.anyVariable(func(v *survey.Variable) bool {
		highest := max(v.Scalars.High, v.Cells[0].High, v.Cells[1].High)
		return v.Longest[0] >= n || v.IsInput && highest >= float64(n)
	})
}

func (f *Figure) isCountedFrom(v *survey.Variable) bool {
	name := v.Field
	return slices.ContainsFunc([]string{"-=", "+=", "*=", "/=", "//=", "=" + name + "-", "=" + name + "+", "=" + name + "/"}, func(change string) bool {
		return f.survey.Source.Has(name + change)
	})
}

// standsIn reports whether a large value only holds a place for the others that a variable gets.
func standsIn(v *survey.Variable, others survey.Values, value inspect.Value) bool {
	size, _ := value.Float()
	isReplaced := v.LastChange > 0 || v.Sets > 1
	isFar := others.Numbers > 0 && 1000*max(others.High, -others.Low, 1) < math.Abs(size)
	return isReplaced && isFar && isRound(math.Abs(size))
}

// isRound reports whether people choose a number for being large: 1e9, 999999, 2³¹ − 1, 987654321 or 0x3f3f3f3f.
func isRound(size float64) bool {
	for _, near := range [...]float64{size, size + 1} {
		digits := strings.TrimRight(strconv.FormatFloat(near, 'f', 0, 64), "0")
		if fraction, _ := math.Frexp(near); fraction == 0.5 && near > 1e9 || len(digits) == 1 && near >= 1e5 {
			return true
		}
	}
	return slices.Contains([]float64{987654321, 0x3f3f3f3f, 0x7f7f7f7f, 0x3f3f3f3f3f3f3f3f, 2100000000}, size)
}

// spell is the figure's views.Spelling.
func (f *Figure) spell(value inspect.Value) string {
	isLarge := value.Kind == inspect.Real || value.Kind == inspect.Integer && max(value.Number, -value.Number) >= f.leastInfinity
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
			values.Widest = max(values.Widest, 1)
		}
	}
	return values
}

func (f *Figure) holdsInfinity(v *survey.Variable) bool {
	return slices.ContainsFunc(v.Cells[0].Huge, func(value inspect.Value) bool { return f.spell(value) != "" })
}
