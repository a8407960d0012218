package rules

// event is a line of a trace, ready to play.
type event struct {
	value       int
	row, column int32 // a declaration's row says which of its table's it is
	verb        verb
	table       uint8
	endsStep    bool
	bookmarked  bool
	remembered  bool // a return that looks like a memo's answer
}

// events holds them in a quarter of the room: a byte for the verb and its flags, one for the table,
// and then each number in as few bytes as it needs.
type events []byte

const (
	verbBits      = 1<<5 - 1
	endsStepBit   = 1 << 5
	bookmarkBit   = 1 << 6
	rememberedBit = 1 << 7

	moreBit = 1 << 7 // of a number, which has seven bits in each byte
)

func (list *events) add(e event) {
	const longest = 2 + 5 + 5 + 10 // the two first bytes, two 32-bit numbers and a 64-bit one
	head := byte(e.verb)
	if e.bookmarked {
		head |= bookmarkBit
	}
	if e.remembered {
		head |= rememberedBit
	}
	out := append(withRoom(*list, longest), head, e.table)
	signLast := uint(e.value<<1 ^ e.value>>63) // so that a small negative number is short too
	for _, n := range [...]uint{uint(e.row), uint(e.column), signLast} {
		for ; n >= moreBit; n >>= 7 {
			out = append(out, byte(n)|moreBit)
		}
		out = append(out, byte(n))
	}
	*list = out
}

// read fills in the event at an offset, and returns the offset of the next.
func (list events) read(at int, e *event) int {
	head := list[at]
	e.verb = verb(head & verbBits)
	e.table = list[at+1]
	e.endsStep = head&endsStepBit != 0
	e.bookmarked = head&bookmarkBit != 0
	e.remembered = head&rememberedBit != 0
	at += 2
	var numbers [3]uint // as add wrote them
	for i := range numbers {
		for shift, more := 0, true; more; shift += 7 {
			numbers[i] |= uint(list[at]&^moreBit) << shift
			more = list[at]&moreBit != 0
			at++
		}
	}
	e.row, e.column = int32(numbers[0]), int32(numbers[1])
	signLast := numbers[2]
	e.value = int(signLast>>1) ^ -int(signLast&1)
	return at
}
