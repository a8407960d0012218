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

	scope    map[string]*variable
	hidden   []hidden
	depth    int  // of statements
	began    int  // the first token of the clause being read
	switched bool // directly in a switch
	context
}

// context is where the parser stands in a function.
type context struct {
	function *function
	loops    int
	heading  bool // in a loop's head
	binding  bool // in a reference's initialiser
	turning  bool // the innermost loop is a while, or the only one: its locals tell one turn from the next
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

// file reads the globals and the functions. It stays out of classes and namespaces.
func (p *parser) file() {
	p.scope = map[string]*variable{}
	p.hidden = nil
	for i := 0; i < len(p.code); {
		templated := p.at(i) == "template"
		if templated {
			i = p.skipAngles(i + 1)
		}
		end, open := p.headEnd(i)
		if p.at(end) == "{" {
			if p.isPlainFunction(i, open, end) {
				p.define(p.at(open-1), i, open, end)
			}
			i = p.skip(end)
			continue
		}
		end = p.find(end, ";")
		if !templated && p.declares(i) && p.at(end) == ";" {
			p.watch(end, p.declaration(i, end, false))
		}
		p.learnType(i, end)
		if !templated {
			p.learnRecord(i, end)
		}
		i = end + 1
	}
}

// headEnd finds the ; or = or body that ends the head of a global declaration, and its last round bracket, or 0.
func (p *parser) headEnd(i int) (end, open int) {
	for end = i; end < len(p.code) && !among(p.at(end), "; ="); end = p.skip(end) {
		if p.at(end) == "{" && (open > 0 || p.has(i, i+2, "namespace extern")) {
			break
		}
		if p.at(end) == "(" {
			open = end
		}
	}
	return end, open
}

// isPlainFunction is false for a method, an operator, and whatever else must stay as it is.
func (p *parser) isPlainFunction(i, open, body int) bool {
	const unusual = ": constexpr consteval operator decltype noexcept alignas __attribute__"
	isNamed := open > 0 && isName(p.at(open-1)) && p.at(open-2) != "::"
	return isNamed && among(p.at(p.skip(open)), "{ ->") && !p.has(i, body, unusual)
}

// define reads a function, given where its result's type, its parameters and its body begin.
func (p *parser) define(name string, returns, open, body int) int {
	defer p.closeScope(len(p.hidden))
	if p.functions[body] == nil {
		p.functions[body] = &function{name: name, result: p.valueType(returns)}
	}
	f := p.functions[body]
	p.named[name] = f
	outer := p.context
	p.context = context{function: f}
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
	call += ")"
	if !f.recursive {
		call = ""
	}
	p.after(body, " stepgrid::Call sg_frame"+call+";")
	p.watch(body, slices.DeleteFunc(owned, func(v *variable) bool { return v.isValue() && !v.text }))
	p.block(body, false)
	p.context = outer
	return p.skip(body)
}

// findRecursion marks the functions that lead back to themselves.
func (p *parser) findRecursion() {
	const furthest = 500 // calls to follow from each, so that the search stays linear
	for i := range p.code {
		f := p.functions[i]
		if f == nil || isMain(f.name) || p.byHand {
			continue
		}
		todo := slices.Clone(f.calls)
		seen := map[*function]bool{}
		for j := 0; j < len(todo) && j < len(f.calls)+furthest && !f.recursive; j++ {
			if next := p.named[todo[j]]; next != nil && !seen[next] {
				seen[next] = true
				f.recursive = next == f
				todo = append(todo, next.calls[:min(len(next.calls), furthest)]...)
			}
		}
		if f.recursive && p.isCalled(f) {
			p.report(f.name)
		}
	}
}
