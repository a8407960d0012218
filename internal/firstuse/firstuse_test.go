package firstuse

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stepgrid/stepgrid/internal/site"
	"github.com/stepgrid/stepgrid/internal/sitebuild"
)

func version(text string) fs.FS { return fstest.MapFS{"web/main.ts": {Data: []byte(text)}} }

func copyMain(root string) (sitebuild.Files, error) {
	data, err := os.ReadFile(filepath.Join(root, "web/main.ts"))
	return sitebuild.Files{site.Loader: data}, err
}

func TestEachVersionIsBuiltOnce(t *testing.T) {
	t.Setenv(cacheVariable, filepath.Join(t.TempDir(), "new"))
	var notices strings.Builder
	for _, text := range []string{"one", "two", "one", "two"} {
		files, err := cached(version(text), &notices, copyMain)
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := fs.ReadFile(files, site.Loader); string(got) != text {
			t.Errorf("version %s was served %q", text, got)
		}
	}
	if strings.Count(notices.String(), "Building") != 2 {
		t.Errorf("the notices are\n%s", &notices)
	}
}

func TestAFailedBuildLeavesNothing(t *testing.T) {
	cache, broken := t.TempDir(), errors.New("broken")
	t.Setenv(cacheVariable, cache)
	_, err := cached(version("one"), io.Discard, func(string) (sitebuild.Files, error) { return nil, broken })
	if left, _ := os.ReadDir(cache); !errors.Is(err, broken) || len(left) > 0 {
		t.Errorf("%v; left %v", err, left)
	}
}

func TestTheSlowerOfTwoBuildsUsesTheOthers(t *testing.T) {
	t.Setenv(cacheVariable, t.TempDir())
	files, err := cached(version("one"), io.Discard, func(string) (sitebuild.Files, error) {
		_, err := cached(version("one"), io.Discard, copyMain)
		return sitebuild.Files{site.Loader: []byte("late")}, err
	})
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := fs.ReadFile(files, site.Loader); string(got) != "one" {
		t.Errorf("served %q", got)
	}
}

func TestWhatIsLackingIsNamed(t *testing.T) {
	t.Setenv(cacheVariable, filepath.Join("firstuse.go", "under-a-file"))
	if _, err := Site(version("one"), io.Discard); err == nil || !strings.Contains(err.Error(), "set STEPGRID_CACHE") {
		t.Errorf("without a cache: %v", err)
	}
	t.Setenv(cacheVariable, t.TempDir())
	t.Setenv("PATH", "")
	if _, err := Site(version("one"), io.Discard); !errors.Is(err, errNoGo) {
		t.Errorf("without Go: %v", err)
	}
}
