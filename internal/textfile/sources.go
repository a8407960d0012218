package textfile

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// The page walks a folder in the same way, in web/figure/folder.ts.
const (
	maxFolderFiles = 5000
	maxFolderSize  = 32 << 20 // of the files that are short enough to be read
)

var (
	sourceEndings = []string{".c", ".cc", ".cpp", ".cxx", ".h", ".hpp"}
	// These are where CMake, Visual Studio and others put what they generate.
	buildFolders = []string{"build", "out", "bin", "obj", "debug", "release", "x64", "x86", "cmakefiles", "node_modules"}

	errFolderTooLarge = fmt.Errorf("this folder has more than 5,000 files or %d MiB; name the folder of one project", maxFolderSize>>20)
)

// IsSource reports whether a name is that of a C or C++ file.
func IsSource(name string) bool {
	return slices.Contains(sourceEndings, strings.ToLower(filepath.Ext(name)))
}

func isBuildFolder(name string) bool {
	name = strings.ToLower(name)
	return slices.Contains(buildFolders, name) || strings.HasPrefix(name, "build-") || strings.HasPrefix(name, "cmake-build-")
}

// FolderFile is one that lies in a folder, at any depth.
type FolderFile struct {
	Name     string // relative, and with slashes
	Text     string
	IsUnread bool // it is too long or no text, or may not be opened
	Info     fs.FileInfo
}

// ReadFolder reads a folder's files of up to limit bytes. It passes over what is hidden or built,
// and over symbolic links, which may lead to what is not meant to be published.
func ReadFolder(folder string, limit int) ([]FolderFile, error) {
	files, err := listFolder(folder, limit)
	if err != nil {
		return nil, err
	}
	for i := range files {
		if file := &files[i]; !file.IsUnread {
			data, err := os.ReadFile(filepath.Join(folder, file.Name))
			if err == nil {
				file.Text, err = decode(data)
			}
			file.IsUnread = err != nil
		}
	}
	return files, nil
}

func listFolder(folder string, limit int) (files []FolderFile, err error) {
	var size int64
	err = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return Failure(filepath.Join(folder, name), err)
		}
		isHidden := strings.HasPrefix(entry.Name(), ".")
		if entry.IsDir() && name != "." && (isHidden || isBuildFolder(entry.Name())) {
			return fs.SkipDir
		}
		if isHidden || !entry.Type().IsRegular() {
			return nil
		}
		info, err := entry.Info()
		if err != nil {
			return Failure(filepath.Join(folder, name), err)
		}
		file := FolderFile{Name: name, IsUnread: info.Size() > int64(limit), Info: info}
		if !file.IsUnread {
			size += info.Size()
		}
		files = append(files, file)
		if len(files) > maxFolderFiles || size > maxFolderSize {
			return Failure(folder, errFolderTooLarge)
		}
		return nil
	})
	return files, err
}
