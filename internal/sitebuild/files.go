package sitebuild

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Files is a site: each name, and its content.
type Files map[string][]byte

func hashedName(stem string, content []byte) string {
	sum := sha256.Sum256(content)
	return fmt.Sprintf("%s-%x", stem, sum[:5])
}

// add stores a file under a name that carries a hash of its content, and returns the name.
func (f Files) add(stem, extension string, content []byte) string {
	name := hashedName(stem, content) + extension
	f[name] = content
	return name
}

// Replace makes dir hold these files and, but for hidden ones and folders, no others.
func (f Files) Replace(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	old, err := os.ReadDir(dir)
	for _, entry := range old {
		if name := entry.Name(); f[name] == nil && !entry.IsDir() && !strings.HasPrefix(name, ".") {
			err = errors.Join(err, os.Remove(filepath.Join(dir, name)))
		}
	}
	for name, content := range f {
		path := filepath.Join(dir, name)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, content, 0o644))
	}
	return err
}
