package house

import (
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

func icon(lines ...[]float64) *draw.List {
	return draw.Icon(func(l *draw.List, box draw.Rect) {
		for _, xy := range lines {
			var points []draw.Point
			for i := 0; i < len(xy); i += 2 {
				points = append(points, box.At(xy[i]/20, xy[i+1]/20))
			}
			l.Line(draw.IconStroke, points...)
		}
	})
}

func key(name string, keys ...string) lab.Action { return lab.Action{Name: name, Keys: keys} }

func repeating(name string, pad []int, keys ...string) lab.Action {
	return lab.Action{Name: name, Keys: keys, Pad: pad, Repeats: true}
}

var (
	walkAction = lab.Action{Name: "view", Label: walkName, Keys: []string{"KeyV"}, Pad: []int{8}, Picture: icon(
		[]float64{10.5, 2.6, 11.5, 3.6, 10.5, 4.6, 9.5, 3.6, 10.5, 2.6}, []float64{5.5, 10.5, 7.5, 7.5, 10, 7, 12, 9.5, 14.5, 10.5}, []float64{10, 7, 9.5, 12, 7, 17.5}, []float64{9.5, 12, 12.5, 14, 13, 17.5})}
	orbitAction = lab.Action{Name: "view", Label: orbitName, Keys: walkAction.Keys, Pad: walkAction.Pad, Picture: icon(
		[]float64{3.5, 6.5, 10, 3, 16.5, 6.5, 16.5, 13.5, 10, 17, 3.5, 13.5, 3.5, 6.5, 10, 10, 16.5, 6.5}, []float64{10, 10, 10, 17})}
	xrayAction = lab.Action{Name: "xray", Label: xrayName, Keys: []string{"KeyX"}, Pad: []int{9}, Picture: icon(
		[]float64{3, 7, 13, 7, 13, 17, 3, 17, 3, 7}, []float64{7, 3, 17, 3, 17, 13, 7, 13, 7, 3})}
	fitAction = lab.Action{Name: "fit", Label: fitName, Keys: []string{"KeyF"}, Picture: icon(
		[]float64{3, 7.5, 3, 3, 7.5, 3}, []float64{12.5, 3, 17, 3, 17, 7.5}, []float64{17, 12.5, 17, 17, 12.5, 17}, []float64{7.5, 17, 3, 17, 3, 12.5})}
	turnAction = lab.Action{Name: "turn", Label: turnName, Keys: []string{"KeyR"}, Pad: []int{2}, Picture: icon(
		[]float64{10, 10, 17, 13.5, 10, 17, 3, 13.5, 10, 10}, []float64{4, 7.5, 7, 4.5, 11, 4, 15.5, 7}, []float64{15.8, 3.2, 15.5, 7, 11.8, 7.2})}
	doorAction = lab.Action{Name: "door", Label: doorName, Keys: []string{"KeyE"}, Pad: []int{3}, Picture: icon(
		[]float64{3, 17, 17, 17}, []float64{5.5, 17, 5.5, 3, 14.5, 3, 14.5, 17}, []float64{11.7, 10, 11.7, 11})}

	// In the order of the walker's keys.
	heldActions = []lab.Action{
		{Name: "forward", Keys: []string{"KeyW"}, Pad: []int{12}}, {Name: "back", Keys: []string{"KeyS"}, Pad: []int{13}},
		key("left", "KeyA"), key("right", "KeyD"),
		{Name: "look-left", Keys: []string{"ArrowLeft"}, Pad: []int{14}}, {Name: "look-right", Keys: []string{"ArrowRight"}, Pad: []int{15}},
		{Name: "look-up", Keys: []string{"ArrowUp"}, Pad: []int{7}}, {Name: "look-down", Keys: []string{"ArrowDown"}, Pad: []int{6}},
		{Name: "jump", Label: jumpName, Keys: []string{"Space"}, Pad: []int{1}, Picture: icon(
			[]float64{2.5, 16, 4.5, 9, 7.5, 5, 10, 4.2, 12.5, 5, 15.5, 9, 17, 15}, []float64{13.5, 13, 17, 15.5, 18.8, 11.8}, []float64{8, 17, 8, 13, 11.5, 13, 11.5, 17})},
	}

	cameraActions = []lab.Action{
		repeating("orbit-left", []int{4}, "KeyA"), repeating("orbit-right", []int{5}, "KeyD"),
		repeating("orbit-up", nil, "KeyW"), repeating("orbit-down", nil, "KeyS"),
		repeating("closer", []int{7}, "Equal", "NumpadAdd"), repeating("further", []int{6}, "Minus", "NumpadSubtract"),
		fitAction,
	}

	aimActions = []lab.Action{
		repeating("aim-left", []int{14}, "ArrowLeft"), repeating("aim-right", []int{15}, "ArrowRight"),
		repeating("aim-up", []int{12}, "ArrowUp"), repeating("aim-down", []int{13}, "ArrowDown"),
	}
)

// keyedPieces is how many of a catalogue's first pieces have a digit.
const keyedPieces = 8

func (r *run) actionsFor(building bool) []lab.Action {
	var actions []lab.Action
	if building {
		if !r.walking {
			actions = append(actions, aimActions...)
		}
		actions = append(actions, turnAction, lab.Action{Name: "use", Keys: []string{"Enter", "NumpadEnter"}, Pad: []int{0}},
			key("take-"+removeTool, "Digit9"), key("take-"+repairTool, "Digit0"), key("take-"+damageTool, "KeyH"),
			lab.Action{Name: "next", Keys: []string{"KeyQ"}, Pad: []int{10}})
		for i, piece := range r.catalogue[:min(len(r.catalogue), keyedPieces)] {
			actions = append(actions, key("take-"+piece.Name, "Digit"+strconv.Itoa(i+1)))
		}
	}
	if r.walking {
		return append(append(actions, heldActions...), doorAction, xrayAction, orbitAction)
	}
	return append(append(actions, cameraActions...), key("door", doorAction.Keys...), xrayAction, walkAction)
}
