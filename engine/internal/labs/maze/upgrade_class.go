package maze

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// upgradeClass gives an exam of format version 1 to the one that it was for, and keeps a student's maze.
func upgradeClass(old lab.Scene) []lab.Setting {
	list := old.Text("student")
	// Saved work spelt out the reader's place and view, and a link left out all that was the default.
	isSavedWork := slices.ContainsFunc([]string{"line", "focus", "tool"}, func(name string) bool {
		return old.Given(name) && old.Text(name) == old.Lab.Option(name).Default
	})
	switch {
	case !old.Bool("exam"):
		return upgradeNames(old)
	case isSavedWork || old.Bool("teacher"):
		return append(upgradeNames(old), lab.Set("teacher", "true"))
	case list == "" || strings.Contains(list, ",") || len(students(list)) > 1:
		return forStudents
	}
	return append(upgradeNames(old), lab.Unset("mode", "step", "line", "walk", "mouse")...)
}

// upgradeNames rewrites what was one name and would now be several, or too long. The seed makes up the difference.
func upgradeNames(old lab.Scene) []lab.Setting {
	was := strings.Split(old.Text("student"), ",")
	names := slices.Clone(was)
	for i, name := range was {
		letters := []rune(strings.TrimSpace(name))
		if strings.ContainsAny(string(letters), "\t\r\n") || len(letters) > longestName {
			names[i] = oneStudent(string(letters[:min(len(letters), longestName)]))
		} else {
			names[i] = string(letters)
		}
	}
	list := strings.Join(names, ",")
	first := strings.TrimSpace(was[0])
	if n, _, isRange := numberRange(first); isRange {
		first = strconv.Itoa(n)
	}
	changes := settings("student", list)
	if shift := nameSeed(first) - studentSeed(list); shift != 0 {
		changes = append(changes, lab.Set("seed", strconv.Itoa(old.Int("seed")+shift)))
	}
	return changes
}
