package draw

import "strings"

// Align says which part of a text stands at its point.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Font is a set of flags; zero is the page's ordinary face.
type Font uint8

// The font flags.
const (
	Bold Font = 1 << iota
	Mono
)

// Type is how a text is set.
type Type struct {
	Size  float64
	Role  Role
	Align Align
	Font  Font
}

// Text draws one line, vertically centred on at.
func (l *List) Text(at Point, s string, t Type) {
	l.add(TextOp, Fill(t.Role), at.X, at.Y, t.Size, float64(t.Align), float64(t.Font)).Text = s
}

// Width estimates the width of s, on the generous side: the engine has no fonts.
func (t Type) Width(s string) float64 {
	const firstHangul = 0x1100
	ems := 0.0
	for _, r := range s {
		switch {
		case r >= firstHangul && (r < 0x2000 || r > 0x22ff):
			ems++
		case t.Font&Mono != 0:
			ems += 0.61
		case strings.ContainsRune(" .,:;'()iljtf", r):
			ems += 0.35
		case r >= 'A' && r <= 'Z' || r == 'm' || r == 'w':
			ems += 0.76
		default:
			ems += 0.6
		}
	}
	if t.Font == Bold {
		ems *= 1.1
	}
	return ems * t.Size
}

// Wrap breaks s into lines no wider than width, at spaces where it can.
func (t Type) Wrap(s string, width float64) []string {
	var lines []string
	line := ""
	for _, word := range strings.Fields(s) {
		if line != "" && t.Width(line+" "+word) > width {
			lines = append(lines, line)
			line = ""
		} else if line != "" {
			line += " "
		}
		for _, r := range word {
			if line != "" && t.Width(line+string(r)) > width {
				lines = append(lines, line)
				line = ""
			}
			line += string(r)
		}
	}
	if line != "" {
		lines = append(lines, line)
	}
	return lines
}
