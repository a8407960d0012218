// Package program is the lab that runs an author's own C or C++, and draws it. Package cpp is the interpreter,
// and package autodraw chooses the picture.
package program

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/program/examples"
	"github.com/stepgrid/stepgrid/engine/internal/program/autodraw"
	"github.com/stepgrid/stepgrid/engine/internal/program/console"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/watch"
	"github.com/stepgrid/stepgrid/engine/internal/program/pasted"
)

// Labs are this subject's.
var Labs = []*lab.Lab{Lab}

// Lab is the declaration. Its source has no Unwrap, as its lines count from where the code is found.
var Lab = &lab.Lab{
	Name:      "program",
	Title:     title,
	Summary:   summary,
	EventName: eventName,
	Pace:      600,
	Height:    540,
	HasQuiz:   true,
	Options: []lab.Option{
		{
			Name:    "source",
			Type:    lab.Document,
			File:    true,
			Default: examples.Quicksort.Source,
			Label:   sourceLabel,
			Help:    sourceHelp,
			Code:    &lab.Code{Syntax: "C++", FromFiles: fromFiles, FromFolder: fromFolder, FileNames: fileNames},
		},
		{Name: "input", Type: lab.Document, Label: inputLabel, Help: inputHelp},
		{
			Name:    "language",
			Type:    lab.Choice,
			Default: "cpp",
			Label:   languageLabel,
			Help:    languageHelp,
			Choices: []lab.Item{{Value: "cpp", Label: "C++"}, {Value: "c", Label: "C"}},
		},
		{Name: "seed", Type: lab.Integer, Default: "1", Min: 0, Max: math.MaxInt32, Label: seedLabel, Help: seedHelp},
		{
			Name:      "keys",
			Type:      lab.Document,
			Label:     keysLabel,
			Help:      keysHelp,
			DependsOn: []string{"source"},
			Lasting:   true,
		},
		{
			Name:      "seconds",
			Type:      lab.Decimal,
			Default:   "10",
			Max:       console.LongestGame / console.Millisecond,
			Label:     secondsLabel,
			Help:      secondsHelp,
			DependsOn: []string{"source", "keys"},
			Lasting:   true,
		},
	},
	Presets: presets,
	Open:    open,
	// Any text could be a program's input, so none is taken for one.
	Recognises: func(string) bool { return false },
}

// plain undoes what Windows and blogs do to a text. Each character stays where it was in its line.
var plain = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ")

func open(scene lab.Scene) (lab.Run, *words.Problem) {
	if len(scene.Text("source")) > cpp.MaxSource {
		return nil, words.BadOption("source", sourceTooLong)
	}
	source, problem := pasted.Read(scene.Text("source"))
	if problem != nil {
		return nil, problem
	}
	reading := source.Reading()
	compiled, problem := compile(source, scene.Text("language"))
	if problem != nil && !scene.Given("language") {
		// What is C, and not C++, can have only the one meaning.
		if inC, other := compile(source, "c"); other == nil {
			compiled, problem = inC, nil
			reading.Remarks = append(reading.Remarks, readAsC)
		}
	}
	if problem != nil {
		return nil, problem
	}
	given := strings.TrimPrefix(plain.Replace(scene.Text("input")), "\ufeff")
	input, problem := compiled.Input(given)
	if problem != nil {
		return nil, problem
	}
	r := &run{program: compiled, source: source, reading: reading, language: words.ParseLang(scene.Text("lang"))}
	r.code = plain.Replace(source.Shown)
	r.listed = pasted.FirstLines(r.code)
	script := &console.Script{Tail: secondsIn(scene.Text("seconds"))}
	if _, problem := script.Reread(scene.Text("keys"), 0); problem != nil {
		return nil, problem
	}
	r.watched = watch.New(compiled.Program, input, scene.Int("seed"), script)
	if compiled.IsConsole {
		return newGame(r, scene, script), nil
	}
	r.survey(autodraw.Options{Output: r.printing()})
	return r, nil
}

func compile(source pasted.Source, language string) (*cpp.Program, *words.Problem) {
	code := plain.Replace(source.Code)
	files := cpp.SplitFiles(code, "")
	compiled, fault := cpp.Compile(files, language == "c")
	if fault == nil {
		return compiled, nil
	}
	problem := problemAt(source, files, fault.Line, fault.Cause)
	if lines := strings.Split(code, "\n"); fault.Line >= 1 && fault.Line <= len(lines) {
		line := lines[fault.Line-1]
		from := min(max(fault.Column-1, 0), len(line))
		problem.Column = utf8.RuneCountInString(line[:from]) + 1
		problem.Width = utf8.RuneCountInString(line[from:min(from+fault.Width, len(line))])
	}
	return nil, problem
}
