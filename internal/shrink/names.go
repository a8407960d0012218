package shrink

import (
	"bytes"
	"regexp"
)

var (
	// These serve the execution tracer and the scheduler's dumps, which nothing in a page can turn on.
	unused = regexp.MustCompile(`^runtime\.(traceLocker\.([A-Z]|emit|eventWriter)|trace(Event)?Writer\.|` +
		`__trace(Buf|Map|RegionAlloc|StackTable|StringTable|TypeTable)_\.|traceAdvance|traceStack$|traceSyncBatch|traceReadCPU|` +
		`dump(Stacks|Types)Rec|makeTraceFrame|schedtrace|printScavTrace|dumpScanStats|__hexdumper_\.)`)

	// These raise the panic of a failed check. The engine recovers from none, so a trap ends it just as well.
	failedCheck = regexp.MustCompile(`^runtime\.(sigpanic|panicBounds|panicdivide|panicshift)$`)
)

// functionNames has a name for each function after the imported ones.
type functionNames struct {
	imported int
	byIndex  map[int]string
}

// read reports whether a custom section is that of names.
func (n *functionNames) read(section []byte) bool {
	rest, found := bytes.CutPrefix(section, []byte("\x04name\x01"))
	if !found {
		return false
	}
	r := reader{rest: rest}
	r.number()
	n.byIndex = map[int]string{}
	for count := r.number(); count > 0 && !r.failed; count-- {
		index := r.number()
		n.byIndex[index] = string(r.take(r.number()))
	}
	return true
}

func (n *functionNames) neverRuns(body int) bool {
	return unused.MatchString(n.byIndex[n.imported+body])
}

func (n *functionNames) failsACheck(function int) bool {
	return failedCheck.MatchString(n.byIndex[function])
}

// runsDeferred reports whether a recovered panic goes on at a call of this function, which no return address says.
func (n *functionNames) runsDeferred(function int) bool {
	return n.byIndex[function] == "runtime.deferreturn"
}
