// Package project chooses a program's files from those of a folder, and joins them into the text of the option source.
// What it keeps is published, so it keeps a file only for a reason that it finds in the code or the project file.
// It reads no disk: the page and the command bring it the files.
package project

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/preprocess"
)

// File is one that may belong to a program.
type File struct {
	Name     string // with slashes, and within the folder
	Text     string
	Origin   string // what the caller knows it by, which is never published
	IsUnread bool   // it is too large or no text, so only its name is known
	IsChosen bool   // the user named it, so it is kept
}

func (f File) endsIn(endings ...string) bool {
	return slices.Contains(endings, strings.ToLower(path.Ext(f.Name)))
}

func (f File) isSource() bool { return f.endsIn(".c", ".cc", ".cpp", ".cxx") }

func (f File) isHeader() bool { return preprocess.File{Name: f.Name}.IsHeader() }

func (f File) isData() bool { return preprocess.File{Name: f.Name, Text: f.Text}.IsData() }

func (f File) baseName() string { return preprocess.BaseName(f.Name) }

// id tells apart files of one name that the command has from several folders.
func (f File) id() string { return cmp.Or(f.Origin, f.Name) }

// key is its name as Windows compares names.
func (f File) key() string { return strings.ToLower(f.Name) }

func (f File) folder() string { return path.Dir(f.key()) }

// asKey spells a path that a program has written as a file's key.
func asKey(written string) string { return strings.ToLower(strings.ReplaceAll(written, `\`, "/")) }

// Language is "c", "cpp", or "" if the names do not say. ".C" does not: it is C++ to GCC, and C on Windows.
func Language(files []File) string {
	switch {
	case slices.ContainsFunc(files, func(f File) bool { return f.endsIn(".cc", ".cpp", ".cxx") }):
		return "cpp"
	case slices.ContainsFunc(files, func(f File) bool { return path.Ext(f.Name) == ".c" }):
		return "c"
	}
	return ""
}
