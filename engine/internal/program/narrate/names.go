package narrate

import (
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// Place names a cell as the program would where it stands: dp[2][3], cur.next, d["a"].
func (n Narrator) Place(o inspect.Object, index int, key inspect.Value) string {
	const longest = 28
	return text.Shorten(n.place(n.Name(o), o, index, key), longest)
}

func (n Narrator) place(name string, o inspect.Object, index int, key inspect.Value) string {
	switch o.Shape() {
	case inspect.Frame:
		return key.String()
	case inspect.Record:
		if pointed, can := o.(interface{ IsPointedTo() bool }); name == "this" || can && pointed.IsPointedTo() {
			return strings.TrimPrefix(name+"->", "this->") + key.String()
		}
		return name + "." + key.String()
	case inspect.Sequence:
		if pair, can := o.(interface{ MemberName(int) string }); can && pair.MemberName(index) != "" {
			return name + "." + pair.MemberName(index)
		}
		if index >= 0 {
			key = inspect.Int(index)
		}
	}
	return name + "[" + key.Brief(n.Spell) + "]"
}

// Name is the shortest way to an object from the variables, those of the latest call first.
func (n Narrator) Name(o inspect.Object) string {
	type way struct {
		to   inspect.Object
		name string
	}
	if holder, index := o.Holder(); holder != nil {
		return n.place(n.Name(holder), holder, index, keyOf(holder, index))
	}
	const mostFrames = 8
	frames := n.Memory.Frames()
	ways := []way{{to: frames[len(frames)-1]}, {to: frames[0]}}
	for _, name := range n.Names {
		name, _, _ = strings.Cut(name, ".")
		for _, from := range ways {
			if at := inspect.Find(from.to, name); at >= 0 && from.to.At(at).Kind == inspect.Reference && inspect.Is(from.to.At(at).Object, o) {
				return name
			}
		}
	}
	for depth := len(frames) - 2; depth > 0 && len(ways) < mostFrames; depth-- {
		ways = append(ways, way{to: frames[depth]})
	}
	looks := 20_000
	for ; len(ways) > 0 && o.Shape() != inspect.Frame; ways = ways[1:] {
		from := ways[0]
		for i := 0; i < from.to.Len() && looks > 0; i++ {
			looks--
			value := from.to.At(i)
			if value.Kind != inspect.Reference {
				if from.to.Shape() == inspect.Sequence && value.Kind != inspect.Null {
					break // its cells are alike
				}
				continue
			}
			if holder, _ := value.Object.Holder(); holder != nil && from.to.Shape() == inspect.Sequence {
				break // so are these, which know their own way
			}
			name := n.place(from.name, from.to, i, keyOf(from.to, i))
			if inspect.Is(value.Object, o) {
				return name
			}
			if len(name) < 24 {
				ways = append(ways, way{value.Object, name})
			}
		}
	}
	if o.Shape() == inspect.Frame {
		return ""
	}
	return n.value(inspect.Value{Kind: inspect.Reference, Object: o})
}

func keyOf(o inspect.Object, index int) inspect.Value {
	if o.Shape() == inspect.Sequence {
		return inspect.Int(index)
	}
	return o.Key(index)
}

func (n Narrator) value(value inspect.Value) string {
	const longest = 32
	if value.Kind == inspect.Pointer && value.Text == "" && value.Object != nil && value.Object.Shape() == inspect.Sequence {
		return "&" + n.Place(value.Object, value.Number, inspect.Int(value.Number))
	}
	written := text.Shorten(strings.ReplaceAll(value.Brief(n.Spell), "\n", "↵"), longest)
	if value.Kind == inspect.String || len(written) == 1 && strings.Contains(".,:;!?()", written) {
		return `"` + written + `"` // it would pass for the sentence's own words
	}
	return inspect.Visible(written)
}

// spelt writes the numbers in some code as a picture does, so that 1000000000 + 5 is ∞ + 5.
func (n Narrator) spelt(code string) string {
	const longest = 72
	var out strings.Builder
	for code != "" {
		length := len(code) - len(strings.TrimLeft(code, "0123456789"))
		number, _ := strconv.Atoi(code[:length])
		if length > 3 && n.Spell != nil && n.Spell(inspect.Int(number)) != "" {
			out.WriteString(n.Spell(inspect.Int(number)))
		} else {
			length = max(length, 1)
			out.WriteString(code[:length])
		}
		code = code[length:]
	}
	return text.Shorten(strings.NewReplacer("(inf", "(∞", " inf", " ∞").Replace(out.String()), longest)
}

// cText is what a touch covers, if that is a string of C's from its start to its final zero.
func cText(touch *inspect.Touch) (written string, isText bool) {
	const longest = 200
	o := touch.Object
	if touch.Index != 0 || touch.Count < 2 || o.Shape() != inspect.Sequence {
		return "", false
	}
	for i := range min(touch.Count, o.Len(), longest) {
		value := o.At(i)
		if value.Kind != inspect.Symbol || len(value.Text) != 1 {
			return written, i > 0 && value.Kind == inspect.Unset && value.Text != ""
		}
		written += value.Text
	}
	return "", false
}
