package export

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/export/gifstream"
	"github.com/stepgrid/stepgrid/engine/internal/export/layout"
)

const (
	gifWidth   = 640
	mostFrames = 150
	mostOfGame = 600 // whose frames differ little, and are not to be read
)

// Times are in seconds.
const (
	// An animation lasts about this long at speed 1, if its frames can stay within their bounds.
	usualLength   = 30
	shortestFrame = 0.2
	longestFrame  = 1.6
	firstHold     = 1.5
	lastHold      = 4
)

// A moment is a frame of an animation.
type moment struct{ step, line int }

// film goes through the run twice: to find the tallest words, and then to paint.
func (j *job) film() ([]byte, *words.Problem) {
	j.Width = cmp.Or(j.Width, gifWidth)
	pinned := append(j.player.NotedSteps(), j.player.MarkedSteps()...)
	chosen, problem := j.filmed(pinned)
	if problem != nil {
		return nil, problem
	}
	most := mostFrames
	if _, isTimed := j.player.Lasts(0, 0); isTimed {
		most = mostOfGame
	}
	steps := filmSteps(chosen, pinned, most)
	film := layout.NewFilm(j.style)
	var moments []moment
	for i, step := range steps {
		j.Progress(0, len(steps))
		if !j.seek(step, 0) {
			return nil, nil
		}
		lines := []int{0}
		if i+1 < len(steps) && steps[i+1] == step+1 {
			lines = append(lines, thinned(j.player.Beats(), mostFrames/len(steps)-1)...)
		}
		for _, line := range lines {
			j.player.SeekLine(step, line)
			film.Fit(j.columnShot())
			moments = append(moments, moment{step, line})
		}
	}
	var file gifstream.Writer
	var canvas *image.RGBA
	for i, m := range moments {
		j.Progress(i, len(moments))
		if !j.seek(m.step, m.line) {
			return nil, nil
		}
		shot := j.columnShot()
		laidOut := film.Compose(shot)
		if canvas == nil {
			bounds, problem := j.bounds(laidOut)
			if problem != nil {
				return nil, problem
			}
			canvas = image.NewRGBA(bounds)
		}
		j.paint(canvas, laidOut)
		file.Add(canvas, int(math.Round(100*j.duration(i, moments, shot.Note))))
	}
	return file.Bytes(), nil
}

// filmed is the steps that are given, or else those worth seeing, with any that have a note or a mark.
func (j *job) filmed(pinned []int) (selection, *words.Problem) {
	if j.Steps != "" && !isAuto(j.Steps) {
		return parseSteps(j.Steps, j.reach())
	}
	return j.worthSeeing().with(slices.DeleteFunc(slices.Clone(pinned), selection{j.reach()}.lacks)), nil
}

// filmSteps samples a long run evenly, but passes over no note or mark.
func filmSteps(chosen selection, noted []int, most int) []int {
	count := chosen.count()
	if count <= most {
		return chosen.sample(count)
	}
	noted = thinned(slices.DeleteFunc(distinct(noted), chosen.lacks), most/2)
	stride := (count-1)/(most-len(noted)) + 1 // whole, so that the pace is even
	return distinct(append(chosen.sample((count-1)/stride+1), noted...))
}

// thinned is up to most of the values, evenly spread, with the last among them.
func thinned(values []int, most int) (kept []int) {
	taken := min(len(values), most)
	for i := 1; i <= taken; i++ {
		kept = append(kept, values[i*len(values)/taken-1])
	}
	return kept
}

// duration is how long one of the frames shows.
func (j *job) duration(index int, moments []moment, note string) float64 {
	const lettersASecond, quickening = 15, 0.8
	const shortestOfGame = 0.02 // browsers slow a shorter frame down
	frames, speed := len(moments), j.player.Scene().Float("speed")
	seconds := min(max(usualLength/float64(frames), shortestFrame), longestFrame)
	// It starts slowly enough for the first sentences to be read, which tell the rule.
	seconds = max(seconds, longestFrame*math.Pow(quickening, float64(max(index-3, 0))))
	switch lasts, isTimed := j.player.Lasts(moments[index].step, moments[min(index+1, frames-1)].step); {
	case j.FPS != 0:
		seconds = 1 / j.FPS
	case isTimed:
		seconds = max(lasts/1000/speed, shortestOfGame)
	default:
		seconds = max(seconds/speed, shortestFrame/2)
	}
	if note != "" {
		seconds = max(seconds, min(1.5+float64(len([]rune(note)))/lettersASecond, 8))
	}
	switch index {
	case frames - 1:
		return max(seconds, lastHold)
	case 0:
		return max(seconds, firstHold)
	}
	return seconds
}
