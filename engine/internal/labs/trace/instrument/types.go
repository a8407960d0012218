package instrument

import "strings"

// form is what matters of a type.
type form struct {
	rank      int  // dimensions
	pile      bool // a stack or a queue
	text      bool
	constant  bool
	unknown   bool
	container bool    // drawn or not
	record    *record // the struct that it is, or is a pile of
}

func knownTypes() map[string]form {
	types := map[string]form{
		"vector": {rank: 1},
		"stack":  {pile: true},
		"queue":  {pile: true},
		"string": {text: true},
		"void":   {unknown: true},
		"auto":   {unknown: true},
	}
	const otherPlainWords = "std pair size_t int32_t int64_t uint32_t uint64_t __int64 stepgrid Traced"
	for _, name := range strings.Fields(numbers + " " + otherPlainWords) {
		types[name] = form{}
	}
	return types
}

func (f form) isValue() bool { return !f.unknown && !f.pile && f.rank == 0 }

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
		named = true
		for p.at(p.skipAngles(end+1)) == "::" {
			end = p.skipAngles(end+1) + 1
		}
		end = p.skipAngles(end+1) - 1
		for ; from <= end; from = p.skip(from) {
			part, known := p.types[p.at(from)]
			if p.at(from) == "[" {
				part = form{rank: 1}
				known = true
			}
			if part.record != nil {
				f.record = part.record
				part.unknown = part.unknown && !among(p.at(from-2)+p.at(from-1)+p.at(from+1), "queue<> stack<>")
			}
			f.container = f.container || part.container || among(p.at(from), containers)
			f.rank += part.rank
			f.pile = f.pile || part.pile
			f.text = f.text || part.text
			f.unknown = f.unknown || part.unknown || !known && !among(p.at(from), ":: < > >> ,")
		}
	}
	if !named {
		return f, i
	}
	return f, end
}

// record is a plain struct. Its fields are told to the helper just after its last token.
type record struct {
	end    int
	fields string
}

// learnType reads a statement, if it names a type.
func (p *parser) learnType(i, end int) {
	f, name := p.typeAt(i + 1)
	switch {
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
	open := p.find(i, "{ ;")
	name := p.at(i + 1)
	if p.at(i) == "typedef" && name == "struct" && p.skip(open) == end-1 {
		i++
		name = p.at(end - 1)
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
			i = p.skip(p.find(stop, "; {"))
			for among(p.at(i), ", {") { // those were an initialiser's braces
				i = p.skip(p.find(i, "{"))
			}
			i--
		case !f.isValue() || f.text || f.constant || p.has(i, next, "<"):
			return
		default:
			i = p.find(i, ";")
			for ; next < i; next = p.nextDeclarator(next, i) {
				if !isName(p.at(next)) || !among(p.at(next+1), ", ; = {") {
					return
				}
				fields = append(fields, "sg_it."+p.at(next))
			}
		}
	}
	if len(fields) > 0 && len(fields) <= mostFields && !p.code[i].directed {
		packed := "sg_pack(" + strings.Join(fields, ", ") + ")"
		function := " inline auto sg_fields(const " + name + "& sg_it) { return " + packed + "; }"
		p.types[name] = form{unknown: true, record: &record{end: end, fields: function}}
	}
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
