package program

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/console"
)

// widthChoices are the words that may follow console in the option show. They are public.
var widthChoices = []struct {
	word    string
	classes console.Widths
	isWide  bool
	label   words.Phrase
}{
	{"shapes=wide", console.WideShapes, true, wideShapes},
	{"shapes=narrow", console.WideShapes, false, narrowShapes},
	{"lines=wide", console.WideLines, true, wideLines},
	{"lines=narrow", console.WideLines, false, narrowLines},
	{"wide", console.WideShapes | console.WideLines, true, ""},
	{"narrow", console.WideShapes | console.WideLines, false, ""},
}

func (d *display) takeWords(given []string) (causes []words.Phrase) {
	var known []string
	for _, choice := range widthChoices {
		known = append(known, choice.word)
	}
	for _, word := range given {
		if word = strings.ToLower(word); slices.Contains(known, word) {
			d.widthWords = append(d.widthWords, word)
		} else if word != consolePart {
			causes = append(causes, notAWidth.With(words.Quote(word), words.Advise(word, known)))
		}
	}
	return causes
}

// widths are those that line up best, but for what the author has said.
func (d *display) widths(frame *console.Frame) console.Widths {
	widths := frame.Widths
	for _, word := range d.widthWords {
		for _, choice := range widthChoices {
			if choice.word == word && choice.isWide {
				widths |= choice.classes
			} else if choice.word == word {
				widths &^= choice.classes
			}
		}
	}
	return widths
}

// offerWidths lists the changes of width that would change the picture.
func (d *display) offerWidths(frame *console.Frame) (items []lab.Item) {
	now := d.widths(frame)
	for _, choice := range widthChoices {
		isOther := choice.isWide != (now&choice.classes != 0) && frame.Screen(now^choice.classes) != frame.Screen(now)
		if isOther && choice.label != "" {
			class, _, _ := strings.Cut(choice.word, "=")
			kept := slices.DeleteFunc(slices.Clone(d.widthWords), func(word string) bool { return strings.HasPrefix(word, class) })
			items = append(items, lab.Item{Value: strings.Join(slices.Concat([]string{consolePart}, kept, []string{choice.word}), " "), Label: choice.label})
		}
	}
	return items
}
