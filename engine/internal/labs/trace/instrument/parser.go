package instrument

import (
	"slices"
	"strings"
)

// parser reads C++ twice: first to learn what is worth following, then to write
// additions around its tokens. It takes nothing away and changes no type.
type parser struct {
	code
	types      map[string]form
	macros     map[string]macro
	variables  map[int]*variable // by their names' tokens
	functions  map[int]*function // by their bodies' tokens
	named      map[string]*function
	called     map[string]bool
	candidates []*variable
	traced     []string
	containers []*variable
	byHand     bool // the author has chosen what to follow
	tooDeep    int  // the line where the parser gave up

	writing            bool
	prefixes, suffixes []string

	function                   *function
	scope                      map[string]*variable
	hidden                     []hidden
	depth, loops, began        int
	heading, binding, switched bool // in a loop's head; in a reference's initialiser; directly in a switch
	turning                    bool // the innermost loop is a while, or the only one: its locals tell one turn from the next
}

// hidden is what a name meant before an inner scope declared it.
type hidden struct {
	name  string
	outer *variable
}

type function struct {
	name             string
	calls            []string
	trail            *variable // the vector that tells its calls apart, if no argument does
	result           []string  // the words of its result's type, if that can be shown
	recursive, jumps bool
}

// record is a plain struct. Its fields are told to the helper just after its last token.
type record struct {
	end    int
	fields string
}

// macro is how a #define may be used.
type macro struct {
	arguments, constant bool
	opaque              bool   // it may quote or declare its arguments
	statement           bool   // it holds a statement, or begins one
	last                string // its last token
}

func (p *parser) active() bool {
	return p.writing && (p.function == nil || p.isCalled(p.function))
}

// isCalled is false for a comparator, whose lines would show a sort half done.
func (p *parser) isCalled(f *function) bool { return isMain(f.name) || p.called[f.name] }

const mainNames = "main _tmain wmain"

func isMain(name string) bool { return among(name, mainNames) }

func (p *parser) before(i int, addition string) {
	if p.active() && i < len(p.code) {
		p.prefixes[i] += addition
	}
}

func (p *parser) after(i int, addition string) {
	if p.active() && i < len(p.code) {
		p.suffixes[i] += addition
	}
}

func (p *parser) closeScope(length int) {
	for _, h := range slices.Backward(p.hidden[length:]) {
		p.scope[h.name] = h.outer
	}
	p.hidden = p.hidden[:length]
}

func (p *parser) report(name string) {
	if !slices.Contains(p.traced, name) {
		p.traced = append(p.traced, name)
	}
}

// learnMacro reads a directive, if it is a #define.
func (p *parser) learnMacro(d code) {
	if d.at(1) != "define" || len(d) < 3 {
		return
	}
	name, body := d[2], 3
	m := macro{arguments: d.at(3) == "(" && d[3].start == name.start+len(name.text)}
	if m.arguments {
		body = d.find(4, ")") + 1
	}
	inner := parser{code: d, types: p.types, macros: p.macros}
	f, end := inner.typeAt(body)
	if !m.arguments && end == len(d) && end > body && !among(name.text, numbers) {
		p.types[name.text] = f
	}
	for i := body; i < len(d); i++ {
		used := p.macros[d.at(i)]
		m.statement = m.statement || used.statement || among(d.at(i), "; for while if else do switch case")
		m.opaque = m.opaque || used.opaque || d.at(i) == "#"
	}
	m.opaque = m.arguments && (m.opaque || m.statement || inner.declares(body) && !among(d.at(end), "* & &&"))
	m.last, m.constant = d.at(len(d)-1), !m.arguments && inner.isConstant(body, len(d))
	p.macros[name.text] = m
}

// learnType reads a statement, if it names a type.
func (p *parser) learnType(i, end int) {
	switch f, name := p.typeAt(i + 1); {
	case p.at(i) == "typedef":
		f.unknown = f.unknown || name != end-1
		p.types[p.at(end-1)] = f
	case p.at(i) == "using" && p.at(i+2) == "=":
		f, name = p.typeAt(i + 3)
		f.unknown = f.unknown || name != end
		p.types[p.at(i+1)] = f
	case among(p.at(i), "struct class"):
		p.types[p.at(i+1)] = form{unknown: true}
	}
}

// learnRecord reads a statement, if it defines a struct whose data are a few public values.
func (p *parser) learnRecord(i, end int) {
	const mostFields = 8
	open, name := p.find(i, "{ ;"), p.at(i+1)
	if p.at(i) == "typedef" && name == "struct" && p.skip(open) == end-1 {
		i, name = i+1, p.at(end-1)
	}
	if p.at(i) != "struct" || p.at(open) != "{" || open > i+2 || !isName(name) || p.at(end) != ";" {
		return
	}
	var fields []string
	for i = open + 1; i < p.skip(open)-1; i++ {
		f, next := p.typeAt(i)
		switch stop := p.find(i, "; = ( {"); {
		case p.code[i].directed || p.has(i, stop, "private protected static virtual ~ [ * :"):
			return
		case p.at(i) == ";":
		case p.at(stop) == "(" || p.has(i, stop, "operator"):
			for i = p.skip(p.find(stop, "; {")); among(p.at(i), ", {"); { // those were an initialiser's braces
				i = p.skip(p.find(i, "{"))
			}
			i--
		case !f.isValue() || f.text || f.constant || p.has(i, next, "<"):
			return
		default:
			for i = p.find(i, ";"); next < i; next = p.nextDeclarator(next, i) {
				if !isName(p.at(next)) || !among(p.at(next+1), ", ; = {") {
					return
				}
				fields = append(fields, "sg_it."+p.at(next))
			}
		}
	}
	if len(fields) > 0 && len(fields) <= mostFields && !p.code[i].directed {
		p.types[name] = form{unknown: true, record: &record{end, " inline auto sg_fields(const " + name + "& sg_it) { return sg_pack(" + strings.Join(fields, ", ") + "); }"}}
	}
}

// file reads the globals and the functions. It stays out of classes and namespaces.
func (p *parser) file() {
	p.scope, p.hidden = map[string]*variable{}, nil
	for i := 0; i < len(p.code); {
		templated := p.at(i) == "template"
		if templated {
			i = p.skipAngles(i + 1)
		}
		end, open := i, 0
		for ; end < len(p.code) && !among(p.at(end), "; =") && (p.at(end) != "{" || open == 0 && !p.has(i, i+2, "namespace extern")); end = p.skip(end) {
			if p.at(end) == "(" {
				open = end
			}
		}
		if p.at(end) == "{" {
			if open > 0 && isName(p.at(open-1)) && p.at(open-2) != "::" && among(p.at(p.skip(open)), "{ ->") &&
				!p.has(i, end, ": constexpr consteval operator decltype noexcept alignas __attribute__") {
				p.define(p.at(open-1), i, open, end)
			}
			i = p.skip(end)
			continue
		}
		if end = p.find(end, ";"); !templated && p.declares(i) && p.at(end) == ";" {
			p.watch(end, p.declaration(i, end, false))
		}
		if p.learnType(i, end); !templated {
			p.learnRecord(i, end)
		}
		i = end + 1
	}
}

// define reads a function, given where its result's type, its parameters and its body begin.
func (p *parser) define(name string, returns, open, body int) int {
	defer p.closeScope(len(p.hidden))
	if p.functions[body] == nil {
		p.functions[body] = &function{name: name, result: p.valueType(returns)}
	}
	f, outer := p.functions[body], *p
	p.function, p.named[name], p.loops, p.heading, p.binding, p.turning = f, f, 0, false, false, false
	var owned []*variable
	call := `("` + name + `"`
	for i, end := open+1, p.skip(open)-1; i < end; {
		_, declarator := p.typeAt(i)
		next := p.nextDeclarator(declarator, end)
		owned = append(owned, p.declaration(i, next-1, true)...)
		if v := p.variables[p.declarator(declarator)]; v != nil && v.isValue() && !p.has(i, next, "auto") {
			call += ", " + v.name
		} else if v != nil && i == open+1 && p.has(i, next, "auto") {
			p.named[v.name] = f // a lambda that is handed itself
		} else if v != nil && v.rank == 1 && v.container && !v.unknown && f.trail == nil {
			f.trail = v
		}
		i = next
	}
	if v := f.trail; v != nil && p.scope[v.name] == v && !strings.Contains(call, ",") {
		call += ", sg_items(" + v.name + ")"
	}
	if call += ")"; !f.recursive {
		call = ""
	}
	p.after(body, " stepgrid::Call sg_frame"+call+";")
	p.watch(body, slices.DeleteFunc(owned, func(v *variable) bool { return v.isValue() && !v.text }))
	p.block(body, false)
	p.function, p.loops, p.heading, p.binding, p.turning = outer.function, outer.loops, outer.heading, outer.binding, outer.turning
	return p.skip(body)
}

// valueType is the words of the type at i, if it is that of a plain value.
func (p *parser) valueType(i int) (words []string) {
	f, end := p.typeAt(i)
	if !f.isValue() || among(p.at(end), "* & &&") {
		return nil
	}
	for _, t := range p.code[min(i, len(p.code)):min(end, len(p.code))] {
		if !among(t.text, "static inline") {
			words = append(words, t.text)
		}
	}
	return words
}

// findRecursion marks the functions that lead back to themselves.
func (p *parser) findRecursion() {
	const furthest = 500 // calls to follow from each, so that the search stays linear
	for i := range p.code {
		f := p.functions[i]
		if f == nil || isMain(f.name) || p.byHand {
			continue
		}
		todo, seen := slices.Clone(f.calls), map[*function]bool{}
		for j := 0; j < len(todo) && j < len(f.calls)+furthest && !f.recursive; j++ {
			if next := p.named[todo[j]]; next != nil && !seen[next] {
				seen[next], f.recursive = true, next == f
				todo = append(todo, next.calls[:min(len(next.calls), furthest)]...)
			}
		}
		if f.recursive && p.isCalled(f) {
			p.report(f.name)
		}
	}
}
