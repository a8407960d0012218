package lab

// Code describes an option that holds a program, whose field is a code editor.
type Code struct {
	// Syntax is the language by which it is coloured and indented, named as in a Listing.
	Syntax string

	// FromFiles lists the settings that some files stand for. The first is a Document's, and the rest go with it.
	FromFiles func([]TextFile) []Setting
}

// TextFile is one that the reader has dropped or chosen.
type TextFile struct{ Name, Text string }

// CodeOption is the option that holds the program that the lab runs, or nil.
func (l *Lab) CodeOption() *Option {
	for i := range l.Options {
		if l.Options[i].Code != nil {
			return &l.Options[i]
		}
	}
	return nil
}
