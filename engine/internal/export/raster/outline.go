package raster

import (
	"math"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// An outline is closed contours, in pixels. Where they overlap they must turn the same way.
type outline struct {
	points []draw.Point
	ends   []int
}

func (o *outline) reset() { o.points, o.ends = o.points[:0], o.ends[:0] }

func (o *outline) add(contour []draw.Point) {
	o.points = append(o.points, contour...)
	o.ends = append(o.ends, len(o.points))
}

// addStroke adds the area within radius of a line: down one side, and back along the other.
func (o *outline) addStroke(line []draw.Point, radius float64) {
	line = slices.CompactFunc(slices.Clone(line), func(a, b draw.Point) bool { return distance(a, b) < 1e-6 })
	if len(line) == 1 {
		o.add(appendArc(nil, line[0], radius, 0, 2*math.Pi, 1))
		return
	}
	for range 2 {
		heading := bearing(line[0], line[1])
		o.points = appendArc(o.points, line[0], radius, heading+math.Pi/2, math.Pi, 1)
		for i := 1; i+1 < len(line); i++ {
			next := bearing(line[i], line[i+1])
			if turn := math.Remainder(next-heading, 2*math.Pi); turn >= 0 {
				o.points = appendArc(o.points, line[i], radius, heading-math.Pi/2, turn, 1)
			} else {
				o.innerCorner(line[i-1:i+2], radius, heading, turn)
			}
			heading = next
		}
		slices.Reverse(line)
	}
	o.ends = append(o.ends, len(o.points))
}

// innerCorner joins two sides where they cross. If they are too short to, it goes by the line's own corner.
func (o *outline) innerCorner(three []draw.Point, radius, heading, turn float64) {
	corner := three[1]
	side := heading - math.Pi/2
	if cut := radius * math.Tan(-turn/2); 2*cut <= min(distance(three[0], corner), distance(corner, three[2])) {
		o.points = append(o.points, polar(corner, radius/math.Cos(turn/2), side+turn/2))
	} else {
		o.points = append(o.points, polar(corner, radius, side), corner, polar(corner, radius, side+turn))
	}
}

func distance(a, b draw.Point) float64 { return math.Hypot(b.X-a.X, b.Y-a.Y) }

func bearing(a, b draw.Point) float64 { return math.Atan2(b.Y-a.Y, b.X-a.X) }

func between(a, b draw.Point, t float64) draw.Point {
	return draw.Point{X: a.X + (b.X-a.X)*t, Y: a.Y + (b.Y-a.Y)*t}
}

func polar(centre draw.Point, radius, angle float64) draw.Point {
	sin, cos := math.Sincos(angle)
	return draw.Point{X: centre.X + radius*cos, Y: centre.Y + radius*sin}
}

// appendArc goes clockwise, in chords that stray a twentieth of a pixel at the given scale.
func appendArc(points []draw.Point, centre draw.Point, radius, from, sweep, scale float64) []draw.Point {
	const mostChords = 256
	points = append(points, polar(centre, radius, from))
	chords := min(math.Ceil(sweep*math.Sqrt(2.5*radius*scale)), mostChords)
	for i := 1.0; i <= chords; i++ {
		points = append(points, polar(centre, radius, from+sweep*i/chords))
	}
	return points
}

// dashes cuts a line into pieces and gaps of one length; 0 leaves it whole.
func dashes(line []draw.Point, length float64) [][]draw.Point {
	const mostDashes = 1 << 14 // a line that runs far outside the picture is not followed to its end
	if length <= 0 {
		return [][]draw.Point{line}
	}
	pieces := [][]draw.Point{{line[0]}}
	left := length
	for i := 1; i < len(line); i++ {
		whole := distance(line[i-1], line[i])
		for ; left < whole && len(pieces) < 2*mostDashes; left += length {
			cut := between(line[i-1], line[i], left/whole)
			pieces[len(pieces)-1] = append(pieces[len(pieces)-1], cut)
			pieces = append(pieces, []draw.Point{cut})
		}
		pieces[len(pieces)-1] = append(pieces[len(pieces)-1], line[i])
		left -= whole
	}
	var drawn [][]draw.Point
	for i := 0; i < len(pieces); i += 2 {
		drawn = append(drawn, pieces[i])
	}
	return drawn
}

// clipped is the part of a contour within a box. The rasterizer walks every row
// that an edge crosses, and a wall beside the camera has corners far away.
func clipped(contour []draw.Point, box draw.Rect) []draw.Point {
	for _, depth := range [...]func(draw.Point) float64{
		func(p draw.Point) float64 { return p.X - box.X },
		func(p draw.Point) float64 { return p.Y - box.Y },
		func(p draw.Point) float64 { return box.X + box.W - p.X },
		func(p draw.Point) float64 { return box.Y + box.H - p.Y },
	} {
		var kept []draw.Point
		for i, from := range contour {
			to := contour[(i+1)%len(contour)]
			a, b := depth(from), depth(to)
			if a >= 0 {
				kept = append(kept, from)
			}
			if a*b < 0 {
				kept = append(kept, between(from, to, a/(a-b)))
			}
		}
		contour = kept
	}
	return contour
}
