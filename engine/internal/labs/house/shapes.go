package house

// The models, in a slot's own frame: a flat piece lies in x and z, a wall stands in x and y, and furniture
// stands on y=0. A line is a finish and then a box (x x y y z z), or three or four corners, anticlockwise from outside.
// "* N DX DY DZ" after it repeats it, and "/ N" cuts a face into courses. "solid" is a box that stops
// walkers and rays, and is not seen. "open" or "shut" before a line keeps it for that state of a door.
// Neighbours' posts coincide exactly, and so look like one.

const (
	slab = `
solid -2.5 2.5 -.2 .2 -2.5 2.5`
	planks = slab + `
wood -2.5 2.5 -.2 .2 -2.5 2.5
wood -2.5 .21 -.5 2.5 .21 -.5 2.5 .21 -1.5 -2.5 .21 -1.5 * 2 0 0 2`
	rim = `
timber -2.5 2.5 -.2 .2 -2.5 -2.1 * 2 0 0 4.6
timber -2.5 -2.1 -.2 .2 -2.1 2.1 * 2 4.6 0 0`
	roofBase = `
wood -2.5 .02 -2.5 2.5 .02 -2.5 2.5 .02 2.5 -2.5 .02 2.5`
	wholeWall = `
solid -2.75 2.75 -2.5 2.5 -.25 .25`
	frame = `
timber -2.75 -2.25 -2.5 2.5 -.25 .25 * 2 5 0 0
timber -2.25 2.25 2.1 2.5 -.2 .2`
	doorway = `
solid -2.75 -1 -2.5 2.5 -.25 .25 * 2 3.75 0 0
solid -1 1 1.2 2.5 -.25 .25
shut solid -1 1 -2.5 1.2 -.1 .1`
	window = wholeWall + frame + `
plaster -2.25 -1.2 -2.5 2.1 -.12 .12 * 2 3.45 0 0
plaster -1.2 1.2 -2.5 -.9 -.12 .12
plaster -1.2 1.2 1.3 2.1 -.12 .12
timber -1.4 1.4 -.95 -.75 -.28 .28
timber -.06 .06 -.75 1.3 -.08 .08
timber -1.2 1.2 .24 .36 -.07 .07
glass -1.2 -.75 0 1.2 -.75 0 1.2 1.3 0 -1.2 1.3 0`
	stonePosts = `
stone -2.82 -2.18 -2.5 -1.26 -.33 .33 * 2 0 2.5 0
stone 2.18 2.82 -2.5 -1.26 -.33 .33 * 2 0 2.5 0
stone -2.78 -2.22 -1.26 0 -.29 .29 * 2 0 2.52 0
stone 2.22 2.78 -1.26 0 -.29 .29 * 2 0 2.52 0`
)

func shapeOf(model string) string {
	switch model {
	case "floor":
		return planks
	case "ceiling":
		return slab + `
stone -2.5 2.5 -.2 .2 -2.5 2.5
stone -2.5 .21 -.5 2.5 .21 -.5 2.5 .21 -1.5 -2.5 .21 -1.5 * 2 0 0 2
timber -2.3 2.3 -.42 -.2 -1.4 -1.1 * 2 0 0 2.5`
	case "paving":
		return slab + `
stone -2.5 2.5 -.2 .16 -2.5 2.5
stone -2.42 -.9 .16 .22 -2.42 -.9 * 3 1.66 0 0
stone -2.42 -.06 .16 .22 -.76 .76 * 2 2.48 0 0
stone -2.42 -.9 .16 .22 .9 2.42 * 3 1.66 0 0`
	case "grate":
		return slab + `
iron -2.5 2.5 -.2 .2 -2.5 -2.25 * 2 0 0 4.75
iron -2.5 -2.25 -.2 .2 -2.25 2.25 * 2 4.75 0 0
iron -1.66 -1.54 0 .16 -2.25 2.25 * 5 .8 0 0
iron -2.25 2.25 -.1 .1 -.86 -.74 * 2 0 0 1.6`
	case "balcony":
		return planks + `
solid -2.5 2.5 .2 2.05 2.15 2.45
wood -2.33 -2.07 .2 1.8 2.2 2.4 * 5 1.1 0 0
timber -2.5 2.5 1.8 2.05 2.14 2.46`
	case "skylight":
		return slab + rim + `
timber -.08 .08 -.1 .18 -2.1 2.1
timber -2.1 2.1 -.1 .17 -.08 .08
glass -2.1 .1 2.1 2.1 .1 2.1 2.1 .1 -2.1 -2.1 .1 -2.1`
	case "garden":
		return planks + `
solid -1.8 1.8 .2 .65 -1.8 1.8
wood -1.8 1.8 .2 .65 -1.8 1.8
timber -1.6 .66 1.6 1.6 .66 1.6 1.6 .66 -1.6 -1.6 .66 -1.6
leaf -1.35 -.75 .66 1.15 -1.2 -.6 * 3 1.05 0 0
leaf -1.25 -.85 .66 1.5 .5 .9 * 3 1.05 0 0
red -1.16 -.94 1.1 1.32 .9 1.1 * 3 1.05 0 0`
	case "stairs":
		return planks + `
solid .2 2.2 .2 .7 2 2.5 * 10 0 .5 -.5
wood .2 2.2 .5 .7 2 2.5 * 10 0 .5 -.5
timber .3 2.1 .2 .5 2.25 2.42 * 10 0 .5 -.5
timber .05 .25 .2 5 -2.45 -2.25`
	case "roof":
		return roofBase + `
solid -2.5 2.5 0 .4 1.67 2.5 * 6 0 .5 -.834
tile -2.5 .02 2.5 2.5 .02 2.5 2.5 3 -2.5 -2.5 3 -2.5 / 4
gable 2.5 .02 2.5 2.5 .02 -2.5 2.5 3 -2.5
gable -2.5 .02 -2.5 -2.5 .02 2.5 -2.5 3 -2.5
gable 2.5 .02 -2.5 -2.5 .02 -2.5 -2.5 3 -2.5 2.5 3 -2.5`
	case "roof-corner":
		return roofBase + `
solid -2.5 2.5 0 .3 -2.5 2.5
solid -2.5 1.2 .3 .8 -2.5 1.2
solid -2.5 0 .8 1.3 -2.5 0
solid -2.5 -1.2 1.3 2.2 -2.5 -1.2
tile -2.5 .02 2.5 2.5 .02 2.5 -2.5 3 -2.5 / 4
tile 2.5 .02 2.5 2.5 .02 -2.5 -2.5 3 -2.5 / 4
gable -2.5 .02 -2.5 -2.5 .02 2.5 -2.5 3 -2.5
gable 2.5 .02 -2.5 -2.5 .02 -2.5 -2.5 3 -2.5`
	case "roof-peak":
		return roofBase + `
solid -2.5 2.5 0 .4 -2.5 2.5
solid -1.6 1.6 .4 1.5 -1.6 1.6
solid -.7 .7 1.5 3 -.7 .7
tile -2.5 .02 2.5 2.5 .02 2.5 0 3.6 0 / 4
tile 2.5 .02 2.5 2.5 .02 -2.5 0 3.6 0 / 4
tile 2.5 .02 -2.5 -2.5 .02 -2.5 0 3.6 0 / 4
tile -2.5 .02 -2.5 -2.5 .02 2.5 0 3.6 0 / 4
brass -.1 .1 3.4 4.1 -.1 .1`
	case "wall":
		return wholeWall + frame + `
plaster -2.25 2.25 -2.5 2.1 -.12 .12`
	case "stone-wall":
		return wholeWall + stonePosts + `
stone -2.25 2.25 -2.5 -1.5 -.22 .22 * 5 0 1 0
stone -1.5 .1 -1.5 -.5 -.25 .25 * 2 0 2 0
stone -.4 1.3 -2.5 -1.5 -.25 .25 * 3 0 2 0`
	case "log-wall":
		return wholeWall + `
timber -2.75 -2.25 -2.5 2.5 -.25 .25 * 2 5 0 0
wood -2.25 2.25 -2.45 -1.72 -.22 .22 * 6 0 .833 0
timber -2.25 2.25 -2.5 2.5 -.1 .1`
	case "iron-frame":
		return `
solid -2.7 -2.3 -2.5 2.5 -.2 .2 * 2 5 0 0
solid -2.3 2.3 1.7 2.5 -.2 .2
iron -2.68 -2.32 -2.5 2.5 -.18 .18 * 2 5 0 0
iron -2.32 2.32 2.25 2.5 -.15 .15
iron -2.32 2.32 1.55 1.7 -.1 .1
iron -1.6 -1.48 1.7 2.25 -.06 .06 * 5 .77 0 0`
	case "fence":
		return `
solid -2.5 2.5 -2.5 -.65 -.16 .16
wood -2.33 -2.07 -2.5 -.9 -.1 .1 * 5 1.1 0 0
timber -2.5 2.5 -.9 -.65 -.16 .16`
	case "door":
		return doorway + frame + `
plaster -2.25 -1 -2.5 2.1 -.12 .12 * 2 3.25 0 0
plaster -1 1 1.2 2.1 -.12 .12
shut tile -1 1 -2.5 1.2 -.06 .06
shut brass .55 .8 -.75 -.5 -.2 .2
open solid -1.06 -.94 -2.3 1.2 -2.1 -.1
open tile -1.06 -.94 -2.28 1.2 -2.12 -.12
open brass -1.2 -.8 -.75 -.5 -1.92 -1.67`
	case "arch":
		return doorway + stonePosts + `
stone -2.25 -1 -2.5 -1.5 -.22 .22 * 4 0 1 0
stone 1 2.25 -2.5 -1.5 -.22 .22 * 4 0 1 0
stone -2.25 2.25 1.5 2.5 -.22 .22
stone -1 -.82 .3 .85 -.24 .24 * 2 1.82 0 0
stone -1 -.6 .85 1.2 -.24 .24 * 2 1.6 0 0
stone -1 -.3 1.2 1.5 -.24 .24 * 2 1.3 0 0
stone -.3 .3 1.3 2.1 -.3 .3
shut iron -.85 -.75 -2.5 1.3 -.05 .05 * 5 .4 0 0
shut iron -1 1 -1.7 -1.58 -.04 .04 * 2 0 1.8 0
open iron -1.05 -.95 -2.28 1 -2 -1.9 * 5 0 0 .4
open iron -1.04 -.96 -1.7 -1.58 -2 -.2 * 2 0 1.8 0`
	case "window":
		return window
	case "shutters":
		return window + `
blue -2 -1.25 -.75 1.35 -.2 .2 * 2 3.25 0 0
wood -1.2 1.2 -1.4 -.95 .12 .6
leaf -1.1 1.1 -.95 -.7 .3 .55
red -.95 -.7 -.72 -.5 .32 .54 * 4 .55 0 0`
	case "table":
		return `
solid -1 1 .2 1.2 -.7 .7
wood -1 1 1.05 1.2 -.7 .7
timber -.9 -.74 .2 1.05 -.6 -.44 * 2 1.64 0 0
timber -.9 -.74 .2 1.05 .44 .6 * 2 1.64 0 0
blue -.15 .15 1.2 1.55 -.15 .15`
	case "bed":
		return `
solid -.7 .7 .2 .85 -1.3 1.3
timber -.7 .7 .2 .55 -1.2 1.3
timber -.7 .7 .2 1.3 -1.3 -1.2
plaster -.64 .64 .55 .78 -1.2 1.24
plaster -.45 .45 .78 .94 -1.12 -.7
blue -.68 .68 .56 .85 -.5 1.27`
	case "chest":
		return `
solid -.7 .7 .2 1.05 -.45 .45
wood -.66 .66 .2 .78 -.41 .41
timber -.7 .7 .78 1.02 -.44 .44
iron -.5 -.38 .2 1.05 -.45 .45 * 2 .88 0 0
brass -.09 .09 .64 .88 .41 .48`
	}
	return `
solid -.3 .3 .2 2.5 -.3 .3
iron -.3 .3 .2 .32 -.3 .3
iron -.05 .05 .32 1.9 -.05 .05
brass -.26 .26 1.9 2.4 -.26 .26
iron -.36 .36 2.4 2.5 -.36 .36`
}
