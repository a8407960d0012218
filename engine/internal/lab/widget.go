package lab

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// WidgetKind is one of the controls that the page can make.
type WidgetKind string

// The widgets, and the value of the Change event that each sends.
const (
	ChoiceWidget   WidgetKind = "choice"   // the chosen item's value; with Many, all of them, with commas
	NumberWidget   WidgetKind = "number"   // the number
	ToggleWidget   WidgetKind = "toggle"   // "true" or "false"
	TextWidget     WidgetKind = "text"     // the text; with Many it has lines and takes a file
	ButtonWidget   WidgetKind = "button"   // ""
	PaletteWidget  WidgetKind = "palette"  // the chosen item's value; the items have pictures
	TableWidget    WidgetKind = "table"    // the value of a cell that has one; Items is the heading
	SpansWidget    WidgetKind = "spans"    // the value of a span that has one; Items run on as text
	PromptWidget   WidgetKind = "prompt"   // the answer: typed, or one of Items. With Many, each letter as it is typed
	DownloadWidget WidgetKind = "download" // nothing: the page saves Value in a file named FileName
	CopyWidget     WidgetKind = "copy"     // nothing: the page shows Value, to copy or to save as FileName
	KeyWidget      WidgetKind = "key"      // the KeyboardEvent.code of the next key pressed; Value has the keys, with spaces
	LinkWidget     WidgetKind = "link"     // nothing: the page offers a link to the scene in Link
	SendWidget     WidgetKind = "send"     // nothing: the page shows such a link to copy, as it is for somebody else
)

// Widget asks the page for a control, so that the page need not know the lab.
type Widget struct {
	Kind        WidgetKind
	Name        string // the name of its events
	Label, Help words.Phrase
	Value       string
	Hint        string // shown in an empty field
	FileName    string // of a DownloadWidget or CopyWidget
	Syntax      string // of a TextWidget that is a code editor, as in Code
	Items       []Item
	Rows        [][]Item
	Min, Max    int // both 0 for no limits
	Many        bool
	Disabled    bool
	Kept        bool // as in an Action

	// Link is the scene of a LinkWidget or SendWidget. Unless it names a lab, it changes this scene, with its clean documents.
	Link []Setting

	// Group folds the widget away under a heading, with others of the same Group.
	Group words.Phrase

	// Personal marks a reader's own preference, which is not part of the scene. The page
	// remembers what they choose, and sends it to any run that shows another value.
	Personal bool
}

// Item is a choice, a cell, a span or an entry of a legend.
type Item struct {
	Value       string
	Label, Help words.Phrase
	Picture     *draw.List
	Tone        Tone
}

// Tone is an item's emphasis.
type Tone string

// The tones.
const (
	Current Tone = "current"
	Passed  Tone = "good"
	Failed  Tone = "bad"
	Faint   Tone = "faint"
)

// IndexOf finds the item with a value, or returns −1.
func IndexOf(items []Item, value string) int {
	for i := range items {
		if items[i].Value == value {
			return i
		}
	}
	return -1
}
