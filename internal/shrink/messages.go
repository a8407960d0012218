package shrink

import (
	"encoding/binary"
	"slices"
)

// message is where a text lies in memory.
type message struct{ address, length int }

// crashMessages finds the texts that the runtime passes to its functions that print or crash.
func (m *module) crashMessages() (all []message) {
	const callLength = 9 // the instructions that push a return address
	takeMessages := []string{"runtime.throw", "runtime.fatal", "runtime.printstring"}
	for _, f := range m.functions {
		for i, in := range f.code {
			if i < callLength+6 || !slices.Contains(takeMessages, m.callee(in)) {
				continue
			}
			arguments := f.code[i-callLength-6:]
			if storesConstant(arguments, 0) && storesConstant(arguments[3:], 8) {
				all = append(all, message{address: arguments[1].number, length: arguments[4].number})
			}
		}
	}
	return all
}

func storesConstant(code []instruction, slot int) bool {
	return code[0].bytes == getStackPointer && code[1].op == opI64Const && code[2].op == opI64Store && code[2].number == slot
}

// blankMessages zeroes those that nothing points into any more. The linker keeps one copy of equal texts.
func (m *module) blankMessages(messages []message, table *functionTable) {
	pointedAt := make([]bool, len(m.memory))
	note := func(address int) {
		if address >= 0 && address < len(pointedAt) {
			pointedAt[address] = true
		}
	}
	for _, f := range m.functions {
		for _, in := range f.code {
			if in.op == opI64Const || in.op == opI32Const {
				note(in.number)
			}
		}
	}
	for _, data := range table.otherData() {
		for at := 0; at+8 <= len(data); at += 4 {
			note(int(binary.LittleEndian.Uint64(data[at:])))
		}
	}
	for _, text := range messages {
		end := text.address + text.length
		if end <= len(m.memory) && !slices.Contains(pointedAt[text.address:end], true) {
			clear(m.memory[text.address:end])
		}
	}
}
