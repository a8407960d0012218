package shrink

import (
	"bytes"
	"encoding/binary"
	"maps"
	"slices"
	"strings"
)

// The runtime's table of functions, as runtime/symtab.go has had it since Go 1.20.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08" // the version, and wasm's instruction and pointer sizes

	absent = 1<<32 - 1

	// In the header: counts and offsets of 8 bytes.
	functionCountAt, namesAt, unitsAt, filesAt, valuesAt, functionsAt, headerEnd = 8, 32, 40, 48, 56, 64, 72

	// In a function's record: fields of 4 bytes, and then the offsets of its tables and of its other data.
	nameAt, frameSizesAt, fileTableAt, lineTableAt, tableCountAt, unitAt, startLineAt, dataCountAt, tablesAt = 4, 16, 20, 24, 28, 32, 36, 43, 44
)

// Only crash reports read these tables and data of a function, or the preemption by signals that wasm lacks.
// internal/abi/symtab.go numbers them.
var (
	spareTables = []int{0, 2, 3} // unsafe points, inlining, live arguments
	spareData   = []int{3, 5, 6} // inlining, arguments, live arguments
)

// blankTables zeroes what only a crash report needs, which compresses badly: files, lines, inlining, arguments,
// and all of a function's name but its package. It leaves a table of another version as it is.
func blankTables(memory []byte) {
	start := bytes.LastIndex(memory, []byte(tableMagic))
	if start < 0 || len(memory) < start+headerEnd {
		return
	}
	table := memory[start:]
	header := func(at int) int { return int(binary.LittleEndian.Uint64(table[at:])) }
	names := table[header(namesAt):header(unitsAt)]
	values, functions := table[header(valuesAt):header(functionsAt)], table[header(functionsAt):]
	packages, needed := packageNames{offsets: map[string]int{}, text: []byte{0}}, make([]byte, len(values))
	isNeeded, end := map[int]bool{}, 0 // the functions' other data, by offset; and where their records end
	for i := range header(functionCountAt) {
		record := functions[binary.LittleEndian.Uint32(functions[8*i+4:]):]
		field := func(at int) int { return int(binary.LittleEndian.Uint32(record[at:])) }
		set := func(at, n int) { binary.LittleEndian.PutUint32(record[at:], uint32(n)) }
		set(nameAt, packages.offsetFor(names[field(nameAt):]))
		copyValues(needed, values, field(frameSizesAt))
		tables := field(tableCountAt)
		for n := range tables {
			if slices.Contains(spareTables, n) {
				set(tablesAt+4*n, 0)
			}
			copyValues(needed, values, field(tablesAt+4*n))
		}
		for n := range int(record[dataCountAt]) {
			at, isSpare := tablesAt+4*(tables+n), slices.Contains(spareData, n)
			if isNeeded[field(at)] = isNeeded[field(at)] || !isSpare; isSpare {
				set(at, absent)
			}
		}
		end = len(memory) - len(record) + tablesAt + 4*(tables+int(record[dataCountAt]))
		for _, at := range []int{fileTableAt, lineTableAt, unitAt, startLineAt} {
			set(at, 0)
		}
	}
	copy(values, needed)
	clear(table[header(namesAt):header(valuesAt)])
	copy(names, packages.text)
	delete(isNeeded, absent)
	blankData(memory, end, isNeeded)
}

// blankData zeroes the functions' other data where none needs it. That follows their records, if the runtime has its address.
func blankData(memory []byte, afterRecords int, isNeeded map[int]bool) {
	start := (afterRecords + 7) &^ 7
	if !bytes.Contains(memory, binary.LittleEndian.AppendUint64(nil, uint64(start))) {
		return
	}
	offsets := slices.Sorted(maps.Keys(isNeeded))
	for i := 0; i+1 < len(offsets); i++ {
		if !isNeeded[offsets[i]] {
			clear(memory[start+offsets[i] : start+offsets[i+1]])
		}
	}
}

// packageNames is a table of names in which each package stands once. The runtime tells its own goroutines by theirs.
type packageNames struct {
	offsets map[string]int
	text    []byte
}

func (p *packageNames) offsetFor(function []byte) int {
	name, _, _ := strings.Cut(string(function[:bytes.IndexByte(function, 0)]), "[")
	folders := strings.LastIndex(name, "/") + 1
	name = name[:folders+strings.Index(name[folders:], ".")+1] + "?"
	if _, known := p.offsets[name]; !known {
		p.offsets[name], p.text = len(p.text), append(append(p.text, name...), 0)
	}
	return p.offsets[name]
}

// copyValues copies one table: pairs of varints, up to a zero that is not the first. Offset 0 is no table.
func copyValues(to, from []byte, offset int) {
	if offset == 0 {
		return
	}
	end := offset
	for end == offset || from[end] != 0 {
		for range 2 {
			_, length := binary.Uvarint(from[end:])
			end += length
		}
	}
	copy(to[offset:], from[offset:end])
}
