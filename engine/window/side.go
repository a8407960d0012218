package window

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// drawSide shares an area between the values and the code.
func (w *Window) drawSide(area draw.Rect) (values, code *pane) {
	hasCode := w.shows("code") && len(w.frame.Code) > 0
	if w.shows("values") && len(w.frame.Values)+len(w.frame.Details) > 0 || !hasCode {
		values = w.newPane(valuesPane, area, draw.Panel)
		values.rule(draw.Rect{W: 1, H: area.H})
		values.values(w.frame.Values)
		values.widgets("detail", w.frame.Details, w.change)
		if !hasCode {
			return values.finish(area.H), nil
		}
		values.finish(math.Round(min(values.height()+gap, area.H*0.6)))
		values.rule(draw.Rect{Y: values.H - 1, W: area.W, H: 1})
		area = cutBottom(&area, area.H-values.H)
	}
	return values, w.drawCode(area)
}

func (p *pane) values(values []lab.Value) {
	name := draw.Type{Size: 12, Role: draw.Muted, Font: draw.Mono}
	value := draw.Type{Size: 12, Role: draw.Ink, Font: draw.Mono | draw.Bold}
	column := 0.0
	for _, v := range values {
		column = max(column, p.width(p.translate(v.Name), name))
	}
	column = min(column, (p.right-p.left)/2) + margin
	for _, v := range values {
		row := p.line(20)
		p.write(cutLeft(&row, column), p.translate(v.Name), name)
		p.write(row, p.translate(v.Text), value)
	}
	p.line(gap)
}

func (w *Window) drawCode(area draw.Rect) *pane {
	listings := w.frame.Code
	isChosen := func(l lab.Listing) bool { return strings.EqualFold(l.Language, w.player.Scene().Text("code")) }
	listing := listings[max(slices.IndexFunc(listings, isChosen), 0)]
	controls := w.controls
	lay := func() (p *pane, current draw.Rect) {
		w.controls = controls
		p = w.newPane(codePane, area, draw.Panel)
		top := 0.0
		if len(listings) > 1 {
			top = controlHeight + gap
		}
		p.at.Y += top
		current = p.code(listing)
		current.Y, current.H = current.Y-top, current.H+top
		p.Rect(draw.Rect{W: area.W, H: top}, 0, draw.Fill(draw.Panel))
		tabs := draw.Rect{X: margin - gap, Y: 4, H: controlHeight - 2}
		for _, l := range listings {
			b := button{
				id:      "code/" + l.Language,
				label:   words.Phrase(l.Language),
				bare:    true,
				chosen:  l.Language == listing.Language,
				binding: onPress(func() { w.afterCommand(w.player.Configure([]lab.Setting{lab.Set("code", l.Language)})) }),
			}
			if top > 0 {
				p.buttonAt(cutLeft(&tabs, p.buttonWidth(b)), b)
			}
		}
		p.rule(draw.Rect{W: 1, H: area.H})
		return p.finish(area.H), current
	}
	p, current := lay()
	// The reader may scroll away from the current line, until it changes.
	if listing != w.revealed && listing.Current > 0 {
		w.panes[codePane] = p.unpainted()
		w.reveal(codePane, current)
		p, _ = lay()
	}
	w.revealed = listing
	return p
}

// unpainted is a pane's measures alone.
func (p *pane) unpainted() *pane {
	measures := *p
	measures.List = &draw.List{}
	return &measures
}

// A rough lexer finds comments, keywords and constants.
func lexer(comment string) *regexp.Regexp {
	const keywords = "if|else|elif|for|foreach|while|in|return|break|continue|def|func|var|new|" +
		"void|int|long|bool|auto|const|struct|range|true|false|True|False"
	return regexp.MustCompile(`(` + comment + `)|\b(` + keywords + `)\b|\b(\d+|[A-Z]{2,})\b`)
}

// The lexer's groups, and their colours.
const (
	commentToken = iota
	keywordToken
	constantToken
)

var tokenRoles = [...]draw.Role{commentToken: draw.Muted, keywordToken: draw.Accent, constantToken: draw.Good}

var (
	pythonTokens = lexer(`#.*`)
	otherTokens  = lexer(`//.*|# .*`)
)

// code sets a listing, and returns where its current line is.
func (p *pane) code(listing lab.Listing) (current draw.Rect) {
	const lineHeight, deepest = 19, 20
	t := draw.Type{Size: 12, Role: draw.Ink, Font: draw.Mono}
	tokens := otherTokens
	if strings.EqualFold(listing.Language, "Python") {
		tokens = pythonTokens
	}
	for i, line := range strings.Split(strings.ReplaceAll(listing.Text, "\t", "  "), "\n") {
		text := strings.TrimLeft(line, " ")
		indent := float64(min(len(line)-len(text), deepest)) * p.width(" ", t)
		hanging := 2 * p.width(" ", t)
		rows := []string{text}
		if room := p.right - p.left - indent; p.width(text, t) > room {
			rows = p.wrap(text, t, room-hanging)
		}
		box := p.line(lineHeight * float64(len(rows)))
		if i+1 == listing.Current {
			current = box
			p.Rect(draw.Rect{Y: box.Y, W: p.W, H: box.H}, 0, draw.Fill(draw.AccentSoft))
			p.Rect(draw.Rect{Y: box.Y, W: 4, H: box.H}, 0, draw.Fill(draw.Accent))
		}
		inComment := false
		for n, row := range rows {
			at := draw.Point{X: box.X + indent + float64(min(n, 1))*hanging, Y: box.Y + (float64(n)+0.5)*lineHeight}
			if at.Y > -lineHeight && at.Y < p.H+lineHeight {
				inComment = p.colour(tokens, at, row, t, inComment)
			}
		}
		for _, mark := range p.w.frame.LineMarks {
			if mark.Line == listing.Skipped+i+1 {
				p.Rect(draw.Rect{X: 5, Y: box.Y, W: p.W - 10, H: box.H}, 4, draw.Stroke(draw.Mark, 2))
				p.paragraph(mark.Text, draw.Type{Size: 13, Role: draw.Mark, Font: draw.Bold})
			}
		}
	}
	return current
}

// colour sets one row of code, and reports whether it ends in a comment.
func (p *pane) colour(tokens *regexp.Regexp, at draw.Point, row string, t draw.Type, inComment bool) bool {
	done := 0
	put := func(end int, role draw.Role) {
		t.Role = role
		p.Text(at, row[done:end], t)
		at.X = at.X + p.width(row[done:end], t)
		done = end
	}
	if inComment {
		put(len(row), draw.Muted)
		return true
	}
	for _, match := range tokens.FindAllStringSubmatchIndex(row, -1) {
		put(match[0], draw.Ink)
		for group, role := range tokenRoles {
			if match[2*group+2] >= 0 {
				put(match[1], role)
				inComment = group == commentToken
			}
		}
	}
	put(len(row), draw.Ink)
	return inComment
}
