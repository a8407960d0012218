package shrink

import (
	"bytes"
	"encoding/binary"
	"slices"
)

const (
	headerLength = 8

	customSection   = 0
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	exportSection   = 7
	startSection    = 8
	elementSection  = 9
	codeSection     = 10
	dataSection     = 11
)

// module is a wasm module, with its code and its data taken apart.
type module struct {
	header    []byte
	sections  []section
	imported  int         // functions, which are numbered before the module's own
	exported  []int       // functions
	functions []*function // its own
	memory    []byte      // as it is when the module starts
}

type section struct {
	id      int
	content []byte
}

type function struct {
	name   string
	locals []byte // as they are declared: a count of groups, and each group's count and type
	code   []instruction
	plain  bool // it is never unwound
	traps  bool // a call of it is a trap instead
}

func readModule(wasm []byte) (*module, error) {
	r := reader{rest: wasm}
	m := &module{header: r.take(headerLength)}
	for len(r.rest) > 0 && !r.failed {
		s := section{id: r.number()}
		s.content = r.take(r.number())
		content := reader{rest: s.content}
		names, isNames := bytes.CutPrefix(s.content, []byte("\x04name\x01"))
		switch {
		case s.id == importSection:
			m.imported = content.number()
		case s.id == exportSection:
			m.exported = content.exportedFunctions()
		case s.id == codeSection:
			m.functions = content.functions()
		case s.id == dataSection:
			m.memory = content.memory()
		case s.id == customSection && isNames:
			m.readNames(&reader{rest: names})
			continue
		}
		r.failed = r.failed || content.failed
		m.sections = append(m.sections, s)
	}
	if r.failed {
		return nil, errNotGoWasm
	}
	return m, nil
}

func (r *reader) exportedFunctions() (numbers []int) {
	const functionKind = 0
	for count := r.number(); count > 0 && !r.failed; count-- {
		r.take(r.number()) // the name
		kind := r.number()
		number := r.number()
		if kind == functionKind {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

func (r *reader) functions() (all []*function) {
	for count := r.number(); count > 0 && !r.failed; count-- {
		all = append(all, r.function(r.number()))
	}
	return all
}

func (r *reader) function(length int) *function {
	body := reader{rest: r.take(length)}
	start := body.rest
	for groups := body.number(); groups > 0 && !body.failed; groups-- {
		body.number()
		body.take(1)
	}
	f := &function{locals: body.since(start)}
	f.code = body.instructions()
	r.failed = r.failed || body.failed
	return f
}

// memory joins the data segments. The linker cuts the data at every run of zeros, into tens
// of thousands of segments whose headers compress far worse than the zeros would.
func (r *reader) memory() (memory []byte) {
	for count := r.number(); count > 0 && !r.failed; count-- {
		r.expect(0, opI32Const)
		address := r.number()
		r.expect(opEnd)
		data := r.take(r.number())
		if r.failed {
			return nil
		}
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	return memory
}

func (m *module) readNames(r *reader) {
	r.number() // their length
	for count := r.number(); count > 0 && !r.failed; count-- {
		f := m.function(r.number())
		name := r.take(r.number())
		if f != nil {
			f.name = string(name)
			f.traps = endsTheProgram.MatchString(f.name)
		}
	}
}

// function is the one that a call's number stands for, or nil if that is imported.
func (m *module) function(number int) *function {
	if i := number - m.imported; i >= 0 && i < len(m.functions) {
		return m.functions[i]
	}
	return nil
}

// callee is the name of the function that an instruction calls, or "".
func (m *module) callee(in instruction) string {
	if in.op != opCall || m.function(in.number) == nil {
		return ""
	}
	return m.function(in.number).name
}

// addTo puts an entry at the end of a section that is a list, and returns its index there.
func (m *module) addTo(id int, entry []byte) int {
	s := &m.sections[slices.IndexFunc(m.sections, func(s section) bool { return s.id == id })]
	r := reader{rest: s.content}
	count := r.number()
	s.content = slices.Concat(unsigned(count+1), r.rest, entry)
	return count
}

// addFunction adds one that takes and gives nothing, and returns its number.
func (m *module) addFunction(locals, code []byte) int {
	const functionType = 0x60
	m.addTo(functionSection, unsigned(m.addTo(typeSection, []byte{functionType, 0, 0})))
	m.functions = append(m.functions, &function{locals: locals, code: decoded(code)})
	return m.imported + len(m.functions) - 1
}

func (m *module) encode() []byte {
	out := bytes.Clone(m.header)
	for _, s := range m.sections {
		switch s.id {
		case codeSection:
			s.content = unsigned(len(m.functions))
			for _, f := range m.functions {
				s.content = appendSized(s.content, slices.Concat(f.locals, encoded(f.code)))
			}
		case dataSection:
			s.content = segments(m.memory)
		}
		out = appendSized(append(out, byte(s.id)), s.content)
	}
	return out
}

// segments is a data section that leaves out only the long runs of zeros.
func segments(memory []byte) []byte {
	gap := make([]byte, 1024)
	var content []byte
	count := 0
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		data, after, _ := bytes.Cut(rest, gap)
		content = append(content, 0) // the memory's index
		content = append(content, constant(opI32Const, len(memory)-len(rest))...)
		content = appendSized(append(content, opEnd), data)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(unsigned(count), content...)
}

func unsigned(n int) []byte { return binary.AppendUvarint(nil, uint64(n)) }

func appendSized(out, content []byte) []byte {
	return append(append(out, unsigned(len(content))...), content...)
}
