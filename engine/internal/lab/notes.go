package lab

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// Note is an author's sentence, pinned to a step.
type Note struct {
	Step int
	Text string
}

// ParseNotes reads lines of the form "12: a sentence".
func ParseNotes(input string) ([]Note, *words.Problem) {
	const mostNotes = 1000
	var notes []Note
	lines := text.Scan(input)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		if line.Blank() || text.IsFence(line.Text) {
			continue
		}
		fault := func(cause words.Phrase) ([]Note, *words.Problem) {
			return nil, &words.Problem{Option: "notes", Line: line.Number, Cause: cause}
		}
		if len(line.Text) > text.MaxLine {
			return fault(words.LongLine)
		}
		note, ok := parseNote(line.Text)
		if !ok {
			return fault(notNote)
		}
		if cause, ok := checkCaption(note.Text); !ok {
			return fault(cause)
		}
		if len(notes) == mostNotes {
			return fault(tooManyNotes.With(mostNotes))
		}
		notes = append(notes, note)
	}
	return notes, nil
}

// NotesSetting is the option that ParseNotes reads as these notes.
func NotesSetting(notes []Note) Setting {
	var lines strings.Builder
	for _, note := range notes {
		step := string(words.Number(note.Step))
		if note.Step == End {
			step = "end"
		}
		lines.WriteString(step + ": " + note.Text + "\n")
	}
	return Setting{Name: "notes", Value: lines.String(), Unset: len(notes) == 0}
}

func parseNote(line string) (Note, bool) {
	label, sentence, found := strings.Cut(line, ":")
	step, ok := ParseStep(strings.TrimSpace(label))
	return Note{step, strings.TrimSpace(sentence)}, found && ok
}

// notesInLines gives each note a line. Notes that are typed with no line break at all, as in
// an attribute or a flag, may have a "|" before the next step instead.
func notesInLines(value string) string {
	if strings.ContainsAny(value, "\r\n") {
		return value
	}
	return breakAtBars(value)
}

func breakAtBars(value string) string {
	var out strings.Builder
	for part := range strings.SplitSeq(value, "|") {
		if _, isNote := parseNote(part); isNote && out.Len() > 0 {
			out.WriteByte('\n')
			part = strings.TrimLeft(part, " ")
		} else if out.Len() > 0 {
			out.WriteByte('|')
		}
		out.WriteString(part)
	}
	return out.String()
}

// Verbatim is the value that stands for just what a field holds. A field has lines, so a "|" in it separates nothing.
func (o *Option) Verbatim(value string) string {
	if o.InLines != nil && o.InLines(value) != value {
		return value + "\n"
	}
	return value
}
