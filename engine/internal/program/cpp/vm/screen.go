package vm

import (
	"unicode/utf16"

	"github.com/stepgrid/stepgrid/engine/internal/program/console"
)

// A HANDLE is a standard file's number, or else this and a buffer's.
const firstBufferHandle = 16

// bufferOf gives −1 for a handle that is no screen's, on which every call fails, as on Windows.
func (m *Machine) bufferOf(handle uint64) int {
	switch {
	case handle == standardOutput || handle == standardError:
		return 0
	case handle-firstBufferHandle < uint64(len(m.Console.Buffers)):
		return int(handle - firstBufferHandle)
	}
	return -1
}

// onBuffer makes a native whose first argument is a handle. It is given the others.
func onBuffer(do func(m *Machine, buffer int, a []uint64) uint64) Native {
	return func(m *Machine, a []uint64) (result uint64) {
		if buffer := m.bufferOf(a[0]); buffer >= 0 {
			result = do(m, buffer, a[1:])
			m.Console.Drew(m.Clock())
		}
		m.spend(controlTime)
		return result
	}
}

// drawing is onBuffer for a call that cannot fail.
func drawing(do func(m *Machine, b *console.Buffer, a []uint64)) Native {
	return onBuffer(func(m *Machine, buffer int, a []uint64) uint64 {
		do(m, &m.Console.Buffers[buffer], a)
		return 1
	})
}

func (m *Machine) show(buffer int, bytes []byte) {
	m.Console.Write(buffer, bytes, m.now())
	m.passed += int64(len(bytes)) * byteTime
	m.Console.Drew(m.Clock())
	m.spend(printTime)
}

func (m *Machine) wideLetters(pointer uint64, count int) []rune {
	bytes := m.readable(pointer, 2*count)
	units := make([]uint16, len(bytes)/2)
	for i := range units {
		units[i] = uint16(fromBytes(bytes[2*i:][:2]))
	}
	return utf16.Decode(units)
}

// letters reads a text, given its place, its length and whether it is wide.
func (m *Machine) letters(a []uint64) []rune {
	count := int(min(a[1], console.MostColumns*console.MostRows))
	m.passed += int64(count) * cellTime
	if a[2] != 0 {
		return m.wideLetters(a[0], count)
	}
	return []rune(m.Console.Encoding.Decode(m.readable(a[0], count)))
}

func writeToBuffer(m *Machine, buffer int, a []uint64) uint64 {
	if a[2] == 0 {
		m.show(buffer, m.readable(a[0], int(a[1])))
		return 1
	}
	for _, letter := range m.letters(a) {
		m.Console.WriteLetter(buffer, letter, m.now())
	}
	return 1
}

// fillBuffer takes a place, a letter and a count. Spaces over much of the screen are how programs clear it.
func fillBuffer(m *Machine, buffer int, a []uint64) uint64 {
	b := &m.Console.Buffers[buffer]
	x, y, letter := int(a[0]), int(a[1]), rune(a[2])
	first := &b.Screens[0]
	count := int(min(a[3], uint64(first.Columns*first.Height)))
	m.passed += int64(count) * cellTime
	if x == 0 && y == 0 && letter <= ' ' && count >= first.Columns*first.Rows() {
		m.Console.Wipe(buffer, m.now())
		return 1
	}
	letters := make([]rune, count)
	for i := range letters {
		letters[i] = letter
	}
	b.Stamp(x, y, letters, m.now().Step)
	return 1
}

// setCells takes a place, a row of CHAR_INFO, its length, and whether its letters are wide.
func setCells(m *Machine, b *console.Buffer, a []uint64) {
	const cellSize = 4
	cells := m.readable(a[2], cellSize*int(min(a[3], console.MostColumns)))
	m.passed += int64(len(cells)/cellSize) * cellTime
	letterAt := func(i int) rune { return rune(fromBytes(cells[cellSize*i:][:1+min(a[4], 1)])) }
	for i, count := 0, len(cells)/cellSize; i < count; i++ {
		cell := console.Cell{Letter: letterAt(i), Step: m.now().Step, Colours: console.Colours(cells[cellSize*i+2])}
		isWide := false
		switch hasNext := i+1 < count; {
		case cell.Letter < 0x80:
		case a[4] != 0 && (cell.Letter > 0xff || m.Source.HasWideText):
			const leadingHalf = 1 // among the high attributes
			isWide = hasNext && (console.IsAlwaysWide(cell.Letter) || cells[cellSize*i+3]&leadingHalf != 0)
		case m.Console.Encoding == console.CP949 && hasNext:
			cell.Letter, isWide = []rune(console.CP949.Decode([]byte{byte(cell.Letter), byte(letterAt(i + 1))}))[0], true
		default:
			cell.Letter = []rune(console.CP437.Decode([]byte{byte(cell.Letter)}))[0]
		}
		b.Set(int(a[0])+i, int(a[1]), isWide, cell)
		i += int(truth(isWide))
	}
}

// tellOfBuffer gives the cursor's x or y, the columns, the rows, the colours, or whether the cursor shows.
func tellOfBuffer(m *Machine, a []uint64) uint64 {
	b := &m.Console.Buffers[max(m.bufferOf(a[0]), 0)]
	s := &b.Screens[0]
	facts := [...]int{min(s.X, s.Columns-1), s.Y, s.Columns, s.Height, int(b.Pen), int(truth(!b.HidesCursor))}
	return uint64(facts[a[1]%uint64(len(facts))])
}

// readCell takes a place, and whether a wide letter is wanted or else a byte. The colours come above it.
func readCell(m *Machine, a []uint64) uint64 {
	s := &m.Console.Buffers[max(m.bufferOf(a[0]), 0)].Screens[0]
	x, y := int(a[1]), int(a[2])
	start := s.Start(x, y)
	letter := uint64(uint16(max(s.At(start, y).Letter, ' ')))
	if bytes := m.Console.Encoding.Encode(string(rune(letter))); a[3] == 0 {
		letter = uint64(bytes[min(x-start, len(bytes)-1)])
	}
	m.spend(cellTime)
	return letter | uint64(s.At(x, y).Colours)<<16
}

var screenNatives = map[string]Native{
	"_console_place": onBuffer(func(m *Machine, buffer int, a []uint64) uint64 {
		return truth(m.Console.Buffers[buffer].Place(int(a[0]), int(a[1])))
	}),
	"_console_show": onBuffer(func(m *Machine, buffer int, _ []uint64) uint64 {
		m.Console.Show(buffer, m.now())
		return 1
	}),
	"_console_pen":    drawing(func(_ *Machine, b *console.Buffer, a []uint64) { b.Pen = console.Colours(a[0]) }),
	"_console_cursor": drawing(func(_ *Machine, b *console.Buffer, a []uint64) { b.ShowCursor(a[0] != 0) }),
	"_console_resize": drawing(func(_ *Machine, b *console.Buffer, a []uint64) { b.Resize(int(a[0]), int(a[1])) }),
	"_console_stamp": drawing(func(m *Machine, b *console.Buffer, a []uint64) {
		b.Stamp(int(a[0]), int(a[1]), m.letters(a[2:]), m.now().Step)
	}),
	"_console_tint": drawing(func(_ *Machine, b *console.Buffer, a []uint64) {
		b.Tint(int(a[0]), int(a[1]), int(a[3]), console.Colours(a[2]))
	}),
	"_console_add": func(m *Machine, _ []uint64) uint64 {
		if buffer := m.Console.AddBuffer(); buffer >= 0 {
			return uint64(firstBufferHandle + buffer)
		}
		return endOfFile
	},
	"_console_write": onBuffer(writeToBuffer),
	"_console_fill":  onBuffer(fillBuffer),
	"_console_cells": drawing(setCells),
	"_console_fact":  tellOfBuffer,
	"_console_read":  readCell,
	"system":         runCommands,
}
