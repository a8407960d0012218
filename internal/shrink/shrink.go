// Package shrink rewrites a WebAssembly module from Go's linker into one that does the same, and is
// far smaller once gzipped. What it gives up is the detail of a crash report.
package shrink

import (
	"bytes"
	"encoding/binary"
	"errors"
)

const (
	headerLength                                           = 8
	customSection, importSection, codeSection, dataSection = 0, 2, 10, 11
)

var errNotGoWasm = errors.New("the engine is not laid out as Go's linker is known to do it")

type section struct {
	id      int
	content []byte
}

// Module takes one that still has its functions' names.
func Module(wasm []byte) ([]byte, error) {
	r := reader{rest: wasm}
	out := bytes.Clone(r.take(headerLength))
	var sections []section
	var names functionNames
	for len(r.rest) > 0 && !r.failed {
		s := section{r.number(), r.take(r.number())}
		if s.id == importSection {
			names.imported = (&reader{rest: s.content}).number()
		}
		if s.id != customSection || !names.read(s.content) {
			sections = append(sections, s)
		}
	}
	for _, s := range sections {
		switch s.id {
		case codeSection:
			s.content = rewriteCode(s.content, &names)
		case dataSection:
			s.content = rewriteData(s.content)
		}
		r.failed = r.failed || s.content == nil
		out = append(binary.AppendUvarint(append(out, byte(s.id)), uint64(len(s.content))), s.content...)
	}
	if r.failed {
		return nil, errNotGoWasm
	}
	return out, nil
}

func rewriteCode(section []byte, names *functionNames) []byte {
	r := reader{rest: section}
	count := r.number()
	out := binary.AppendUvarint(nil, uint64(count))
	for i := 0; i < count && !r.failed; i++ {
		body := r.take(r.number())
		if names.neverRuns(i) {
			body = []byte{0, opUnreachable, opEnd}
		} else {
			body = straightened(body, names)
		}
		out = append(binary.AppendUvarint(out, uint64(len(body))), body...)
	}
	if r.failed {
		return nil
	}
	return out
}

// rewriteData makes one segment of them all. The linker cuts the data at every run of zeros, into tens
// of thousands of segments whose headers compress far worse than the zeros would.
func rewriteData(section []byte) []byte {
	r := reader{rest: section}
	var memory []byte
	for range r.number() {
		kind, opcode, address, closing := r.number(), r.number(), r.number(), r.number()
		data := r.take(r.number())
		if r.failed || kind != 0 || opcode != opI32Const || closing != opEnd {
			return nil
		}
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	blankTables(memory)
	return append(binary.AppendUvarint([]byte{1, 0, opI32Const, 0, opEnd}, uint64(len(memory))), memory...)
}

type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) number() int {
	n, length := binary.Uvarint(r.rest)
	r.failed = r.failed || length <= 0
	r.take(max(length, 0))
	return int(n)
}

func (r *reader) take(n int) []byte {
	if r.failed = r.failed || n < 0 || n > len(r.rest); r.failed {
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}
