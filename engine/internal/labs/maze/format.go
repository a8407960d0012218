package maze

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

func pair(row, col int) phrase { return phrase(words.Fill("({0}, {1})", row, col)) }

func costText(c rules.Cost) phrase { return phrase(c.Decimal(2)) }

func pick(first bool, a, b phrase) phrase {
	if first {
		return a
	}
	return b
}

func withoutSpaces(s phrase) string { return strings.ReplaceAll(string(s), " ", "") }

func joined(a, b phrase) phrase { return phrase("{0}{1}").With(a, b) }
