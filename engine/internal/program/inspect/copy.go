package inspect

// Cells is an object that never changes: a tuple, a text's characters, or a copy of another object.
type Cells struct {
	Identity     ID
	Form         Shape
	Name, Hint   string // its Type, and what it is Declared as
	Keys, Values []Value
	Whole        int // the length of the object that it is a copy of
}

// ID is that of the object that was copied, if any.
func (c *Cells) ID() ID { return c.Identity }

// Shape is its Form.
func (c *Cells) Shape() Shape { return c.Form }

// Type is its Name.
func (c *Cells) Type() string { return c.Name }

// Declared is its Hint.
func (c *Cells) Declared() string { return c.Hint }

// Holder is none.
func (c *Cells) Holder() (Object, int) { return nil, 0 }

// Len counts its values.
func (c *Cells) Len() int { return len(c.Values) }

// At is one of its values.
func (c *Cells) At(index int) Value { return c.Values[index] }

// Key is one of its keys.
func (c *Cells) Key(index int) Value { return c.Keys[index] }

// Wrote is no step.
func (c *Cells) Wrote(int) (int, bool) { return 0, false }

// Mark is none.
func (c *Cells) Mark(int) Mark { return Unmarked }

// Live is an object that reads a program's memory, even as a tuple or a text. So it changes as that does.
type Live interface{ IsLive() }

// Copy keeps an object as it is now, with those that it refers to: about so many cells in all, to a few levels.
// Lengths may say how much of a sequence is wanted at each of the first levels.
func Copy(o Object, cells int, lengths ...int) *Cells { return copyWithin(o, cells, 0, lengths) }

func copyWithin(o Object, cells, depth int, lengths []int) *Cells {
	const deepest, longest, fewest = 4, 300, 4
	c := &Cells{Identity: o.ID(), Form: o.Shape(), Name: o.Type(), Hint: o.Declared(), Whole: o.Len()}
	if depth < len(lengths) && c.Form == Sequence {
		c.Whole = min(c.Whole, lengths[depth])
	}
	if depth == deepest || cells == 0 {
		return c
	}
	count := min(c.Whole, longest, max(cells, fewest))
	for i := range count {
		value := Settled(o.At(i))
		if value.Kind == Reference {
			value.Object = copyWithin(value.Object, cells/count, depth+1, lengths)
		}
		c.Values = append(c.Values, value)
		if c.Form != Sequence {
			c.Keys = append(c.Keys, Settled(o.Key(i)))
		}
	}
	return c
}

// Settled is a tuple or a text as it is now, for good. Any other value stays as it is.
func Settled(value Value) Value {
	if _, isLive := value.Object.(Live); !isLive {
		return value
	}
	switch o := value.Object; value.Kind {
	case String:
		value.Object = &letters{text: value.Text}
	case Inline:
		c := &Cells{Form: o.Shape(), Name: o.Type(), Whole: o.Len(), Values: make([]Value, o.Len())}
		for i := range c.Values {
			if c.Values[i] = Settled(o.At(i)); c.Form != Sequence {
				c.Keys = append(c.Keys, o.Key(i))
			}
		}
		value.Object = c
	}
	return value
}

// letters are the bytes of a text.
type letters struct {
	Cells
	text string
}

func (l *letters) Len() int { return len(l.text) }

func (l *letters) At(index int) Value {
	if c := l.text[index]; c < ' ' || c > '~' {
		return Int(int(int8(c)))
	}
	return Value{Kind: Symbol, Number: int(l.text[index]), Text: l.text[index : index+1]}
}
