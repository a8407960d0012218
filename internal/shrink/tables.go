package shrink

import (
	"bytes"
	"encoding/binary"
	"maps"
	"slices"
)

// The runtime's table of functions, as runtime/symtab.go has it.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08" // the version, and wasm's instruction and pointer sizes

	// The header has counts and offsets of 8 bytes.
	functionCountAt = 8
	namesAt         = 32
	valuesAt        = 56
	indexAt         = 64
	headerEnd       = 72

	indexEntryLength = 8 // a function's number, and where its record is
)

// functionTable is what the runtime knows of each function. It is written again with only what the collector
// needs: files, lines, inlining and all of a name but its package serve crash reports alone, and compress badly.
type functionTable struct {
	memory     []byte
	start, end int // of all its parts in memory, up to the end of the records
	names      []byte
	values     []byte // tables of a value for each PC_B
	index      []byte // and then the records
	records    []*record
}

func readFunctionTable(memory []byte) (*functionTable, error) {
	start := bytes.LastIndex(memory, []byte(tableMagic))
	if start < 0 || len(memory) < start+headerEnd {
		return nil, errNotGoWasm
	}
	all := memory[start:]
	header := func(at int) int { return int(binary.LittleEndian.Uint64(all[at:])) }
	t := &functionTable{
		memory: memory,
		start:  start,
		names:  all[header(namesAt):header(valuesAt)], // with the files' tables
		values: all[header(valuesAt):header(indexAt)],
		index:  all[header(indexAt):],
	}
	for i := range header(functionCountAt) {
		at := int(binary.LittleEndian.Uint32(t.index[indexEntryLength*i+4:]))
		r, length := t.readRecord(t.index[at:])
		if r.Number != uint32(firstFunction+i) {
			return nil, errNotGoWasm
		}
		t.records = append(t.records, r)
		t.end = start + header(indexAt) + at + length
	}
	return t, nil
}

// otherData is the rest of memory, in stretches that start at whole words.
func (t *functionTable) otherData() [][]byte {
	after := t.end
	if buckets := t.findBuckets(); buckets >= 0 {
		after = (buckets + t.bucketsLength()) &^ 3
	}
	return [][]byte{t.memory[:t.start], t.memory[after:]}
}

// write puts the table back in its place, with zeros for what it no longer needs. It returns its columns that count up.
func (t *functionTable) write() ([]column, error) {
	t.blankUnusedData()
	names := pool{bytes: []byte{0}}
	values := pool{bytes: []byte{0}}
	var records []byte
	indexStart := len(t.memory) - len(t.index)
	first := int(binary.LittleEndian.Uint32(t.index[4:]))
	for i, r := range t.records {
		binary.LittleEndian.PutUint32(t.index[indexEntryLength*i+4:], uint32(first+len(records)))
		records = r.appendTo(records, &names, &values)
	}
	if !fill(t.names, names.bytes) || !fill(t.values, values.bytes) || !fill(t.memory[indexStart+first:t.end], records) {
		return nil, errNotGoWasm
	}
	count := len(t.records)
	columns := []column{
		{start: indexStart, spacing: indexEntryLength, count: count, rise: 1},
		{start: indexStart + 4, spacing: indexEntryLength, count: count, rise: recordLength},
		{start: indexStart + first, spacing: recordLength, count: count, rise: 1},
	}
	if buckets := t.findBuckets(); buckets >= 0 {
		const spacing = bucketsPerFunction * bucketLength
		for i := range bucketsPerFunction {
			columns = append(columns, column{start: buckets + i*bucketLength, spacing: spacing, count: t.bucketsLength() / spacing, rise: 1})
		}
	}
	return columns, nil
}

// fill reports whether the content fits.
func fill(room, content []byte) bool {
	clear(room)
	return copy(room, content) == len(content)
}

// blankUnusedData zeroes the functions' other data where none needs it. That follows the records, if the runtime has that address.
func (t *functionTable) blankUnusedData() {
	start := (t.end + 7) &^ 7
	if !bytes.Contains(t.memory, binary.LittleEndian.AppendUint64(nil, uint64(start))) {
		return
	}
	isNeeded := map[int]bool{}
	for _, r := range t.records {
		for _, offset := range r.hadData {
			isNeeded[int(offset)] = isNeeded[int(offset)] || slices.Contains(r.data, offset)
		}
	}
	delete(isNeeded, noData)
	offsets := slices.Sorted(maps.Keys(isNeeded))
	for i := 0; i+1 < len(offsets); i++ {
		if !isNeeded[offsets[i]] {
			clear(t.memory[start+offsets[i] : start+offsets[i+1]])
		}
	}
}

// To find the function at an address, the runtime takes an index from that address's bucket, and searches on from there.
const (
	bucketLength       = 20
	bucketsPerFunction = 16
)

func (t *functionTable) bucketsLength() int {
	return (len(t.records) - 1) * bucketsPerFunction * bucketLength
}

// findBuckets is where they start in memory, or −1.
func (t *functionTable) findBuckets() int {
	var firstThree []byte
	for i := range 3 * bucketsPerFunction {
		bucket := make([]byte, bucketLength)
		bucket[0] = byte(i / bucketsPerFunction)
		firstThree = append(firstThree, bucket...)
	}
	at := bytes.Index(t.memory[t.end:], firstThree)
	if at < 0 {
		return -1
	}
	return t.end + at
}

// pool holds each of its entries once.
type pool struct {
	bytes   []byte
	offsets map[string]uint32
}

// add returns where an entry is. An empty one is at 0.
func (p *pool) add(entry []byte) uint32 {
	if p.offsets == nil {
		p.offsets = map[string]uint32{"": 0}
	}
	if _, known := p.offsets[string(entry)]; !known {
		p.offsets[string(entry)] = uint32(len(p.bytes))
		p.bytes = append(p.bytes, entry...)
	}
	return p.offsets[string(entry)]
}
