package engine

import (
	"github.com/stepgrid/stepgrid/engine/internal/export/link"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs"
)

// Link checks the scene and returns its playground address, made for somebody else: an exam's
// starts the exam. The base is the address of the site, or of one of its pages.
func (s Scene) Link(base string) (string, error) {
	p, err := s.open()
	if err != nil {
		return "", err
	}
	return link.Write(base, p.SharedAsGiven()), nil
}

// ParseLink reads the scene in a link. Parameters that the lab does not know,
// such as those that other sites add, are dropped.
func ParseLink(address string) (Scene, error) {
	parameters, err := link.Read(address)
	if err != nil {
		return Scene{}, &Error{Cause: err.Error()}
	}
	scene := Scene{Lab: parameters["lab"], Options: parameters}
	checked, unknown, problem := lab.NewScene(labs.All(), scene.settings())
	if problem != nil {
		return Scene{}, scene.fail(problem)
	}
	if version, given := scene.Options["v"]; given && version != lab.FormatVersion {
		clear(scene.Options) // the checked scene is the upgraded one
		for _, setting := range checked.Settings() {
			scene.Options[setting.Name] = setting.Value
		}
	}
	for _, name := range append(unknown, "lab", "v") {
		delete(scene.Options, name)
	}
	scene.Lab = checked.Lab.Name
	return scene, nil
}
