package sitebuild

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/stepgrid/stepgrid/internal/shrink"
)

const module = "github.com/stepgrid/stepgrid"

// Inlining makes the download larger, so it is on only in the packages where runs spend their time.
var inlined = []string{
	"engine/internal/base/keyframes",
	"engine/internal/base/random",
	"engine/internal/base/text",
	"engine/internal/export/gifstream",
	"engine/internal/export/raster",
	"engine/internal/labs/maze/rules",
	"engine/internal/labs/puzzles/rules",
	"engine/internal/labs/tetris/rules",
	"engine/internal/labs/tetris/rules/srs",
	"engine/internal/program/cpp/token",
	"engine/internal/program/cpp/vm",
}

// A page has one thread, and Go finishes a collection before it gives that back. So nothing is lost by stopping
// the program meanwhile, and then our packages need no write barriers, which are a twenty-fifth of the download.
// Either of these without the other would corrupt memory or gain nothing.
const (
	noWriteBarriers = "-wb=false"
	stopToCollect   = "-X=runtime.godebugDefault=gcstoptheworld=1"
)

// Program is a main package that is to be built for a page.
type Program struct {
	Package string
	Tags    string

	// Replaced holds source files, by their paths in the checkout, that are built with other content.
	Replaced map[string]string

	// Plain lists the packages that get package shrink's plain functions.
	Plain []string
}

// Engine is the packages that may be plain in a program that answers each call before it returns.
var Engine = []string{module + "/engine"}

// Compile builds a program of the checkout at root, and shrinks it.
func (p Program) Compile(root string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "stepgrid-wasm-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	overlay, err := p.writeOverlay(dir)
	if err != nil {
		return nil, err
	}
	out := filepath.Join(dir, "out.wasm")
	args := []string{
		"build", "-trimpath", "-buildvcs=false", "-o", out, "-overlay", overlay, "-tags", p.Tags,
		"-ldflags=-w " + stopToCollect, // without -s, as shrinking needs the functions' names
		"-gcflags=" + module + "/...=-l " + noWriteBarriers,
	}
	for _, pkg := range inlined {
		args = append(args, "-gcflags="+module+"/"+pkg+"="+noWriteBarriers)
	}
	build := exec.Command("go", append(args, p.Package)...)
	build.Dir = root
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("go build %s: %w\n%s", p.Package, err, output)
	}
	wasm, err := os.ReadFile(out)
	if err != nil {
		return nil, err
	}
	// The name stands once in the flag, and once in the runtime's list of its settings.
	if bytes.Count(wasm, []byte("gcstoptheworld")) < 2 {
		return nil, fmt.Errorf("%s: this version of Go cannot stop the program to collect; use the one that go.mod names", p.Package)
	}
	return shrink.Module(wasm, p.Plain...)
}

// writeOverlay returns the file that tells the go command of the replaced sources.
func (p Program) writeOverlay(dir string) (string, error) {
	replace := map[string]string{}
	for path, content := range p.Replaced {
		replace[path] = filepath.Join(dir, filepath.Base(path))
		if err := os.WriteFile(replace[path], []byte(content), 0o600); err != nil {
			return "", err
		}
	}
	overlay := filepath.Join(dir, "overlay.json")
	content, _ := json.Marshal(map[string]any{"Replace": replace}) // texts always marshal
	return overlay, os.WriteFile(overlay, content, 0o600)
}

// Gzip compresses as hard as the standard library can.
func Gzip(data []byte) []byte {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // fails only for a bad level
	_, _ = w.Write(data)                                    // a buffer takes all
	_ = w.Close()
	return out.Bytes()
}
