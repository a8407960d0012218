// Package spelling finds the name that was meant, for the engine and the command alike.
package spelling

import "strings"

// Nearest is the known name that word is a slip for, or "".
func Nearest(word string, known []string) string {
	const longestName = 40
	if word == "" || len(word) > longestName {
		return ""
	}
	word = strings.ToLower(word)
	best, fewest := "", (len(word)+2)/4+1
	for _, name := range known {
		lower := strings.ToLower(name)
		slips := editDistance(word, lower)
		if len(word) >= 3 && strings.HasPrefix(lower, word) {
			slips = min(slips, 1)
		}
		if slips < fewest {
			best, fewest = name, slips
		}
	}
	return best
}

// editDistance counts insertions, deletions, changes and swaps of neighbours.
func editDistance(a, b string) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			if i == 0 || j == 0 {
				d[i][j] = i + j
				continue
			}
			change := 1
			if a[i-1] == b[j-1] {
				change = 0
			}
			d[i][j] = min(d[i-1][j]+1, d[i][j-1]+1, d[i-1][j-1]+change)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				d[i][j] = min(d[i][j], d[i-2][j-2]+1)
			}
		}
	}
	return d[len(a)][len(b)]
}
