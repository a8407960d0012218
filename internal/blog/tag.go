package blog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/internal/blog/markup"
)

// This file reads a tag as web/figure/declaration.ts and child-input.ts do.

const curlyQuotes = "“”‘’″′"

func startsCurled(text string) bool { return strings.IndexAny(text, curlyQuotes) == 0 }

func readTag(tag *markup.Node) *figure {
	f := &figure{node: tag}
	// A curled lab or scene shows that an editor has curled the quotes, which HTML takes for part of the value.
	isCurled := startsCurled(tag.Attribute("lab")) || startsCurled(tag.Attribute("scene"))
	for _, attribute := range tag.Attributes {
		v := value{name: attribute.Key, text: attribute.Val, line: tag.AttributeLine(attribute.Key)}
		if _, isRepeated := f.values.find(v.name); isRepeated {
			continue
		}
		if v.name == "controls" && v.text == "" {
			v.text = tag.Attribute("data-controls")
		}
		if isCurled && startsCurled(v.text) {
			letters := []rune(v.text)
			if len(letters) < 2 || !strings.ContainsRune(curlyQuotes, letters[len(letters)-1]) {
				f.refuse(v.name + ": curly quotes have cut this value at its first space; put the tag in an HTML block, with straight ones")
				return f
			}
			v.text = string(letters[1 : len(letters)-1])
		}
		f.values = append(f.values, v)
	}
	switch {
	case !tag.IsClosed:
		f.refuse("the tag is never closed; end it with </step-grid>")
	case tag.IsBare("controls") && f.values.text("controls") == "":
		f.refuse(`controls has no value, which a minifier may have dropped; repeat it, as in controls="simple" data-controls="simple"`)
	default:
		f.readChildren()
	}
	return f
}

func (f *figure) refuse(cause string) { f.mistake = &Remark{Line: f.node.Line, Text: cause} }

func holdersIn(n *markup.Node) (holders []*markup.Node) {
	for _, child := range n.Content() {
		if child.Name == "pre" || child.Name == "script" && child.Attribute("type") == "text/plain" {
			holders = append(holders, child)
		} else {
			holders = append(holders, holdersIn(child)...)
		}
	}
	return holders
}

// optionOf names the option whose text a holder gives.
func optionOf(holder *markup.Node) string {
	return cmp.Or(strings.ToLower(strings.Trim(holder.Attribute("data-option"), " "+curlyQuotes)), "input")
}

// hasAttributeFor reports whether an option's text or its file is given in an attribute, which wins over a child.
func (f *figure) hasAttributeFor(option string) bool {
	return slices.ContainsFunc(f.values, func(v value) bool {
		name, namesFile := fileOption(v.name)
		return v.text != "" && (v.name == option || namesFile && name == option)
	})
}

func (f *figure) readChildren() {
	holders := holdersIn(f.node)
	if _, hasScene := f.values.find("scene"); len(holders) == 0 {
		if !hasScene && !f.hasAttributeFor("input") && !f.node.Text().IsBlank() {
			f.refuse(`the tag holds text outside a <pre>. Put an input in <pre>, and give a fallback slot="fallback"`)
		}
		return
	}
	for _, holder := range holders {
		if option := optionOf(holder); !notOption.MatchString(option) && !f.hasAttributeFor(option) {
			f.readOption(option, slices.DeleteFunc(slices.Clone(holders), func(n *markup.Node) bool { return optionOf(n) != option }))
		}
	}
}

func (f *figure) readOption(option string, holders []*markup.Node) {
	read := value{name: option, line: holders[0].Line}
	for _, holder := range holders {
		text := holder.Text()
		switch made := markupIn(holder); {
		case text.IsBlank():
		case read.text != "" && option != "input":
			f.refuse("the tag gives " + option + " twice. Keep one <pre> for it")
		case read.text != "":
			f.refuse(`the tag holds two inputs. Keep one <pre>, or name the other's option as in <pre data-option="source">, and end the tag with </step-grid>`)
		case made != "":
			f.refuse("the tag's " + option + " has been changed on its way here (<" + made + ">). Write the figure as a fenced block, or a < of the " + option + " as &lt;")
		default:
			read.text, read.lines = text.String, text.Lines
		}
	}
	f.isDisplaced = f.node.Closest("p") != nil
	f.values = append(slices.DeleteFunc(f.values, func(v value) bool { return v.name == option }), read)
}

// markupIn names an element that does more than wrap text, and so was parsed out of the input, as from *a* or <vector>.
func markupIn(n *markup.Node) string {
	for _, child := range n.Content() {
		if child.Name == "" {
			continue
		}
		layout := child.Closest("table", "ol")
		isLayout := layout != nil && layout.Attribute("class") != ""
		isInlineCode := child.Name == "code" && len(n.Content()) > 1
		wrapsText := child.Is("span", "div", "p", "br", "wbr", "code", "samp", "a", "b", "i", "u", "font", "mark") && !isInlineCode
		if !isLayout && !wrapsText {
			return child.Name
		}
		if made := markupIn(child); made != "" {
			return made
		}
	}
	return ""
}
