package private

import "github.com/stepgrid/stepgrid/engine/internal/labs"

// Subject is a folder of engine/internal/labs, which a page downloads as one module.
type Subject struct {
	Name     string
	Labs     []string
	HasTools bool // for authors, which the build tag "lean" leaves out

	// StandsAlone keeps it out of the module for a page that mixes subjects.
	StandsAlone bool
}

// Subjects lists them in the gallery's order.
func Subjects() (all []Subject) {
	for _, subject := range labs.Subjects() {
		described := Subject{Name: subject.Name, HasTools: subject.HasTools, StandsAlone: subject.StandsAlone}
		for _, l := range subject.Labs {
			described.Labs = append(described.Labs, l.Name)
		}
		all = append(all, described)
	}
	return all
}

// LabWithCode names the one that a dropped folder opens in.
func LabWithCode() string {
	for _, l := range labs.All() {
		if l.CodeOption() != nil {
			return l.Name
		}
	}
	return ""
}

// LabsIn3D names those for which a page gets its GPU ready while the module downloads.
func LabsIn3D() []string {
	names := []string{}
	for _, l := range labs.All() {
		if l.In3D {
			names = append(names, l.Name)
		}
	}
	return names
}

// LabHeights gives the height of each lab's picture, by which a page keeps a figure's room before its module comes.
func LabHeights() map[string]int {
	heights := map[string]int{}
	for _, l := range labs.All() {
		heights[l.Name] = l.Height
	}
	return heights
}
