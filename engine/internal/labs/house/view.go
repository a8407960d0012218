package house

import (
	"math"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// view is what the reader is in the middle of.
type view struct {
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
}

// stick is a finger that walks: it lands on the left, and steers from there.
type stick struct {
	finger string
	origin draw.Point
}

const (
	rightButton = "right"
	stickRadius = 44
	stickShare  = 0.4 // of the picture's width
)

var directions = map[string]draw.Point{"left": {X: -1}, "right": {X: 1}, "up": {Y: -1}, "down": {Y: 1}}

func (r *run) View() []lab.Setting {
	view, tool := orbitView, r.tool
	if r.walking {
		view = walkView
	}
	if tool == r.catalogue[0].Name {
		tool = ""
	}
	return []lab.Setting{
		lab.Set("view", view), lab.Set("camera", r.camera.String()), lab.Set("walker", r.walker.String()),
		lab.Set("xray", strconv.FormatBool(r.xray)), lab.Set("tool", tool), lab.Set("rot", strconv.Itoa(int(r.rot))),
	}
}

func (r *run) Handle(e lab.Event) (reaction lab.Reaction) {
	r.pointer, r.midway = e.Pointer, e.SubStep >= openingLines
	r.asOnScreen(func() { reaction = r.react(e) })
	return reaction
}

func (r *run) react(e lab.Event) lab.Reaction {
	c, building := r.lens(e.Picture), e.Mode == lab.Play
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

func (r *run) down(e lab.Event, c draw.Camera, building bool) {
	switch r.spent = false; {
	case r.walking && e.Touch && r.stick.finger == "" && e.At.X < stickShare*e.Picture.W:
		r.stick = stick{e.Value, e.At}
	case !building:
	case e.Value == rightButton:
		at := e.At
		if r.pointer == lab.Locked {
			at = e.Picture.Centre()
		}
		r.picker = picker{open: true, cursor: at, origin: at}
	case !e.Secondary:
		r.beginRow(c, e.At)
	}
}

func (r *run) drag(e lab.Event, c draw.Camera) {
	const orbitDegrees, lookDegrees, lockedDegrees = 0.4, 0.3, 0.14 // for each pixel
	switch {
	case r.picker.open:
		r.picker.move(e.By, e.Picture)
	case r.stick.finger != "" && e.Value == r.stick.finger:
		x, y := e.At.X-r.stick.origin.X, e.At.Y-r.stick.origin.Y
		length := max(math.Hypot(x, y), stickRadius)
		r.walker.stick, r.hasSteered = draw.Point{X: x / length, Y: y / length}, true
	case r.walking && r.pointer == lab.Locked:
		if r.look(e.By.X*lockedDegrees, e.By.Y*lockedDegrees); r.row.begun {
			y, _ := r.sightLine(r.lens(e.Picture))
			r.extendRow(y)
		}
	case r.walking:
		r.look(e.By.X*lookDegrees, e.By.Y*lookDegrees)
	case e.Secondary:
		r.row = row{}
		r.panCamera(e.By, e.Picture)
	case r.row.begun:
		r.extendRow(rayAt(c, e.At))
	default:
		r.aim.hovering = false
		r.turnCamera(-e.By.X*orbitDegrees, e.By.Y*orbitDegrees)
	}
}

func (r *run) up(e lab.Event, c draw.Camera) lab.Reaction {
	var actions []rules.Action
	switch {
	case r.picker.open:
		r.closePicker(e.Picture)
	case r.stick.finger != "" && e.Value == r.stick.finger:
		r.stick, r.walker.stick, r.spent = stick{}, draw.Point{}, true
	case r.row.begun && r.row.dragged && (r.row.length > 0 || !r.walking):
		r.planRow(func(a rules.Action, refusal rules.Refusal) {
			if refusal == rules.Allowed {
				actions = append(actions, a)
			}
		})
		r.spent, r.aim.pointer = true, e.At
	}
	r.row = row{}
	return r.commit(c, actions...)
}

func (r *run) tap(e lab.Event, c draw.Camera, building bool) lab.Reaction {
	switch {
	case e.Secondary || r.spent:
		return lab.Reaction{}
	case r.walking:
		if !building || !r.target(c).found {
			return r.swingDoor(c, building)
		}
	case e.Touch && !building:
		r.aim = aim{pointer: e.At, hovering: true} // for the x-ray to say what is there
	case e.Touch:
		// A finger cannot hover, so its first tap shows the ghost and its second builds.
		const sameSpot = 0.8
		t, shown := r.pick(rayAt(c, e.At)), r.target(c)
		if r.aim.hovering || !t.found || !shown.found || vecOf(t.at).Sub(vecOf(shown.at)).Length() > sameSpot {
			r.aim = aim{chosen: t, tapped: r.markOn(rayAt(c, e.At)), byTouch: true}
			return lab.Reaction{}
		}
	default:
		r.aim = aim{pointer: e.At, hovering: true}
	}
	if !building {
		return lab.Reaction{}
	}
	return r.use(c)
}

func (r *run) press(e lab.Event, c draw.Camera) lab.Reaction {
	const degreesPerPress, zoomPerPress = 10, 1.15
	for i := range heldActions {
		if heldActions[i].Name == e.Name {
			r.walker.held[i] = e.Kind == lab.Press
			r.hasSteered = r.hasSteered || i <= rightKey
			if i == jumpKey && e.Kind == lab.Press {
				r.walk(1) // a tap may be over before the next frame
			}
		}
	}
	switch verb, object, _ := strings.Cut(e.Name, "-"); {
	case e.Kind == lab.Release:
	case verb == "view":
		r.walking, r.aim, r.row, r.picker = !r.walking, aim{}, row{}, picker{}
	case verb == "xray":
		r.xray = !r.xray
	case verb == "orbit":
		r.turnCamera(directions[object].X*degreesPerPress, -directions[object].Y*degreesPerPress/2)
	case verb == "closer":
		r.zoomCamera(zoomPerPress)
	case verb == "further":
		r.zoomCamera(1 / zoomPerPress)
	case verb == "fit":
		if r.camera = (camera{}); e.Mode == lab.Play {
			r.pin(r.orbit())
		}
	case verb == "door":
		return r.swingDoor(c, e.Mode == lab.Play)
	case e.Mode != lab.Play:
	case verb == "turn":
		r.rot = (r.rot + 1) % 4
	case verb == "take":
		r.take(object)
	case verb == "next":
		r.take(r.palette()[(lab.IndexOf(r.palette(), r.tool)+1)%len(r.palette())].Value)
	case verb == "aim":
		r.nudge(c, directions[object])
	case verb == "use":
		return r.use(c)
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

// maySwing lets a reader who is only watching open doors at the script's end, where that replaces no line.
func (r *run) maySwing(building bool) bool { return building || r.shownActions() == len(r.actions) }

func (r *run) swingDoor(c draw.Camera, building bool) lab.Reaction {
	door, found := r.door(c)
	if !found || !r.maySwing(building) {
		return lab.Reaction{}
	}
	verb := rules.Open
	if r.world.Block(door).Open {
		verb = rules.Close
	}
	return r.commit(c, rules.Act(verb, rules.Block{}, door))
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
