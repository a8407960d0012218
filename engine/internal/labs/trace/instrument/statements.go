package instrument

import (
	"slices"
	"strconv"
	"strings"
)

const maxDepth = 100

// line is the call that starts the statement from i up to end.
func (p *parser) line(i, end int) string {
	call := "sg_line(" + strconv.Itoa(p.code[i].line)
	if p.has(i, end, "cout printf puts putchar printf_s") {
		call += ", true"
	}
	return call + ")"
}

// announce starts a statement. One that is bare, the body of an if or a loop, must stay a single statement.
func (p *parser) announce(i, end int, bare bool) {
	switch {
	case p.code[i].directed: // it may be either, as the preprocessor decides
	case bare:
		p.before(i, "if ("+p.line(i, end)+", false) {} else ")
	default:
		p.before(i, p.line(i, end)+"; ")
	}
}

func (p *parser) block(open int, switched bool) int {
	defer p.closeScope(len(p.hidden))
	outer := p.switched
	p.switched = switched
	for i := open + 1; i < p.skip(open)-1; {
		i = max(p.statement(i, false), i+1)
	}
	p.switched = outer
	return p.skip(open)
}

// statement reads the one at i, and returns where it ends.
func (p *parser) statement(i int, bare bool) int {
	defer func() { p.depth-- }()
	p.depth++
	if p.depth > maxDepth || p.tooDeep > 0 {
		p.tooDeep = max(p.tooDeep, p.code[min(i, len(p.code)-1)].line)
		return len(p.code)
	}
	for among(p.at(i), "case default") || isName(p.at(i)) && p.at(i+1) == ":" {
		i = p.find(i, ":") + 1
	}
	word := p.at(i)
	m := p.macros[word]
	switch {
	case word == "" || word == "}" || word == "else" && bare:
		return i
	case word == "{":
		return p.block(i, false)
	case word == ";":
		return i + 1
	case m.statement:
		i++
		if m.arguments {
			i = p.skip(i)
		}
		switch {
		case among(m.last, "; }"):
			return i
		case among(m.last, "if while for"):
			return p.loopBody(p.skip(i), false)
		case among(m.last, ") else do") && !among(p.at(i), ". , << >>"):
			return p.loopBody(i, false)
		}
		return p.find(i, ";") + 1
	case among(word, "else try"):
		return p.statement(i+1, true)
	case word == "catch":
		return p.statement(p.skip(i+1), true)
	case word == "do":
		return p.loopBody(i+1, true)
	case among(word, "if while for switch"):
		return p.control(i, bare)
	}
	return p.simple(i, bare)
}

func (p *parser) loopBody(i int, isWhile bool) int {
	outer := p.turning
	p.turning = p.loops == 0 || isWhile
	p.loops++
	i = p.statement(i, true)
	p.loops--
	p.turning = outer
	return i
}

func (p *parser) control(i int, bare bool) int {
	defer p.closeScope(len(p.hidden))
	for {
		word := p.at(i)
		open := p.find(i, "(")
		end := p.skip(open) - 1
		p.heading = word != "if"
		if word == "for" {
			p.forHead(i, end, bare)
		} else if open == i+1 { // not if constexpr
			if p.declaresInCondition(open + 1) { // no call can stand before that in the brackets
				p.announce(i, i, bare)
			}
			p.condition(open+1, end)
		}
		p.heading = false
		switch {
		case word == "switch" && p.at(end+1) == "{":
			return p.block(end+1, true)
		case word != "if":
			return p.loopBody(end+1, word == "while")
		}
		i = p.statement(end+1, true)
		if p.at(i) != "else" {
			return i
		}
		i++
		if p.at(i) != "if" {
			return p.statement(i, true)
		}
		bare = true
	}
}

// declaresInCondition is false for a && b, which only looks like a declaration.
func (p *parser) declaresInCondition(i int) bool {
	_, name := p.typeAt(i)
	return p.declares(i) && (!among(p.at(name), "* & &&") || among(p.at(p.skip(p.declarator(name))), "= {"))
}

func (p *parser) condition(i, end int) {
	if p.declaresInCondition(i) {
		stop := p.find(i, ";")
		p.declaration(i, stop, false)
		p.expression(stop, end)
		return
	}
	if i < end && (end > i+1 || !among(p.at(i), "true 1")) {
		p.before(i, p.line(i, end)+", ")
	}
	p.expression(i, end)
}

func (p *parser) forHead(i, end int, bare bool) {
	first := p.find(i+2, ";")
	p.announce(i, i, bare)
	if first < end {
		second := p.find(first+1, ";")
		p.clause(i+2, first)
		p.condition(first+1, second)
		p.expression(second, end)
		return
	}
	colon := p.find(i+2, ":")
	step := ""
	list := p.scope[p.at(colon+1)]
	known := list != nil && !list.unknown
	how := reads.literal()
	if p.at(colon-2) == "&" && !p.has(i, colon, "const") {
		how = holds.literal()
	}
	switch {
	case known && colon+2 == end && !p.has(i, colon, list.name) && (list.rank > 0 || list.text):
		list.used = true
		list.spelled = list.spelled || list.rank == 0
		// The loop has no index, so it is given a counter.
		p.before(i, "if (std::size_t sg_index = 0) {} else ")
		step = ", void(sg_at(" + list.name + ", " + how + ")[sg_index++])"
	case known && p.at(colon+2) == "[" && p.skip(colon+2) == end && (list.rank == 2 || list.rank == 1 && list.text):
		p.before(i, "if (stepgrid::Cursor sg_cursor{}) {} else ")
		p.before(colon+1, "sg_row(sg_cursor, ")
		p.before(end, ")")
		step = ", sg_next(sg_cursor, " + how + ")"
		fallthrough
	default:
		p.expression(colon+1, end)
	}
	p.declaration(i+2, colon, true)
	p.after(end, " if ("+p.line(i, i)+step+", false) {} else")
}

// clause reads a declaration or an expression.
func (p *parser) clause(i, end int) []*variable {
	p.began = i
	if p.declares(i) {
		return p.declaration(i, end, false)
	}
	if !among(p.at(i), numbers+" "+qualifiers+" void auto union goto using typedef static_assert asm") {
		p.expression(i, end)
	}
	return nil
}

// showResult has a returned value shown as the caller gets it, which for an int is never 2.5.
func (p *parser) showResult(i, end int) {
	call := " sg_result<" + strings.Join(p.function.result, " ") + " >"
	hidden := slices.ContainsFunc(p.function.result, func(word string) bool { return p.scope[word] != nil })
	if hidden { // a variable has the type's name
		call = " sg_result"
	}
	switch {
	case p.at(i+1) != "{":
		p.after(i, call+"((")
		p.before(end, "))")
	case !hidden:
		p.after(i, call+"(")
		p.before(end, ")")
	}
}

func (p *parser) simple(i int, bare bool) int {
	end := p.find(i, ";")
	p.learnType(i, end)
	p.function.jumps = p.function.jumps || p.at(i) == "goto"
	if !among(p.at(i), "break continue") && (!bare || !p.declares(i)) {
		p.announce(i, end, bare)
	}
	if p.at(i) == "return" && p.function.recursive && p.function.result != nil && end > i+1 {
		p.showResult(i, end)
	}
	// A jump to a case may not pass the making of a Watch.
	if owned := p.clause(i, end); !bare && !p.switched && p.at(end) == ";" {
		p.watch(end, owned)
	}
	if p.at(end) == ";" {
		end++
	}
	return end
}
