package house

import (
	"math"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// The walker, in the script's units and seconds.
const (
	eyeHeight, bodyHeight, halfBody = 1.7, 1.85, 0.35
	highestStep                     = 0.56
	walkSpeed, jumpSpeed, gravity   = 5.0, 6.6, 18.0
	turnSpeed                       = 130.0 // degrees
	reach                           = 5.0
	walkingLens                     = 75 // degrees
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

// The keys that work for as long as they are held, in the order of heldActions.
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

func joinNumbers(numbers []*float64) string {
	var parts []string
	for _, v := range numbers {
		parts = append(parts, text.Decimal(int(math.Round(*v*1000))))
	}
	return strings.Join(parts, ",")
}

func readNumbers(value string, numbers []*float64) bool {
	parts := strings.Split(value, ",")
	for i := 0; i < len(numbers) && len(parts) == len(numbers); i++ {
		n, ok := text.Thousandths(strings.TrimSpace(parts[i]))
		if *numbers[i] = float64(n) / 1000; !ok || math.Abs(*numbers[i]) > furthest {
			return false
		}
	}
	return len(parts) == len(numbers)
}

// wadingLevel is where feet stand off the house: a step below the lowest floor.
func (r *run) wadingLevel() float64 { return min(float64(r.extent.low.Y&^1)*halfCell, 0) - 0.3 }

// person is the walker, who until they first move stands before the house and faces it.
func (r *run) person() *walker {
	if r.walker.placed {
		return &r.walker
	}
	w := r.walker
	w.feet = draw.Vec{X: float64(min(max(0, r.extent.low.X), r.extent.high.X)&^1) * halfCell, Y: r.wadingLevel(), Z: 4.5}
	if w.yaw, w.pitch = 0, 18; r.extent.any {
		w.feet.Z, w.pitch = float64(r.extent.high.Z|1)*halfCell+6, 0
	}
	return &w
}

// look turns the walker's head, by degrees to the right and down.
func (r *run) look(right, down float64) {
	w := r.person()
	w.yaw, w.pitch, w.placed = w.yaw-right, min(max(w.pitch+down, -steepest), steepest), true
	w.yaw -= 360 * math.Floor(w.yaw/360)
	// A link says thousandths, and must reopen the very same picture.
	for _, v := range w.numbers() {
		*v = math.Round(min(max(*v, -furthest), furthest)*1000) / 1000
	}
	r.walker = *w
}

func (r *run) Moving() bool {
	w := r.person()
	return r.walking && (!w.resting || w.held != [keyCount]bool{} || w.stick != draw.Point{})
}

func (r *run) Animate(milliseconds float64) {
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
		right, back := along(rightKey, leftKey)+w.stick.X, along(backKey, forwardKey)+w.stick.Y
		heading := draw.Look(draw.Vec{}, w.yaw, 0, walkingLens, 1, 1)
		stride := walkSpeed * seconds / max(math.Hypot(right, back), 1)
		r.stride(heading.Right.Scale(right*stride).Sub(heading.Forward.Scale(back*stride)), seconds)
		r.look(along(lookRightKey, lookLeftKey)*turnSpeed*seconds, along(lookDownKey, lookUpKey)*turnSpeed*seconds/2)
	}
}

func (b box) holdsBodyAt(feet draw.Vec) bool {
	const graze = 0.002 // more than rounding moves the feet
	return feet.X+halfBody > b.low.X && feet.X-halfBody < b.high.X && feet.Z+halfBody > b.low.Z && feet.Z-halfBody < b.high.Z &&
		feet.Y+bodyHeight-graze > b.low.Y && feet.Y+graze < b.high.Y
}

// solidsRound lists what could stop the walker. A block that was built through them does not, or they could never leave it.
func (r *run) solidsRound(w *walker) (solids []box) {
	eachAround(w.feet, 2, func(s rules.Slot) {
		eachSolid(r.world, s, func(b box, _ rules.Item) {
			if b.holdsBodyAt(w.feet) && b.high.Y-w.feet.Y <= highestStep {
				w.feet.Y = b.high.Y
			}
			if !b.holdsBodyAt(w.feet) {
				solids = append(solids, b)
			}
		})
	})
	return solids
}

// stride moves one axis at a time, so that the walker slides along a wall.
func (r *run) stride(by draw.Vec, seconds float64) {
	const fastestFall = 40
	w := &r.walker
	solids := r.solidsRound(w)
	topAt := func(feet draw.Vec) (top float64, stopped bool) {
		top = math.Inf(-1)
		for _, b := range solids {
			if b.holdsBodyAt(feet) {
				top, stopped = max(top, b.high.Y), true
			}
		}
		return top, stopped
	}
	for _, part := range [2]draw.Vec{{X: by.X}, {Z: by.Z}} {
		to := w.feet.Add(part)
		top, stopped := topAt(to)
		if stopped && top-to.Y <= highestStep && w.rising <= 0 {
			to.Y = top
			_, stopped = topAt(to)
		}
		if !stopped {
			w.feet = to
		}
	}
	if w.resting && w.held[jumpKey] {
		w.rising = jumpSpeed
	}
	w.rising = max(w.rising-gravity*seconds, -fastestFall)
	to := w.feet.Add(draw.Vec{Y: w.rising * seconds})
	if w.rising < 0 {
		to.Y = min(to.Y, w.feet.Y-0.004) // far enough to feel a floor
	}
	top, stopped := topAt(to)
	if level := r.wadingLevel(); to.Y <= level && !stopped {
		top, stopped = level, true
	}
	switch w.resting = stopped && w.rising <= 0; {
	case w.resting:
		w.feet.Y, w.rising = top, 0
	case stopped:
		w.rising = 0
	default:
		w.feet = to
	}
}
