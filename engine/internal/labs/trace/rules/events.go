package rules

// event is a line of a trace, ready to play.
type event struct {
	target     int // an object's Block, or the depth of a frame as a number from 0 down
	key, value int // packed; a sequence's key is its index, and a grid's is its row
	inner      int // the packed key within what the cell holds, if hasInner
	verb       verb
	flags
}

type flags uint8

const (
	endsStep flags = 1 << iota
	bookmarked
	remembered // a return that is a memo's answer
	hasInner
)

func (f flags) has(flag flags) bool { return f&flag != 0 }

// events holds them in a fifth of the room: a byte for the verb, one for its flags,
// and then each number in as few bytes as it needs.
type events []byte

const moreBit = 1 << 7 // of a number, which has seven bits in each byte

func (list *events) add(e event) {
	const longest = 2 + 4*10
	out := append(withRoom(*list, longest), byte(e.verb), byte(e.flags))
	for _, signed := range [...]int{e.target, e.key, e.inner, e.value} {
		n := uint(signed<<1 ^ signed>>63) // the sign goes last, so that a small negative number is short too
		for ; n >= moreBit; n >>= 7 {
			out = append(out, byte(n)|moreBit)
		}
		out = append(out, byte(n))
	}
	*list = out
}

// read fills in the event at an offset, and returns the offset of the next.
func (list events) read(at int, e *event) int {
	e.verb = verb(list[at])
	e.flags = flags(list[at+1])
	at += 2
	var numbers [4]int // as add wrote them
	for i := range numbers {
		n := uint(0)
		for shift, more := 0, true; more; shift += 7 {
			n |= uint(list[at]&^moreBit) << shift
			more = list[at]&moreBit != 0
			at++
		}
		numbers[i] = int(n>>1) ^ -int(n&1)
	}
	e.target, e.key, e.inner, e.value = numbers[0], numbers[1], numbers[2], numbers[3]
	return at
}

// setEndsStep changes whether the event at an offset ends a step.
func (list events) setEndsStep(at int, ends bool) {
	list[at+1] &^= byte(endsStep)
	if ends {
		list[at+1] |= byte(endsStep)
	}
}
