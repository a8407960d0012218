package draw

// These name an Op's numbers for the painters. Each is for the kinds that it says.

// Origin is the centre of a CircleOp, or the place of a TextOp or SpriteOp.
func (op *Op) Origin() Point { return Point{op.Numbers[0], op.Numbers[1]} }

// Box is the area of a RectOp or GridOp.
func (op *Op) Box() Rect { return Rect{op.Numbers[0], op.Numbers[1], op.Numbers[2], op.Numbers[3]} }

// CornerRadius is a RectOp's.
func (op *Op) CornerRadius() float64 { return op.Numbers[4] }

// Radius is a CircleOp's.
func (op *Op) Radius() float64 { return op.Numbers[2] }

// Degrees is how far a SpriteOp turns clockwise.
func (op *Op) Degrees() float64 { return op.Numbers[2] }

// GridSize counts a GridOp's cells.
func (op *Op) GridSize() (columns, rows int) { return int(op.Numbers[4]), int(op.Numbers[5]) }

// Type is how a TextOp is set.
func (op *Op) Type() Type {
	return Type{Size: op.Numbers[2], Role: op.Paint.Fill, Align: Align(op.Numbers[3]), Font: Font(op.Numbers[4])}
}
