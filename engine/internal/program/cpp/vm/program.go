// Package vm runs a compiled program, and can reach nothing outside itself.
//
// It is a register machine with a stack of its own. Its parts are:
//   - the registers of each open call, which hold the numbers and pointers whose address is never taken;
//   - memory, in blocks. A pointer is a block's tag and an offset, so every access is checked;
//   - files, all of them in memory, with standard input and output among them;
//   - natives, the few functions of the library that are written in Go.
//
// All its state is plain data, so it can be saved and restored. Time is virtual and nothing is left to chance,
// so running again from a saved state always does the same.
package vm

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// Op is an instruction's operation. A, B and C are registers, and K and L are numbers.
type Op uint16

// Moving numbers. A register holds an integer extended to 64 bits, and a float or a double as a double.
const (
	Move     Op = iota // A = B
	Constant           // A = L<<32 | K
	Nop
	Note // for the watcher, about the note K
)

// Arithmetic: A = B op C, or B op K. The signed kinds warn as they overflow.
const (
	AddInt Op = iota + Note + 1
	AddIntK
	SubtractInt
	MultiplyInt
	DivideInt
	RemainderInt
	AddLong
	SubtractLong
	MultiplyLong
	DivideLong
	RemainderLong
	Add
	AddK
	Subtract
	Multiply
	DivideUnsigned
	RemainderUnsigned
	And
	Or
	Xor
	ShiftLeft // of K bits in all
	ShiftRight
	ShiftRightUnsigned
	AddFloat
	SubtractFloat
	MultiplyFloat
	DivideFloat
	Equal
	NotEqual
	Less
	LessEqual
	LessUnsigned
	LessEqualUnsigned
	EqualFloat
	LessFloat
	LessEqualFloat
)

// Conversions: A = B.
const (
	ExtendSigned   Op = iota + LessEqualFloat + 1 // from 64 − K bits
	ExtendUnsigned                                // the same
	IsZero
	IsNotZero
	ToSingle
	LongToDouble
	ToFloat   // from the Kind K to the Kind L
	FromFloat // to the Kind K
)

// Memory. The address is B + C×L + K.
const (
	LoadInt8 Op = iota + FromFloat + 1
	LoadUint8
	LoadInt16
	LoadUint16
	LoadInt32
	LoadUint32
	Load64
	Store8
	Store16
	Store32
	Store64
	LoadGlobalInt32 // all of the block K
	LoadGlobal64
	FromSingleBits // A = the float whose bits are B
	ToSingleBits
	Index    // A = B + C×L + K
	Element  // A = B + C×L, if C is below K
	Outside  // A = B if C is below the register K, and else a pointer that is outside
	Copy     // K bytes to A from B
	Clear    // K bytes at A
	Allocate // A = a block of K bytes, for the Local L; C says that it is unset
	Vary     // the same, of B bytes
	Release  // the block A
	CheckSet // warns unless A is true
)

// Control. A jump goes to K.
const (
	Jump Op = iota + CheckSet + 1
	JumpIfZero
	JumpIfNotZero
	JumpEqual // if A op B
	JumpNotEqual
	JumpLess
	JumpLessEqual
	JumpLessUnsigned
	JumpLessEqualUnsigned
	JumpEqualL // if A op L
	JumpNotEqualL
	JumpLessL
	JumpGreaterEqualL
	JumpUnlessCaught // as the type L
	Call             // the function L, at K, whose registers start at A; B is 1 if it is recursive, and C if its result is not used
	CallPointer      // the function B
	CallVirtual      // the slot K of the class in B
	CallNative       // the native K
	Return           // A
	NoResult         // the end of a function that should have returned something
	Step             // a step ends
	Tick             // a loop of the library turns
	Throw            // the object A, of the type K, whose destructor is B; for a negative K, the one that was caught
	Resume           // unwinding goes on in the caller
)

// HasTarget reports whether K is a place in the code.
func (op Op) HasTarget() bool { return op >= Jump && op <= Call }

// Instruction is one of a program's.
type Instruction struct {
	Op      Op
	A, B, C uint16
	K, L    int32
}

// MaxRegisters is how many a call can have.
const MaxRegisters = 1 << 16

// Site says where an instruction comes from.
type Site struct {
	Span      token.Span // the author's tokens; none in a function of the library
	Landing   int32      // where an exception goes first; 0 for the caller
	Handler   int32      // the innermost Try round it, from 1
	IsLibrary bool       // it is the library's, though it may have been compiled into the author's function
	IsQuiet   bool
	IsItem    bool // it reaches v[i], where a null pointer means that the vector is empty
}

// Try lists what a try statement catches. A nil type stands for any.
type Try struct {
	Types []*tree.Type
	Outer int32
}

// Function is a compiled one.
type Function struct {
	*tree.Function
	Entry     int32 // in the watched code
	Registers int

	IsRecursive bool // it is the author's, and can reach itself
}

// Static is a block that is there from the start: a global or a string literal.
type Static struct {
	Variable *tree.Variable
	Type     int32
	Text     string
}

// Local is what a call can allocate.
type Local struct {
	Variable *tree.Variable // nil for the block of a call's temporaries
	Type     int32
}

// Program is never changed once it has been linked.
type Program struct {
	Source    *tree.Program
	Watched   []Instruction // with Notes, and what only those need
	IsExtra   []bool        // for each of those, whether the fast code leaves it out
	Sites     []Site
	Functions []Function // the first starts the program
	Statics   []Static
	Locals    []Local
	Types     []*tree.Type // the first is nil
	Tries     []Try
	Tables    map[int32][]int32 // by a class's type, the function for each slot
	Natives   []Native

	IsConsole    bool // it moves the cursor, sets colours, sleeps or reads keys
	ReadsInput   bool // it may read standard input
	ReadsKeys    bool // other than as typed lines
	AsksKeyState bool // and can tell a key that is held

	fast      []Instruction
	toFast    []int32
	toWatched []int32
}

// Link makes the fast code, which has the same registers as the watched. So a run can change from one to the other.
func (p *Program) Link() {
	p.markRecursive()
	p.toFast = make([]int32, len(p.Watched)+1)
	for pc := range p.Watched {
		in := &p.Watched[pc]
		if in.Op == Call {
			in.K, in.B = p.Functions[in.L].Entry, uint16(truth(p.Functions[in.L].IsRecursive))
		}
		p.toFast[pc] = int32(len(p.fast))
		if !p.IsExtra[pc] && in.Op != Nop {
			p.fast = append(p.fast, *in)
			p.toWatched = append(p.toWatched, int32(pc))
		}
	}
	for i := range p.fast {
		if in := &p.fast[i]; in.Op.HasTarget() {
			in.K = p.toFast[in.K]
		}
	}
}

// Spell writes some of the program's tokens for a message.
func (p *Program) Spell(span token.Span) string {
	const mostTokens, longest = 60, 48
	return text.Printable(text.Shorten(token.Spell(p.Source.Tokens[span.From:min(span.To, span.From+mostTokens)]), longest))
}

// Text is what some of the program's bytes stand for.
func (p *Program) Text(bytes []byte) string { return p.Source.Encoding.Decode(bytes) }

// Line is that on which some tokens start, or 0 for none.
func (p *Program) Line(span token.Span) int {
	if span.To == 0 {
		return 0
	}
	return int(p.Source.Tokens[span.From].Line)
}
