package shrink_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/internal/shrink"
	"github.com/stepgrid/stepgrid/internal/sitebuild"
)

func TestSegmentsAreJoined(t *testing.T) {
	const head = "\x00asm\x01\x00\x00\x00" + "\x01\x02ty"
	segments := head + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab" + "\x00\x00"
	want := head + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c" + "\x00\x00"
	if got, err := shrink.Module([]byte(segments)); err != nil || string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
	for _, bad := range []string{"", segments[:len(segments)-4], head + "\x0b\x04\x01\x01\x01c"} {
		if _, err := shrink.Module([]byte(bad)); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

func run(t *testing.T, wasm []byte, args ...string) (output string, err error) {
	t.Helper()
	root, err := exec.Command("go", "env", "GOROOT").Output()
	file := filepath.Join(t.TempDir(), "module.wasm")
	if err != nil || os.WriteFile(file, wasm, 0o600) != nil {
		t.Fatal("cannot set the module up: ", err)
	}
	host := filepath.Join(strings.TrimSpace(string(root)), "lib/wasm/wasm_exec_node.js")
	node := exec.Command("node", append([]string{host, file}, args...)...)
	node.Env = []string{} // wasm has little room for one
	out, err := node.CombinedOutput()
	return string(out), err
}

func TestAShrunkProgramDoesWhatThePlainOneDoes(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("it needs Node.js")
	}
	plain, err := sitebuild.CompileWasm(".", "./testdata/workout")
	if err != nil {
		t.Fatal(err)
	}
	shrunk, err := sitebuild.CompileShrunk(".", "./testdata/workout")
	if err != nil {
		t.Fatal(err)
	}
	want, _ := run(t, plain)
	if got, err := run(t, shrunk); err != nil || got != want || !strings.HasSuffix(got, "thrown\n") {
		t.Errorf("%v\n%s\nwant\n%s", err, got, want)
	}
	if got, err := run(t, shrunk, "fail"); err == nil || strings.Contains(got, "went on") {
		t.Errorf("an index out of range did not end it:\n%s", got)
	}
	// A new release of Go may lay its modules out otherwise, and then they pass through with little gained.
	if after, before := len(sitebuild.Gzip(shrunk)), len(sitebuild.Gzip(plain)); 3*after > 2*before || bytes.Contains(shrunk, []byte("runtime/proc.go")) {
		t.Errorf("%d bytes became %d", before, after)
	}
}
