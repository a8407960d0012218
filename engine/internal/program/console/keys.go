package console

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/base/spelling"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// Key is the letter that it types, or else one of those below.
type Key rune

// The keys that have names.
const (
	Backspace Key = '\b'
	Tab       Key = '\t'
	Enter     Key = '\r'
	Esc       Key = 0x1b
	Space     Key = ' '
)

// The keys that type no letter.
const (
	Left Key = -1 - iota
	Up
	Right
	Down
	Home
	End
	PageUp
	PageDown
	Insert
	Delete
	Shift
	Click // of the mouse, on a cell
	RightClick
	F1 // and the next nine below it
)

// Named is a key's name, and what programs get for it.
type Named struct {
	Key      Key
	Name     string
	Virtual  int    // its number in Windows
	Scan     int    // what _getch gives after 224, or for F1 to F10 after 0
	terminal string // what a terminal sends
}

// Names lists all the keys that have one.
var Names = withFunctionKeys([]Named{
	{Left, "Left", 0x25, 75, "\x1b[D"},
	{Right, "Right", 0x27, 77, "\x1b[C"},
	{Up, "Up", 0x26, 72, "\x1b[A"},
	{Down, "Down", 0x28, 80, "\x1b[B"},
	{Space, "Space", 0x20, 0, " "},
	{Enter, "Enter", 0x0d, 0, "\n"},
	{Esc, "Esc", 0x1b, 0, "\x1b"},
	{Backspace, "Backspace", 0x08, 0, "\x7f"},
	{Tab, "Tab", 0x09, 0, "\t"},
	{Home, "Home", 0x24, 71, "\x1b[H"},
	{End, "End", 0x23, 79, "\x1b[F"},
	{PageUp, "PageUp", 0x21, 73, "\x1b[5~"},
	{PageDown, "PageDown", 0x22, 81, "\x1b[6~"},
	{Insert, "Insert", 0x2d, 82, "\x1b[2~"},
	{Delete, "Delete", 0x2e, 83, "\x1b[3~"},
	{Shift, "Shift", 0x10, 0, ""},
	{Click, "Click", 1, 0, ""},
	{RightClick, "RightClick", 2, 0, ""},
})

func withFunctionKeys(names []Named) []Named {
	for i, code := range strings.Fields("OP OQ OR OS [15~ [17~ [18~ [19~ [20~ [21~") {
		names = append(names, Named{F1 - Key(i), "F" + strconv.Itoa(i+1), 0x70 + i, 59 + i, "\x1b" + code})
	}
	return names
}

func (k Key) named() (Named, bool) {
	for _, n := range Names {
		if n.Key == k {
			return n, true
		}
	}
	return Named{}, false
}

// IsClick reports whether it is a button of the mouse.
func (k Key) IsClick() bool { return k == Click || k == RightClick }

// String is the key as a script has it.
func (k Key) String() string {
	if n, has := k.named(); has {
		return n.Name
	}
	return string(rune(k))
}

// ParseKey reads a single character, or a name in any case.
func ParseKey(word string) (key Key, ok bool) {
	if letter, size := utf8.DecodeRuneInString(word); size == len(word) && size > 0 {
		return Key(letter), unicode.IsGraphic(letter) && (letter == ' ' || !isSeparator(letter))
	}
	for _, n := range Names {
		if strings.EqualFold(n.Name, word) {
			return n.Key, true
		}
	}
	return 0, false
}

func adviseKey(word string) words.Phrase {
	if name, _, _ := strings.Cut(word, ":"); strings.HasSuffix(strings.ToLower(name), "click") {
		return clickAdvice
	}
	var names []string
	for _, n := range Names {
		names = append(names, n.Name)
	}
	if near := spelling.Nearest(word, names); near != "" {
		return didYouMean.With(near)
	}
	return keysAdvice
}

// virtual is the key's number in Windows, or 0.
func (k Key) virtual() int {
	const signs, firstSign, brackets, firstBracket = ";=,-./`", 0xba, "[\\]'", 0xdb
	if n, has := k.named(); has {
		return n.Virtual
	}
	switch letter := unicode.ToUpper(rune(k)); {
	case letter >= 'A' && letter <= 'Z' || letter >= '0' && letter <= '9':
		return int(letter)
	case strings.ContainsRune(signs, letter):
		return firstSign + strings.IndexRune(signs, letter)
	case strings.ContainsRune(brackets, letter):
		return firstBracket + strings.IndexRune(brackets, letter)
	}
	return 0
}

// bytesOf is what a program reads for a key.
func (c *Console) bytesOf(k Key) string {
	n, has := k.named()
	switch {
	case !c.IsWindows && has && (k != Enter || !c.Mode.KeepsReturn):
		return n.terminal
	case k > 0:
		return c.Encoding.Encode(string(rune(k)))
	case k <= F1:
		return string([]byte{0, byte(n.Scan)})
	}
	return string([]byte{224, byte(n.Scan)})
}
