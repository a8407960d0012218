package window

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

// Work is kept as a link, under "LAB@TIME". The first release kept one for each lab, under "LAB".
const savedAtLayout = "2006-01-02T15:04:05.000000000Z"

// A sceneSnapshot is the scene as it was before the last thing that the reader did.
type sceneSnapshot struct {
	scene   lab.Scene
	changed bool // by the reader
}

// saveReplacedWork keeps the work that an example, a new game or the like has just replaced.
func (w *Window) saveReplacedWork() {
	changes := w.player.TakeChanges()
	before := w.lastScene
	w.lastScene = sceneSnapshot{w.player.Scene(), w.player.Status().CanUndo}
	if !changes.SetAside || !before.changed {
		return
	}
	// A move changes a scene in place.
	for _, splice := range slices.Backward(changes.Splices) {
		text := strings.TrimSuffix(before.scene.Text(splice.Option), splice.Added) + splice.Removed
		before.scene, _, _ = before.scene.With([]lab.Setting{lab.Set(splice.Option, text)})
	}
	w.Report(w.saveWork(before.scene, before.scene.Settings()))
}

// saveWorkOf keeps a scene that the reader has changed.
func (w *Window) saveWorkOf(p *player.Player) error {
	if !p.Status().CanUndo {
		return nil
	}
	return w.saveWork(p.Scene(), p.OnScreen())
}

// saveWork passes over an example, and what is kept already.
func (w *Window) saveWork(scene lab.Scene, settings []lab.Setting) error {
	if exampleOf(scene) >= 0 {
		return nil
	}
	link, err := w.linkTo(settings)
	if err != nil {
		return err
	}
	names := w.savedNames(scene.Lab)
	if len(names) > 0 && w.system.Personal[names[0]] == link {
		return nil
	}
	return w.remember(scene.Lab.Name+"@"+time.Now().UTC().Format(savedAtLayout), link)
}

func (w *Window) remember(name, value string) error {
	w.system.Personal[name] = value
	w.unsaved[name] = value
	return w.flush()
}

// flush leaves what it could not write for the next time.
func (w *Window) flush() error {
	if len(w.unsaved) == 0 {
		return nil
	}
	err := w.system.Remember(w.unsaved)
	if err == nil {
		clear(w.unsaved)
	}
	return err
}

// Close has the system remember what the reader has made.
func (w *Window) Close() (err error) {
	for _, p := range w.players {
		err = errors.Join(err, w.saveWorkOf(p))
	}
	if err != nil {
		return err
	}
	return w.flush()
}

// savedNames lists a lab's work, the latest first.
func (w *Window) savedNames(l *lab.Lab) (names []string) {
	for name := range w.system.Personal {
		if labName, _, _ := strings.Cut(name, "@"); labName == l.Name {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	slices.Reverse(names)
	return names
}

func (p *pane) drawSavedWork() {
	w := p.w
	for i, name := range w.savedNames(w.lab()) {
		if i == 1 { // all but the latest are folded away
			p.fold(earlierWork)
			if !w.unfolded[earlierWork] {
				return
			}
		}
		b := button{id: "resume", label: lastWork}
		if i > 0 {
			b = button{id: "resume/" + name, label: dateOf(name)}
		}
		b.binding = onPress(func() { w.Report(w.OpenText(p.translate(b.label), w.system.Personal[name])) })
		p.button(b)
	}
}

// dateOf is when work was kept, by the reader's own clock.
func dateOf(name string) words.Phrase {
	_, stamp, _ := strings.Cut(name, "@")
	at, err := time.Parse(savedAtLayout, stamp)
	if err != nil {
		return earlierWork
	}
	return words.Phrase(at.Local().Format("2006-01-02 15:04:05"))
}
