package tree

import (
	"cmp"
	"strconv"
	"strings"
)

// String writes a type for a message, briefly.
func (t *Type) String() string {
	const deepest = 5
	return t.spell(deepest)
}

func (t *Type) spell(room int) string {
	if room == 0 {
		return "…"
	}
	prefix := ""
	if t.IsConst {
		prefix = "const "
	}
	switch t.Kind {
	case Enumerated:
		return prefix + cmp.Or(t.Enum.Name, "enum")
	case Pointer:
		return t.Element.spell(room-1) + "*"
	case Reference:
		return t.Element.spell(room) + "&"
	case RvalueReference:
		return t.Element.spell(room) + "&&"
	case Array:
		return t.Innermost().spell(room-1) + t.dimensions()
	case Callable:
		return t.Element.spell(room-1) + "(" + spellAll(t.Parameters, room-1) + ")"
	case Record:
		return prefix + t.Class.spell(room)
	case Value:
		return strconv.Itoa(t.Count)
	case Placeholder, Unknown, Pack, Expansion:
		return "auto"
	}
	return prefix + basics[t.Kind].name
}

func (t *Type) dimensions() (brackets string) {
	for ; t.Kind == Array; t = t.Element {
		if t.Count < 0 {
			brackets += "[]"
		} else {
			brackets += "[" + strconv.Itoa(t.Count) + "]"
		}
	}
	return brackets
}

func spellAll(types []*Type, room int) string {
	names := make([]string, len(types))
	for i, t := range types {
		names[i] = t.spell(room)
	}
	return strings.Join(names, ", ")
}

func (c *Class) spell(room int) string {
	name := cmp.Or(strings.TrimLeft(c.Name, "_"), "struct")
	if written := c.Arguments[:min(c.Written, len(c.Arguments))]; len(written) > 0 {
		return name + "<" + spellAll(written, room-1) + ">"
	}
	return name
}
