package shrink

import "encoding/binary"

// A split module has like bytes together, which gzip packs far better than code in which they alternate.
// web/worker/join.ts puts it together again. It is:
//
//   - splitMagic, and the module's length;
//   - for each opcode, the stream of its operands and how many those are;
//   - the number of streams, the length of each, and then the streams.
//
// Lengths are four bytes, with the lowest first. Operands are as the module has them, in LEB128.
const splitMagic = "\x00asmSPLT"

// The streams.
const (
	opcodes = iota // and the operands that go best beside them
	verbatim
	calls
	constants32
	constants64
	loads
	stores
	branches
	streamCount
)

// opVerbatim is no opcode of wasm. It stands for a length and so many bytes, in the stream verbatim.
const opVerbatim = 0xff

// operandsOf says where an opcode's operands go, and how many it has. Irregular ones go verbatim, with their opcode.
func operandsOf(op byte) (stream, count byte) {
	in := instruction{op: op}
	switch {
	case op == opCall:
		return calls, 1
	case op == opI32Const:
		return constants32, 1
	case op == opI64Const:
		return constants64, 1
	case in.loads():
		return loads, 2
	case in.stores():
		return stores, 2
	case op == opBr || op == opBrIf:
		return branches, 1
	case op >= opBlock && op <= opIf || op >= opLocalGet && op <= opGlobalSet:
		return opcodes, 1
	}
	return opcodes, 0
}

type splitter [streamCount][]byte

func (s *splitter) addVerbatim(bytes []byte) {
	s[opcodes] = append(s[opcodes], opVerbatim)
	s[verbatim] = binary.LittleEndian.AppendUint32(s[verbatim], uint32(len(bytes)))
	s[verbatim] = append(s[verbatim], bytes...)
}

func (s *splitter) add(in instruction) {
	stream, count := operandsOf(in.op)
	if count == 0 && len(in.bytes) > 1 {
		s.addVerbatim([]byte(in.bytes))
		return
	}
	s[opcodes] = append(s[opcodes], in.op)
	s[stream] = append(s[stream], in.bytes[1:]...)
}

// Split rearranges a module for its download.
func Split(wasm []byte) ([]byte, error) {
	const headerLength, codeSection = 8, 10
	r := &reader{rest: wasm}
	r.take(headerLength)
	for !r.failed {
		id := r.take(1)
		length := r.number()
		if r.failed || id[0] == codeSection {
			break
		}
		r.take(length)
	}
	var s splitter
	done := wasm // what no stream has yet starts here
	for functions := r.number(); functions > 0 && !r.failed; functions-- {
		body := &reader{rest: r.take(r.number())}
		for groups := body.number(); groups > 0 && !body.failed; groups-- {
			body.number()
			body.take(1)
		}
		s.addVerbatim(done[:len(done)-len(r.rest)-len(body.rest)])
		for _, in := range body.instructions() {
			s.add(in)
		}
		r.failed = r.failed || body.failed
		done = r.rest
	}
	if r.failed {
		return nil, errNotGoWasm
	}
	s.addVerbatim(done)
	return s.encode(len(wasm)), nil
}

func (s *splitter) encode(length int) []byte {
	out := binary.LittleEndian.AppendUint32([]byte(splitMagic), uint32(length))
	for op := range 256 {
		stream, count := operandsOf(byte(op))
		out = append(out, stream, count)
	}
	out = binary.LittleEndian.AppendUint32(out, streamCount)
	for _, stream := range s {
		out = binary.LittleEndian.AppendUint32(out, uint32(len(stream)))
	}
	for _, stream := range s {
		out = append(out, stream...)
	}
	return out
}
