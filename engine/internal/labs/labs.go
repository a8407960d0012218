// Package labs is the list of labs. Each folder here is a subject: its labs, and its rules.
// No subject knows another, so that a page can download one alone.
package labs

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// Subject is a folder of labs, which a page downloads as one module.
type Subject struct {
	Name string // the folder's
	Labs []*lab.Lab

	// HasTools says that its editor has heavy tools for authors. The build tag "lean" leaves
	// them out of what readers download, and they get a module of their own.
	HasTools bool

	// StandsAlone keeps it out of the module for a page that mixes subjects, as it is so large.
	StandsAlone bool
}

// Subjects lists the subjects in the gallery's order.
func Subjects() []Subject { return slices.Concat(subjects, testSubjects) }

// All lists the labs in the gallery's order.
func All() (all []*lab.Lab) {
	for _, subject := range Subjects() {
		all = append(all, subject.Labs...)
	}
	return all
}
