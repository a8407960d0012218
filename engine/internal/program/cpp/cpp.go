// Package cpp compiles a C or C++ program for the VM. Its folders are the stages, in this order:
// token, preprocess, check (which writes a tree), compile and vm. Package watch shows a run, and library
// and numbers are what programs call.
package cpp

import (
	"slices"
	"strings"
	"sync"

	"github.com/stepgrid/stepgrid/engine/internal/program/console"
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

// platform is a library, with the macros that programs get with it.
type platform struct {
	library *check.Library
	macros  []token.Token
}

// shared has one for Linux and one for Windows. Each is made as the first program for it is compiled.
var shared struct {
	sync.Mutex
	platforms map[bool]platform
}

func directives(text string) []token.Token { return token.Scan(text, 0) }

const cppMacros = "#define __cplusplus 202002L\n"

func prepared(isWindows bool) platform {
	shared.Lock()
	p, isMade := shared.platforms[isWindows]
	if !isMade {
		settings := preprocess.Settings{Predefined: directives(cppMacros + library.Macros(isWindows))}
		source, _ := preprocess.Run([]preprocess.File{{Text: library.Source(isWindows)}}, settings)
		p = platform{check.NewLibrary(source.Tokens, library.Lacking), directives(library.ProgramMacros(isWindows))}
		if shared.platforms == nil {
			shared.platforms = map[bool]platform{}
		}
		shared.platforms[isWindows] = p
	}
	shared.Unlock()
	return p
}

// LibraryNames lists all that a program may use of the standard library.
func LibraryNames() []string { return prepared(false).library.Names() }

// WindowsNames lists what more a program for Windows may use.
func WindowsNames() []string {
	common := LibraryNames()
	return slices.DeleteFunc(slices.Clone(prepared(true).library.Names()), func(name string) bool { return slices.Contains(common, name) })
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

// Compile gives the first error, if there is any. A program that can be built for either system is built for Linux.
func Compile(files Files, isC bool) (*Program, *token.Error) {
	source, problem := files.preprocessed(isC, false)
	isWindows := includesWindows(source)
	var program *Program
	if !isWindows {
		if problem == nil {
			program, problem = build(files, source, isC, false)
		}
		if problem == nil || !mayBeForWindows(files, source) {
			return program, explained(problem, files, isC)
		}
	}
	source, forWindows := files.preprocessed(isC, true)
	if forWindows == nil {
		program, forWindows = build(files, source, isC, true)
	}
	if forWindows != nil && !isWindows && forWindows.Line <= problem.Line {
		forWindows = problem
	}
	return program, explained(forWindows, files, isC)
}

func (f Files) preprocessed(isC, isWindows bool) (preprocess.Result, *token.Error) {
	return preprocess.Run(f, preprocess.Settings{
		Predefined: slices.Concat(directives(languageMacros(f, isC)), prepared(isWindows).macros),
		IsHeader:   library.IsHeader,
		StandIns:   library.StandIns,
	})
}

func build(files Files, source preprocess.Result, isC, isWindows bool) (*Program, *token.Error) {
	checked, problem := check.Check(source, prepared(isWindows).library, isC, targetOf(files, source, isWindows))
	if problem != nil {
		return nil, problem
	}
	compiled, problem := compile.Compile(checked)
	if problem != nil {
		return nil, problem
	}
	if !compiled.IsConsole && checked.Encoding == console.CP437 { // its own texts are ASCII, and its input may be in any language
		checked.Encoding = console.UTF8
	}
	return &Program{compiled, files}, nil
}
