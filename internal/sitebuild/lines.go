package sitebuild

import (
	"bytes"
	"encoding/binary"
)

// The runtime's table of functions, as runtime/symtab.go has had it since Go 1.20.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08" // the version, and wasm's instruction and pointer sizes

	// In the header: counts and offsets of 8 bytes.
	functionCountAt, unitsAt, filesAt, valuesAt, functionsAt, headerEnd = 8, 40, 48, 56, 64, 72

	// In a function's record: fields of 4 bytes.
	frameSizesAt, fileTableAt, lineTableAt, dataCountAt, unitAt, startLineAt, dataAt = 16, 20, 24, 28, 32, 36, 44
)

// BlankLines zeroes the tables that give a crash report its file names and line
// numbers, which compress badly. The report still names its functions. The
// module's data must be one segment. One with a table of another version comes back as it is.
func BlankLines(wasm []byte) []byte {
	start := bytes.LastIndex(wasm, []byte(tableMagic))
	if start < 0 || len(wasm) < start+headerEnd {
		return wasm
	}
	wasm = bytes.Clone(wasm)
	table := wasm[start:]
	header := func(at int) int { return int(binary.LittleEndian.Uint64(table[at:])) }
	values, functions := table[header(valuesAt):header(functionsAt)], table[header(functionsAt):]
	needed := make([]byte, len(values))
	for i := range header(functionCountAt) {
		record := functions[binary.LittleEndian.Uint32(functions[8*i+4:]):]
		field := func(at int) int { return int(binary.LittleEndian.Uint32(record[at:])) }
		copyValues(needed, values, field(frameSizesAt))
		for n := range field(dataCountAt) {
			copyValues(needed, values, field(dataAt+4*n))
		}
		for _, at := range []int{fileTableAt, lineTableAt, unitAt, startLineAt} {
			clear(record[at : at+4])
		}
	}
	copy(values, needed)
	clear(table[header(unitsAt):header(filesAt)])
	clear(table[header(filesAt):header(valuesAt)])
	return wasm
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
