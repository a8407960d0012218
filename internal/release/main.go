// Writes a release of the current checkout, in which "make build" has run: the site's
// archive, the npm tarball, the commands for each OS/ARCH that is named, and their checksums.
package main

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/stepgrid/stepgrid/internal/textfile"
)

type release struct {
	version, dir string
	sums         []byte
}

func main() {
	log.SetFlags(0)
	dir := flag.String("o", "release", "the folder to write")
	flag.Parse()
	if err := write(*dir, flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func write(dir string, platforms []string) error {
	var manifest struct{ Version string }
	data, err := os.ReadFile("package.json")
	if err == nil {
		err = json.Unmarshal(data, &manifest)
	}
	if err == nil {
		err = os.MkdirAll(dir, 0o755)
	}
	if err != nil {
		return err
	}
	work, err := os.MkdirTemp("", "stepgrid-release-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(work) }()

	r := release{version: manifest.Version, dir: dir}
	if err := r.addArchive("stepgrid-site-"+r.version+".zip", "internal/site/files", ""); err != nil {
		return err
	}
	if err := r.addTarball(work); err != nil {
		return err
	}
	for _, platform := range platforms {
		if err := r.addCommands(work, platform); err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
	}
	return textfile.Write(filepath.Join(dir, "SHA256SUMS"), r.sums)
}

func (r *release) add(name string, data []byte) error {
	path := filepath.Join(r.dir, name)
	r.sums = fmt.Appendf(r.sums, "%x  %s\n", sha256.Sum256(data), name)
	log.Printf("%s (%.1f MB)", path, float64(len(data))/1e6)
	return textfile.Write(path, data)
}

func (r *release) addArchive(name, folder, prefix string) error {
	data, err := archive(name, os.DirFS(folder), prefix)
	if err != nil {
		return err
	}
	return r.add(name, data)
}

// addTarball leaves the packing to npm, so that the tarball holds what an install from git does.
func (r *release) addTarball(work string) error {
	if _, err := run(nil, "npm", "pack", "--loglevel=error", "--pack-destination", work); err != nil {
		return err
	}
	name := "stepgrid-" + r.version + ".tgz"
	data, err := os.ReadFile(filepath.Join(work, name))
	if err != nil {
		return err
	}
	return r.add(name, data)
}

func (r *release) addCommands(work, platform string) error {
	system, processor, _ := strings.Cut(platform, "/")
	env := []string{"GOOS=" + system, "GOARCH=" + processor, "CGO_ENABLED=0"}
	name := strings.Join([]string{"stepgrid", r.version, system, processor}, "-")
	folder := filepath.Join(work, name)
	flags := "-ldflags=-s -w -X main.release=v" + r.version
	if _, err := run(env, "go", "build", "-trimpath", "-tags=prebuilt", flags, "-o", folder+"/", "./cmd/..."); err != nil {
		return err
	}
	notices, err := licences(env)
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, "licenses.txt"), notices, 0o644)
	}
	if err != nil {
		return err
	}
	if system == "windows" {
		return r.addArchive(name+".zip", folder, name)
	}
	return r.addArchive(name+".tar.gz", folder, name)
}

func run(env []string, program string, args ...string) (string, error) {
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", program, args[0], err)
	}
	return string(out), nil
}
