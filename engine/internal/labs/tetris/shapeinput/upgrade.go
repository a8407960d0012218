package shapeinput

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/table"
)

// Upgrade gives a scene of format version 1 the bricks that its author saw. A text that is now read
// otherwise gets those bricks written above it, and stays below them as a comment.
func (o Options) Upgrade(old lab.Scene) []lab.Setting {
	input := old.Text(o.Text)
	if strings.TrimSpace(input) == "" {
		return lab.Unset(o.Text)
	}
	seen, accepted, problem := lab.ReadAsFirstVersion(old, func(s lab.Scene) ([]rules.Rotations, *words.Problem) {
		if rows := readAsFirstVersion(s.Text(o.Text)); rows != nil {
			return rows, nil
		}
		return nil, words.BadOption(o.Text, "")
	})
	if problem != nil || readsAs(input, seen) && readsAs(accepted.Text(o.Text), seen) {
		return nil
	}
	var commented strings.Builder
	commented.WriteString(Plain(seen))
	lines := text.Scan(input)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		commented.WriteString("\n// " + line.Text)
	}
	if commented.Len() > table.LongestSource || !readsAs(commented.String(), seen) {
		return o.Settings(seen)
	}
	return []lab.Setting{lab.Set(o.Text, commented.String())}
}

func readsAs(input string, want []rules.Rotations) bool {
	body, problem := Unwrap(input)
	if problem != nil {
		return false
	}
	reading, problem := table.Read(body.InPlace(input), "")
	return problem == nil && slices.Equal(reading.Table, want)
}
