package window

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

func (w *window) Open(scene engine.Scene) error {
	if lang := scene.Options["lang"]; lang != "" {
		w.lang = words.ParseLang(lang)
	}
	var settings []lab.Setting
	for _, name := range slices.Sorted(maps.Keys(scene.Options)) {
		settings = append(settings, lab.Set(name, scene.Options[name]))
	}
	if scene.Lab == "" {
		scene.Lab = w.lab().Name
	}
	if problem := w.open(scene.Lab, settings); problem != nil {
		return &engine.Error{Option: problem.Option, Line: problem.Line, Cause: problem.Cause.In(w.lang), Usage: problem.Usage}
	}
	return nil
}

// open shows a scene, or asks how its text is to be read.
func (w *window) open(labName string, settings []lab.Setting) *words.Problem {
	p, problem := w.start(labName, settings...)
	switch {
	case problem == nil:
		w.replace(p)
	case problem.Question != nil:
		w.ask(problem, func(answer lab.Setting) { w.did(w.open(labName, append(slices.Clip(settings), answer))) })
	default:
		return problem
	}
	return nil
}

func (w *window) start(labName string, settings ...lab.Setting) (*player.Player, *words.Problem) {
	scene, unknown, problem := lab.NewScene(w.labs, append(settings, lab.Set("lab", labName)))
	if len(unknown) > 0 {
		problem = scene.Lab.UnknownOption(unknown[0])
	}
	if problem != nil {
		return nil, problem
	}
	return player.Open(scene)
}

func (w *window) OpenText(name, text string) error {
	link, found := linkIn(text)
	if found {
		scene, err := engine.ParseLink(link)
		if err == nil {
			err = w.Open(scene)
		}
		if err != nil {
			return errors.New(name + ": " + err.Error())
		}
		return nil
	}
	if strings.HasPrefix(text, "[InternetShortcut]") {
		text = link
	}
	if strings.TrimSpace(text) == "" {
		return errors.New(isEmpty.With(name).In(w.lang))
	}
	var readers []choice
	var refusal words.Phrase
	for _, l := range w.labs {
		input := []lab.Setting{lab.Set("input", text)}
		_, problem := w.start(l.Name, input...)
		meantForIt := l == w.lab() || l.Recognises == nil || l.Recognises(text)
		switch {
		case meantForIt && (problem == nil || problem.Question != nil):
			readers = append(readers, choice{id: l.Name, label: l.Title, take: func() { w.did(w.open(l.Name, input)) }})
		case l == w.lab():
			refusal = problem.Message()
		}
	}
	switch len(readers) {
	case 0:
		return errors.New(noLabReads.With(name, w.lab().Title, refusal).In(w.lang))
	case 1:
		readers[0].take()
	default:
		w.present(offer{whichLab.With(name), readers})
	}
	return nil
}

// linkIn finds the link in a text that is one, or in the file that a browser makes of a dragged link.
// An address that names no lab is another site's, such as a fumen's, and so an input.
func linkIn(text string) (link string, found bool) {
	link = strings.TrimSpace(text)
	if _, rest, shortcut := strings.Cut(link, "\nURL="); shortcut && strings.HasPrefix(link, "[") {
		link, _, _ = strings.Cut(rest, "\n")
	}
	link = strings.TrimSpace(link)
	first, _, _ := strings.Cut(link, " ")
	return link, !strings.Contains(link, "\n") && strings.Contains(first, "lab=")
}

// replace shows a scene that has just been opened, and keeps the work that its lab had.
func (w *window) replace(p *player.Player) {
	old := w.left[p.Scene().Lab]
	show := func() {
		w.adopt(p)
		w.remarking = true
		if old != nil {
			w.Report(w.keepWorkOf(old))
		}
	}
	if old == nil || !old.Scene().Locked() {
		show()
		return
	}
	// A student's answers are never kept, as the next at this computer would find them.
	w.present(offer{endsTheExam, []choice{{id: "stay", label: stayInExam, take: func() { w.visit(old.Scene().Lab) }}, {id: "leave", label: leaveExam, take: show}}})
}

func (w *window) adopt(p *player.Player) {
	if w.player != nil {
		w.releaseAll()
		w.letGo()
		w.player.Pause()
	}
	if theme := p.Scene().Text("theme"); theme != "auto" {
		w.dark = theme == "dark"
	}
	if p.Scene().Given("panels") {
		w.sidebar = strings.Contains(p.Scene().Text("panels"), "editor")
	}
	w.player, w.left[p.Scene().Lab], w.frame, w.controls = p, p, nil, nil
	w.notice, w.offer, w.field, w.toolsHeight, w.scrolls = notice{}, offer{}, field{}, 0, [paneCount]float64{}
	w.seen, w.remarking = seen{}, false
	w.did(nil)
	p.Autoplay()
}

// visit goes to a lab as the reader left it, or else to its example.
func (w *window) visit(l *lab.Lab) {
	p := w.left[l]
	if p == nil {
		p, _ = w.start(l.Name) // every lab opens with no options
	}
	dark, sidebar := w.dark, w.sidebar
	w.adopt(p)
	w.dark, w.sidebar = dark, sidebar
}

func around(index, by, count int) int { return ((index+by)%count + count) % count }

func (w *window) nextLab(by int) {
	w.visit(w.labs[around(slices.Index(w.labs, w.lab()), by, len(w.labs))])
}

// exampleOf is the index of the preset that a scene is, or −1.
func exampleOf(scene lab.Scene) int {
	return slices.IndexFunc(scene.Lab.Presets, func(preset lab.Preset) bool {
		wanted, _, _ := lab.Scene{Lab: scene.Lab}.With(preset.Settings)
		return !slices.ContainsFunc(scene.Lab.Options, func(o lab.Option) bool { return scene.Text(o.Name) != wanted.Text(o.Name) })
	})
}

func (w *window) loadExample(index int) {
	if w.locksReaderIn() {
		return
	}
	w.releaseAll()
	w.lastExample, w.toolsHeight, w.notice = index, 0, notice{}
	w.did(w.player.LoadPreset(w.lab().Presets[index]))
	w.player.Autoplay()
}

func (w *window) nextExample(by int) {
	from := exampleOf(w.player.Scene())
	if from < 0 {
		from = w.lastExample
	}
	w.loadExample(around(from, by, len(w.lab().Presets)))
}

func linkTo(settings []lab.Setting, base string) (string, error) {
	scene := engine.Scene{Options: map[string]string{}}
	for _, setting := range settings {
		scene.Options[setting.Name] = setting.Value
	}
	scene.Lab = scene.Options["lab"]
	return scene.Bookmark(base)
}

func (w *window) followLink(name string, settings []lab.Setting) {
	link, err := linkTo(w.player.Linked(settings), w.system.Base)
	if err == nil {
		err = w.OpenText(name, link)
	}
	w.Report(err)
}

func (w *window) copyLink() { w.copyLinkTo(w.player.Shared()) }

func (w *window) copyLinkTo(settings []lab.Setting) {
	link, err := linkTo(settings, w.system.Base)
	if err != nil {
		w.Report(err)
		return
	}
	w.copy(link)
}

func (w *window) copy(text string) {
	w.notice, w.stale = notice{text: copied, left: briefly}, true
	w.Report(w.system.Copy(text))
}

func (w *window) paste() {
	text, err := w.system.Paste()
	switch {
	case err == nil && w.field.id != "":
		w.field.add(text)
		w.stale = true
	case err == nil:
		err = w.OpenText(clipboard.In(w.lang), text)
	}
	w.Report(err)
}
