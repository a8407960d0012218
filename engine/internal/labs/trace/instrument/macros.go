package instrument

// macro is how a #define may be used.
type macro struct {
	arguments, constant bool
	opaque              bool   // it may quote or declare its arguments
	statement           bool   // it holds a statement, or begins one
	last                string // its last token
}

// learnMacro reads a directive, if it is a #define.
func (p *parser) learnMacro(d code) {
	if d.at(1) != "define" || len(d) < 3 {
		return
	}
	name := d[2]
	body := 3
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
	m.last = d.at(len(d) - 1)
	m.constant = !m.arguments && inner.isConstant(body, len(d))
	p.macros[name.text] = m
}
