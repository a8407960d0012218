// Package shrink rewrites a WebAssembly module from Go's linker into one that does the same, runs
// faster, and is far smaller once gzipped. What it gives up is the report of a crash: that is a bare trap.
//
// It knows how Go's compiler and runtime lay a module out, and nothing of Stepgrid.
package shrink

import "errors"

var errNotGoWasm = errors.New("the module is not laid out as Go's linker is known to do it")

// Module rewrites a module that still has its functions' names.
//
// The packages whose paths start with one of plainPackages get plain functions, which are much smaller.
// They must all run on one goroutine, which never waits while it is in them: see plain.go.
func Module(wasm []byte, plainPackages ...string) ([]byte, error) {
	m, err := readModule(wasm)
	if err != nil {
		return nil, err
	}
	table, err := readFunctionTable(m.memory)
	if err != nil {
		return nil, err
	}
	if len(table.records) != len(m.functions) {
		return nil, errNotGoWasm
	}
	if err := m.choosePlain(plainPackages); err != nil {
		return nil, err
	}
	for _, f := range m.functions {
		f.code = foldSlots(shortened(f.code))
	}
	messages := m.crashMessages()
	for i, f := range m.functions {
		if err := m.rewrite(f, table.records[i]); err != nil {
			return nil, err
		}
	}
	m.dropUnreached(table)
	m.blankMessages(messages, table)
	if len(plainPackages) > 0 {
		m.addResume()
	}
	columns, err := table.write()
	if err != nil {
		return nil, err
	}
	m.storeAsDifferences(columns)
	return m.encode(), nil
}
