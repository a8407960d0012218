package wire

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/spelling"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/cut"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

// figure is one element's player, and what its page has been sent so far.
type figure struct {
	host   *Host
	player *player.Player
	closed bool

	declared []lab.Setting // by the page, for the "configure" that follows

	width, height, pixel float64 // 0 while nothing is to be drawn
	pointer              lab.Pointer
	hasWebGL             bool
	lang                 words.Lang // of the page; the scene may choose another

	drawn    bool // nothing has happened since the last picture
	sections map[string]string
	meshes   heldMeshes
	editing  bool // the editor is open
	fields   bool // and its fields are up to date
	codeLink bool // is up to date
}

func (f *figure) language() words.Lang {
	if f.player != nil && f.player.Scene().Given("lang") {
		return words.ParseLang(f.player.Scene().Text("lang"))
	}
	return f.lang
}

// answer carries out one command, and writes the members of its answer.
func (f *figure) answer(r *reply, c command, sliceOver func() bool) {
	var problem *words.Problem
	var shown any
	if f.drawn && (c.text(0) == "elapse" || c.text(0) == "input" && lab.EventKind(c.text(1)) == lab.Release) {
		shown = f.player.FrameKey()
	}
	switch c.text(0) {
	case "on-screen", "shared", "reception", "result", "file", "choices":
		f.query(r, c)
		return
	case "close":
		f.player, f.closed = nil, true
	case "lang":
		f.lang, f.fields, f.codeLink = words.ParseLang(c.text(1)), false, false
	case "size":
		f.width, f.height = c.number(1), c.number(2)
		f.pixel = 1 / max(c.number(3), 0.1)
		f.hasWebGL = c.text(4) == "true"
	case "pointer":
		f.pointer = lab.Pointer(c.text(1))
	case "editor":
		f.editing, f.fields = c.text(1) == "true", false
	case "open":
		problem = f.open(r, c)
	case "run":
		problem = f.open(r, c)
		if problem == nil {
			f.run(r, sliceOver)
		}
	default:
		if f.player != nil {
			problem = f.command(c)
		}
	}
	if f.player != nil {
		f.player.Pointer = f.pointer
	}
	if f.player != nil && !sliceOver() {
		f.player.Work(sliceOver)
	}
	f.drawn = shown != nil && shown == f.player.FrameKey()
	if problem != nil {
		f.writeProblem(r.json.Key("problem"), problem)
	}
}

// open starts a scene. A tag or a link may hold names that are no concern of
// ours, so only a near miss is worth a warning, unless the caller is strict. A fenced block goes by "unknown".
func (f *figure) open(r *reply, c command) *words.Problem {
	scene, unknown, problem := lab.NewScene(f.host.labs, c.settings())
	if problem != nil {
		return problem
	}
	if c.text(0) == "run" { // these change no result
		scene, _, _ = scene.With(lab.Unset(cut.Options...))
	}
	var warnings []string
	for _, name := range unknown {
		problem := scene.Lab.UnknownOption(name)
		if c.text(0) == "run" {
			return problem
		}
		if spelling.Nearest(name, scene.Lab.OptionNames()) != "" {
			warnings = append(warnings, problem.Cause.English())
		}
	}
	r.json.Key("warnings").Strings(warnings)
	r.json.Key("unknown").Array(len(unknown), func(i int) {
		problem := scene.Lab.UnknownOption(unknown[i])
		problem.Option = unknown[i]
		f.writeProblem(&r.json, problem)
	})
	opened, problem := player.Open(scene)
	if problem != nil {
		return problem
	}
	f.player = opened
	return nil
}

// run gives the result and closes, all in one call. If the work is too long for that, the page asks and closes later.
func (f *figure) run(r *reply, sliceOver func() bool) {
	f.player.TakeChanges() // nothing is drawn, so the page needs no copy of the scene
	f.player.Conclude()
	f.player.Work(sliceOver)
	if !f.player.Busy() {
		f.query(r, command{"result"})
		f.player, f.closed = nil, true
	}
}

func (f *figure) command(c command) *words.Problem {
	p := f.player
	switch c.text(0) {
	case "configure":
		declared := f.declared
		f.declared = nil
		return p.Configure(c.settings(), declared...)
	case "declared":
		f.declared = c.settings()
	case "write":
		return p.Write(c.text(1), c.text(2), c.text(3) == "true")
	case "files":
		var files []lab.TextFile
		for i := 1; i+1 < len(c); i += 2 {
			files = append(files, lab.TextFile{Name: c[i], Text: c[i+1]})
		}
		return p.WriteFiles(files)
	case "folder":
		var files []lab.TextFile
		for i := 1; i+2 < len(c); i += 3 {
			files = append(files, lab.TextFile{Name: c[i], Text: c[i+1], IsUnread: c[i+2] == "true"})
		}
		return p.WriteFolder(files)
	case "reset":
		authors, _, problem := lab.NewScene(f.host.labs, c.settings())
		if problem != nil {
			return problem
		}
		return p.Reset(authors)
	case "drafts":
		p.ResumeDrafts(c.settings())
	case "refused":
		p.OpenAsDrafts(c.settings())
	case "keep":
		return p.RestoreDropped()
	case "edit":
		return p.Edit(c.settings())
	case "preset":
		if presets, i := p.Scene().Lab.Presets, c.integer(1); i >= 0 && i < len(presets) {
			return p.LoadPreset(presets[i])
		}
	case "light":
		return p.Light(c.text(1))
	case "undo":
		return p.Undo()
	case "redo":
		return p.Redo()
	case "elapse":
		return p.Elapse(c.number(1))
	case "input":
		return p.Handle(lab.Event{
			Kind: lab.EventKind(c.text(1)), Name: c.text(2), Value: c.text(3),
			At: draw.Point{X: c.number(4), Y: c.number(5)}, By: draw.Point{X: c.number(6), Y: c.number(7)},
			Scale: c.number(8), Secondary: c.text(9) == "true", Touch: c.text(10) == "true",
		})
	default:
		f.transport(c)
	}
	return nil
}

func (f *figure) transport(c command) {
	p := f.player
	switch c.text(0) {
	case "seek":
		p.Scrub(c.integer(1))
	case "forward":
		p.Forward()
	case "back":
		p.Back()
	case "next-event":
		p.NextEvent()
	case "previous-event":
		p.PreviousEvent()
	case "play":
		p.Play()
	case "autoplay":
		p.Autoplay()
	case "pause":
		p.Pause()
	case "cancel":
		p.Cancel()
	case "by-line":
		p.SetByLine(c.text(1) == "true")
	case "mode":
		p.SetMode(lab.Mode(c.text(1)))
	default:
		panic("wire: unknown command " + c.text(0))
	}
}

// query answers a question. While the player is busy there is no answer, and the page asks again.
func (f *figure) query(r *reply, c command) {
	p, w := f.player, &r.json
	if p == nil || p.Busy() {
		return
	}
	switch c.text(0) {
	case "on-screen":
		writeSettings(w.Key("value"), p.OnScreen())
	case "shared":
		writeSettings(w.Key("value"), p.Shared())
	case "reception":
		f.writeReception(w.Key("value"))
	case "choices":
		f.writeChoices(w.Key("value"), draw.Point{X: c.number(1), Y: c.number(2)})
	case "result":
		if p.Conclude(); !p.Busy() {
			p.Result(w.Key("value"))
		}
	case "file":
		file, problem := p.Export(c.text(1))
		if problem != nil {
			f.writeProblem(w.Key("problem"), problem)
			return
		}
		w.Key("leftOut").String(file.LeftOut.In(f.language()))
		w.Key("value")
		r.span(func() { r.bulk = append(r.bulk, file.Bytes...) })
	}
}
