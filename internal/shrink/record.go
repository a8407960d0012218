package shrink

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
)

// recordHead is the runtime's _func. The offsets of its tables and of its other data follow it.
type recordHead struct {
	Number      uint32
	Name        uint32
	ArgsSize    uint32
	DeferReturn uint32
	FrameSizes  uint32
	Files       uint32
	Lines       uint32
	TableCount  uint32
	Unit        uint32
	StartLine   uint32
	Kind        uint8
	Flags       uint8
	_           uint8
	DataCount   uint8
}

// internal/abi/symtab.go numbers a function's tables and data. The others serve crash reports, or the
// preemption by signals that wasm lacks.
const (
	stackMapTable = 1

	argsPointersData   = 0
	localsPointersData = 1
	stackObjectsData   = 2
	openDefersData     = 4

	noData = 1<<32 - 1

	// Every record is written with the same length.
	tableCount   = stackMapTable + 1
	dataCount    = openDefersData + 1
	recordLength = 44 + 4*(tableCount+dataCount)
)

// record is what the collector, and a panic, need to know of one function.
type record struct {
	recordHead
	packageName string // the runtime tells its own goroutines by theirs
	frameSizes  values
	stackMaps   values
	data        []uint32
	hadData     []uint32
	lastPlainPC int
}

func (t *functionTable) readRecord(from []byte) (r *record, length int) {
	r = &record{}
	headLength, _ := binary.Decode(from, binary.LittleEndian, &r.recordHead) // other data follows the last record
	offsets := make([]uint32, int(r.TableCount)+int(r.DataCount))
	offsetsLength, _ := binary.Decode(from[headLength:], binary.LittleEndian, offsets)

	name, _, _ := bytes.Cut(t.names[r.Name:], []byte{0})
	r.packageName = packageOf(string(name))
	r.frameSizes = readValues(t.values, r.FrameSizes)
	if r.TableCount > stackMapTable {
		r.stackMaps = readValues(t.values, offsets[stackMapTable])
	}
	r.hadData = offsets[r.TableCount:]
	for i, offset := range r.hadData {
		if i != argsPointersData && i != localsPointersData && i != stackObjectsData && i != openDefersData {
			offset = noData
		}
		r.data = append(r.data, offset)
	}
	return r, headLength + offsetsLength
}

func packageOf(function string) string {
	name, _, _ := strings.Cut(function, "[")
	folders := strings.LastIndex(name, "/") + 1
	return name[:folders+strings.Index(name[folders:], ".")+1]
}

func (r *record) appendTo(out []byte, names, tables *pool) []byte {
	head := recordHead{
		Number:      r.Number,
		Name:        names.add([]byte(r.packageName + "?\x00")),
		ArgsSize:    r.ArgsSize,
		DeferReturn: r.DeferReturn,
		FrameSizes:  tables.add(r.frameSizes.encode()),
		Kind:        r.Kind,
		Flags:       r.Flags,
		TableCount:  tableCount,
		DataCount:   dataCount,
	}
	tableOffsets := [tableCount]uint32{stackMapTable: tables.add(r.stackMaps.encode())}
	dataOffsets := slices.Repeat([]uint32{noData}, dataCount)
	copy(dataOffsets, r.data)
	out, _ = binary.Append(out, binary.LittleEndian, head) // both have a fixed size
	out, _ = binary.Append(out, binary.LittleEndian, append(tableOffsets[:], dataOffsets...))
	return out
}

// forget empties the record of a function that never runs.
func (r *record) forget() {
	*r = record{recordHead: recordHead{Number: r.Number}, packageName: r.packageName, hadData: r.hadData}
}

// plainPC is what a return address's PC_B becomes in a plain function.
func (r *record) plainPC(pc int) int {
	if pc == 0 {
		return plainPC
	}
	// The runtime looks a stack map up at the call, and not after it.
	plain := plainCalls + max(r.stackMaps.at(pc-1), 0)
	r.lastPlainPC = max(r.lastPlainPC, plain)
	return plain
}

// makePlain gives it the tables for the numbers of plainPC, which many functions then share.
func (r *record) makePlain() {
	const end = 1 << pcBits
	frameSize := 0
	for _, run := range r.frameSizes {
		frameSize = max(frameSize, run.value)
	}
	r.frameSizes = values{{value: 0, until: plainCalls}, {value: frameSize, until: end}}
	if frameSize == 0 {
		r.frameSizes = values{{value: 0, until: end}}
	}
	if r.stackMaps == nil {
		return
	}
	count := 64 // of stack maps: one of a few round numbers
	for plainCalls+count <= r.lastPlainPC {
		count *= 4
	}
	r.stackMaps = nil
	for index := range count {
		r.stackMaps = append(r.stackMaps, run{value: index, until: plainCalls + index})
	}
}

// values is a table that has a value for each PC_B. Neighbouring runs differ in their values.
type values []run

type run struct{ value, until int }

// readValues reads pairs of differences, up to a zero that is not the first. Offset 0 is no table.
func readValues(all []byte, offset uint32) (table values) {
	if offset == 0 {
		return nil
	}
	last := run{value: -1}
	for rest := all[offset:]; table == nil || rest[0] != 0; {
		change, changeLength := binary.Varint(rest)
		span, spanLength := binary.Uvarint(rest[changeLength:])
		rest = rest[changeLength+spanLength:]
		last = run{value: last.value + int(change), until: last.until + int(span)}
		table = append(table, last)
	}
	return table
}

func (v values) encode() (out []byte) {
	if v == nil {
		return nil
	}
	last := run{value: -1}
	for _, next := range v {
		out = binary.AppendVarint(out, int64(next.value-last.value))
		out = binary.AppendUvarint(out, uint64(next.until-last.until))
		last = next
	}
	return append(out, 0)
}

func (v values) at(pc int) int {
	for _, run := range v {
		if pc < run.until {
			return run.value
		}
	}
	return -1
}
