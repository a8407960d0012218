package sitebuild

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/stepgrid/stepgrid/internal/shrink"
)

const module = "github.com/stepgrid/stepgrid"

// engineFlags turn inlining off, which makes the download smaller, except in the packages where runs spend their time.
var engineFlags = []string{
	"-gcflags=" + module + "/...=-l",
	"-gcflags=" + module + "/engine/internal/labs/maze/rules=",
	"-gcflags=" + module + "/engine/internal/labs/tetris/rules=",
	"-gcflags=" + module + "/engine/internal/labs/tetris/rules/srs=",
	"-gcflags=" + module + "/engine/internal/labs/puzzles/rules=",
	"-gcflags=" + module + "/engine/internal/base/random=",
	"-gcflags=" + module + "/engine/internal/export/raster=",
	"-gcflags=" + module + "/engine/internal/export/gifstream=",
}

// CompileShrunk is CompileWasm for a module that a page downloads.
func CompileShrunk(root, pkg string, flags ...string) ([]byte, error) {
	wasm, err := CompileWasm(root, pkg, append([]string{"-ldflags=-w"}, flags...)...) // it needs the functions' names
	if err != nil {
		return nil, err
	}
	return shrink.Module(wasm)
}

// CompileWasm builds a package of the checkout at root for the browser.
func CompileWasm(root, pkg string, flags ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "stepgrid-wasm-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	out := filepath.Join(dir, "out.wasm")
	args := append([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", out}, flags...)
	build := exec.Command("go", append(args, pkg)...)
	build.Dir, build.Env = root, append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("go build %s: %w\n%s", pkg, err, output)
	}
	return os.ReadFile(out)
}

// Gzip compresses as hard as the standard library can.
func Gzip(data []byte) []byte {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // fails only for a bad level
	_, _ = w.Write(data)                                    // a buffer takes all
	_ = w.Close()
	return out.Bytes()
}
