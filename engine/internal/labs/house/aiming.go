package house

import (
	"math"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// aiming is a script, and after it one aim in the post's stages. The ray, the sphere and the snap are the walker's own.
type aiming struct {
	*run
	held     *rules.Piece
	from, at draw.Vec // the player's feet, and what they look at
	scripted int      // the actions before the aim
	stage    stage
	shot     *shot // known once the script has ended
}

type stage int

const (
	inScript stage = iota
	masking
	casting
	overlapping
	snapping
	placing
)

// A shot is what comes of the aim.
type shot struct {
	target
	eye     draw.Vec
	direct  bool // the ray has met the connector's panel, and did not only end near it
	action  rules.Action
	refusal rules.Refusal
}

func newAiming(r *run, value string) (lab.Run, *words.Problem) {
	fields := strings.FieldsFunc(value, func(c rune) bool { return strings.ContainsRune(" ,()\t", c) })
	a := &aiming{run: r, scripted: len(r.actions)}
	const from, at, count = 1, 5, 9
	isWritten := len(fields) == count && strings.EqualFold(fields[from], "from") && strings.EqualFold(fields[at], "at")
	if !isWritten || !readNumbers(strings.Join(slices.Concat(fields[from+1:at], fields[at+1:]), ","), a.numbers()) {
		return nil, words.BadOption("aim", badAim.With(words.Quote(value)))
	}
	a.held = r.catalogue.FindAnyCase(fields[0])
	if a.held == nil || a.held.Layer == 0 {
		var names []string
		for _, piece := range r.catalogue {
			if piece.Layer != 0 {
				names = append(names, piece.Name)
			}
		}
		return nil, words.BadOption("aim", cannotAim.With(words.Quote(fields[0]), words.Advise(fields[0], names)))
	}
	if a.at == a.eye() {
		return nil, words.BadOption("aim", aimsAtOwnEye)
	}
	r.walking = false
	r.closeUp = a.overTheShoulder()
	return a, nil
}

func (a *aiming) numbers() []*float64 {
	return []*float64{&a.from.X, &a.from.Y, &a.from.Z, &a.at.X, &a.at.Y, &a.at.Z}
}

func (a *aiming) eye() draw.Vec { return a.from.Add(draw.Vec{Y: eyeHeight}) }

// yaw is the way that the player faces, in degrees.
func (a *aiming) yaw() float64 { return math.Atan2(a.from.X-a.at.X, a.from.Z-a.at.Z) * 180 / math.Pi }

// overTheShoulder looks at the ray from behind and beside the player, so that its length shows.
func (a *aiming) overTheShoulder() *draw.Orbit {
	const aside, pitch, radius = 52, 20, 4.4
	along := a.at.Sub(a.eye())
	middle := a.eye().Add(along.Scale(0.45 * reach / along.Length()))
	orbit := rounded(draw.Orbit{Yaw: a.yaw() + aside, Pitch: pitch, Radius: radius, Target: middle})
	return &orbit
}

// withPiece is the option aim, for the same line of sight.
func (a *aiming) withPiece(name string) lab.Setting {
	numbers := a.numbers()
	place := func(numbers []*float64) string { return strings.ReplaceAll(joinNumbers(numbers), ",", " ") }
	return lab.Set("aim", name+" from "+place(numbers[:3])+" at "+place(numbers[3:]))
}

func (a *aiming) Abilities() lab.Abilities {
	can := a.run.Abilities()
	can.Lines = a.lines
	can.Events = nil
	can.Handle = a.handle
	can.Splice = nil
	can.Animation = nil
	can.SwitchTo = func(lab.Mode) lab.Reaction { return lab.Reaction{Settings: lab.Unset("aim")} }
	return can
}

func (a *aiming) lines() (count int, beats []int) {
	if a.step() < a.scripted {
		return a.run.lines()
	}
	return 1, nil
}

func (a *aiming) Advance(n int) (made int, ended bool) {
	made, _ = a.run.Advance(min(n, max(a.scripted-a.step(), 0)))
	for ; made < n && a.stage < placing; made++ {
		if a.shot == nil {
			a.shoot()
		}
		a.stage++
		if a.stage == placing {
			a.run.Advance(1)
		}
	}
	return made, a.stage == placing
}

// shoot casts the ray into the script's finished world. A block that it can place becomes the last action.
func (a *aiming) shoot() {
	along := a.at.Sub(a.eye())
	s := &shot{eye: a.eye()}
	s.target = a.pickInReach(ray{s.eye, along.Scale(1 / along.Length()), reach}, a.held.Layer)
	a.shot = s
	if !s.found {
		return
	}
	s.direct = gapTo(s.slot(), s.hit) < 1e-6
	s.action = rules.Action{Verb: rules.Place, Block: a.held.New(a.rot), At: s.at}
	s.refusal = a.world.Judge(s.action)
	if s.refusal == rules.Allowed {
		a.actions = append(a.actions, s.action)
	}
}

func (a *aiming) Rewind(step int) int {
	a.stage = inScript
	return a.run.Rewind(min(step, a.scripted))
}

func (a *aiming) handle(e lab.Event) lab.Reaction {
	if e.Kind == lab.Change && e.Name == "aim" {
		return lab.Reaction{Settings: []lab.Setting{a.withPiece(e.Value)}, Jump: true, Step: a.scripted + int(a.stage)}
	}
	e.Mode = lab.Watch
	if e.Name == "view" || e.Name == "door" || e.Name == "xray" {
		return lab.Reaction{}
	}
	return a.run.handle(e)
}
