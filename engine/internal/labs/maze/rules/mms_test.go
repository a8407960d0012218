package rules

import (
	"strings"
	"testing"
)

// The figures are worked out from Stats.cpp and Window.cpp of mms 1.2.
func TestTheMMSProtocol(t *testing.T) {
	m := NewMouse(mustRead(t, `
		o---o---o---o
		|         G |
		o   o---o   o
		|   |       |
		o   o   o---o
		|       |   |
		o   o---o   o
		| S |       |
		o---o---o---o`))
	for line := range strings.Lines(`mazeWidth = 3
		mazeHeight = 4
		wallFront = false
		wallFront 6 = false
		wallFront 7 = true
		wallRight = true
		wallBack = true
		wallFrontRight = true
		getStat best-run-turns = -1
		getStat score = 2000
		moveForward 0 = crash
		moveForward 3 = ack
		getStat total-distance = 6
		getStat total-effective-distance = 4
		turnRight = ack
		moveForward 5 = crash
		getStat best-run-distance = 16
		getStat score = 12.1
		ackReset = ack
		moveForwardHalf 3 = ack
		wallRight = true
		wallBackRight = false
		turnRight90 = ack
		turnRight45 = ack
		moveForwardHalf = ack
		turnLeft = ack
		moveForwardHalf 2 = ack
		turnLeft45 = ack
		getStat current-run-effective-distance = 20.5
		getStat total-turns = 5
		wasReset = false
		setText 2 3 far too long a text = drew
		setText 0 0  a  b = drew
		setColor 2 3 O = drew
		setColor 2 3 V = drew
		moveForward 1.5 = crash
		getStat total-distance = 22
		setColor 2 3 G = drew
		setColor 2 3 G = nothing
		setColor 9 9 G = nothing
		setWall 0 0 e = drew
		setWall 1 0 w = nothing
		setColor 2 3 z = unknown
		getStat luck = unknown
		turnLeft 2 = unknown
		moveBack = unknown`) {
		command, want, _ := strings.Cut(strings.TrimSpace(line), " = ")
		command = AsHeard(command)
		got := Answer(m, command)
		if got == "" {
			got = []string{"unknown", "nothing", "drew", "ack"}[m.Act(command)]
			if got == "ack" && m.Crashed {
				got = "crash"
			}
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", command, got, want)
		}
	}
	if got := m.Text[m.grid.Start]; got != " a  b" {
		t.Errorf("the start has %q", got)
	}
	if goal := m.grid.Goals[0]; m.Text[goal] != "far too lo" || m.Colour[goal] != 'G' || m.Dir != Up {
		t.Errorf("the goal has %q in %c; the mouse faces %d", m.Text[goal], m.Colour[goal], m.Dir)
	}
}
