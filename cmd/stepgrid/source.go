package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/unicode/norm"

	"github.com/stepgrid/stepgrid/engine/private"
	"github.com/stepgrid/stepgrid/internal/textfile"
)

const maxSource = 1 << 20

var errSourceTooLong = errors.New("with this file, the code is longer than the limit of 1 MiB")

// source is a program's files, as the one text that the option of that name holds.
// A file's Origin is its path as the user knows it, and its Name has no folder above the one that was given.
type source struct {
	private.ProgramSource
	infos map[string]fs.FileInfo // by origin
}

// sourceReader gathers the files that were named, and those that lie in the folders.
type sourceReader struct {
	files []private.ProgramFile
	infos map[string]fs.FileInfo
}

// readSource reads files and folders. Of a folder it keeps what the program needs.
func readSource(cmd *cobra.Command, paths []string) (source, error) {
	r := sourceReader{infos: map[string]fs.FileInfo{}}
	for _, path := range paths {
		if err := r.addPath(cmd, path); err != nil {
			return source{}, err
		}
	}
	joined := private.JoinFiles(r.named())
	if i := slices.IndexFunc(paths, isFolder); i >= 0 {
		var err error
		if joined, err = private.ChooseFiles(r.files); err != nil {
			return source{}, fileFailure(paths[i], err)
		}
	}
	return source{joined, r.infos}, checkNames(joined.Files)
}

func (r *sourceReader) named() []private.ProgramFile {
	return slices.DeleteFunc(slices.Clone(r.files), func(f private.ProgramFile) bool { return !f.IsChosen })
}

func (r *sourceReader) addPath(cmd *cobra.Command, path string) error {
	if isFolder(path) {
		return r.addFolder(path)
	}
	text, info, err := readText(cmd, path, maxSource)
	if err != nil {
		return err
	}
	origin := printableName(path)
	r.add(private.ProgramFile{Name: filepath.Base(origin), Text: text, Origin: origin, IsChosen: true}, info, len(r.files))
	if named := r.named(); len(named) > 1 && len(private.JoinFiles(named).Text) > maxSource {
		return fileFailure(path, errSourceTooLong)
	}
	return nil
}

func (r *sourceReader) addFolder(path string) error {
	files, err := textfile.ReadFolder(path, maxSource)
	if err != nil {
		return failure{err}
	}
	earlier := len(r.files)
	for _, file := range files {
		origin := printableName(filepath.Join(path, file.Name))
		r.add(private.ProgramFile{Name: file.Name, Text: file.Text, Origin: origin, IsUnread: file.IsUnread}, file.Info, earlier)
	}
	slices.SortFunc(r.files[earlier:], func(a, b private.ProgramFile) int { return strings.Compare(a.Name, b.Name) })
	return nil
}

// add takes a file once, though some of the earlier files, which other paths brought, may be the same.
func (r *sourceReader) add(file private.ProgramFile, info fs.FileInfo, earlier int) {
	for i, other := range r.files[:earlier] {
		if os.SameFile(r.infos[other.Origin], info) {
			r.files[i].IsChosen = other.IsChosen || file.IsChosen
			return
		}
	}
	file.Name = textfile.Printable(norm.NFC.String(file.Name)) // macOS takes Hangul apart
	r.files = append(r.files, file)
	r.infos[file.Origin] = info
}

func checkNames(files []private.ProgramFile) error {
	origins := map[string]string{}
	for _, file := range files {
		if other, isTaken := origins[file.Name]; isTaken {
			return fileFailure(file.Origin, fmt.Errorf("%s has the same name; give the folder that holds both", other))
		}
		origins[file.Name] = file.Origin
	}
	return nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
