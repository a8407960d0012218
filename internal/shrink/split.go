package shrink

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// A split module has like bytes together, which gzip packs far better than code in which they alternate.
// It is a row of tokens. Each names a template, which is the steps that write one instruction or several,
// and those take the operands from streams. web/worker/join.ts runs them. The file is:
//
//   - splitMagic, and the module's length;
//   - the number of streams, and the length of each;
//   - the streams.
//
// Those numbers are four bytes, with the lowest first. Numbers in the streams are in LEB128.
const splitMagic = "\x00asmSPLT"

type stream byte

const (
	templates stream = iota // each step is its argument and its action
	tokens                  // each is the sum of its bytes, up to one that is less than tokenGoesOn
	declarations
	locals
	branches
	switches
	calls
	returnAddresses
	ownAddresses
	addresses
	constants32
	constants64
	floats
	frames
	slotAddresses
	slotLoads
	slotStores
	argumentStores
	loads
	stores
	oddOffsets
	sections
	streamCount
)

const tokenGoesOn = 0xff

// An action is what a step writes. Most read from the stream that is the step's argument.
type action byte

const (
	writeByte       action = iota // the argument itself
	writeNumber                   // a number, as it is
	writeWords                    // a number, times wordLength
	writeOwnAddress               // a number, plus the address of the function that is being written
	writeBytes                    // so many bytes as the number before them says
	writeCount                    // the numbers from one number up to, but without, the next
	beginBody
	endBody // puts the body's length before it
	endTemplate
)

const wordLength = 8

type step struct {
	action   action
	argument byte
}

// A shape is an instruction without its operand: fixed bytes, and then an action on a stream, unless that is writeByte.
type shape struct {
	fixed  string
	action action
	stream stream
}

func (s shape) template() (steps []step) {
	for _, b := range []byte(s.fixed) {
		steps = append(steps, step{writeByte, b})
	}
	if s.action != writeByte {
		steps = append(steps, step{s.action, byte(s.stream)})
	}
	return steps
}

type splitter struct {
	text
	tokenOf map[shape]token
	streams [streamCount][]byte
}

// Split rearranges a module for its download.
func Split(wasm []byte) ([]byte, error) {
	s := splitter{tokenOf: map[shape]token{}}
	r := &reader{rest: wasm}
	s.addBytes("", sections, r.take(headerLength))
	hasData := false
	for len(r.rest) > 0 && !r.failed {
		start := r.rest
		id := r.number()
		length := r.number()
		s.addBytes("", sections, r.since(start))
		content := &reader{rest: r.take(length)}
		switch id {
		case elementSection:
			s.addElements(content)
		case codeSection:
			s.addFunctions(content)
		case dataSection:
			hasData = true
		}
		s.addBytes("", sections, content.rest)
		r.failed = r.failed || content.failed
	}
	if r.failed || !hasData {
		return nil, errNotGoWasm
	}
	s.addMacros()
	return s.encode(len(wasm)), nil
}

func (s *splitter) add(next shape, operand ...byte) {
	t, known := s.tokenOf[next]
	if !known {
		t = s.define(next.template())
		s.tokenOf[next] = t
	}
	s.tokens = append(s.tokens, t)
	s.streams[next.stream] = append(s.streams[next.stream], operand...)
}

func (s *splitter) addBytes(fixed string, to stream, content []byte) {
	s.add(shape{fixed, writeBytes, to}, appendSized(nil, content)...)
}

// addElements takes the table of functions, which lists them all in their order.
func (s *splitter) addElements(r *reader) {
	start := r.rest
	r.expect(1, 0, opI32Const)
	r.number() // where in the table they start
	r.expect(opEnd)
	count := r.number()
	s.addBytes("", sections, r.since(start))
	first := (&reader{rest: r.rest}).number()
	for i := 0; i < count && !r.failed; i++ {
		r.expect(unsigned(first + i)...)
	}
	s.add(shape{action: writeCount, stream: sections}, slices.Concat(unsigned(first), unsigned(first+count))...)
}

func (s *splitter) addFunctions(r *reader) {
	start := r.rest
	count := r.number()
	s.addBytes("", sections, r.since(start))
	for i := 0; i < count && !r.failed; i++ {
		start = r.rest
		length := r.number()
		isShortest := bytes.Equal(r.since(start), unsigned(length)) // as endBody writes it
		f := r.function(length)
		r.failed = r.failed || !isShortest
		if r.failed {
			return
		}
		s.add(shape{action: beginBody})
		s.addBytes("", declarations, f.locals)
		s.addCode(f.code, (firstFunction+i)<<pcBits)
		s.add(shape{action: endBody})
	}
}

func (s *splitter) encode(length int) []byte {
	s.sortByUse()
	for _, template := range s.templates {
		for _, next := range template {
			s.streams[templates] = append(s.streams[templates], next.argument, byte(next.action))
		}
		s.streams[templates] = append(s.streams[templates], 0, byte(endTemplate))
	}
	for _, t := range s.tokens {
		for ; t >= tokenGoesOn; t -= tokenGoesOn {
			s.streams[tokens] = append(s.streams[tokens], tokenGoesOn)
		}
		s.streams[tokens] = append(s.streams[tokens], byte(t))
	}
	out := binary.LittleEndian.AppendUint32([]byte(splitMagic), uint32(length))
	out = binary.LittleEndian.AppendUint32(out, uint32(streamCount))
	for _, content := range s.streams {
		out = binary.LittleEndian.AppendUint32(out, uint32(len(content)))
	}
	return append(out, slices.Concat(s.streams[:]...)...)
}
