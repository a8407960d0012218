package site

import (
	"bytes"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
)

// PosterStyle is the file of the rules that all posters share, which a page holds in itself.
const PosterStyle = "poster.css"

// ModulesMarker is the string in the loader that a blog's copy replaces with the modules that it has.
const ModulesMarker = `"stepgrid:modules"`

// forReaders are the files that figures may fetch, besides their modules.
var forReaders = []string{Loader, "licenses.txt", "figure-*.js", "worker-*.js", "catalogue-*.js"}

// WriteForReaders copies into a folder only what a blog's figures need. Each list of labs shares one module, as far as it can.
func WriteForReaders(site fs.FS, dir, base string, needs [][]string) error {
	manifest, err := readManifest(site)
	if err != nil {
		return err
	}
	modules, tools := modulesFor(manifest, needs)
	patterns := slices.Clone(forReaders)
	for _, module := range modules {
		patterns = append(patterns, module+".*")
	}
	// Few readers open an editor, and fewer still where its module must come as a script.
	for _, module := range tools {
		patterns = append(patterns, module+".wasm.gz")
	}
	entries, err := fs.ReadDir(site, ".")
	if err != nil {
		return err
	}
	files := map[string][]byte{}
	for _, entry := range entries {
		matches := func(pattern string) bool {
			is, _ := path.Match(pattern, entry.Name()) // the patterns are good
			return is
		}
		if !slices.ContainsFunc(patterns, matches) {
			continue
		}
		if files[entry.Name()], err = fs.ReadFile(site, entry.Name()); err != nil {
			return err
		}
	}
	listed := strconv.Quote(strings.Join(slices.Concat(modules, tools), " "))
	files[Loader] = bytes.Replace(withBase(Loader, files[Loader], base), []byte(ModulesMarker), []byte(listed), 1)
	files[ListName] = List(files)
	_, err = writeFiles(files, dir, false)
	return err
}

// modulesFor chooses as web/loader/modules.ts will, and lists those with the tools that an editor may ask for.
func modulesFor(manifest []Module, needs [][]string) (modules, tools []string) {
	chosen, forEditors := map[string]bool{}, map[string]bool{}
	for _, labs := range partedByModule(manifest, needs) {
		if len(labs) == 0 {
			continue
		}
		i := slices.IndexFunc(manifest, func(m Module) bool { return m.holds(labs) })
		if i < 0 {
			i = len(manifest) - 1 // it knows every lab, and so can suggest one for a misspelt name
		}
		chosen[manifest[i].File] = true
		for _, lab := range labs {
			own := slices.IndexFunc(manifest, func(m Module) bool { return m.holds([]string{lab}) })
			if module, has := withTools(manifest, lab); has && !manifest[own].Tools {
				forEditors[module.File] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(chosen)), slices.Sorted(maps.Keys(forEditors))
}

// partedByModule gives a list of its own to each lab that the combined module leaves to another.
func partedByModule(manifest []Module, needs [][]string) (parted [][]string) {
	for _, labs := range needs {
		var mixing []string
		for _, lab := range labs {
			holdsIt := func(m Module) bool { return m.holds([]string{lab}) }
			if slices.ContainsFunc(manifest, holdsIt) && !holdsIt(manifest[len(manifest)-1]) {
				parted = append(parted, []string{lab})
			} else {
				mixing = append(mixing, lab)
			}
		}
		parted = append(parted, mixing)
	}
	return parted
}
