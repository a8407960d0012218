// Package cpp compiles a C or C++ program for the VM. Its folders are the stages, in this order:
// token, preprocess, check (which writes a tree), compile and vm. Package watch shows a run, and library
// and numbers are what programs call.
package cpp

import (
	"slices"
	"strings"
	"sync"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/check"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/compile"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/library"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/preprocess"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
)

// MaxSource is the longest source, in bytes.
const MaxSource = 1 << 20

// Program is a compiled one.
type Program struct {
	*compile.Program
	Files Files
}

// Files are a program's, which lie in one text.
type Files []preprocess.File

const fileMark = "// file:"

// SplitFiles cuts a source at each line "// file: NAME". Any text before the first is the file of a name.
func SplitFiles(source, firstName string) Files {
	files := Files{{Name: firstName, FirstLine: 1}}
	start, at, number := 0, 0, 0
	for line := range strings.Lines(source) {
		number++
		name, isMark := strings.CutPrefix(strings.TrimSpace(line), fileMark)
		if name = strings.TrimSpace(name); isMark && name != "" {
			files[len(files)-1].Text = source[start:at]
			files = append(files, preprocess.File{Name: name, FirstLine: number + 1})
			start = at + len(line)
		}
		at += len(line)
	}
	if files[len(files)-1].Text = source[start:]; len(files) > 1 && strings.TrimSpace(files[0].Text) == "" {
		return files[1:]
	}
	return files
}

// Locate turns a line of the whole source into one of a file.
func (f Files) Locate(line int) (name string, lineInFile int) {
	file := preprocess.FileAt(f, line)
	return file.Name, max(line-file.FirstLine+1, 0)
}

// shared is made once, as the first program is compiled.
var shared struct {
	sync.Mutex
	library *check.Library
	macros  []token.Token
}

func directives(text string) []token.Token { return token.Scan(text, 0) }

const cppMacros = "#define __cplusplus 202002L\n"

func prepared() (*check.Library, []token.Token) {
	shared.Lock()
	if shared.library == nil {
		shared.macros = directives(library.Macros())
		settings := preprocess.Settings{Predefined: slices.Concat(directives(cppMacros), shared.macros)}
		source, _ := preprocess.Run([]preprocess.File{{Text: library.Source()}}, settings)
		shared.library = check.NewLibrary(source.Tokens, library.Lacking)
	}
	shared.Unlock()
	return shared.library, shared.macros
}

// LibraryNames lists all that a program may use of the standard library.
func LibraryNames() []string {
	standard, _ := prepared()
	return standard.Names()
}

// languageMacros gives C its bool without an #include, unless the program has its own.
func languageMacros(files Files, isC bool) string {
	if !isC {
		return cppMacros
	}
	for _, file := range files {
		packed := strings.Join(strings.Fields(file.Text), "")
		if strings.Contains(packed, "bool;") || strings.Contains(packed, "enum{false") || strings.Contains(packed, "bool{false") {
			return ""
		}
	}
	return "#pragma from stdbool.h\n#define bool _Bool\n#define true 1\n#define false 0\n#pragma from\n"
}

// Compile gives the first error, if there is any.
func Compile(files Files, isC bool) (*Program, *token.Error) {
	standard, macros := prepared()
	settings := preprocess.Settings{Predefined: slices.Concat(directives(languageMacros(files, isC)), macros), IsHeader: library.IsHeader}
	source, problem := preprocess.Run(files, settings)
	if problem != nil {
		return nil, explained(problem, files, isC)
	}
	checked, problem := check.Check(source, standard, isC)
	if problem != nil {
		return nil, explained(problem, files, isC)
	}
	compiled, problem := compile.Compile(checked)
	if problem != nil {
		return nil, problem
	}
	return &Program{compiled, files}, nil
}
