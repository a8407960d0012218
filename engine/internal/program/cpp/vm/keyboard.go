package vm

import (
	"bytes"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/console"
)

var forKey = Wait{ForKey: true, Until: console.Never, retries: true}

// awaitByte reports whether a key is there, and else waits. The native must then return its first argument, for its next try.
func (m *Machine) awaitByte() bool {
	m.Console.CatchUp(m.Script, m.Clock())
	if !m.Console.HasByte() {
		m.wait(forKey)
	}
	return !m.Wait.IsSet
}

// askForKey is for a call that does not wait.
func (m *Machine) askForKey() {
	m.Console.CatchUp(m.Script, m.Clock())
	if !m.Console.HasByte() {
		m.Console.Ask(m.Script, m.Clock())
	}
}

func hasKey(m *Machine, _ []uint64) uint64 {
	m.askForKey()
	has := m.Console.HasByte() || !m.Source.IsWindows && reader{&m.files[standardInput], m.disk[0].bytes}.hasMore()
	m.poll(0)
	return truth(has)
}

func takeKey(m *Machine, a []uint64) uint64 {
	if !m.awaitByte() {
		return a[0]
	}
	m.spend(controlTime)
	return uint64(m.Console.TakeByte())
}

func keyState(m *Machine, a []uint64) uint64 {
	const down, pressed = 0x8000, 1
	isDown, isNews := m.Console.State(m.Script, int(a[0]), m.Clock())
	m.poll(a[0])
	return down*truth(isDown) | pressed*truth(isNews)
}

func countEvents(m *Machine, _ []uint64) uint64 {
	if m.Console.CatchUp(m.Script, m.Clock()); len(m.Console.Events()) == 0 {
		m.Console.Ask(m.Script, m.Clock())
	}
	count := len(m.Console.Events())
	m.poll(0)
	return uint64(count)
}

// takeEvent waits for the event at an index, and may drop the first. It gives the bytes of the library's _event.
func takeEvent(m *Machine, a []uint64) uint64 {
	m.Console.CatchUp(m.Script, m.Clock())
	events := m.Console.Events()
	if a[0] >= uint64(len(events)) {
		m.wait(forKey)
		return a[0]
	}
	e := events[a[0]]
	if a[1] != 0 {
		m.Console.DropEvent()
	}
	return uint64(uint16(max(e.Key, 0))) | uint64(e.Virtual)<<16 | truth(e.IsDown)<<32 | truth(e.Key.IsClick())<<40 | uint64(e.X)<<48 | uint64(e.Y)<<56
}

// sleep takes a length, and whether a key ends it.
func sleep(m *Machine, a []uint64) uint64 {
	length := min(max(int64(a[0]), 0), 2*console.LongestGame)
	m.spend(controlTime)
	m.wait(Wait{Until: m.Clock() + max(length-controlTime, 0), ForKey: a[1] != 0})
	return 0
}

// keyNatives are those by which a program reads keys.
var keyNatives = map[string]Native{
	"_has_key":      hasKey,
	"_take_key":     takeKey,
	"_key_state":    keyState,
	"_count_events": countEvents,
	"_take_event":   takeEvent,
	"_unget_key": func(m *Machine, a []uint64) uint64 {
		m.Console.PutBack(byte(a[0]))
		return a[0]
	},
	"_set_input_mode": func(m *Machine, a []uint64) uint64 {
		m.Console.Mode = console.Mode{ByLines: a[0] != 0, Echoes: a[1] != 0, Patience: int64(a[2]), KeepsReturn: a[3] != 0}
		return 0
	},
}

// dropTyped passes over what is left of a typed line, and if asked over the keys too. Any other input is left alone.
func dropTyped(m *Machine, a []uint64) uint64 {
	if m.Console != nil {
		f := &m.files[standardInput]
		if f.at, f.pushed = len(m.disk[f.stored].bytes), 0; a[0] != 0 {
			m.Console.CatchUp(m.Script, m.Clock())
			m.Console.Flush()
		}
	}
	return 0
}

func (r reader) hasMore() bool { return r.pushed > 0 || r.at < len(r.bytes) }

// isStarved reports whether a read has wanted more than has been typed. It is then undone, and made again later.
func (m *Machine) isStarved() bool {
	f := &m.files[standardInput]
	return m.Console != nil && f.wantsMore && f.stored == 0 && m.waitsOn()
}

// waitsOn reports whether a read that finds nothing waits. One with a time limit does so only once.
func (m *Machine) waitsOn() bool {
	patience := m.Console.Mode.Patience
	return patience == console.Never || patience > 0 && !m.isRetrying
}

// typed makes a native that reads a file wait for the keyboard, if that file is a console's standard input.
func typed(read Native) Native {
	return func(m *Machine, a []uint64) uint64 {
		if m.Console == nil {
			return read(m, a)
		}
		for {
			m.files[standardInput].wantsMore = false
			before := m.files[standardInput]
			result := read(m, a)
			if f := &m.files[standardInput]; !f.wantsMore || f.stored != 0 {
				return result
			}
			after := m.files[standardInput]
			m.files[standardInput] = before
			switch {
			case m.typeMore():
			case m.waitsOn():
				mode := m.Console.Mode
				m.wait(Wait{ForKey: true, ForLine: mode.ByLines, Until: min(mode.Patience, console.Never-m.Clock()) + m.Clock(), retries: true})
				return a[0]
			default:
				m.files[standardInput] = after
				m.poll(0)
				return result
			}
		}
	}
}

// typeMore adds to standard input: the next line of the option input, and after its last what the keys type.
func (m *Machine) typeMore() bool {
	var more []byte
	if rest := m.input[m.inputTyped:]; len(rest) > 0 {
		line, _, _ := bytes.Cut(rest, []byte("\n"))
		m.inputTyped = min(m.inputTyped+len(line)+1, len(m.input))
		if more = append(slices.Clip(line), '\n'); m.Console.Mode.Echoes {
			m.show(m.Console.Active, more)
		}
	} else {
		if m.Console.CatchUp(m.Script, m.Clock()); !m.waitsOn() {
			m.askForKey()
		}
		more = []byte(m.Console.Type(m.now()))
	}
	m.replace(0, append(m.disk[0].bytes, more...))
	return len(more) > 0
}
