package sitebuild

import (
	"fmt"
	"strings"

	"github.com/stepgrid/stepgrid/engine/private"
)

// onlySubjects replaces the engine's list of subjects. The labs that are elsewhere are known by their names alone.
func onlySubjects(subjects []private.Subject, elsewhere ...string) map[string]string {
	var imports, list strings.Builder
	for _, subject := range subjects {
		fmt.Fprintf(&imports, "import %q\n", module+"/engine/internal/labs/"+subject.Name)
		fmt.Fprintf(&list, "{Labs: %s.Labs},", subject.Name)
	}
	if len(elsewhere) > 0 {
		fmt.Fprintf(&imports, "import %q\n", module+"/engine/internal/lab")
		fmt.Fprintf(&imports, "func init() { lab.Elsewhere = %#v }\n", elsewhere)
	}
	source := fmt.Sprintf("package labs\n%svar subjects = []Subject{%s}\n", &imports, &list)
	return map[string]string{"engine/internal/labs/subjects.go": source}
}

// mixingSubjects are those that share a module in a page that has several. It also names the labs of the others.
func mixingSubjects() (mixing []private.Subject, otherLabs []string) {
	for _, subject := range private.Subjects() {
		if subject.StandsAlone {
			otherLabs = append(otherLabs, subject.Labs...)
		} else {
			mixing = append(mixing, subject)
		}
	}
	return mixing, otherLabs
}
