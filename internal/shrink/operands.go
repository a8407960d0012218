package shrink

// Each operand goes to a stream of those that mean the same. A few are so common that they stay in their
// instruction's shape. The choices and the limits here were found by measuring; any other would be as exact.
const (
	smallConstant = 8       // up to this, an i32 mostly moves the stack pointer for a call
	argumentsEnd  = 48      // the slots below this mostly hold a callee's arguments
	lowestAddress = 1 << 15 // of a constant that is more likely an address than a number
	highestData   = 1 << 24
	closuresAfter = 16 << pcBits // a function's closures follow it, mostly within this
)

const (
	beginIf = "\x04\x40" // if, with no result
	getBase = "\x20\x02" // local.get baseLocal
	extend  = "\xad"     // i64.extend_i32_u
)

// addCode takes the code of the function at an address.
func (s *splitter) addCode(code []instruction, address int) {
	isSlot := slotAccesses(code)
	for i, in := range code {
		switch op := in.op; {
		case in.loads() || in.stores():
			s.addAccess(in, isSlot[i])
		case op == opI32Const:
			s.addConstant32(in, code[:i])
		case op == opI64Const:
			s.addConstant64(in, code[:i], address)
		case op >= opLocalGet && op <= opLocalTee && in.number > baseLocal:
			s.addNumber(in, locals)
		case op == opBr || op == opBrIf:
			s.addNumber(in, branches)
		case op == opCall && !follows(code[:i], beginIf): // one after an if is of "resume"
			s.addNumber(in, calls)
		case op == opBrTable:
			s.addBytes(in.bytes[:1], switches, []byte(in.bytes[1:]))
		case op == opF32Const || op == opF64Const:
			s.addBytes(in.bytes[:1], floats, []byte(in.bytes[1:]))
		default:
			s.add(shape{fixed: in.bytes})
		}
	}
}

// slotAccesses marks the loads and stores whose address is the stack pointer.
func slotAccesses(code []instruction) []bool {
	isSlot := make([]bool, len(code))
	for i, in := range code {
		if in.bytes != getStackPointer {
			continue
		}
		if at := accessOf(code[i+1:]); at >= 0 {
			isSlot[i+1+at] = true
		}
	}
	return isSlot
}

// follows reports whether the last instructions are these.
func follows(before []instruction, last ...string) bool {
	if len(before) < len(last) {
		return false
	}
	for i, in := range before[len(before)-len(last):] {
		if in.bytes != last[i] {
			return false
		}
	}
	return true
}

func (s *splitter) addNumber(in instruction, to stream) {
	s.add(shape{in.bytes[:1], writeNumber, to}, []byte(in.bytes[1:])...)
}

func (s *splitter) addAccess(in instruction, isSlot bool) {
	offset := unsigned(in.number)
	const withAlignment = 2
	isShortest := len(in.bytes) == withAlignment+len(offset)
	if !isShortest || isSlot && in.stores() && in.number == 0 { // that is a return address or a first argument
		s.add(shape{fixed: in.bytes})
		return
	}
	fixed := in.bytes[:withAlignment]
	if in.number%wordLength != 0 || !isAddress(in.number) { // the Worker counts in 31 bits
		s.add(shape{fixed, writeNumber, oddOffsets}, offset...)
		return
	}
	s.add(shape{fixed, writeWords, offsetStream(in, isSlot)}, unsigned(in.number/wordLength)...)
}

func offsetStream(in instruction, isSlot bool) stream {
	switch {
	case isSlot && in.loads():
		return slotLoads
	case isSlot && in.number < argumentsEnd:
		return argumentStores
	case isSlot:
		return slotStores
	case in.loads():
		return loads
	}
	return stores
}

func isDataAddress(n int) bool { return n >= lowestAddress && n < highestData }

func (s *splitter) addConstant32(in instruction, before []instruction) {
	switch {
	case in.number >= 0 && in.number <= smallConstant:
		s.add(shape{fixed: in.bytes})
	case follows(before, getStackPointer):
		s.addNumber(in, frames)
	case isDataAddress(in.number):
		s.addNumber(in, addresses)
	default:
		s.addNumber(in, constants32)
	}
}

func (s *splitter) addConstant64(in instruction, before []instruction, address int) {
	offset := in.number - address
	isOwn := offset >= 0 && offset < closuresAfter && isAddress(in.number)
	switch {
	case isOwn && in.bytes == string(constant(opI64Const, in.number)): // as writeOwnAddress writes it
		s.add(shape{in.bytes[:1], writeOwnAddress, ownAddresses}, unsigned(offset)...)
	case follows(before, setStackPointer, getStackPointer, getBase):
		s.addNumber(in, returnAddresses)
	case follows(before, getStackPointer, extend):
		s.addNumber(in, slotAddresses)
	case in.number == 0:
		s.add(shape{fixed: in.bytes})
	case isDataAddress(in.number):
		s.addNumber(in, addresses)
	default:
		s.addNumber(in, constants64)
	}
}
