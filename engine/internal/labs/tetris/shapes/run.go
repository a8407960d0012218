package shapes

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/table"
)

// A rotation takes a step for each block, and one to erase them and turn. The run goes once round, to where it began.
const (
	stepsToATurn = 5
	lastStep     = 4*stepsToATurn + 4
)

// run prints one brick in each of its rotations.
type run struct {
	lab     *lab.Lab
	written []rules.Rotations // as the input has it
	reading lab.Reading
	isPlain bool // the input is none, or what drawing writes
	repr    table.Repr
	stored  *table.Stored
	decoded []rules.Rotations
	leftOut words.Phrase
	named   []rules.Brick
	sizes   [len(table.ReprNames)]int

	block, member int // the last two subscripts, for the parts that read one number

	brick, first int
	step         int
	editor
}

func (r *run) Abilities() lab.Abilities {
	return lab.Abilities{
		Events:   r.events,
		Handle:   r.handle,
		Splice:   r.splice,
		View:     r.view,
		Readings: r.readings,
		Kinds:    r.kinds,
		Height:   r.height,
	}
}

func (r *run) load(written []rules.Rotations, reading lab.Reading) {
	r.reading = reading
	r.written = written
	r.named = rules.NewBricks(written)
	r.stored = table.Store(written, r.repr)
	r.decoded = r.stored.Decode()
	r.leftOut = r.stored.LeftOut()
	for repr := range r.sizes {
		r.sizes[repr] = len(table.Store(written, table.Repr(repr)).Bytes)
	}
}

// readings also says what the way of storing cannot hold.
func (r *run) readings() []lab.Reading {
	readings := []lab.Reading{r.reading}
	if r.leftOut != "" {
		readings = append(readings, lab.Reading{Option: "repr", Remarks: []words.Phrase{r.leftOut}})
	}
	return readings
}

// shown is a rotation as it is drawn: decoded, except that whoever draws sees the table that they change.
func (r *run) shown(mode lab.Mode, brick, rot int) rules.Blocks {
	if mode == lab.Play && r.wobbles(brick, rot) {
		return r.written[brick][rot]
	}
	return r.decoded[brick][rot]
}

func (r *run) rot() int { return (r.first + r.step/stepsToATurn) % 4 }

// printed counts the blocks on the screen.
func (r *run) printed() int { return r.step % stepsToATurn }

func (r *run) Advance(n int) (made int, ended bool) {
	made = min(n, lastStep-r.step)
	r.step += made
	return made, r.step == lastStep
}

func (r *run) Rewind(step int) int {
	r.step = step
	return step
}

func (r *run) events() (whole lab.Events) {
	for step := 4; step <= lastStep; step += stepsToATurn {
		whole.Add(step)
	}
	return whole
}

// wobbles reports whether storing has put a rotation on other tiles.
func (r *run) wobbles(brick, rot int) bool {
	return !r.decoded[brick][rot].Covers(r.written[brick][rot])
}

func (r *run) warning(brick, rot int) words.Phrase {
	if table.IsQuarterTurn(&r.written[brick], rot) {
		return ""
	}
	return notQuarterTurn.With(brick, rot, (rot+3)%4)
}

func (r *run) warnings() (all []words.Phrase) {
	for i := range 4 * len(r.written) {
		if warning := r.warning(i/4, i%4); warning != "" {
			all = append(all, warning)
		}
	}
	return all
}

func (r *run) Result(w *jsonout.Writer) {
	w.Key("rotations").Array(len(r.written), func(brick int) { w.Int(len(r.written[brick].Distinct())) })
	w.Key("bytes").Object(func() {
		for repr, name := range table.ReprNames {
			w.Key(name).Int(r.sizes[repr])
		}
	})
	w.Key("code").String(r.stored.Source(table.C))
	warnings := r.warnings()
	if r.leftOut != "" {
		w.Key("leftOut").String(r.leftOut.English())
	}
	w.Key("warnings").Array(len(warnings), func(i int) { w.String(warnings[i].English()) })
}

// Report is a C file, so that it can be saved as it stands.
func (r *run) Report() words.Phrase {
	const comment = words.Phrase("{0}// {1}\n")
	var report, counts words.Phrase
	for brick := range r.written {
		counts = counts.Then(words.Number(len(r.written[brick].Distinct())))
	}
	report = comment.With(report, rotationCounts.With(counts))
	for repr, name := range table.ReprNames {
		report = comment.With(report, sizeOfRepr.With(name, r.sizes[repr]))
	}
	for _, warning := range r.warnings() {
		report = comment.With(report, warning)
	}
	return words.Phrase("{0}\n{1}").With(report, r.stored.File(table.C))
}
