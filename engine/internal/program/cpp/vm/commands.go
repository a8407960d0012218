package vm

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/console"
)

// runCommands is system. It starts no process, and refuses all but the console's own commands.
func runCommands(m *Machine, a []uint64) uint64 {
	if a[0] == 0 || m.Console == nil {
		return 0
	}
	line := m.Text(m.text(a[0]))
	commands, ok := console.ParseCommands(line)
	if !ok {
		m.fail(unknownCommand, words.Quote(line))
	}
	if m.isRetrying { // a command has waited
		commands = commands[min(m.commandsDone, len(commands)):]
	} else {
		m.commandsDone = 0
	}
	for _, command := range commands {
		if !m.runCommand(command) {
			return a[0]
		}
		m.commandsDone++
		m.isRetrying = false
	}
	return 0
}

// runCommand reports whether it is done, and else waits.
func (m *Machine) runCommand(command console.Command) bool {
	b := &m.Console.Buffers[m.Console.Active]
	switch command.Verb {
	case console.Clears, console.Resizes:
		b.Resize(command.Columns, command.Rows)
		m.Console.Clear(m.Console.Active, m.now())
		b.Home()
	case console.Recolours:
		b.Recolour(command.Colours)
	case console.Pauses:
		return m.pause(command.IsSilent)
	case console.Sleeps:
		if !m.isRetrying {
			m.wait(Wait{Until: m.Clock() + command.Length, retries: true})
			return false
		}
	}
	m.passed += commandTime
	m.Console.Drew(m.Clock())
	m.spend(0)
	return true
}

func (m *Machine) pause(isSilent bool) bool {
	say := func(text string) {
		if !isSilent {
			m.show(m.Console.Active, []byte(m.Console.Encoding.Encode(text)))
		}
	}
	if !m.isRetrying {
		m.Console.CatchUp(m.Script, m.Clock())
		m.Console.Flush()
		say(pressAnyKey.In(m.Source.Language))
	}
	if !m.awaitByte() {
		return false
	}
	m.Console.Flush()
	say("\n")
	return true
}
