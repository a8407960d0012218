package vm

import (
	"math"
	"math/bits"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/numbers"
)

// Native is a function that the library declares without a body. It is given the registers from its first argument on.
type Native func(m *Machine, a []uint64) uint64

// FindNative gives nil for a name that is none.
func FindNative(name string) Native {
	if f := numbers.Function(name); f != nil {
		return func(m *Machine, a []uint64) uint64 {
			m.workLeft -= 4
			return math.Float64bits(f(float(a[0]), float(a[1])))
		}
	}
	for _, table := range [...]map[string]Native{memoryNatives, fileNatives, streamNatives, screenNatives, keyNatives, otherNatives} {
		if native := table[name]; native != nil {
			return native
		}
	}
	return nil
}

// Use notes what a native that the program calls says about it.
func (p *Program) Use(name string) {
	p.ReadsKeys = p.ReadsKeys || keyNatives[name] != nil
	p.ReadsInput = p.ReadsInput || slices.Contains([]string{"vfscanf", "fgetc", "_peek", "_is_ready", "_get_integer", "_get_fraction", "_available"}, name)
	p.AsksKeyState = p.AsksKeyState || name == "_key_state" || name == "_take_event"
	p.IsConsole = p.IsConsole || p.ReadsKeys || screenNatives[name] != nil || name == "_sleep"
}

func readClock(m *Machine, _ []uint64) uint64 {
	if m.Console != nil {
		m.poll(0)
	}
	return uint64(m.Clock())
}

var otherNatives = map[string]Native{
	"_exit": func(m *Machine, _ []uint64) uint64 {
		m.stop(Finished, "")
		return 0
	},
	"_fail": func(m *Machine, a []uint64) uint64 {
		m.fail(libraryErrors[a[0]%uint64(len(libraryErrors))])
		return 0
	},
	"_nanoseconds":         readClock,
	"_sleep":               sleep,
	"_drop_typed":          dropTyped,
	"_system_if_console":   runCommands,
	"_print_wide":          printWide,
	"_seed":                func(m *Machine, _ []uint64) uint64 { return uint64(m.seed) },
	"__builtin_popcountll": func(_ *Machine, a []uint64) uint64 { return uint64(bits.OnesCount64(a[0])) },
	"__builtin_clzll":      func(_ *Machine, a []uint64) uint64 { return uint64(bits.LeadingZeros64(a[0])) },
	"__builtin_ctzll":      func(_ *Machine, a []uint64) uint64 { return uint64(bits.TrailingZeros64(a[0])) },
	"ldexp": func(_ *Machine, a []uint64) uint64 {
		return math.Float64bits(math.Ldexp(float(a[0]), int(int32(a[1]))))
	},
	"_caught":               caughtObject,
	"_leave_catch":          leaveCatch,
	"_dynamic_cast":         dynamicCast,
	"_wide_operate":         operateWide,
	"_wide_convert":         convertWide,
	"_apply_to_long_double": applyToLongDouble,
}
