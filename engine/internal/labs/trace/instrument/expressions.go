package instrument

import "strconv"

// An access is the helper's letter for what happens to a variable or a cell.
type access string

const (
	reads      access = "r"
	writes     access = "w"
	updates    access = "u" // reads and writes
	changesAny access = "a" // any part may change
	holds      access = "h" // it is only held, as by a reference
	pops       access = "p"
	passesRow  access = "o" // a row, on the way to its cell
)

// literal is the letter in C++.
func (a access) literal() string { return "'" + string(a) + "'" }

// expression wraps each mention of a followed variable in a call that notes it and gives it back.
func (p *parser) expression(from, to int) {
	scans := p.has(from, to, "cin scanf scanf_s")
	for i := from; i < to; i++ {
		word := p.at(i)
		v := p.scope[p.at(i)]
		switch {
		case among(word, "sizeof decltype typeid alignof assert SG_WATCH") || p.macros[word].opaque:
			i = p.skip(i+1) - 1
		case word == "sg_mark" && p.at(i+1) == "(":
			p.keepMarked(p.nextDeclarator(i+2, p.skip(i+1)))
			i = p.skip(i+1) - 1
		case word == "[" && among(p.at(i-1), "= ( , ; { } return"):
			i = p.lambda(i) - 1
		case word == "{" && among(p.at(p.skip(i)-2), ";"): // statements inside an expression
			i = p.skip(i) - 1
		case among(p.at(i-1), ". -> ::") || p.at(i+1) == "::":
		case p.at(i+1) == "(":
			if isName(word) && !p.writing {
				p.function.calls = append(p.function.calls, word)
				p.called[word] = true
			}
		case v != nil && !v.unknown && p.macros[word].last == "":
			p.mention(i, v, scans)
		}
	}
}

// keepMarked has the variable at i drawn, whatever else is done with it. Marking is no use of it.
func (p *parser) keepMarked(i int) {
	if v := p.scope[p.at(i)]; v != nil {
		v.used = true
		v.changed = true
		v.spelled = v.spelled || v.text && v.rank < 2
	}
}

func (p *parser) mention(i int, v *variable, scans bool) {
	last := i
	end := i + 1
	depth := 0 // last is the token before the last subscript
	for ; p.at(end) == "["; depth++ {
		last = end - 1
		end = p.skip(end)
	}
	member := ""
	how := p.access(i, end, scans)
	if p.at(end) == "." {
		member = p.at(end + 1)
	}
	v.used = true
	v.spelled = v.spelled || v.text && depth > v.rank
	if depth == 0 && (how == updates || how == writes && !scans) {
		v.counts = v.counts || p.heading
		v.changed = v.changed || v.turning || p.loops > v.loops || v.owner != p.function
	}
	if member == "pop_back" && depth == 0 && v.rank == 1 && !p.writing {
		p.function.trail = v
	}
	whole := !v.isValue() || v.spelled
	isFollowed := v.kept || p.byHand || v.alias
	if !isFollowed || among(member, "size empty length") || !whole && (depth > 0 || v.constant) {
		return
	}
	shifts := depth == 0 && !v.pile && (v.rank > 0 || v.text) && among(member, "erase insert emplace")
	if first := end + 3; shifts && p.at(first-1) == "(" && !among(p.at(first), ") {") {
		// Of equal neighbours, only the place that was given tells which one came or went.
		p.before(first, "sg_place("+v.name+", ")
		p.before(p.nextDeclarator(first, p.skip(first-1)-1)-1, ")")
	}
	switch {
	case depth > 0:
		p.before(i, "sg_at(")
		if depth == 2 && how != changesAny { // the row may be missing too
			p.before(i, "sg_at(")
			p.after(i, ", "+passesRow.literal()+")")
		}
		p.after(last, ", "+how.literal()+")")
		return
	case whole && among(member, "top front back at") && p.at(end+2) == "(":
		p.cellByMethod(i, v, p.access(i, p.skip(end+2), scans))
		return
	case v.pile && member == "pop":
		how = pops
	case whole && !among(member, "push_back emplace_back pop_back push") && (!v.pile || member != "emplace"):
		how = changesAny
	case whole || how == changesAny:
		how = holds
	}
	p.before(i, "sg_use(")
	p.after(i, ", "+how.literal()+")")
}

// cellByMethod notes the cell that top(), front(), back() or at() gives, of the variable at i.
func (p *parser) cellByMethod(i int, v *variable, how access) {
	member := p.at(i + 2)
	open := i + 3
	if member == "at" {
		p.before(open+1, "sg_cell("+v.name+", "+how.literal()+", ")
		p.before(p.skip(open)-1, ")")
		return
	}
	helper := "sg_end("
	if v.pile {
		helper = "sg_pile_end("
	}
	p.before(i, helper)
	p.after(i, ", "+strconv.FormatBool(member == "back")+", "+how.literal()+")")
}

// access is what happens to the operand from i up to end.
func (p *parser) access(i, end int, scans bool) access {
	for p.at(end) == "." && isName(p.at(end+1)) && p.at(end+2) != "(" { // a field
		end += 2
	}
	before, after := p.at(i-1), p.at(end)
	addressed := before == "&" && among(p.at(i-2), "( , = return")
	switch {
	case before == "*" && !isName(p.at(i-2)) && among(after, "= ++ --"):
		return holds
	case after == "=" || scans && (before == ">>" || addressed):
		return writes
	case among(after, "++ -- += -= *= /= %= &= |= ^= <<= >>=") || among(before, "++ --"):
		return updates
	case addressed:
		return changesAny
	case p.binding && before == "=":
		return holds
	}
	return reads
}

// lambda reads one that begins at i, and returns where it ends.
func (p *parser) lambda(i int) int {
	open := p.skip(i)
	name := ""
	body := p.find(open, "{ ; ,")
	if p.at(body) != "{" || !among(p.at(open), "( { mutable") {
		return open
	}
	if p.at(i-1) == "=" {
		name = p.at(i - 2)
	}
	returns := body
	if arrow := p.find(open, "-> {"); arrow < body {
		returns = arrow + 1
	} else if p.at(p.began) == "function" {
		returns = p.began + 2
	}
	if p.at(open) != "(" || p.has(open, body, "constexpr") {
		return p.skip(body)
	}
	return p.define(name, returns, open, body)
}
