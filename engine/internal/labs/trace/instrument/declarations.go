package instrument

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

const (
	numbers    = "int long short char bool double float signed unsigned"
	qualifiers = "const static inline register typename struct class enum constexpr extern volatile thread_local"
	containers = "vector stack queue deque priority_queue array list bitset map set multimap multiset unordered_map unordered_set"
	mostValues = 8 // plain variables, so that the tables keep their room
)

// form is what matters of a type.
type form struct {
	rank                          int // dimensions
	pile, text, constant, unknown bool
	container                     bool    // drawn or not
	record                        *record // the struct that it is, or is a pile of
}

func knownTypes() map[string]form {
	types := map[string]form{"vector": {rank: 1}, "stack": {pile: true}, "queue": {pile: true}, "string": {text: true}, "void": {unknown: true}, "auto": {unknown: true}}
	for _, name := range strings.Fields(numbers + " std pair size_t int32_t int64_t uint32_t uint64_t __int64 stepgrid Traced") {
		types[name] = form{}
	}
	return types
}

func (f form) isValue() bool { return !f.unknown && !f.pile && f.rank == 0 }

// variable is a declared name. The first pass learns how it is used.
type variable struct {
	form
	name, title           string // the title says whose it is, where another has its name
	owner                 *function
	alias                 bool // a reference or pointer, which may lead to something watched
	loops                 int  // around its declaration
	turning, fixed        bool // declared where the parser was turning; a constant expression
	used, spelled         bool // mentioned; a string taken apart
	changed, counts, kept bool // assigned again and again; assigned in a loop's head; watched
}

// typeAt reads a type, and returns where it ends: at i, if there is none.
func (p *parser) typeAt(i int) (f form, end int) {
	named := false
	for end = i; ; end++ {
		word := p.at(end)
		if among(word, qualifiers) {
			f.constant = f.constant || among(word, "const constexpr")
			f.unknown = f.unknown || !among(word, "const static inline register")
			continue
		}
		if !among(word, numbers) && (named || !isName(word)) {
			break
		}
		from := end
		for named = true; p.at(p.skipAngles(end+1)) == "::"; {
			end = p.skipAngles(end+1) + 1
		}
		for end = p.skipAngles(end+1) - 1; from <= end; from = p.skip(from) {
			part, known := p.types[p.at(from)]
			if p.at(from) == "[" {
				part, known = form{rank: 1}, true
			}
			if part.record != nil {
				f.record = part.record
				part.unknown = part.unknown && !among(p.at(from-2)+p.at(from-1)+p.at(from+1), "queue<> stack<>")
			}
			f.container = f.container || part.container || among(p.at(from), containers)
			f.rank, f.pile, f.text = f.rank+part.rank, f.pile || part.pile, f.text || part.text
			f.unknown = f.unknown || part.unknown || !known && !among(p.at(from), ":: < > >> ,")
		}
	}
	if !named {
		return f, i
	}
	return f, end
}

// declarator finds the name that follows a type, or returns -1.
func (p *parser) declarator(i int) int {
	for among(p.at(i), "* & && const") {
		i++
	}
	if isName(p.at(i)) && among(p.at(i+1), "= ; , [ ( ) { :") || p.at(i) == "[" && among(p.at(p.skip(i)), "= :") && p.has(i-2, i, "auto") {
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
			if i = p.skip(name); p.function != nil {
				p.expression(i, end)
			}
			break
		}
		own, sized, alias := f, true, p.has(i, name, "* & &&")
		for ; i < name; i++ {
			own.rank += strings.Count(p.at(i), "*")
		}
		for i++; p.at(i) == "["; i = p.skip(i) {
			own.rank, alias, sized = own.rank+1, alias || parameter, sized && p.isConstant(i+1, p.skip(i)-1)
		}
		own.unknown = own.unknown || !sized && p.function != nil && !parameter || own.rank > 2 || own.pile && own.rank > 0 || p.isPrototype(i)
		v, stop := p.declare(name, own), p.nextDeclarator(i, end)
		v.alias, v.fixed = alias, f.constant && !parameter && p.at(i) == "=" && p.isConstant(i+1, stop-1)
		v.changed = v.changed || v.turning && among(p.at(i), "= ( {")
		if (own.container || own.rank > 0) && p.at(next-1) != "iterator" && (!alias || p.at(i+1) == "new") && !parameter && !p.isPrototype(i) && !p.writing {
			p.containers = append(p.containers, v)
		}
		if alias && p.at(next-1) == "auto" && p.at(name-1) == "&" {
			v.unknown = false
		}
		if p.binding = alias; p.function != nil && !parameter {
			p.expression(i, min(stop, end))
		}
		if p.binding = false; v.kept && p.function != nil && !parameter && i == stop-1 {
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
	_, end := p.typeAt(i + 1)
	_, isType := p.types[p.at(end-1)]
	return p.at(i) == "(" && (p.at(i+1) == ")" || end > i+1 && p.scope[p.at(i+1)] == nil && p.at(end) != "(" && (isType || p.at(end-1) == ">" || isName(p.at(end))))
}

// isConstant is false for a length such as that of int a[n], which no template accepts.
func (p *parser) isConstant(from, to int) bool {
	for ; from < to; from++ {
		word := p.at(from)
		if v := p.scope[word]; isName(word) && !p.macros[word].constant && !among(word, numbers) && (v == nil || !v.fixed) {
			return false
		}
	}
	return true
}

// isDirections knows dx and dy, whose reads would bury a search's own.
func isDirections(v *variable) bool {
	name := strings.ToLower(v.name)
	return v.rank > 0 && (among(name, "dx dy dz dr dc di dj") || strings.HasPrefix(name, "dir") || strings.HasPrefix(name, "mov") || strings.HasPrefix(name, "delta"))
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

// watch has the helper follow variables from just after a token.
func (p *parser) watch(i int, variables []*variable) {
	for _, v := range variables {
		if !p.writing {
			p.candidates = append(p.candidates, v)
		}
		if spelled := ""; v.kept {
			if v.spelled && v.rank < 2 {
				spelled = ", stepgrid::Rank<1>()"
			}
			p.after(i, " stepgrid::Watch sg_"+v.name+"_"+strconv.Itoa(i)+`("`+v.title+`", `+v.name+spelled+");")
		}
	}
}

// choose picks the variables to watch, after the first pass.
func (p *parser) choose() {
	values := 0
	var kept []*variable
	// A loop's locals get the room that the others leave.
	for i, v := range slices.Concat(p.candidates, p.candidates) {
		if f := v.owner; (v.loops > 0 && v.isValue() && !v.spelled) == (i < len(p.candidates)) || !v.used || p.byHand || f != nil && (f.recursive || f.jumps || !p.isCalled(f)) {
			continue
		}
		if v.kept = !v.isValue() || v.spelled; !v.kept && v.changed && !v.counts && values < mostValues {
			v.kept, values = true, values+1
		}
		if v.kept {
			kept = append(kept, v)
		}
		if v.record != nil {
			p.suffixes[v.record.end] = v.record.fields
		}
	}
	p.giveTitles(kept)
}

// giveTitles leaves a name that several have to the global, or else to main's.
func (p *parser) giveTitles(kept []*variable) {
	owners := map[string]map[*function]bool{}
	for _, v := range kept {
		if owners[v.name] == nil {
			owners[v.name] = map[*function]bool{}
		}
		owners[v.name][v.owner] = true
	}
	for _, v := range kept {
		v.title = v.fullName()
		if all := owners[v.name]; len(all) == 1 || v.owner != nil && isMain(v.owner.name) && !all[nil] {
			v.title = v.name
		}
		p.report(v.title)
	}
}

func (v *variable) fullName() string {
	if v.owner == nil {
		return v.name
	}
	return cmp.Or(v.owner.name, "lambda") + "::" + v.name
}

// skipped names the containers and the classes that are not watched, unless the author chose.
func (p *parser) skipped() (names []string) {
	if p.byHand {
		return nil
	}
	drawn, told := map[string]bool{}, map[string]bool{}
	for _, v := range p.candidates {
		drawn[v.name] = drawn[v.name] || v.kept
	}
	tell := func(name string) {
		if !told[name] {
			names, told[name] = append(names, name), true
		}
	}
	for _, v := range p.containers {
		if !drawn[v.name] {
			tell(v.name)
		} else if !v.kept {
			tell(v.fullName())
		}
	}
	for i, t := range p.code {
		name := p.at(i + 1)
		defines := among(t.text, "class struct union namespace") && p.at(i-1) != "enum" && isName(name) && among(p.at(i+2), "{ : final")
		if defines && !p.isDrawn(p.types[name].record) {
			tell(t.text + " " + name)
		}
	}
	return names
}

// isDrawn reports whether a stack or queue of a struct is watched.
func (p *parser) isDrawn(r *record) bool {
	return r != nil && strings.Contains(p.suffixes[r.end], r.fields)
}
