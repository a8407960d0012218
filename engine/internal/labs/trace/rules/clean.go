package rules

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
)

// eventIn is a line's verb and the text after it, if it has an event.
func (f *Found) eventIn(line string) (verb, rest string) {
	if strings.HasPrefix(line, "@@") || !f.hasFormat && verbOf(line) == "" {
		return "", ""
	}
	return firstEvent(line)
}

// shortenPaths takes the folders, and so the user's name, off absolute paths. A puzzle's values and
// answer may be paths too, so there it takes only those of files in a user's folder.
func (f *Found) shortenPaths(verbatim bool) {
	if !strings.Contains(f.Text, "/") && !strings.Contains(f.Text, `\`) {
		return
	}
	var out strings.Builder
	crashAt := strings.Index(f.Text, "@"+verbs[crash])
	lastSlash := max(strings.LastIndexByte(f.Text, '/'), strings.LastIndexByte(f.Text, '\\'))
	lines := text.Scan(f.Text)
	at := 0
	done := 0
	for line, more := lines.Next(); more && at <= lastSlash; line, more = lines.Next() {
		plain := text.WithoutColours(line.Text)
		isPrivate := func(p text.Path) bool {
			switch verb, _ := f.eventIn(plain); {
			case verb == verbs[code]:
				return text.IsPrivateInCode(p)
			case verb == verbs[crash] || verb == "" && crashAt >= 0 && crashAt < at:
				return true
			}
			return !verbatim && p.InHome && p.IsFile
		}
		if short := text.ShortenPaths(plain, isPrivate); short != plain {
			out.WriteString(f.Text[done:at] + short)
			done = at + len(strings.TrimRight(f.Text[at:line.End], "\r\n"))
			f.Shortened = append(f.Shortened, f.linesAbove+line.Number)
		}
		at = line.End
	}
	if done > 0 {
		f.Text = out.String() + f.Text[done:]
	}
}

func (f *Found) gatherCode() {
	if !strings.Contains(f.Text, verbs[code]) {
		return // searching forwards is several times as fast as searching back
	}
	var out strings.Builder
	last := strings.LastIndex(f.Text, verbs[code])
	lines := text.Scan(f.Text)
	at := 0
	for line, more := lines.Next(); more && at <= last; line, more = lines.Next() {
		if verb, rest := f.eventIn(text.WithoutColours(line.Text)); verb == verbs[code] {
			out.WriteString(strings.TrimRight(strings.TrimPrefix(rest, " "), " \t") + "\n")
		}
		at = line.End
	}
	f.Code = strings.TrimSuffix(out.String(), "\n")
}
