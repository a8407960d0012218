// Package engine runs Stepgrid's labs: it opens a scene, steps through it, paints
// it and makes links to it. It touches no file, clock or network.
package engine

import (
	"cmp"
	"context"
	"maps"
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

// Scene is a lab and its options, by the names that tags, links and flags use.
// The input text is the option "input"; without it a lab shows its example.
type Scene struct {
	Lab     string
	Options map[string]string
}

// Error is a scene that cannot be opened, or in a Result a mistake that a program made as it ran.
type Error struct {
	Option string // the option at fault, if one is
	Line   int    // in that option's text, from 1; 0 if no one line is to blame
	Cause  string // in the scene's language
	Column int    // in characters, from 1; 0 if it is not known
	// File and LineInFile are set where the option's text holds several files.
	File       string
	LineInFile int
	// Usage marks an unknown name or a value out of bounds, as opposed to bad input.
	Usage bool
	// Question is set if the text can be read in more ways than one.
	Question *Question
}

// Question offers the readings of a text. Giving Option the Value of one decides it.
type Question struct {
	Option   string
	Readings []Reading
}

// Reading is one way to read a text.
type Reading struct{ Value, Label string }

// Remark says how an option's text was read, or what of it was skipped.
type Remark struct{ Option, Text string }

func remarksOf(p *player.Player, lang words.Lang) (remarks []Remark) {
	for _, remark := range p.Remarks() {
		remarks = append(remarks, Remark{remark.Option, remark.Text.In(lang)})
	}
	return remarks
}

func (e *Error) Error() string {
	problem := words.Problem{Option: e.Option, Line: e.Line, File: e.File, LineInFile: e.LineInFile, Cause: words.Phrase(e.Cause)}
	return problem.Message().English()
}

func (s Scene) lang() words.Lang { return words.ParseLang(s.Options["lang"]) }

func (s Scene) fail(p *words.Problem) error { return errorIn(s.lang(), p) }

func errorIn(lang words.Lang, p *words.Problem) *Error {
	err := &Error{Option: p.Option, Line: p.Line, Column: p.Column, Cause: p.Cause.In(lang), Usage: p.Usage}
	err.File, err.LineInFile = p.File, p.LineInFile
	if p.Question != nil {
		err.Question = &Question{Option: p.Question.Option}
		for _, reading := range p.Question.Readings {
			err.Question.Readings = append(err.Question.Readings, Reading{reading.Value, reading.Label.In(lang)})
		}
	}
	return err
}

func (s Scene) settings() []lab.Setting { return lab.SettingsOf(s.Lab, s.Options) }

// with is a copy of the scene that sets one option.
func (s Scene) with(name, value string) Scene {
	options := map[string]string{}
	maps.Copy(options, s.Options)
	options[name] = value
	return Scene{s.Lab, options}
}

// check checks the names and the values.
func (s Scene) check() (lab.Scene, error) {
	scene, problem := lab.NewStrictScene(labs.All(), s.settings())
	if problem != nil {
		return scene, s.fail(problem)
	}
	return scene, nil
}

// open also reads the input.
func (s Scene) open() (*player.Player, error) {
	p, problem := player.OpenSettings(labs.All(), s.settings())
	if problem != nil {
		return nil, s.fail(problem)
	}
	return p, nil
}

// Change gives options new values as a reader's edit does: it drops the values that were made for
// the old ones, such as the moves that were played on another board, and returns their names.
// The error is for the scene as it was; what is wrong with the changed one shows when that is opened.
func (s Scene) Change(options map[string]string) (changed Scene, dropped []string, err error) {
	scene, err := s.check()
	if err != nil {
		return s, nil, err
	}
	changed = Scene{s.Lab, map[string]string{}}
	maps.Copy(changed.Options, s.Options)
	maps.Copy(changed.Options, options)
	dropped = player.Outdated(scene, Scene{s.Lab, options}.settings())
	for _, name := range dropped {
		delete(changed.Options, name)
	}
	return changed, dropped, nil
}

// Result is what a run comes to.
type Result struct {
	JSON    []byte // one object, whose members each lab documents
	Text    string // a picture and a summary, in the scene's language; of the lab program, its output
	Remarks []Remark
	// Warnings are the mistakes that a program went on from. Ending is the error or limit that stopped it, if one did.
	Warnings []*Error
	Ending   *Error
}

// Run goes to the last step of a scene.
func Run(ctx context.Context, scene Scene) (Result, error) {
	p, err := scene.open()
	if err != nil {
		return Result{}, err
	}
	p.Finish()
	if err := scene.ready(ctx, p); err != nil {
		return Result{}, err
	}
	var w jsonout.Writer
	p.Result(&w)
	lang := scene.lang()
	result := Result{JSON: w.Bytes(), Text: p.Report().In(lang), Remarks: remarksOf(p, lang)}
	warnings, ending := p.Mistakes()
	for i := range warnings {
		result.Warnings = append(result.Warnings, errorIn(lang, &warnings[i]))
	}
	if ending != nil {
		result.Ending = errorIn(lang, ending)
	}
	return result, nil
}

// ready brings a player to its step. A page draws a figure whose parts, range, marks or excerpt are wrong; here that is an error.
func (s Scene) ready(ctx context.Context, p *player.Player) error {
	if err := finish(ctx, p); err != nil {
		return err
	}
	if faults := p.Faults(); faults != nil {
		return s.fail(faults[0])
	}
	return nil
}

type progressKey struct{}

// WithProgress returns a context under which Run, Open and Seek say from time to time how far they are, in English.
func WithProgress(ctx context.Context, report func(status string)) context.Context {
	return context.WithValue(ctx, progressKey{}, report)
}

func finish(ctx context.Context, p *player.Player) error {
	report, _ := ctx.Value(progressKey{}).(func(string))
	p.Work(func() bool {
		if report != nil {
			report(cmp.Or(p.Progress().English(), "step "+strconv.Itoa(p.Reached())))
		}
		return ctx.Err() != nil
	})
	if p.Busy() {
		return ctx.Err()
	}
	return nil
}
