package textfile

import (
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

var (
	sourceEndings = []string{".c", ".cc", ".cpp", ".cxx", ".h", ".hpp"}
	// These are where CMake, Visual Studio and others put what they generate.
	buildFolders = []string{"build", "out", "bin", "obj", "debug", "release", "x64", "x86", "cmakefiles", "node_modules"}
)

// IsSource reports whether a name is that of a C or C++ file.
func IsSource(name string) bool {
	return slices.Contains(sourceEndings, strings.ToLower(filepath.Ext(name)))
}

func isBuildFolder(name string) bool {
	name = strings.ToLower(name)
	return slices.Contains(buildFolders, name) || strings.HasPrefix(name, "build-") || strings.HasPrefix(name, "cmake-build-")
}

// Sources lists the C and C++ files under a folder, in the order of their names, which are relative and have slashes.
// It passes over what is hidden or built, and over symbolic links, which may lead to what is not meant to be published.
func Sources(folder string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error { // errors are yielded
			isHidden := err == nil && name != "." && strings.HasPrefix(entry.Name(), ".")
			switch {
			case err != nil:
				yield(name, err)
				return fs.SkipAll
			case entry.IsDir() && name != "." && (isHidden || isBuildFolder(entry.Name())):
				return fs.SkipDir
			case entry.Type().IsRegular() && !isHidden && IsSource(name) && !yield(name, nil):
				return fs.SkipAll
			}
			return nil
		})
	}
}
