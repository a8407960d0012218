package sitebuild

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

const module = "github.com/stepgrid/stepgrid"

// engineFlags turn inlining off, which saves a twelfth of the download, except
// in the packages where runs spend their time.
var engineFlags = []string{
	"-gcflags=" + module + "/...=-l",
	"-gcflags=" + module + "/engine/internal/rules/...=",
	"-gcflags=" + module + "/engine/internal/rules/instrument=-l",
	"-gcflags=" + module + "/engine/internal/rules/trace=-l",
	"-gcflags=" + module + "/engine/internal/random=",
	"-gcflags=" + module + "/engine/internal/raster=",
	"-gcflags=" + module + "/engine/internal/gifout=",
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

// JoinSegments rewrites a module's data as one segment with the same bytes. Go's
// linker cuts the data at every run of zeros, into tens of thousands of segments
// whose headers compress far worse than the zeros would.
func JoinSegments(wasm []byte) ([]byte, error) {
	const headerLength, dataSection = 8, 11
	if len(wasm) < headerLength {
		return nil, errNotGoWasm
	}
	out := bytes.Clone(wasm[:headerLength])
	for r := (reader{rest: wasm[headerLength:]}); len(r.rest) > 0; {
		id := r.number()
		section := r.take(r.number())
		if id == dataSection && !r.failed {
			section = joined(section)
		}
		if r.failed || section == nil {
			return nil, errNotGoWasm
		}
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(section))), section...)
	}
	return out, nil
}

var errNotGoWasm = errors.New("the engine is not laid out as Go's linker is known to do it")

// joined returns nil unless each segment is plain data at a fixed address.
func joined(section []byte) []byte {
	const i32Const, end = 0x41, 0x0b
	r := reader{rest: section}
	var memory []byte
	for range r.number() {
		kind, opcode, address, closing := r.number(), r.number(), r.number(), r.number()
		data := r.take(r.number())
		if r.failed || kind != 0 || opcode != i32Const || closing != end {
			return nil
		}
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	return append(binary.AppendUvarint([]byte{1, 0, i32Const, 0, end}, uint64(len(memory))), memory...)
}

type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) number() int {
	n, length := binary.Uvarint(r.rest)
	r.failed = r.failed || length <= 0
	r.take(max(length, 0))
	return int(n)
}

func (r *reader) take(n int) []byte {
	if r.failed = r.failed || n < 0 || n > len(r.rest); r.failed {
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}
