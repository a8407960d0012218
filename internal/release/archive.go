package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"
	"time"
)

// stamp is every file's time, so that the same sources give the same archive. Zip has no earlier one.
var stamp = time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)

// archive packs files under a prefix, as a zip or a gzipped tar by the ending of the name.
func archive(name string, files fs.FS, prefix string) ([]byte, error) {
	var out bytes.Buffer
	var err error
	if strings.HasSuffix(name, ".zip") {
		w := zip.NewWriter(&out)
		err = errors.Join(pack(files, prefix, func(name string, mode fs.FileMode, _ int) (io.Writer, error) {
			header := zip.FileHeader{Name: name, Method: zip.Deflate, Modified: stamp}
			header.SetMode(mode)
			return w.CreateHeader(&header)
		}), w.Close())
	} else {
		zipped := gzip.NewWriter(&out)
		w := tar.NewWriter(zipped)
		err = errors.Join(pack(files, prefix, func(name string, mode fs.FileMode, size int) (io.Writer, error) {
			return w, w.WriteHeader(&tar.Header{Name: name, Mode: int64(mode), Size: int64(size), ModTime: stamp})
		}), w.Close(), zipped.Close())
	}
	return out.Bytes(), err
}

func pack(files fs.FS, prefix string, begin func(name string, mode fs.FileMode, size int) (io.Writer, error)) error {
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == ".keep" {
			return err
		}
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		mode := fs.FileMode(0o644)
		if strings.HasPrefix(name, "stepgrid") && path.Ext(name) == "" { // a command
			mode = 0o755
		}
		w, err := begin(path.Join(prefix, name), mode, len(data))
		if err == nil {
			_, err = w.Write(data)
		}
		return err
	})
}
