package house

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// The walker, in the script's units and seconds.
const (
	eyeHeight   = 1.7
	bodyHeight  = 1.85
	halfBody    = 0.35
	highestStep = 0.56
	walkSpeed   = 5.0
	jumpSpeed   = 6.6
	gravity     = 18.0
	turnSpeed   = 130.0 // degrees
	reach       = 5.0
	walkingLens = 75 // degrees
)

// walker is the reader in first person. Like the orbit, it is a view: no result depends on it.
type walker struct {
	feet       draw.Vec
	yaw, pitch float64
	placed     bool

	rising  float64
	resting bool // on something, as far as is known
	held    [keyCount]bool
	stick   draw.Point // from a finger: right and back, up to 1 long
}

// The keys that work for as long as they are held.
const (
	forwardKey = iota
	backKey
	leftKey
	rightKey
	lookLeftKey
	lookRightKey
	lookUpKey
	lookDownKey
	jumpKey
	keyCount
)

func (w *walker) camera(width, height float64) draw.Camera {
	return draw.Look(w.feet.Add(draw.Vec{Y: eyeHeight}), w.yaw, w.pitch, walkingLens, width, height)
}

func (w *walker) numbers() []*float64 {
	return []*float64{&w.feet.X, &w.feet.Y, &w.feet.Z, &w.yaw, &w.pitch}
}

func (w *walker) String() string {
	if !w.placed {
		return ""
	}
	return joinNumbers(w.numbers())
}

func parseWalker(value string) (w walker) {
	w.resting = true
	w.placed = readNumbers(value, w.numbers()) && math.Abs(w.pitch) <= steepest
	return w
}

func checkWalker(value string) (words.Phrase, bool) {
	return badWalker.With(words.Quote(value)), parseWalker(value).placed
}

// wadingLevel is where feet stand off the house: a step below the lowest floor.
func (r *run) wadingLevel() float64 { return min(float64(r.extent.low.Y&^1)*halfCell, 0) - 0.3 }

// person is the walker, who until they first move stands before the house and faces it.
func (r *run) person() *walker {
	if r.walker.placed {
		return &r.walker
	}
	w := r.walker
	column := min(max(0, r.extent.low.X), r.extent.high.X) &^ 1 // the one nearest the origin
	w.feet = draw.Vec{X: float64(column) * halfCell, Y: r.wadingLevel(), Z: 4.5}
	w.yaw, w.pitch = 0, 18
	if r.extent.any {
		w.feet.Z = float64(r.extent.high.Z|1)*halfCell + 6
		w.pitch = 0
	}
	return &w
}

// look turns the walker's head, by degrees to the right and down.
func (r *run) look(right, down float64) {
	w := r.person()
	w.placed = true
	w.pitch = min(max(w.pitch+down, -steepest), steepest)
	w.yaw -= right
	w.yaw -= 360 * math.Floor(w.yaw/360)
	// A link says thousandths, and must reopen the very same picture.
	for _, v := range w.numbers() {
		*v = math.Round(min(max(*v, -furthest), furthest)*1000) / 1000
	}
	r.walker = *w
}

func (r *run) moving() bool {
	w := r.person()
	return r.walking && (!w.resting || w.held != [keyCount]bool{} || w.stick != draw.Point{})
}

func (r *run) animate(milliseconds float64) {
	r.asOnScreen(func() { r.walk(milliseconds) })
}

func (r *run) walk(milliseconds float64) {
	const longestSlice = 20.0 // a fall at full speed must not pass through a floor
	r.look(0, 0)
	w := &r.walker
	along := func(more, less int) (n float64) {
		if w.held[more] {
			n++
		}
		if w.held[less] {
			n--
		}
		return n
	}
	for ; milliseconds > 0; milliseconds -= longestSlice {
		seconds := min(milliseconds, longestSlice) / 1000
		right := along(rightKey, leftKey) + w.stick.X
		back := along(backKey, forwardKey) + w.stick.Y
		heading := draw.Look(draw.Vec{}, w.yaw, 0, walkingLens, 1, 1)
		stride := walkSpeed * seconds / max(math.Hypot(right, back), 1)
		r.stride(heading.Right.Scale(right*stride).Sub(heading.Forward.Scale(back*stride)), seconds)
		r.look(along(lookRightKey, lookLeftKey)*turnSpeed*seconds, along(lookDownKey, lookUpKey)*turnSpeed*seconds/2)
	}
}
