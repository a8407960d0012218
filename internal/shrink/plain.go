package shrink

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// To switch goroutines, or only to grow a stack, Go unwinds the wasm stack, and a loop at its bottom then calls
// back into the middle of each function. So every call needs a way back in, with its own number, and a loop
// with a call in it cannot be a wasm loop.
//
// A plain function is never unwound. When a callee unwinds, it calls "resume", which runs that loop on the
// spot until the goroutine is back at this call. That is right as long as only one goroutine is ever in plain
// functions, and does not give the thread back to JavaScript while it is. No panic may unwind one either,
// so in a module that has any, a panic is a trap.
//
// Its return addresses then only tell the collector which of its stack maps holds, so they are numbered by those.
const (
	plainPC    = 1 << 15     // from here on, a PC_B is a plain function's; this one is before it has a frame
	plainCalls = plainPC + 1 // plus a stack map's index

	pauseGlobal = 7 // is set when the runtime gives the thread back
)

var (
	// The runtime calls none of these packages, so they may be plain along with a program's own.
	plainLibrary = []string{"bytes.", "cmp.", "maps.", "slices.", "sort.", "strconv.", "strings.", "unicode.", "unicode_"}

	forbidden = regexp.MustCompile(`^(runtime\.(newproc|chansend\d|chanrecv\d|selectgo|block|newcoro|gorecover)|time\.Sleep)$`)

	// The linker writes these signs of a name as underscores.
	signs = regexp.MustCompile(`[^\w.]`)
)

// choosePlain marks the plain functions, and refuses a program that is seen to break their rules.
func (m *module) choosePlain(packages []string) error {
	if len(packages) == 0 {
		return nil
	}
	prefixes := slices.Clone(plainLibrary)
	for _, path := range packages {
		prefixes = append(prefixes, signs.ReplaceAllString(path, "_"))
	}
	for _, f := range m.functions {
		f.plain = slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(f.name, prefix) })
		f.traps = f.traps || f.name == "runtime.gopanic"
		for _, in := range f.code {
			if callee := m.callee(in); f.plain && forbidden.MatchString(callee) {
				return fmt.Errorf("%s calls %s, which plain functions cannot do", f.name, callee)
			}
		}
	}
	return nil
}

// resumeIfTold follows a call in a plain function.
func (m *module) resumeIfTold() []byte {
	resume := m.imported + len(m.functions)
	return slices.Concat([]byte{opIf, noResult}, withIndex(opCall, resume), []byte{opEnd}, []byte(loadStackPointer))
}

// addResume adds the function that resumeIfTold calls. The address to go on at lies just below the stack pointer.
func (m *module) addResume() {
	addressSlot := []byte{opGlobalGet, 0, opI32Const, 8, opI32Sub}
	pc := append(slices.Clone(addressSlot), opI32Load16U, 1, 0)
	number := append(slices.Clone(addressSlot), opI32Load, 0, 2)
	code := slices.Concat(
		[]byte{opLoop, noResult},
		[]byte{opGlobalGet, pauseGlobal, opIf, noResult, opUnreachable, opEnd},
		pc, constant(opI32Const, plainPC), []byte{opI32GeU, opBrIf, 1}, // back in the plain function
		pc, number, []byte{opCallIndirect, 0, 0, opDrop},
		[]byte{opBr, 0, opEnd, opEnd},
	)
	m.addFunction([]byte{0}, code)
}
