package preprocess

import (
	"slices"
	"strings"
)

// File is one of a program's files.
type File struct {
	Name      string
	FirstLine int // in the whole source
	Text      string
}

func (f File) endsIn(endings ...string) bool {
	return slices.Contains(endings, strings.ToLower(f.Name[strings.LastIndexByte(f.Name, '.')+1:]))
}

// IsHeader reports whether it is compiled only where it is included.
func (f File) IsHeader() bool { return f.endsIn("h", "hpp", "hh", "inl", "inc") }

// IsData reports whether it is for the program to open, and is no code. A program is often kept in a .txt file too.
func (f File) IsData() bool {
	isCode := f.Name == "" || f.IsHeader() || f.endsIn("c", "cc", "cpp", "cxx")
	return !isCode && !strings.Contains(f.Text, "#include") && !strings.Contains(f.Text, "main(")
}

// BaseName ignores folders and case, as a project from Windows needs.
func BaseName(name string) string {
	return strings.ToLower(name[strings.LastIndexAny(name, `/\`)+1:])
}
