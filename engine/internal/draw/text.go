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
		case strings.ContainsRune("mwMW+=<>#%&~^@−×→←", r):
			ems += 0.9
		case r >= 'A' && r <= 'Z':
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

// Within is the type, made smaller if that is what a text needs to fit a width.
func (t Type) Within(s string, width float64) Type {
	t.Size *= min(max(width, 1)/max(t.Width(s), 1), 1)
	return t
}

// Lettering is a text of a picture, and the box that it fills.
type Lettering struct {
	Text string
	Box  Rect
}

// Letterings lists a picture's texts, at their estimated widths. The turns of sprites are left out.
func (l *List) Letterings() (all []Lettering) {
	origins := []Point{{}}
	for i := range l.Ops {
		op := &l.Ops[i]
		origin := origins[len(origins)-1]
		switch op.Kind {
		case SpriteOp:
			origins = append(origins, Point{origin.X + op.Origin().X, origin.Y + op.Origin().Y})
		case EndOp:
			origins = origins[:len(origins)-1]
		case TextOp:
			t := op.Type()
			box := Rect{W: t.Width(op.Text), H: t.Size}
			box.X = origin.X + op.Origin().X - box.W*float64(t.Align)/2
			box.Y = origin.Y + op.Origin().Y - box.H/2
			all = append(all, Lettering{op.Text, box})
		}
	}
	return all
}
