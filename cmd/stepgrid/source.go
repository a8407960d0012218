package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/stepgrid/stepgrid/internal/textfile"
)

const maxSource = 1 << 20

var errSourceTooLong = errors.New("with this file, the code is longer than the limit of 1 MiB")

// source is a program's files, as the one text that the option of that name holds.
type source struct {
	text  string
	files []sourceFile
}

type sourceFile struct {
	path       string // as the user knows it
	name       string // as it is published: no folder above the one that was given
	text       string
	info       fs.FileInfo
	linesAbove int // in the whole text
}

// readSource reads files and folders.
func readSource(cmd *cobra.Command, paths []string) (source, error) {
	var s source
	for _, path := range paths {
		if err := s.addPath(cmd, path); err != nil {
			return s, err
		}
	}
	if len(s.files) == 1 { // with no line above it, the figure's lines are the file's
		s.text = cmp.Or(s.files[0].text, "\n") // an empty file must not bring up the lab's example
	}
	return s, nil
}

func (s *source) addPath(cmd *cobra.Command, path string) error {
	if !isFolder(path) {
		return s.addFile(cmd, path, filepath.Base(path))
	}
	found := false
	for name, err := range textfile.Sources(path) {
		inFolder := filepath.Join(path, name)
		if err != nil {
			return fileFailure(inFolder, err)
		}
		if err := s.addFile(cmd, inFolder, name); err != nil {
			return err
		}
		found = true
	}
	if !found {
		return fileFailure(path, errors.New("this folder has no .c, .cc, .cpp, .cxx, .h or .hpp file"))
	}
	return nil
}

// fileMark finds a file's own comments that the lab would take for the start of another file.
var fileMark = regexp.MustCompile(`(?m)^([\s\p{Zs}]*//) file:`)

func (s *source) addFile(cmd *cobra.Command, path, name string) error {
	text, info, err := readText(cmd, path, maxSource)
	if err != nil {
		return err
	}
	if path == "-" {
		name = stdinName
	}
	file := sourceFile{path: printableName(path), name: textfile.Printable(name), text: text, info: info}
	for _, other := range s.files {
		if os.SameFile(other.info, info) {
			return nil
		}
		if other.name == file.name {
			return fileFailure(path, fmt.Errorf("%s has the same name; give the folder that holds both", other.path))
		}
	}
	file.linesAbove = strings.Count(s.text, "\n") + 1
	s.files = append(s.files, file)
	code := fileMark.ReplaceAllString(lineEnds.Replace(text), "$1  file:")
	s.text += "// file: " + file.name + "\n" + strings.TrimSuffix(code, "\n") + "\n"
	if len(s.files) > 1 && len(s.text) > maxSource {
		return fileFailure(path, errSourceTooLong)
	}
	return nil
}

// language is "" if the names do not say. ".C" does not: it is C++ to GCC, and C on Windows.
func (s source) language() string {
	has := func(endings ...string) bool {
		return slices.ContainsFunc(s.files, func(f sourceFile) bool { return slices.Contains(endings, filepath.Ext(f.name)) })
	}
	switch {
	case has(".cc", ".cpp", ".cxx", ".CPP"):
		return "cpp"
	case has(".c"):
		return "c"
	}
	return ""
}

// locate turns a line of the whole text into one of a file. The source must have a file.
func (s source) locate(line int) (file sourceFile, lineInFile int) {
	if len(s.files) == 1 {
		return s.files[0], line
	}
	file = s.files[0]
	for _, later := range s.files {
		if later.linesAbove < line {
			file = later
		}
	}
	return file, max(line-file.linesAbove, 0)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
