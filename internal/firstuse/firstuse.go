// Package firstuse builds the site from its sources with the user's own Go, and keeps it in their cache.
package firstuse

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/stepgrid/stepgrid/internal/site"
	"github.com/stepgrid/stepgrid/internal/sitebuild"
)

const cacheVariable = "STEPGRID_CACHE"

var errNoGo = errors.New(`this command builds its site on first use, which needs Go, and "go" is not on the PATH; ` +
	"install it from https://go.dev/dl/, or use the command from a release archive, which has the site inside")

// Site returns the site of these sources. If it has to be built first, it says so on notices.
func Site(sources fs.FS, notices io.Writer) (fs.FS, error) {
	return cached(sources, notices, func(root string) (sitebuild.Files, error) { return sitebuild.Build(root, "") })
}

func cached(sources fs.FS, notices io.Writer, build func(root string) (sitebuild.Files, error)) (fs.FS, error) {
	dir, err := folderFor(sources)
	if err != nil {
		return nil, cacheError(err)
	}
	if isBuilt(dir) {
		return os.DirFS(dir), nil
	}
	if _, err := exec.LookPath("go"); err != nil {
		return nil, errNoGo
	}
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return nil, cacheError(err)
	}
	work, err := os.MkdirTemp(filepath.Dir(dir), "building-")
	if err != nil {
		return nil, cacheError(err)
	}
	defer func() { _ = os.RemoveAll(work) }()
	_, _ = fmt.Fprintf(notices, "Building the site into %s. This happens once, and may take a minute.\n", dir)
	root, built := filepath.Join(work, "sources"), filepath.Join(work, "site")
	if err := os.CopyFS(root, sources); err != nil {
		return nil, cacheError(err)
	}
	files, err := build(root)
	if err != nil {
		return nil, fmt.Errorf("building the site, which needs the Go that installed this command or a later one: %w", err)
	}
	if err := files.Replace(built); err != nil {
		return nil, cacheError(err)
	}
	// One rename, so that nothing ever sees half a site. Another command may have got there first.
	if !isBuilt(dir) {
		_ = os.RemoveAll(dir) // what a cleaner of caches left; if it stays, the rename reports it
	}
	if err := os.Rename(built, dir); err != nil && !isBuilt(dir) {
		return nil, cacheError(err)
	}
	return os.DirFS(dir), nil
}

func isBuilt(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, site.Loader))
	return err == nil
}

// folderFor is named by a hash of the sources, so that no version is served another's site.
func folderFor(sources fs.FS) (string, error) {
	cache := os.Getenv(cacheVariable)
	if cache == "" {
		users, err := os.UserCacheDir()
		if err != nil {
			return "", err
		}
		cache = filepath.Join(users, "stepgrid")
	}
	hash := sha256.New()
	err := fs.WalkDir(sources, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(sources, name)
		_, _ = fmt.Fprintf(hash, "%q %d %s", name, len(data), data) // a hash takes all
		return err
	})
	return filepath.Join(cache, fmt.Sprintf("site-%x", hash.Sum(nil)[:8])), err
}

func cacheError(err error) error {
	return fmt.Errorf("there is no place to keep the site (%w); set %s to a folder that you may write", err, cacheVariable)
}
