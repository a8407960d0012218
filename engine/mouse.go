package engine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// grid is the maze of a scene of that lab.
func (s Scene) grid() (*rules.Grid, lab.Scene, error) {
	scene, err := s.check()
	if err != nil {
		return nil, scene, err
	}
	if scene.Lab != maze.Lab {
		return nil, scene, &Error{Cause: "this needs a scene of the lab maze", Usage: true}
	}
	g, problem := lab.Read(scene, maze.Grid)
	if problem != nil {
		return nil, scene, s.fail(problem)
	}
	return g, scene, nil
}

// Mouse plays the part of the micromouse simulator mms, and records what a program does.
type Mouse struct {
	scene Scene
	mouse *rules.Mouse
	log   strings.Builder // up to the last move
	drawn []string        // since then
}

// MouseReply is what a command comes to.
type MouseReply struct {
	Text       string // the line to send back; "" for a command that has none
	Understood bool
	Moved      bool // it moved, turned, crashed or reset the mouse
	Recorded   bool // it changed something, and so is in the recording unless drawn over before the next move
}

// NewMouse stands a mouse on the start of a scene's maze, which gets thin walls if it has none.
func NewMouse(scene Scene) (*Mouse, error) {
	m := &Mouse{scene: scene.with("walk", "")}
	g, _, err := m.Scene().grid()
	if err != nil {
		return nil, err
	}
	m.mouse = rules.NewMouse(g)
	return m, nil
}

// Do carries out one line of the mms protocol.
func (m *Mouse) Do(command string) MouseReply {
	command = rules.AsHeard(strings.ReplaceAll(strings.ToValidUTF8(command, "\ufffd"), "\n", " "))
	if answer := rules.Answer(m.mouse, command); answer != "" {
		return MouseReply{Text: answer, Understood: true}
	}
	effect := m.mouse.Act(command)
	reply := MouseReply{Understood: effect != rules.NotUnderstood, Moved: effect == rules.Moved, Recorded: effect >= rules.Drew}
	if reply.Recorded {
		const longest = 80 // past a cell's text, nothing counts
		m.drawn = append(m.drawn, strings.ToValidUTF8(command[:min(len(command), longest)], ""))
	}
	if reply.Moved {
		m.log.WriteString(notDrawnOver(m.drawn))
		m.drawn = m.drawn[:0]
		reply.Text = "ack"
		if m.mouse.Crashed {
			reply.Text = "crash"
		}
	}
	return reply
}

// notDrawnOver lists the commands that no later one draws over. A replay shows nothing
// between two moves, and a link that kept a flood of drawing would be too long to open.
func notDrawnOver(commands []string) string {
	var kept []string
	covered := map[string]bool{}
	for i := len(commands) - 1; i >= 0; i-- {
		target := strings.Fields(strings.TrimPrefix(strings.TrimPrefix(commands[i], "set"), "clear"))
		if target[0] != "Wall" { // which has a side, where the others have a value
			target = target[:min(len(target), 3)]
		}
		if key := strings.Join(target, " "); !covered[key] {
			covered[key] = true
			kept = append(kept, commands[i]+"\n")
		}
	}
	slices.Reverse(kept)
	return strings.Join(kept, "")
}

// Scene replays the commands so far. Its result has the statistics.
func (m *Mouse) Scene() Scene {
	return m.scene.with("mouse", cmp.Or(m.log.String()+notDrawnOver(m.drawn), "\n")) // an empty option would count as none
}
