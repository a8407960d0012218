package shrink

import (
	"encoding/binary"
	"slices"
)

// A column is evenly spaced 32-bit numbers in memory that mostly rise by the same amount. Gzip finds nothing to repeat
// in those, so the module holds only how far each is off, which is mostly zero, and adds them up as it starts.
type column struct{ start, spacing, count, rise int }

func (c column) end() int { return c.start + c.spacing*c.count }

func (m *module) storeAsDifferences(columns []column) {
	var code []byte
	for _, c := range columns {
		for at := c.end() - c.spacing; at > c.start; at -= c.spacing {
			difference := binary.LittleEndian.Uint32(m.memory[at:]) - binary.LittleEndian.Uint32(m.memory[at-c.spacing:])
			binary.LittleEndian.PutUint32(m.memory[at:], difference-uint32(c.rise))
		}
		code = append(code, c.addingUp()...)
	}
	number := m.addFunction([]byte{1, 1, typeI32}, append(code, opEnd))
	beforeElements := slices.IndexFunc(m.sections, func(s section) bool { return s.id == elementSection })
	m.sections = slices.Insert(m.sections, beforeElements, section{id: startSection, content: unsigned(number)})
}

// addingUp is a loop that adds each number, and the rise, to the next. Local 0 is its address.
func (c column) addingUp() []byte {
	const wordAligned = 2
	address := []byte{opLocalGet, 0}
	atNext := append([]byte{wordAligned}, unsigned(c.spacing)...)
	return slices.Concat(
		constant(opI32Const, c.start), []byte{opLocalSet, 0},
		[]byte{opLoop, noResult},
		address,
		address, []byte{opI32Load, wordAligned, 0},
		address, []byte{opI32Load}, atNext,
		[]byte{opI32Add}, constant(opI32Const, c.rise), []byte{opI32Add},
		[]byte{opI32Store}, atNext,
		address, constant(opI32Const, c.spacing), []byte{opI32Add, opLocalTee, 0},
		constant(opI32Const, c.end()-c.spacing), []byte{opI32LtU, opBrIf, 0},
		[]byte{opEnd},
	)
}
