package machine

// snapshots makes going back cheap in a long run, within a fixed amount of
// memory. They lie close together behind the reader, and far apart elsewhere.
type snapshots struct {
	kept   []snapshot // by step
	wanted bool       // a short run takes none until it first goes back: most only ever go to their end
}

type snapshot struct {
	step             int
	machine, program func()
}

func (s *snapshots) offer(p Program) {
	const leastGap, longRun, mostCells, mostKept = 1 << 16, 1 << 26, 8 << 20, 48
	m := p.Machine()
	step, size := int(m.Step), m.size()
	at := s.after(step)
	// A gap as long as the copy keeps copying a small share of the work.
	gap := max(leastGap, size)
	if !s.wanted {
		gap = max(gap, step/min(mostCells/(size+1)+1, mostKept)) // any closer, they would only be dropped again
	}
	if !s.wanted && step < longRun || 2*size > mostCells || step-s.stepOf(at-1) < gap {
		return
	}
	s.kept = append(s.kept, snapshot{})
	copy(s.kept[at+1:], s.kept[at:])
	s.kept[at] = snapshot{step, m.save(), p.Save()}
	if len(s.kept) > min(mostCells/(size+1), mostKept) {
		s.dropOne(at)
	}
}

// dropOne drops the snapshot that leaves the least hole, for its distance from the newest.
func (s *snapshots) dropOne(newest int) {
	drop, least := -1, 0.0
	for i, kept := range s.kept {
		distance := kept.step - s.kept[newest].step
		if !s.wanted {
			distance = 1 // with no reader to be near, they are spread evenly
		}
		hole := max(s.stepOf(i+1), kept.step) - s.stepOf(i-1)
		if cost := float64(hole) / float64(max(distance, -distance, 1)); i != newest && (drop < 0 || cost < least) {
			drop, least = i, cost
		}
	}
	s.kept = append(s.kept[:drop], s.kept[drop+1:]...)
}

func (s *snapshots) stepOf(i int) int {
	if i < 0 || i >= len(s.kept) {
		return 0
	}
	return s.kept[i].step
}

// after counts the snapshots at or before step.
func (s *snapshots) after(step int) int {
	n := 0
	for n < len(s.kept) && s.kept[n].step <= step {
		n++
	}
	return n
}

// restore goes to the last snapshot at or before step, if there is one.
func (s *snapshots) restore(step int) bool {
	s.wanted = true
	n := s.after(step)
	if n > 0 {
		s.kept[n-1].machine()
		s.kept[n-1].program()
	}
	return n > 0
}
