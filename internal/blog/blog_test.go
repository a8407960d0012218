package blog

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/stepgrid/stepgrid/internal/blog/markup"
	"github.com/stepgrid/stepgrid/internal/site"
)

func smallSite() fstest.MapFS {
	modules := []site.Module{
		{File: "engine-maze-0000000001", Labs: []string{"maze"}, Tools: true},
		{File: "engine-puzzles-0000000002", Labs: []string{"coins", "parens"}, Tools: true},
		{File: "engine-trace-0000000003", Labs: []string{"trace"}},
		{File: "engine-tools-0000000004", Labs: []string{"trace"}, Tools: true},
		{File: "engine-program-0000000007", Labs: []string{"program"}, Tools: true},
		{File: "engine-all-0000000005", Labs: []string{"maze", "coins", "parens", "trace", "house"}},
	}
	manifest, _ := json.Marshal(modules)
	all := fstest.MapFS{
		site.ManifestName:        {Data: manifest},
		site.PosterStyle:         {Data: []byte("SHARED")},
		site.Loader:              {Data: []byte(site.BaseMarker + site.ModulesMarker)},
		"embed.html":             {Data: []byte(`<step-grid></step-grid>`)},
		"exporter-0000000006.js": {},
	}
	for _, module := range modules {
		all[module.File+".wasm.gz"] = &fstest.MapFile{}
	}
	return all
}

type files = map[string]string

func block(text string) string {
	return `<pre><code class="language-stepgrid">` + text + "</code></pre>"
}

const head = "<html lang=en><head><meta charset=utf-8></head><body>"

func newBlog(t testing.TB, all files) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range all {
		file := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(file), 0o755))
		must(t, os.WriteFile(file, []byte(content), 0o644))
	}
	return dir
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contents(t testing.TB, dir string) files {
	t.Helper()
	all := files{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			var content []byte
			content, err = os.ReadFile(filepath.Join(dir, name))
			all[name] = string(content)
		}
		return err
	}))
	return all
}

// build returns what the command says on standard error, with names as in the folder.
func build(t testing.TB, dir string) (said string, err error) {
	t.Helper()
	var stdout, stderr strings.Builder
	err = Build(t.Context(), Job{Dir: dir, Site: smallSite()}, &stdout, &stderr)
	return strings.ReplaceAll(stderr.String(), dir+string(filepath.Separator), ""), err
}

func built(t *testing.T, all files) files {
	t.Helper()
	dir := newBlog(t, all)
	if said, err := build(t, dir); err != nil {
		t.Fatal(said, err)
	}
	return contents(t, dir)
}

func TestALabThatStandsAloneGetsItsModuleBesideTheOthers(t *testing.T) {
	var modules []string
	for name := range built(t, files{"a.html": head + block("lab: maze") + block("lab: program") + block("lab: coins")}) {
		if strings.HasSuffix(name, ".wasm.gz") {
			modules = append(modules, strings.Split(name, "-")[1])
		}
	}
	if slices.Sort(modules); !slices.Equal(modules, []string{"all", "program"}) {
		t.Errorf("the blog has the modules %v", modules)
	}
}

func TestAChildGivesTheOptionThatItNames(t *testing.T) {
	const good = `<pre data-option="source">int main() { vector&lt;int> a(3); a[0] = 1; }</pre>`
	for children, want := range map[string]string{
		good + "<pre>1</pre>": "",
		good + good:           "a.html:1: the tag gives source twice",
		`<pre data-option="source">#include <iostream></pre>`:                "a.html:1: the tag's source has been changed on its way here (<iostream>)",
		"<pre data-option=source>\nint main() {\n  return missing;\n}</pre>": "a.html:3: ",
	} {
		said, err := build(t, newBlog(t, files{"a.html": head + "<div><step-grid lab=program>" + children + "</step-grid></div>"}))
		if !strings.HasPrefix(said, want) || (err == nil) != (want == "") {
			t.Errorf("%s: %v, %s", children, err, said)
		}
	}
}

type blockCase struct {
	Name, HTML, Left string
	Values           map[string]string
	Mistake          *struct {
		Line int
		Says string
	}
}

func blockCases(t testing.TB) (cases []blockCase) {
	t.Helper()
	data, err := os.ReadFile("testdata/blocks.json")
	must(t, err)
	must(t, json.Unmarshal(data, &cases))
	return cases
}

func TestBlocksAreReadAsThePageReadsThem(t *testing.T) {
	for _, c := range blockCases(t) {
		t.Run(c.Name, func(t *testing.T) {
			page := head + "<main>" + c.HTML + "</main>"
			dir := newBlog(t, files{"a.html": page, "coins.txt": "1 3\n1"})
			said, err := build(t, dir)
			after := contents(t, dir)["a.html"]
			if c.Mistake != nil {
				place := regexp.MustCompile(`^a\.html:(\d+): `).FindStringSubmatch(said)
				onOneLine := !strings.Contains(c.HTML, "\n")
				if err == nil || place == nil || !strings.Contains(said, c.Mistake.Says) || !strings.Contains(after, c.HTML) ||
					!onOneLine && place[1] != strconv.Itoa(c.Mistake.Line) {
					t.Fatalf("%v, %s\n%s", err, said, after)
				}
				return
			}
			must(t, err)
			main := markup.Parse([]byte(after)).Find("main")
			if left := main.Children[0].Name; left != c.Left && (c.Left != "" || left != "step-grid") {
				t.Errorf("the page has a %s", left)
			}
			var got map[string]string
			if tag := main.Find("step-grid"); tag != nil {
				got = map[string]string{}
				for _, attribute := range tag.Attributes {
					got[attribute.Key] = attribute.Val
				}
				delete(got, "heights")
			}
			if difference := cmp.Diff(c.Values, got); difference != "" {
				t.Error(difference)
			}
		})
	}
}

var ourMarkup = regexp.MustCompile(`<script src="[./]*stepgrid/stepgrid.js" defer></script>|<span slot="fallback" class="stepgrid-poster.*</span>| heights="[\d ]+"`)

func TestOnlyFiguresChangeAndOnlyOnce(t *testing.T) {
	before := "\ufeff<!DOCTYPE html>\r\n<HEAD><Title>a &amp b</Title></HEAD >\r\n<p class = 'x'>\xff<!-- " + block("lab: no") + " -->" +
		"<script>'<step-grid lab=no>'</script><textarea><step-grid lab=no></textarea></p>\r\n"
	tag := "<Step-Grid  lab=coins show='dp'\r\n data-x=\"a>b\"><pre>\n1 3\n1</pre><a slot=fallback>link</a></Step-Grid>\r\n"
	original := files{"a/b/c.html": before + tag + block("lab: maze") + "\r\n<p>end", "plain.html": "<p>lab: none", "feed.xml": block("lab: maze")}
	dir := newBlog(t, original)
	_, err := build(t, dir)
	must(t, err)
	once := contents(t, dir)
	if got, want := ourMarkup.ReplaceAllString(once["a/b/c.html"], ""), before+tag+`<step-grid lab="maze"></step-grid>`+"\r\n<p>end"; got != want {
		t.Error(cmp.Diff(want, got))
	}
	page := once["a/b/c.html"]
	if strings.Count(page, "stepgrid-poster") != 2 || strings.Count(page, "SHARED") != 1 || strings.Count(page, "heights=") != 1 ||
		!strings.Contains(page, `"../../stepgrid/stepgrid.js" defer></script></HEAD >`) {
		t.Errorf("it lacks something:\n%s", page)
	}
	if once["plain.html"] != original["plain.html"] || once["feed.xml"] != original["feed.xml"] {
		t.Error("another file has changed")
	}
	_, err = build(t, dir)
	if must(t, err); !maps.Equal(once, contents(t, dir)) {
		t.Error("a second run has changed something")
	}
}

func FuzzASecondRunChangesNothing(f *testing.F) {
	for _, c := range blockCases(f) {
		f.Add(c.HTML)
	}
	f.Add(`<p>미로<step-grid lab=“maze” size=“5”></step-grid><step-grid from=a lab=coins heights=1>`)
	f.Add(block("lab: coins\ncaption: a\x00b"))
	f.Fuzz(func(t *testing.T, page string) {
		dir := newBlog(t, files{"a.html": page})
		_, err := build(t, dir)
		if err != nil && !strings.Contains(err.Error(), "broken") {
			t.Fatal(err)
		}
		once := contents(t, dir)
		if _, _ = build(t, dir); !maps.Equal(once, contents(t, dir)) {
			t.Error(cmp.Diff(once, contents(t, dir)))
		}
	})
}

func TestEveryBrokenFigureIsNamedAtItsLineInThePageAsItIsLeft(t *testing.T) {
	dir := newBlog(t, files{
		"a.html": head + "\n" + block("lab: coins\n---\n3 15\n1\n5\n12\n") + "\n" + block("lab: coins\n---\n3 15\n1 5 x\n") +
			"\n<step-grid lab=maze\n size=big></step-grid>\n<step-grid lab=coins>3 15</step-grid>\n<step-grid lab=coins><pre><em>1</em></pre></step-grid>",
		"b/index.html": block("lab: coins\nsrc: in.txt") + block("lab: maze\n---\n0 1 0\n1 1 1\n0 1 0") + block("id: x\nfrom: y") + block("id: y\nfrom: x"),
		"b/in.txt":     "2 9\n1\ny\n",
	})
	said, err := build(t, dir)
	if err == nil || err.Error() != "8 figures broken, of 9" {
		t.Fatal(err, said)
	}
	after := contents(t, dir)
	var blamed []string
	for _, place := range regexp.MustCompile(`(?m)^(\S+):(\d+): `).FindAllStringSubmatch(said, -1) {
		line, _ := strconv.Atoi(place[2])
		blamed = append(blamed, strings.Split(after[filepath.ToSlash(place[1])], "\n")[line-1])
	}
	for i, want := range []string{"1 5 x", "size=big", ">3 15<", "<em>", "y", "", "from: y", "from: x"} {
		if !strings.Contains(blamed[i], want) {
			t.Errorf("%q is blamed instead of %q, in\n%s", blamed[i], want, said)
		}
	}
	if !strings.Contains(said, "\n  wall: 1 ") || strings.Count(after["a.html"], "stepgrid-poster") != 1 {
		t.Errorf("a question lacks its answers, or the good figure its poster:\n%s", said)
	}
}

func TestFiguresShareASource(t *testing.T) {
	post := head + block("from: five\nstep: end\ncaption:") + block("id: five\nlab: coins\ncaption: First\nsrc: /blog/in/%EB%8F%99%EC%A0%84.txt?v=1") +
		`<step-grid from="five" src="other.txt" step="end"></step-grid>`
	after := built(t, files{"p/index.html": post, "in/동전.txt": "1 14\n7", "p/other.txt": "\xff\xfe1\x00 \x009\x00\n\x003\x00"})["p/index.html"]
	descriptions := regexp.MustCompile(`aria-label="[^"]*"`).FindAllString(after, -1)
	if len(descriptions) != 3 || !strings.Contains(descriptions[0], "make 14: 2") || !strings.Contains(descriptions[2], "make 9: 3") ||
		strings.Count(after, ">First<") != 2 {
		t.Error(descriptions)
	}
}

func TestAPosterFollowsItsFile(t *testing.T) {
	dir := newBlog(t, files{"a.html": head + block("lab: parens\ncontrols: none\nsrc: in.txt"), "in.txt": "()"})
	var pages []string
	for _, input := range []string{"()", "(())", "(x"} {
		must(t, os.WriteFile(filepath.Join(dir, "in.txt"), []byte(input), 0o644))
		_, _ = build(t, dir)
		pages = append(pages, contents(t, dir)["a.html"])
	}
	if pages[0] == pages[1] || strings.Count(pages[1], "stepgrid-poster") != 1 || strings.Contains(pages[2], "stepgrid-poster") {
		t.Error("a poster shows what its file no longer says")
	}
}

func TestOnlyTheModulesInUseAreCopied(t *testing.T) {
	still := "lab: coins\ncontrols: none"
	for _, c := range []struct {
		name  string
		pages []string
		want  string
	}{
		{"one subject", []string{block("lab: coins") + block("lab: parens")}, "puzzles"},
		{"a subject a page", []string{block("lab: coins"), block("lab: MAZE")}, "maze puzzles"},
		{"a mixed page", []string{block("lab: coins") + block("lab: maze")}, "all"},
		{"an editor's tools", []string{block("lab: trace")}, "tools trace"},
		{"a still", []string{block(still)}, ""},
		{"a still beside a maze", []string{block(still) + block("lab: maze")}, "maze"},
		{"a still that prose can move", []string{block(still + "\nid: a")}, "puzzles"},
		{"a still that colours words", []string{"<b data-legend>Read</b>" + block(still)}, "puzzles"},
		{"a site on another host", []string{`<script src="https://example.org/stepgrid/stepgrid.js"></script>` + block("lab: maze")}, ""},
		{"the blog's own host", []string{`<link rel=canonical href="https://example.org/blog/0.html">` +
			`<script src="https://example.org/blog/stepgrid/stepgrid.js"></script>` + block("lab: maze")}, "maze"},
	} {
		pages := files{}
		for i, page := range c.pages {
			pages[strconv.Itoa(i)+".html"] = head + page
		}
		var copied []string
		for _, name := range slices.Sorted(maps.Keys(built(t, pages))) {
			if rest, isModule := strings.CutPrefix(name, "stepgrid/e"); isModule {
				copied = append(copied, strings.Split(rest, "-")[1])
			}
		}
		if got := strings.Join(copied, " "); got != c.want {
			t.Errorf("%s: copied %q", c.name, got)
		}
	}
}

func TestAWholeSiteAndAnOfflinePageAreLeftAlone(t *testing.T) {
	theirs := files{
		"figures/stepgrid.js": "whole", "figures/embed.html": "<step-grid></step-grid>",
		"saved.html": `<step-grid lab="maze"></step-grid>` + offlineMark,
	}
	all := maps.Clone(theirs)
	all["a.html"] = `<script src="/figures/stepgrid.js"></script>` + block("lab: maze")
	after := built(t, all)
	if !strings.Contains(after["a.html"], "stepgrid-poster") || strings.Count(after["a.html"], "<script") != 1 {
		t.Error(after["a.html"])
	}
	if delete(after, "a.html"); !maps.Equal(after, theirs) {
		t.Error(cmp.Diff(theirs, after))
	}
}

func TestNothingOutsideTheFolderIsReadOrWritten(t *testing.T) {
	outside := files{"secret.txt": "1 777\n777", "page.html": block("lab: maze")}
	parent := newBlog(t, outside)
	dir := filepath.Join(parent, "blog")
	must(t, os.Mkdir(dir, 0o755))
	page := block("lab: coins\nsrc: ../secret.txt") + block("lab: coins\nsrc: link.txt") + block("lab: coins\nsrc: up/secret.txt") +
		block("lab: coins\nsrc: "+filepath.ToSlash(filepath.Join(parent, "secret.txt")))
	must(t, os.WriteFile(filepath.Join(dir, "a.html"), []byte(page), 0o644))
	for link, target := range map[string]string{"link.txt": "../secret.txt", "link.html": "../page.html", "up": "..", "stepgrid": ".."} {
		must(t, os.Symlink(target, filepath.Join(dir, link)))
	}
	said, err := build(t, dir)
	outside["blog/a.html"] = page
	if err == nil || strings.Count(said, ": src: ") != 4 || !maps.Equal(contents(t, parent), outside) {
		t.Error(err, said, contents(t, parent))
	}
}

func TestWhatCannotBeDoneWholeIsNotBegun(t *testing.T) {
	post := block("lab: maze")
	for says, all := range map[string]files{
		"holds the blog's sources": {"a.html": post, "_config.yml": ""},
		"no HTML page":             {"a.md": post},
		"are not Stepgrid's":       {"a.html": post, "stepgrid/stepgrid.js": "mine"},
		"read-only":                {"a.html": post, "locked.html": post},
	} {
		dir := newBlog(t, all)
		_ = os.Chmod(filepath.Join(dir, "locked.html"), 0o444)
		if _, err := build(t, dir); err == nil || !strings.Contains(err.Error(), says) || !maps.Equal(contents(t, dir), all) {
			t.Errorf("%s: %v", says, err)
		}
	}
}

func TestAPageKeepsItsEncoding(t *testing.T) {
	const inEUCKR = "<html lang=ko><meta charset=euc-kr><p>\xb9\xcc\xb7\xce"
	dir := newBlog(t, files{"a.html": inEUCKR + block("lab: maze") + block("lab: maze\ncaption: \xb9\xcc\xb7\xce")})
	said, _ := build(t, dir)
	after := contents(t, dir)["a.html"]
	if !strings.Contains(said, "not in UTF-8") || !strings.Contains(after, "&#48120;&#47196;") || strings.Contains(after, "미로") {
		t.Error(said, after)
	}
}

func TestAFigureThatOnlyABrowserCanReadIsNamedAndNotBroken(t *testing.T) {
	page := block("lab: coins\nsrc: https://example.org/in.txt") + "\n<p><step-grid lab=coins><pre>1 3\n1</pre></step-grid></p>"
	dir := newBlog(t, files{"a.html": page})
	said, err := build(t, dir)
	if err != nil || !strings.Contains(said, "a.html:1: its file is on another host") || !strings.Contains(said, "a.html:3: the tag and its input") ||
		!strings.HasSuffix(contents(t, dir)["a.html"], page) {
		t.Error(err, said)
	}
}

func TestAHeavyPictureMakesALightPoster(t *testing.T) {
	after := built(t, files{"a.html": head + block("lab: maze\nsize: 501\nalgo: bfs\nstep: end\ncontrols: none")})["a.html"]
	if len(after) > 125_000 || strings.Count(after, "<image") != 2 || strings.Contains(after, "data-still") {
		t.Errorf("%d bytes", len(after))
	}
}

func TestAddressesHoldWhereverTheBlogIsPublished(t *testing.T) {
	post := `<script src="http://127.0.0.1:8080/stepgrid.js"></script>` + block("lab: coins\nsrc: /in/a b.txt") +
		`<step-grid lab=coins src="/blog/in/a b.txt"></step-grid>`
	after := built(t, files{"p/index.html": post, "in/a b.txt": "1 3\n1"})
	page := after["p/index.html"]
	if strings.Count(page, `src="../in/a%20b.txt"`) != 2 || !strings.HasPrefix(page, `<script src="../stepgrid/stepgrid.js">`) ||
		after["stepgrid/stepgrid.js"] == "" {
		t.Error(regexp.MustCompile(`src="[^"]*"`).FindAllString(page, -1))
	}
}

func TestAMinifiedTagKeepsItsControlsOrIsNamed(t *testing.T) {
	dir := newBlog(t, files{"a.html": "<html lang=ko><step-grid lab=coins controls data-controls=none></step-grid>\n" +
		"<step-grid lab=coins controls></step-grid>\n<step-grid lab=coins input=x></step-grid>"})
	said, _ := build(t, dir)
	isEnglish := !regexp.MustCompile(`\p{Hangul}`).MatchString(said)
	if !strings.HasPrefix(said, "a.html:2: controls has no value") || !isEnglish || !strings.Contains(contents(t, dir)["a.html"], "data-still") {
		t.Error(said)
	}
}

func TestInAListOfPostsEachStartsFromItsOwnFigure(t *testing.T) {
	first := "<article>" + block("id: a\nlab: maze") + "</article>"
	second := "<article>" + block("from: a") + block("id: a\nlab: coins") + "</article>"
	if page := built(t, files{"a.html": head + first + second})["a.html"]; strings.Count(page, `aria-label="Coins.`) != 2 {
		t.Error("it has started from the other post's")
	}
}

func TestATagsInputWinsOverItsFile(t *testing.T) {
	for _, attributes := range []string{`input="1 6&#10;3" src="in.txt"`, `input="1 6&#10;3" src=""`, `src="in.txt" input="1 6&#10;3"`} {
		page := built(t, files{"a.html": "<step-grid lab=coins step=end " + attributes + "></step-grid>", "in.txt": "1 9\n1"})["a.html"]
		if !strings.Contains(page, "make 6: 2") {
			t.Errorf("%s: the poster is of another input", attributes)
		}
	}
}
