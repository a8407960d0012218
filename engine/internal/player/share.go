package player

import "github.com/stepgrid/stepgrid/engine/internal/lab"

// OnScreen lists the fewest settings that open what the reader sees now. Its documents are clean.
func (p *Player) OnScreen() []lab.Setting { return p.withoutDefaults(p.cleanHere()) }

// Shared is OnScreen as it is made for somebody else: for a link, a tag or a page.
func (p *Player) Shared() []lab.Setting { return p.withoutDefaults(p.sharedScene()) }

// SharedOpening is how Shared opens.
func (p *Player) SharedOpening() (mode lab.Mode, step int, locked bool) {
	scene := p.sharedScene()
	mode, step = p.opening(scene)
	return mode, min(step, p.length), scene.Locked()
}

func (p *Player) sharedScene() lab.Scene {
	scene := p.cleanHere()
	game := p.opened.Can.Game
	if game != nil && p.mode == lab.Play && p.length > 0 && (game.IsUntouched == nil || !game.IsUntouched()) {
		// They get a replay, which no key of theirs writes over.
		scene, _, _ = scene.With([]lab.Setting{lab.Set("mode", string(lab.Watch))})
	}
	return forOthers(scene)
}

// SharedAsGiven is Shared without the reader's place, for a scene that has not been run.
func (p *Player) SharedAsGiven() []lab.Setting { return forOthers(p.opened.Clean(p.scene)).Settings() }

// Linked is the scene that a LinkWidget stands for.
func (p *Player) Linked(link []lab.Setting) []lab.Setting {
	if indexOf(link, "lab") >= 0 {
		return link
	}
	scene, _, _ := p.opened.Clean(p.scene).With(link)
	return scene.Settings()
}

func (p *Player) cleanHere() lab.Scene {
	scene, _, _ := p.opened.Clean(p.scene).With(p.Position())
	return scene
}

func forOthers(scene lab.Scene) lab.Scene {
	if scene.Lab.Share != nil {
		scene, _, _ = scene.With(scene.Lab.Share(scene))
	}
	return scene
}

// withoutDefaults leaves out the settings that the scene would have anyway.
func (p *Player) withoutDefaults(scene lab.Scene) []lab.Setting {
	mode, step := p.opening(scene)
	shorter, _, _ := scene.With(lab.Unset("mode"))
	if usual, _ := p.opening(shorter); usual == mode {
		scene = shorter
	}
	shorter, _, _ = scene.With(lab.Unset("step"))
	// A run's own start may change between releases, so a link says it.
	hasOwnStart := p.opened.Can.Start > 0 || p.opened.Can.Lasts != nil
	if _, usual := p.opening(shorter); min(usual, p.length) == min(step, p.length) && (!hasOwnStart || scene.Given("range")) {
		scene = shorter
	}
	var settings []lab.Setting
	for _, s := range scene.Settings() {
		// A text that equals the example still counts as given, which Opening may look at.
		option := scene.Lab.Option(s.Name)
		if option == nil || s.Value != option.Default || option.Type == lab.Document && s.Value != "" {
			settings = append(settings, s)
		}
	}
	return settings
}
