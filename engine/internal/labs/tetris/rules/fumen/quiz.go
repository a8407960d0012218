package fumen

import "strings"

// Quiz is a comment of the form #Q=[hold](current)next;rest.
type Quiz struct {
	Hold, Current string // a letter each, or ""
	rest          string // the letters to come; then perhaps a semicolon and the comment that follows them
}

// ReadQuiz reads a comment, if it is a quiz.
func ReadQuiz(comment string) (q Quiz, ok bool) {
	if !strings.HasPrefix(comment, "#Q=") {
		return q, false
	}
	body, opens := strings.CutPrefix(strings.Join(strings.Fields(comment), ""), "#Q=[")
	q.Hold, body, _ = strings.Cut(body, "](")
	q.Current, q.rest, ok = strings.Cut(body, ")")
	if !ok || !opens || len(q.Hold) > 1 || len(q.Current) > 1 || strings.Trim(q.Hold+q.Current, "ILOZTJSiloztjs") != "" {
		return Quiz{}, false
	}
	return q, true
}

// Next is the letters after the current one.
func (q Quiz) Next() string { return q.rest[:len(q.rest)-len(strings.TrimLeft(q.rest, "ILOZTJS"))] }

// Pieces is the quiz as a comment, without the text that may follow it.
func (q Quiz) Pieces() string { return "#Q=[" + q.Hold + "](" + q.Current + ")" + q.Next() }

// advance makes the next letter the current one.
func (q *Quiz) advance() {
	n := min(len(q.Next()), 1)
	q.Current = q.rest[:n]
	q.rest = q.rest[n:]
}

// NextComment is what the next page shows unless it has a comment of its own:
// the same, or a quiz that has used up this page's piece.
func (p *Page) NextComment() string {
	q, isQuiz := ReadQuiz(p.Comment)
	if !isQuiz {
		return p.Comment
	}
	if !p.Floats {
		switch used := Symbols[p.Piece.Kind:][:1]; {
		case used == q.Current:
			q.advance()
		case used == q.Hold:
			q.Hold = q.Current
			q.advance()
		case strings.HasPrefix(q.Next(), used) && (q.Hold == "" || q.Current == ""):
			q.Hold += q.Current
			q.advance()
			q.advance()
		}
	}
	if q.Current == "" && q.Hold != "" {
		q.Hold, q.Current = "", q.Hold
	} else if q.Current == "" {
		q.advance()
		if q.Current == "" {
			return strings.TrimPrefix(q.rest, ";")
		}
	}
	return "#Q=[" + q.Hold + "](" + q.Current + ")" + q.rest
}
