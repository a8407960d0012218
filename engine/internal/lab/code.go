package lab

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

// Code describes an option that holds a program, whose field is a code editor.
type Code struct {
	// Syntax is the language by which it is coloured and indented, named as in a Listing.
	Syntax string

	// FromFiles lists the settings that some files stand for. The first is a Document's, and the rest go with it.
	FromFiles func([]TextFile) []Setting

	// FromFolder is the same for all that lies in a folder, of which it keeps only what the program needs.
	FromFolder func([]TextFile) ([]Setting, *words.Problem)

	// FileNames lists the files that a scene's program holds.
	FileNames func(Scene) []string
}

// TextFile is one that the reader has dropped or chosen.
type TextFile struct {
	Name, Text string
	IsUnread   bool // it lies in a folder, and is too large or no text
}

// CodeOption is the option that holds the program that the lab runs, or nil.
func (l *Lab) CodeOption() *Option {
	for i := range l.Options {
		if l.Options[i].Code != nil {
			return &l.Options[i]
		}
	}
	return nil
}
