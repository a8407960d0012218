package private

import (
	"errors"

	"github.com/stepgrid/stepgrid/engine/internal/program/project"
)

// ProgramFile is one that may belong to a C or C++ program.
type ProgramFile = project.File

// ProgramSource is a program's files as the text of the option source.
type ProgramSource = project.Source

// JoinFiles keeps them all.
func JoinFiles(files []ProgramFile) ProgramSource { return project.Join(files) }

// ChooseFiles keeps those of a folder that its program needs, as the page does.
func ChooseFiles(files []ProgramFile) (ProgramSource, error) {
	source, refusal := project.Choose(files)
	if refusal != "" {
		return source, errors.New(refusal.English())
	}
	return source, nil
}

// LanguageOf is "" if the files' names do not say.
func LanguageOf(source ProgramSource) string { return project.Language(source.Files) }
