package instrument

import "strings"

const (
	numbers    = "int long short char bool double float signed unsigned"
	qualifiers = "const static inline register typename struct class enum constexpr extern volatile thread_local"
	containers = "vector stack queue deque priority_queue array list bitset " +
		"map set multimap multiset unordered_map unordered_set"
	mostValues = 8 // plain variables, so that the tables keep their room
)

// variable is a declared name. The first pass learns how it is used.
type variable struct {
	form
	name  string
	title string // it says whose the variable is, where another has its name
	owner *function

	// How it is declared.
	alias   bool // a reference or pointer, which may lead to something watched
	fixed   bool // a constant expression
	loops   int  // around it
	turning bool // where the parser was turning

	// How it is used.
	used    bool
	spelled bool // a string that is taken apart
	changed bool // assigned again and again
	counts  bool // assigned in a loop's head

	kept bool // watched
}

// declarator finds the name that follows a type, or returns -1.
func (p *parser) declarator(i int) int {
	for among(p.at(i), "* & && const") {
		i++
	}
	isBinding := p.at(i) == "[" && among(p.at(p.skip(i)), "= :") && p.has(i-2, i, "auto")
	if isBinding || isName(p.at(i)) && among(p.at(i+1), "= ; , [ ( ) { :") {
		return i
	}
	return -1
}

func (p *parser) declares(i int) bool {
	_, end := p.typeAt(i)
	return end > i && p.declarator(end) >= 0
}

// declaration reads the variables from i up to end. Those that own their value are returned.
func (p *parser) declaration(i, end int, parameter bool) (owned []*variable) {
	f, next := p.typeAt(i)
	for i = next; i < end && p.declarator(i) >= 0; i = p.nextDeclarator(i, end) {
		name := p.declarator(i)
		if p.at(name) == "[" { // a structured binding
			for j := name + 1; j < p.skip(name); j += 2 {
				p.declare(j, form{unknown: true})
			}
			i = p.skip(name)
			if p.function != nil {
				p.expression(i, end)
			}
			break
		}
		own := f
		sized := true
		alias := p.has(i, name, "* & &&")
		for ; i < name; i++ {
			own.rank += strings.Count(p.at(i), "*")
		}
		i++
		for ; p.at(i) == "["; i = p.skip(i) {
			own.rank++
			alias = alias || parameter
			sized = sized && p.isConstant(i+1, p.skip(i)-1)
		}
		isLocal := p.function != nil && !parameter
		tooDeep := own.rank > 2 || own.pile && own.rank > 0
		own.unknown = own.unknown || isLocal && !sized || tooDeep || p.isPrototype(i)
		v := p.declare(name, own)
		stop := p.nextDeclarator(i, end)
		v.alias = alias
		v.fixed = f.constant && !parameter && p.at(i) == "=" && p.isConstant(i+1, stop-1)
		v.changed = v.changed || v.turning && among(p.at(i), "= ( {")
		isContainer := (own.container || own.rank > 0) && p.at(next-1) != "iterator"
		ownsCells := (!alias || p.at(i+1) == "new") && !parameter
		if isContainer && ownsCells && !p.writing && !p.isPrototype(i) {
			p.containers = append(p.containers, v)
		}
		if alias && p.at(next-1) == "auto" && p.at(name-1) == "&" {
			v.unknown = false
		}
		p.binding = alias
		if isLocal {
			p.expression(i, min(stop, end))
		}
		p.binding = false
		if v.kept && isLocal && i == stop-1 {
			p.after(i-1, "{}") // or the trace would begin with what was on the stack
		}
		if !alias && !v.unknown && (p.at(i) != "=" && p.at(i) != "{" || !isDirections(v)) {
			owned = append(owned, v)
		}
	}
	return owned
}

// nextDeclarator is just past the comma that ends a declarator, or past end.
func (p *parser) nextDeclarator(i, end int) int {
	for i < end && p.at(i) != "," {
		if angles := p.skipAngles(i); angles > i && among(p.at(angles), "( { ::") {
			i = angles
		} else {
			i = p.skip(i)
		}
	}
	return min(i, end) + 1
}

// isPrototype tells vector<int> f(int n) from vector<int> v(n), at the bracket.
func (p *parser) isPrototype(i int) bool {
	if p.at(i) != "(" {
		return false
	}
	_, end := p.typeAt(i + 1)
	_, isType := p.types[p.at(end-1)]
	mayBeType := end > i+1 && p.scope[p.at(i+1)] == nil && p.at(end) != "("
	return p.at(i+1) == ")" || mayBeType && (isType || p.at(end-1) == ">" || isName(p.at(end)))
}

// isConstant is false for a length such as that of int a[n], which no template accepts.
func (p *parser) isConstant(from, to int) bool {
	for ; from < to; from++ {
		word := p.at(from)
		isFixed := p.macros[word].constant || p.scope[word] != nil && p.scope[word].fixed
		if isName(word) && !isFixed && !among(word, numbers) {
			return false
		}
	}
	return true
}

func (p *parser) declare(i int, f form) *variable {
	if p.variables[i] == nil {
		p.variables[i] = &variable{form: f, name: p.at(i), owner: p.function, loops: p.loops, turning: p.turning}
	}
	v := p.variables[i]
	p.hidden = append(p.hidden, hidden{v.name, p.scope[v.name]})
	p.scope[v.name] = v
	return v
}
