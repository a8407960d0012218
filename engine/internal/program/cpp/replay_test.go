package cpp

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
)

type idleWatcher struct{}

func (idleWatcher) Note(int32, *[vm.MaxRegisters]uint64) {}
func (idleWatcher) Wrote(uint64, int)                    {}
func (idleWatcher) Warned(vm.Mistake)                    {}

// wander runs to the end in short stretches, watched or not, and often goes back or on to a snapshot.
func wander(m, straight *vm.Machine, random *rand.Rand) {
	const restores = 20
	snapshots := []*vm.Snapshot{m.Save()}
	for restored := 0; m.Status == vm.Running; {
		m.Watch([]vm.Watcher{nil, idleWatcher{}}[random.IntN(2)])
		m.Run(1+random.Int64N(1+straight.Steps/10), 1+random.Int64N(1+straight.Work/10))
		snapshots = append(snapshots, m.Save())
		if restored < restores && (m.Status != vm.Running || random.IntN(3) == 0) {
			m.Run(random.Int64N(5), endless) // so that there is something unsaved to undo
			m.Restore(snapshots[random.IntN(len(snapshots))])
			restored++
		}
	}
	// The machine keeps what it has printed once, so a last stretch from a snapshot must print it afresh.
	m.Restore(snapshots[random.IntN(len(snapshots))])
	m.Output = m.Output[:m.Printed]
	m.Run(endless, endless)
}

func TestPausingWatchingAndRewindingChangeNothing(t *testing.T) {
	const mistaken = `int main() { int a[9], n, sum = INT_MAX; for (int i = 0; i < 12; i++) { sum += a[i] + n + i; a[i / 2] = i; } a[9] = sum; }`
	for _, s := range append(samplesIn(t, "testdata/features"), sample{name: "mistakes", source: mistaken}) {
		t.Run(s.name, func(t *testing.T) {
			straight := s.start(t)
			straight.Run(endless, endless)
			m := vm.New(straight.Program, s.input, 1)
			wander(m, straight, rand.New(rand.NewPCG(1, uint64(len(s.source)))))
			if !bytes.Equal(m.Output, straight.Output) {
				t.Errorf("prints\n%s\nand not\n%s", m.Output, straight.Output)
			}
			if m.Steps != straight.Steps || m.Work != straight.Work || m.Ending != straight.Ending {
				t.Errorf("ends at step %d after the work %d with %v, and not at %d after %d with %v",
					m.Steps, m.Work, m.Ending, straight.Steps, straight.Work, straight.Ending)
			}
			if !slices.Equal(m.Warnings, straight.Warnings) {
				t.Errorf("warns of %v, and not of %v", m.Warnings, straight.Warnings)
			}
		})
	}
}

func TestCorrectProgramsGetNoWarning(t *testing.T) {
	for _, s := range samplesIn(t, "testdata/features") {
		remarks, _ := s.remarks()
		for _, r := range remarks {
			t.Errorf("%s:%d: %s", s.name, r.line, r.sentence.English())
		}
	}
}
