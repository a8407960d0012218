package shrink

import (
	"encoding/binary"
	"regexp"
	"strings"
)

// A call of one of these functions becomes a trap.
var endsTheProgram = regexp.MustCompile(`^runtime\.(` + strings.Join([]string{
	// A failed check. No program that is shrunk recovers from one.
	`sigpanic$|panicBounds$|panicdivide$|panicshift$`,
	// A crash, and the start of whatever the runtime prints: only a crash or GODEBUG makes it do so.
	`throw$|fatal$|fatalpanic$|preprintpanics$|printlock$`,
	// The execution tracer and the runtime's own debugging, which nothing in a page can turn on.
	`traceLocker\.([A-Z]|emit|eventWriter)|trace(Event)?Writer\.|traceAdvance|traceStack$|traceSyncBatch|traceReadCPU`,
	`__trace(Buf|Map|RegionAlloc|StackTable|StringTable|TypeTable)_\.|dump(Stacks|Types)Rec|makeTraceFrame`,
	`schedtrace|printScavTrace|dumpScanStats|__hexdumper_\.|checkFinalizersAndCleanups|setCheckmark|findGoroutineLeaks`,
	// Several modules in one program, which wasm cannot have.
	`typesEqual`,
}, "|") + `)`)

// dropUnreached empties the functions that nothing leads to any more, now that some calls are traps.
func (m *module) dropUnreached(table *functionTable) {
	reached := map[*function]bool{}
	var reach func(f *function)
	reach = func(f *function) {
		if f == nil || reached[f] || f.traps {
			return
		}
		reached[f] = true
		for _, in := range f.code {
			switch in.op {
			case opCall:
				reach(m.function(in.number))
			case opI64Const, opI32Const:
				reach(m.functionAt(in.number))
			}
		}
	}
	for _, number := range m.exported {
		reach(m.function(number))
	}
	// Data names a function by its address, or in a type's methods by its number. A chance likeness only keeps too much.
	for _, data := range table.otherData() {
		for at := 0; at+4 <= len(data); at += 4 {
			word := int(binary.LittleEndian.Uint32(data[at:]))
			reach(m.functionAt(word))
			reach(m.functionAt(word << pcBits))
		}
	}
	for i, f := range m.functions {
		if !reached[f] {
			f.locals = []byte{0}
			f.code = decoded([]byte{opUnreachable, opEnd})
			table.records[i].forget()
		}
	}
}

// functionAt is the function that a Go program counter lies in, or nil.
func (m *module) functionAt(address int) *function {
	return m.function(address>>pcBits - firstFunction + m.imported)
}
