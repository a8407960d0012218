package project

import (
	"path"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/library"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/preprocess"
)

// chooser gathers a program's files.
type chooser struct {
	files      []File
	byBaseName map[string][]File
	homes      []string // the folders that the program may be built and run in
	kept       []File
	isKept     map[string]bool // by id
	isIncluded map[string]bool
	names      names
}

// Choose keeps the sources of a folder, the files that they include, and the data files that they name.
// The refusal is "" unless the folder does not hold one program that fits.
func Choose(files []File) (source Source, refusal words.Phrase) {
	c := chooser{files: files, byBaseName: map[string][]File{}, isKept: map[string]bool{}, isIncluded: map[string]bool{}}
	for _, file := range files {
		c.byBaseName[file.baseName()] = append(c.byBaseName[file.baseName()], file)
	}
	for _, stage := range []func() words.Phrase{c.keepSources, c.keepIncluded, c.keepData} {
		if refusal := stage(); refusal != "" {
			return Source{}, refusal
		}
	}
	kept := where(files, func(f File) bool { return c.isKept[f.id()] })
	// A source that another includes must come after it, or it would be compiled twice.
	kept = toEnd(kept, func(f File) bool { return c.isIncluded[f.id()] && !f.isHeader() })
	source = Join(withinCommonFolder(kept))
	if len(source.Text) > cpp.MaxSource {
		largest := slices.MaxFunc(source.Files, func(a, b File) int { return len(a.Text) - len(b.Text) })
		return Source{}, tooLong.With(shown(largest.Name))
	}
	return source, ""
}

func where(files []File, holds func(File) bool) []File {
	return slices.DeleteFunc(slices.Clone(files), func(f File) bool { return !holds(f) })
}

func (c *chooser) keep(files ...File) {
	for _, file := range files {
		if !c.isKept[file.id()] {
			c.isKept[file.id()] = true
			c.kept = append(c.kept, file)
		}
	}
}

func (c *chooser) keepSources() words.Phrase {
	c.keep(where(c.files, func(f File) bool { return f.IsChosen })...)
	switch projects := where(c.files, func(f File) bool { return f.endsIn(".vcxproj") }); {
	case len(projects) > 1:
		return severalProjects.With(listed(projects))
	case len(projects) == 1:
		return c.keepSourcesOf(projects[0])
	}
	c.keep(where(c.files, File.isSource)...)
	if len(c.kept) == 0 {
		return noSource
	}
	c.homes = []string{"."}
	var mains []File
	for _, file := range c.kept {
		if file.isSource() && scan(file.Text).definesMain() {
			mains = append(mains, file)
			c.homes = append(c.homes, file.folder())
		}
	}
	if len(mains) > 1 {
		return severalMains.With(listed(mains))
	}
	return ""
}

func (c *chooser) keepSourcesOf(project File) words.Phrase {
	if project.IsUnread {
		return unreadable.With(shown(project.Name))
	}
	c.homes = []string{project.folder()}
	for _, entry := range compiledEntries(project.Text) {
		pattern := path.Join(project.folder(), asKey(entry))
		if strings.Contains(entry, "*") {
			c.keep(where(c.files, func(f File) bool { return f.isSource() && matchesWildcard(pattern, f.key()) })...)
			continue
		}
		found := where(c.byBaseName[preprocess.BaseName(entry)], func(f File) bool { return f.key() == pattern })
		if len(found) == 0 {
			return missingSource.With(shown(project.Name), shown(entry))
		}
		c.keep(found...)
	}
	if len(c.kept) == 0 {
		return emptyProject.With(shown(project.Name))
	}
	return ""
}

// keepIncluded reads each file of code, which may add others to those that it has yet to read.
func (c *chooser) keepIncluded() words.Phrase {
	for i := 0; i < len(c.kept); i++ {
		file := c.kept[i]
		if file.IsUnread {
			return unreadable.With(shown(file.Name))
		}
		if file.isData() && !c.isIncluded[file.id()] {
			continue
		}
		code := scan(file.Text)
		c.names.read(code.tokens)
		for _, include := range code.includes {
			found := c.included(include, file)
			if len(found) == 0 {
				continue // the compiler says so, if it matters
			}
			for _, header := range found {
				if refusal := c.keepByBaseName(header); refusal != "" {
					return refusal
				}
			}
			c.isIncluded[found[0].id()] = true
		}
	}
	return ""
}

// included looks where a compiler would, and then anywhere, as the project may have folders of headers.
func (c *chooser) included(include include, from File) []File {
	name := asKey(include.name)
	if !include.isQuoted && library.IsHeader(name) {
		return nil
	}
	namesakes := c.byBaseName[preprocess.BaseName(name)]
	for _, folder := range append([]string{from.folder()}, c.homes...) {
		if found := where(namesakes, func(f File) bool { return f.key() == path.Join(folder, name) }); len(found) > 0 {
			return found
		}
	}
	if found := where(namesakes, func(f File) bool { return strings.HasSuffix(f.key(), "/"+name) }); len(found) > 0 || !include.isQuoted {
		return found
	}
	return namesakes
}

func (c *chooser) keepData() words.Phrase {
	for _, file := range c.files {
		isNamed := func(home string) bool { return c.names.has(relative(home, file.key())) }
		if !file.IsUnread && file.isData() && slices.ContainsFunc(c.homes, isNamed) {
			if refusal := c.keepByBaseName(file); refusal != "" {
				return refusal
			}
		}
	}
	return ""
}

// keepByBaseName is for a file that the interpreter will look for by its base name, which must then lead to one text.
func (c *chooser) keepByBaseName(file File) words.Phrase {
	for _, other := range c.byBaseName[file.baseName()] {
		if c.isKept[other.id()] && other.id() != file.id() {
			if other.Text == file.Text {
				return ""
			}
			return sameName.With(shown(other.Name), shown(file.Name))
		}
	}
	c.keep(file)
	return ""
}

// relative is the way from a folder to a file.
func relative(folder, file string) string {
	up := ""
	for ; folder != "." && folder != "/"; folder = path.Dir(folder) {
		if rest, isWithin := strings.CutPrefix(file, folder+"/"); isWithin {
			return up + rest
		}
		up += "../"
	}
	return up + file
}

// withinCommonFolder takes off the folders that all the names start with, which may say whose they are.
func withinCommonFolder(files []File) []File {
	common, _ := path.Split(files[0].Name)
	for _, file := range files {
		for !strings.HasPrefix(file.Name, common) {
			common, _ = path.Split(strings.TrimSuffix(common, "/"))
		}
	}
	for i := range files {
		files[i].Name = files[i].Name[len(common):]
	}
	return files
}

func shown(name string) string {
	const longest = 120
	return text.Shorten(name, longest)
}

func listed(files []File) words.Phrase {
	const most = 6
	var names []string
	for _, file := range files[:min(len(files), most)] {
		names = append(names, shown(file.Name))
	}
	if len(files) > most {
		return andMore.With(strings.Join(names, ", "), len(files)-most)
	}
	return words.Phrase(strings.Join(names, ", "))
}
