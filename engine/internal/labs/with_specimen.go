//go:build specimen

package labs

import (
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/specimen"
)

var testSubjects = []Subject{{Name: "specimen", Labs: []*lab.Lab{specimen.Lab}}}
