// Package draw is the display list: what a lab draws and a painter paints. It
// knows no lab and no output device.
package draw

import "math"

// Point is a place in a picture, in CSS pixels from the top left.
type Point struct{ X, Y float64 }

// Rect is an upright rectangle.
type Rect struct{ X, Y, W, H float64 }

// Centre is the middle of r.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Inset is r made smaller by d on every side.
func (r Rect) Inset(d float64) Rect { return Rect{r.X + d, r.Y + d, r.W - 2*d, r.H - 2*d} }

// Contains reports whether p lies in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H
}

// Overlap is the area that r shares with o.
func (r Rect) Overlap(o Rect) float64 {
	across := min(r.X+r.W, o.X+o.W) - max(r.X, o.X)
	down := min(r.Y+r.H, o.Y+o.H) - max(r.Y, o.Y)
	return max(across, 0) * max(down, 0)
}

// Around is a square with its middle at a point.
func Around(at Point, side float64) Rect { return Rect{at.X - side/2, at.Y - side/2, side, side} }

// Paint is how a shape is filled and outlined.
type Paint struct {
	Fill, Stroke Role
	Width        float64 // of the outline
	Dash         float64 // the length of a dash and of a gap; 0 is a full line
	Fade         float64 // 0 is opaque, 1 invisible
	Shade        float64 // 0 is the role's colour, 1 black
}

// Fill paints the inside only.
func Fill(role Role) Paint { return Paint{Fill: role} }

// Stroke paints the outline only.
func Stroke(role Role, width float64) Paint { return Paint{Stroke: role, Width: width} }

// Kind says what an Op's numbers are.
type Kind uint8

// The kinds, with their numbers. web/figure/stage/display.ts mirrors this list.
const (
	RectOp    Kind = iota // x, y, w, h, corner radius
	CircleOp              // x, y, radius
	PolygonOp             // x, y, x, y…, closed
	LineOp                // x, y, x, y…, open
	TextOp                // x, y of the middle of the line, size, Align, Font
	GridOp                // x, y, w, h, columns, rows; and Cells
	SpriteOp              // x, y, clockwise degrees, and for a Glide its two ends; Text is its name
	EndOp                 // closes a sprite
	WorldOp               // none; see World
)

// Op is one entry of a display list.
type Op struct {
	Kind    Kind
	Paint   Paint
	Numbers []float64
	Text    string
	Cells   []Role
	World   *World
}

type region struct {
	name string
	area Rect
}

// List is a picture of a given size.
type List struct {
	W, H    float64
	Pixel   float64 // the size of one device pixel
	Ops     []Op
	regions []region
}

// NewList starts an empty picture.
func NewList(w, h, pixel float64) *List { return &List{W: w, H: h, Pixel: pixel} }

// Bounds is the whole picture.
func (l *List) Bounds() Rect { return Rect{0, 0, l.W, l.H} }

// Snap rounds a length down to whole device pixels, which keeps edges crisp.
func (l *List) Snap(length float64) float64 { return math.Floor(length/l.Pixel+1e-6) * l.Pixel }

func (l *List) add(kind Kind, paint Paint, numbers ...float64) *Op {
	l.Ops = append(l.Ops, Op{Kind: kind, Paint: paint, Numbers: numbers})
	return &l.Ops[len(l.Ops)-1]
}

// Rect draws a rectangle with corners of the given radius.
func (l *List) Rect(r Rect, radius float64, paint Paint) {
	l.add(RectOp, paint, r.X, r.Y, max(r.W, 0), max(r.H, 0), max(radius, 0))
}

// Circle draws a circle.
func (l *List) Circle(centre Point, radius float64, paint Paint) {
	l.add(CircleOp, paint, centre.X, centre.Y, max(radius, 0))
}

// Polygon draws a closed shape.
func (l *List) Polygon(paint Paint, corners ...Point) { l.add(PolygonOp, paint, flatten(corners)...) }

// Line draws through the points.
func (l *List) Line(paint Paint, points ...Point) { l.add(LineOp, paint, flatten(points)...) }

func flatten(points []Point) []float64 {
	numbers := make([]float64, 0, 2*len(points))
	for _, p := range points {
		numbers = append(numbers, p.X, p.Y)
	}
	return numbers
}

// Grid fills r with cells, row by row. However many, they are painted as one image.
func (l *List) Grid(r Rect, columns int, cells []Role) {
	l.add(GridOp, Paint{}, r.X, r.Y, r.W, r.H, float64(columns), float64(len(cells)/columns)).Cells = cells
}

// Sprite draws its contents about an origin. When the sprite of the same name
// stood elsewhere a frame ago, the page eases it from there.
func (l *List) Sprite(name string, origin Point, degrees float64, contents func()) {
	l.add(SpriteOp, Paint{}, origin.X, origin.Y, degrees).Text = name
	contents()
	l.add(EndOp, Paint{})
}

// Glide draws a thing that lies between two points, which may be one. When the thing of the same name
// lay elsewhere a frame ago, the page moves each end from there. Other painters take it for a sprite that stays put.
func (l *List) Glide(name string, from, to Point, contents func()) {
	l.add(SpriteOp, Paint{}, 0, 0, 0, from.X, from.Y, to.X, to.Y).Text = name
	contents()
	l.add(EndOp, Paint{})
}

// World draws meshes over the whole picture.
func (l *List) World(camera Camera, meshes []*Mesh) {
	l.add(WorldOp, Paint{}).World = &World{camera, meshes}
}

// Stamp draws a small flat picture of lines and polygons, scaled to fill a square.
func (l *List) Stamp(picture *List, box Rect) {
	scale := box.W / picture.W
	for _, op := range picture.Ops {
		numbers := make([]float64, len(op.Numbers))
		for i := 0; i < len(numbers); i += 2 {
			numbers[i], numbers[i+1] = box.X+op.Numbers[i]*scale, box.Y+op.Numbers[i+1]*scale
		}
		l.add(op.Kind, op.Paint, numbers...)
	}
}

// Region names an area, so that a pointer event there carries the name.
func (l *List) Region(name string, area Rect) { l.regions = append(l.regions, region{name, area}) }

// RegionAt finds the topmost region under p.
func (l *List) RegionAt(p Point) (name string, area Rect) {
	for i := len(l.regions) - 1; i >= 0; i-- {
		if r := l.regions[i]; r.area.Contains(p) {
			return r.name, r.area
		}
	}
	return "", Rect{}
}
