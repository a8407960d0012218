// Package preprocess carries out directives and expands macros. It reads no file: a program's own
// files all lie in its source, and the library needs no #include.
package preprocess

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/spelling"
	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
)

// Result is a program with no directive and no macro left.
type Result struct {
	Tokens  []token.Token
	Headers map[string]bool // the library's, that it has included
}

// Settings are what a program is preprocessed with.
type Settings struct {
	Predefined []token.Token // directives that come before it
	IsHeader   func(name string) bool
	StandIns   map[string]string // the texts of headers that a program may lack
}

const maxTokens = 2_000_000

type preprocessor struct {
	Result
	Settings
	files     []File
	byName    map[string]File // by BaseName
	macros    map[string]*macro
	isDone    map[string]bool   // files that are not to be included again
	isSeen    map[string]bool   // files that have been included
	included  []string          // by the file being compiled
	lenders   []string          // the headers of the macros that are being defined
	assertion *macro            // the library's
	hidden    map[string]*macro // by those that the file being compiled defines itself; nil for one that was new
	units     []unit
	depth     int
	work      int
	failure   *token.Error
}

// Run makes one text of a program's files. A header goes in only for the first file that includes it.
func Run(files []File, settings Settings) (Result, *token.Error) {
	p := &preprocessor{Settings: settings, files: files, macros: map[string]*macro{}, isDone: map[string]bool{}}
	p.Headers = map[string]bool{}
	p.isSeen = map[string]bool{}
	p.byName = map[string]File{}
	for _, file := range slices.Backward(files) { // the first of a name wins
		p.byName[BaseName(file.Name)] = file
	}
	p.process(settings.Predefined, File{})
	p.lenders, p.assertion = nil, cmp.Or(p.macros["assert"], &macro{})
	included := includedSources(files)
	for _, file := range files {
		if !file.IsHeader() && !file.IsData() && !p.isDone[file.Name] && !included[BaseName(file.Name)] || len(files) == 1 {
			p.processUnit(file)
		}
		for _, name := range p.included {
			p.isDone[name] = true
		}
		p.included = nil
	}
	p.keepApart()
	return p.Result, p.failure
}

func (p *preprocessor) fail(at *token.Token, cause words.Phrase) {
	if p.failure == nil {
		p.failure = at.Fault(cause)
	}
}

// descend counts a level of nesting, and reports whether there is room for it.
func (p *preprocessor) descend(at *token.Token) bool {
	if p.depth++; p.depth > token.MaxNesting {
		p.fail(at, nestsTooDeep.With(token.MaxNesting))
	}
	return p.failure == nil
}

func startsDirective(t *token.Token) bool { return t.StartsLine && t.Text == "#" }

func (p *preprocessor) process(tokens []token.Token, file File) {
	var open conditions
	for len(tokens) > 0 && p.failure == nil {
		isDirective := startsDirective(&tokens[0])
		end := 1
		for end < len(tokens) && !startsDirective(&tokens[end]) && (!isDirective || !tokens[end].StartsLine) {
			end++
		}
		switch {
		case isDirective && end == 1:
		case isDirective && p.conditional(&open, tokens[1:end]):
		case open.isSkipping():
		case isDirective:
			p.directive(tokens[1:end], file)
		default:
			p.Tokens = p.expand(slices.Grow(p.Tokens, end), tokens[:end])
		}
		tokens = tokens[end:]
	}
	if len(open) > 0 {
		p.fail(open[len(open)-1].at, lacksEndif)
	}
}

func (p *preprocessor) directive(line []token.Token, file File) {
	name, rest := &line[0], line[1:]
	switch name.Text {
	case "define":
		p.define(name, rest)
	case "undef":
		if len(rest) > 0 {
			delete(p.macros, rest[0].Text)
		}
	case "include", "import":
		p.include(name, rest)
	case "pragma":
		p.pragma(rest, file)
	case "error":
		p.fail(name, words.Phrase("#"+text.Printable(text.Shorten(token.Spell(line), 200))))
	case "warning", "line":
	default:
		known := []string{"define", "include", "if", "ifdef", "ifndef", "else", "elif", "endif", "undef", "pragma"}
		p.fail(name, unknownDirective.With(words.Quote(name.Text), words.Advise(name.Text, known)))
	}
}

func (p *preprocessor) pragma(line []token.Token, file File) {
	switch {
	case len(line) == 0:
	case line[0].Text == "once":
		p.isDone[file.Name] = true
	case line[0].Text == "from" && p.assertion == nil: // the predefined ones are being read
		p.lend(line[1:])
	case line[0].Text == "pack":
		p.fail(&line[0], Unsupported.With("#pragma pack"))
	}
}

func (p *preprocessor) include(directive *token.Token, line []token.Token) {
	name, isQuoted := headerName(line)
	if name == "" {
		return // a blog has taken <iostream> for a tag, and dropped it
	}
	file, isOwn := p.byName[BaseName(name)]
	switch lowered := strings.ToLower(name); {
	case isOwn && (isQuoted || !p.IsHeader(lowered)):
		p.chargeText(directive, file.Name)
		isImport := directive.Text == "import" // which takes a file once
		isSkipped := p.isDone[file.Name] || isImport && p.isSeen[file.Name]
		p.isSeen[file.Name], p.isDone[file.Name] = true, p.isDone[file.Name] || isImport
		if p.descend(directive) && !isSkipped {
			tokens := token.Scan(file.Text, file.FirstLine)
			p.charge(directive, 1+max(len(tokens), len(file.Text)/4))
			p.included = append(p.included, file.Name)
			p.process(tokens, file)
		}
		p.depth--
	case p.IsHeader(lowered):
		p.Headers[lowered] = true
		p.noteAssert(lowered)
		if text := p.StandIns[lowered]; text != "" {
			p.depth++ // as for any header, whose macros outlast the file that includes it
			p.process(token.Scan(text, int(directive.Line)), File{})
			p.depth--
		}
	case isQuoted:
		p.fail(&line[0], missingFile.With(words.Quote(name), text.Printable(text.Shorten(name, 40))))
	case spelling.Nearest(name, commonHeaders) != "":
		p.fail(directive, misspeltHeader.With(text.Printable(name), spelling.Nearest(name, commonHeaders)))
	default:
		p.fail(directive, Unsupported.With("<"+text.Printable(text.Shorten(name, 40))+">"))
	}
}

var commonHeaders = strings.Fields("iostream stdio.h stdlib.h string.h math.h algorithm vector string queue stack bits/stdc++.h")

func headerName(line []token.Token) (name string, isQuoted bool) {
	if len(line) > 0 && line[0].Kind == token.String {
		return strings.Trim(line[0].Text, `"`), true
	}
	name, _, _ = strings.Cut(token.Spell(line), ">")
	return strings.Trim(name, "< "), false
}

// charge counts tokens that are made, since a few lines of macros can stand for billions.
func (p *preprocessor) charge(at *token.Token, count int) {
	if p.work += count; p.work > maxTokens {
		p.fail(at, growsTooLong)
	}
}

// chargeText counts a long token as several, since each copy of it is read again.
func (p *preprocessor) chargeText(at *token.Token, spelt string) {
	const bytesPerToken = 8
	p.charge(at, len(spelt)/bytesPerToken)
}
