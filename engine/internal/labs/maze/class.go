package maze

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/text"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

const (
	sheetFormat               = "sheet.html"
	mostStudents, longestName = 200, 60
)

// students reads names parted by commas, where 1-30 stands for those numbers. It stops once there are too many.
func students(list string) (names []string) {
	for _, name := range strings.SplitN(list, ",", mostStudents+1) {
		from, to, _ := strings.Cut(strings.TrimSpace(name), "-")
		first, _ := text.Integer(from)
		last, _ := text.Integer(to)
		if first < 1 || last <= first || last > 999 { // no range, though it may be a student's number
			names = append(names, strings.TrimSpace(name))
			continue
		}
		for n := first; n <= last && len(names) <= mostStudents; n++ {
			names = append(names, string(words.Number(n)))
		}
	}
	return names
}

func checkStudents(list string) (words.Phrase, bool) {
	return tooManyStudents.With(mostStudents), len(students(list)) <= mostStudents
}

// studentSeed is added to the seed for the first of a list. It is FNV-1a, and 0 for no name. Case and spaces do not count.
func studentSeed(list string) int {
	const offset, prime = 2166136261, 16777619
	hash := uint32(offset)
	for _, c := range []byte(text.Lower(students(list)[0])) {
		if c != ' ' && c != '&' {
			hash = (hash ^ uint32(c)) * prime
		}
	}
	return int(hash ^ offset)
}
