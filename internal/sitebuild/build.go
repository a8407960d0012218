// Package sitebuild makes the static site from a checkout, with Go alone.
package sitebuild

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine"
	"github.com/stepgrid/stepgrid/engine/private"
	"github.com/stepgrid/stepgrid/internal/site"
)

var languages = []string{"en", "ko"}

type builder struct {
	root, goRoot string
	err          error // the first; later steps then do nothing
}

// Build makes the site of the checkout at root. The tags are Go's build tags for the module with every lab, and for the exporter.
func Build(root, tags string) (Files, error) {
	root, err := filepath.Abs(root)
	if err != nil {
		return nil, err
	}
	goRoot, err := findGoRoot()
	if err != nil {
		return nil, err
	}
	b := builder{root: root, goRoot: goRoot}
	files := Files{}
	manifest, exporter := b.modules(files, tags)
	files[site.ManifestName], _ = json.Marshal(manifest) // texts always marshal
	files[site.PosterStyle] = bytes.TrimSpace(b.bundle("loader/poster.css", nil))
	b.scripts(files, manifest, exporter)
	b.pages(files)
	files["licenses.txt"] = []byte(b.licences() + b.exporterLicences())
	files["card.png"] = b.card()
	files.AddHostFiles()
	files[site.ListName] = site.List(files)
	return files, b.err
}

func findGoRoot() (string, error) {
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return "", fmt.Errorf("go env GOROOT: %w", err)
	}
	return strings.TrimSpace(string(goRoot)), nil
}

// scripts adds the loader, and all that it and the figures may fetch.
func (b *builder) scripts(files Files, manifest []site.Module, exporter string) {
	worker := b.bundle("worker/main.ts", nil)
	forFigure := constants{
		"WORKER_SOURCE": string(worker),
		"WORKER_FILE":   files.add("worker", ".js", worker),
		"FIGURE_CSS":    b.styleSheet("figure/style/figure.css"),
		"ROLES":         private.Roles(),
		"LABS_IN_3D":    private.LabsIn3D(),
		"PUBLISH_FILE":  "", // an offline page has no Publish
	}
	offline := b.offlinePage(b.bundle("figure/main.ts", forFigure), files[site.PosterStyle])
	forFigure["PUBLISH_FILE"] = files.add("publish", ".js", b.bundle("publish/main.ts", constants{
		"EXPORTER_FILE": exporter,
		"OFFLINE_FILE":  files.add(site.OfflineStem, ".js", site.ExportingScript(offline)),
		"POSTER_CSS":    string(files[site.PosterStyle]),
		"PUBLISH_CSS":   b.styleSheet("publish/publish.css"),
	}))
	catalogues := map[string]string{}
	for _, lang := range languages {
		catalogues[lang] = files.add("catalogue-"+lang, ".js", site.ExportingScript(private.Catalogue(lang)))
	}
	files[site.Loader] = b.bundle("loader/main.ts", constants{
		"MODULES":         manifest,
		"CATALOGUE_FILES": catalogues,
		"FIGURE_FILE":     files.add("figure", ".js", b.bundle("figure/main.ts", forFigure)),
		"LOADER_CSS":      b.styleSheet("loader/frame.css"),
		"LAB_HEIGHTS":     private.LabHeights(),
		"OPTION_NAMES":    optionNames(),
		"SITE_MODULES":    json.RawMessage(site.ModulesMarker),
		"SITE_BASE":       json.RawMessage(site.BaseMarker),
	})
}

// optionNames are those of all the labs, with spaces between them.
func optionNames() string {
	var names []string
	for _, lab := range engine.Labs() {
		for _, option := range lab.Options {
			names = append(names, option.Name)
		}
	}
	slices.Sort(names)
	return strings.Join(slices.Compact(names), " ")
}

// pages adds the playground, the page for iframes and the sample posts.
func (b *builder) pages(files Files) {
	// The playground saves work through a private hook in the figures, so it must never get a cached loader of another build.
	ownLoader := site.Loader + "?" + hashedName("loader", files[site.Loader]) + ".js"
	index := strings.Replace(b.read(b.root, "web/playground/index.html"), site.Loader, ownLoader, 1)
	forPlayground := constants{"POSTS": b.posts(files), "LAB_WITH_CODE": private.LabWithCode()}
	names := strings.NewReplacer(
		"playground.js", files.add("playground", ".js", b.bundle("playground/main.ts", forPlayground)),
		"playground.css", files.add("playground", ".css", b.bundle("playground/playground.css", nil)),
		"embed.js", files.add("embed", ".js", b.bundle("embed/main.ts", nil)),
		"embed.css", files.add("embed", ".css", b.bundle("embed/embed.css", nil)),
	)
	files["index.html"] = []byte(names.Replace(index))
	files["embed.html"] = []byte(names.Replace(b.read(b.root, "web/embed/embed.html")))
	files["icon.svg"] = []byte(b.read(b.root, "web/playground/icon.svg"))
}

// offlinePage holds a whole figure, but for the holes of its module and its scene.
func (b *builder) offlinePage(figureScript, posterStyle []byte) string {
	loader := b.bundle("offline/main.ts", constants{
		"LOADER_CSS":  b.styleSheet("loader/frame.css"),
		"LAB_HEIGHTS": private.LabHeights(),
	})
	return strings.NewReplacer(
		"stepgrid:licences", b.licences(),
		`<link rel="stylesheet" href="poster.css">`, "<style>"+string(posterStyle)+"</style>",
		` src="figure.js">`, ">"+string(figureScript),
		` src="offline.js">`, ">"+string(loader),
	).Replace(b.read(b.root, "web/offline/offline.html"))
}

func (b *builder) licences() string {
	return "Stepgrid\n\n" + b.read(b.root, "LICENSE") +
		"\n\nThe engine holds the Go runtime, and the worker its wasm_exec.js\n\n" + b.read(b.root, "internal/sitebuild/go-license.txt")
}

func (b *builder) exporterLicences() string {
	return "\n\nThe exporter and the npm package's command also hold parts of golang.org/x, under the licence above, and these fonts\n\n" +
		b.read(b.root, "engine/internal/export/raster/fonts/LICENSE.txt")
}

func (b *builder) read(dir, name string) string {
	data, err := os.ReadFile(filepath.Join(dir, name))
	b.fail(err)
	return string(data)
}

func (b *builder) fail(err error) {
	if b.err == nil {
		b.err = err
	}
}
