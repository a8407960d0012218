package site

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

type folder = map[string]string

// release is a small site, each of whose files depends on the version.
func release(version string) folder {
	engine := "engine-" + strings.Repeat(version, 10) + ".wasm"
	site := folder{
		engine: "engine", Loader: "load(" + BaseMarker + ",'" + engine + "')" + version, "icon.svg": "icon" + version,
		"index.html": `<meta content="./card.png">` + "\nhome" + version, "posts/one.html": "<a href=#input.z=AAAA>" + version,
		"card.png": card(version, png.BestSpeed), "404.html": "none" + version, "_headers": "/" + engine, ".nojekyll": "",
	}
	files := map[string][]byte{}
	for name, content := range site {
		files[name] = []byte(content)
	}
	site[ListName] = string(List(files))
	return site
}

func card(version string, level png.CompressionLevel) string {
	picture := image.NewGray(image.Rect(0, 0, 40, 40))
	picture.Pix[0] = version[0]
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: level}).Encode(&file, picture) // a buffer takes all
	return file.String()
}

func asFS(files folder) fs.FS {
	all := fstest.MapFS{}
	for name, content := range files {
		all[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return all
}

func put(t *testing.T, files folder) (dir string) {
	t.Helper()
	dir = filepath.Join(t.TempDir(), "folder")
	if err := os.CopyFS(dir, asFS(files)); err != nil {
		t.Fatal(err)
	}
	return dir
}

func contents(t *testing.T, dir string) folder {
	t.Helper()
	files, err := readAll(os.DirFS(dir), "")
	if err != nil {
		t.Fatal(err)
	}
	texts := folder{}
	for name, content := range files {
		texts[name] = string(content)
	}
	return texts
}

func with(files folder, more folder) folder {
	files = maps.Clone(files)
	maps.Copy(files, more)
	return files
}

func without(files folder, names ...string) folder {
	files = maps.Clone(files)
	maps.DeleteFunc(files, func(name, _ string) bool { return slices.Contains(names, name) })
	return files
}

type copier func(site folder, dir, base string, force bool) error

// npmCommand lays the npm package out round a site, and returns the words that run its command.
func npmCommand(t *testing.T, site folder) []string {
	t.Helper()
	root := put(t, folder{"package.json": `{"type": "module"}`})
	if err := errors.Join(os.CopyFS(filepath.Join(root, "web/npm"), os.DirFS("../../web/npm")), os.CopyFS(filepath.Join(root, "dist"), asFS(site))); err != nil {
		t.Fatal(err)
	}
	return []string{"node", filepath.Join(root, "web/npm/site.js")}
}

// forBothCopiers runs a test on Write, and on the npm package's command.
func forBothCopiers(t *testing.T, test func(*testing.T, copier)) {
	t.Run("command", func(t *testing.T) {
		test(t, func(site folder, dir, base string, force bool) error {
			_, err := Write(asFS(site), dir, base, force)
			return err
		})
	})
	t.Run("npm", func(t *testing.T) {
		if _, err := exec.LookPath("node"); err != nil {
			t.Skip("node is not installed")
		}
		test(t, func(site folder, dir, base string, force bool) error {
			words := append(npmCommand(t, site), dir)
			if base != "" {
				words = append(words, "--base", base)
			}
			if force {
				words = append(words, "--force")
			}
			if said, err := exec.Command(words[0], words[1:]...).CombinedOutput(); err != nil {
				return errors.New(string(said))
			}
			return nil
		})
	})
}

func TestWhatAFolderHoldsAfterwards(t *testing.T) {
	old, next := release("1"), release("2")
	upgraded, guest := with(old, next), without(next, hostFiles...)
	blog := folder{"_config.yml": "theme: minima", "posts/mine.html": "mine"}
	homes := folder{"index.html": "my home", "index.html.bak": "my last", "posts": "a file"}
	elsewhere := folder{ // the same release, by another Go and after git on Windows
		"card.png": card("1", png.BestCompression), "posts/one.html": "<a href=#input.z=BBBBBB>1",
		"_headers": "/engine-0123456789.wasm", "index.html": `<meta content="./card.png">` + "\r\nhome1",
		ListName: strings.ReplaceAll(old[ListName], "\n", "\r\n"),
	}
	forBothCopiers(t, func(t *testing.T, write copier) {
		for _, c := range []struct {
			name          string
			before, after folder
			force         bool
		}{
			{"an empty folder", folder{}, next, false},
			{"a bare repository", folder{".git/HEAD": "x", "CNAME": "x"}, with(next, folder{".git/HEAD": "x", "CNAME": "x"}), false},
			{"an earlier release", old, upgraded, false},
			{"one that was built elsewhere", with(old, elsewhere), upgraded, false},
			{"a copy that was cut short", folder{"engine-2222222222.wasm": "eng"}, next, false},
			{"a blog", blog, with(blog, guest), false},
			{"a blog that has our host files", with(blog, old), with(blog, upgraded), false},
			{"a blog, by force", homes, with(guest, folder{"index.html.2.bak": "my home", "index.html.bak": "my last", "posts.bak": "a file"}), true},
		} {
			dir := put(t, c.before)
			if err := write(next, dir, "", c.force); err != nil {
				t.Errorf("%s: %v", c.name, err)
			} else if diff := cmp.Diff(c.after, contents(t, dir)); diff != "" {
				t.Errorf("%s: %s", c.name, diff)
			}
		}
	})
}

func TestAnothersFileStopsEverything(t *testing.T) {
	old, next := release("1"), release("2")
	forBothCopiers(t, func(t *testing.T, write copier) {
		for named, before := range map[string]folder{
			"404.html, _headers, card.png, icon.svg, index.html": {
				"index.html": "mine", "404.html": "mine", "_headers": "mine", "icon.svg": "mine", "card.png": card("3", png.BestSpeed),
			},
			"index.html": with(old, folder{"index.html": old["index.html"] + "my counter"}),
			"icon.svg":   {"icon.svg/inner": "a folder"},
			"posts":      {"posts": "a file"},
			ListName:     {ListName: "my list"},
		} {
			dir := put(t, before)
			if err := write(next, dir, "", false); err == nil || !strings.Contains(err.Error(), "changed: "+named) {
				t.Errorf("%s: %v", named, err)
			}
			if diff := cmp.Diff(before, contents(t, dir)); diff != "" {
				t.Errorf("%s: %s", named, diff)
			}
		}
		dir := put(t, old)
		if err := os.Chmod(filepath.Join(dir, "icon.svg"), 0o444); err != nil {
			t.Fatal(err)
		}
		if err := write(next, dir, "", false); err == nil || !strings.Contains(err.Error(), "changed: icon.svg") {
			t.Errorf("a read-only file: %v", err)
		}
	})
}

func TestASiteWithABaseIsStillOurs(t *testing.T) {
	forBothCopiers(t, func(t *testing.T, write copier) {
		dir := filepath.Join(t.TempDir(), "new", "folder")
		if err := write(release("1"), dir, `https://example.org/"s`, false); err != nil {
			t.Fatal(err)
		}
		written := contents(t, dir)
		if !strings.Contains(written[Loader], `("https://example.org/\"s/",`) || !strings.Contains(written["index.html"], `"https://example.org/&#34;s/card.png"`) {
			t.Errorf("the loader is %s, and the page %s", written[Loader], written["index.html"])
		}
		if err := write(release("2"), dir, "", false); err != nil {
			t.Error(err)
		}
	})
}

func TestTheFirstReleaseIsKnownWithoutAList(t *testing.T) {
	page, err := os.ReadFile("testdata/first-index.txt") // written with a base
	if err != nil {
		t.Fatal(err)
	}
	forBothCopiers(t, func(t *testing.T, write copier) {
		if err := write(release("2"), put(t, folder{"index.html": string(page)}), "", false); err != nil {
			t.Error(err)
		}
	})
}
