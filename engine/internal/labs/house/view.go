package house

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// viewState is what the reader is in the middle of.
type viewState struct {
	camera  camera
	walker  walker
	walking bool
	xray    bool
	marked  bool // connectors are shown besides those of the piece in hand
	tool    string
	rot     uint8

	aim        aim
	row        row
	picker     picker
	stick      stick
	pointer    lab.Pointer // as the page last told it
	hasSteered bool
	spent      bool // the press that is ending has done its work, so its tap must do none
	choices    []lab.Item
	shown      lab.Shown // as in the last frame
	offer      int       // the row of the part offers that is pointed at, from 1
}

func readView(scene lab.Scene, catalogue rules.Catalogue) viewState {
	v := viewState{
		walker:  parseWalker(scene.Text("walker")),
		walking: scene.Text("view") == walkView,
		xray:    scene.Bool("xray"),
		marked:  scene.Bool("connectors"),
		tool:    cmp.Or(strings.ToLower(scene.Text("tool")), catalogue[0].Name),
		rot:     uint8(scene.Int("rot")),
	}
	if piece := catalogue.FindAnyCase(scene.Text("tool")); piece != nil {
		v.tool = piece.Name
	}
	v.camera.orbit, v.camera.pinned = parseCamera(scene.Text("camera"))
	v.camera.framed = v.camera.pinned
	return v
}

// viewSettings carries the reader's view into links.
func (r *run) viewSettings() []lab.Setting {
	view, tool := orbitView, r.tool
	if r.walking {
		view = walkView
	}
	if tool == r.catalogue[0].Name {
		tool = ""
	}
	return []lab.Setting{
		lab.Set("view", view),
		lab.Set("camera", r.camera.String()),
		lab.Set("walker", r.walker.String()),
		lab.Set("xray", strconv.FormatBool(r.xray)),
		lab.Set("tool", tool),
		lab.Set("rot", strconv.Itoa(int(r.rot))),
	}
}

func (r *run) handle(e lab.Event) (reaction lab.Reaction) {
	r.pointer = e.Pointer
	r.midway = e.SubStep >= openingLines
	r.asOnScreen(func() { reaction = r.react(e) })
	return reaction
}

func (r *run) react(e lab.Event) lab.Reaction {
	c := r.activeCamera(e.Picture)
	building := e.Mode == lab.Play
	if e.Shown.Has(offersPart) && r.pointAtOffer(e) {
		return lab.Reaction{}
	}
	switch e.Kind {
	case lab.Press, lab.Release:
		return r.press(e, c)
	case lab.Change:
		if e.Name == "refused" {
			step, ok := lab.ParseStep(e.Value)
			return lab.Reaction{Jump: ok, Step: step}
		} else if lab.IndexOf(r.palette(), e.Value) >= 0 {
			r.take(e.Value)
		}
	case lab.Hover:
		r.aim = aim{pointer: e.At, hovering: true}
	case lab.Leave:
		r.aim.hovering = false
	case lab.Zoom:
		r.row = row{}
		r.zoomCamera(e.Scale)
	case lab.Down:
		r.down(e, c, building)
	case lab.Drag:
		r.drag(e, c)
	case lab.Up:
		return r.up(e, c)
	case lab.Tap:
		return r.tap(e, c, building)
	}
	return lab.Reaction{}
}

// use does nothing that the rules would refuse: the ghost has already said why.
func (r *run) use(c draw.Camera) lab.Reaction {
	t := r.target(c)
	if a := r.intended(t); t.found && r.world.Judge(a) == rules.Allowed {
		r.aim.chosen.found = r.aim.chosen.found && r.piece() == nil // a tool may be used again
		return r.commit(c, a)
	}
	return lab.Reaction{}
}

// commit writes actions into the script, and first fixes the view, which would else move with the house.
func (r *run) commit(c draw.Camera, actions ...rules.Action) lab.Reaction {
	if len(actions) == 0 {
		return lab.Reaction{}
	}
	if last, _ := actions[len(actions)-1].Slot(); r.walking {
		r.look(0, 0)
		r.walker.resting = false // only their own doing moves them: stepping through the script does not
	} else {
		r.makeRoom(c, last)
	}
	return lab.Reaction{Move: r.write(actions...)}
}
