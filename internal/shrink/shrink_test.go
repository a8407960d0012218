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

const testdata = "github.com/stepgrid/stepgrid/internal/shrink/testdata/"

func goCommand(t *testing.T, env []string, args ...string) string {
	t.Helper()
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), env...)
	out, err := command.Output()
	if err != nil {
		t.Fatalf("go %v: %v", args, err)
	}
	return string(out)
}

// unshrunk is a program as Go builds it.
func unshrunk(t *testing.T, name string) []byte {
	t.Helper()
	file := filepath.Join(t.TempDir(), "module.wasm")
	goCommand(t, []string{"GOOS=js", "GOARCH=wasm"}, "build", "-trimpath", "-ldflags=-w", "-o", file, testdata+name)
	wasm, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return wasm
}

func shrunk(t *testing.T, name string, plain ...string) []byte {
	t.Helper()
	wasm, err := sitebuild.Program{Package: testdata + name, Plain: plain}.Compile(".")
	if err != nil {
		t.Fatal(err)
	}
	return wasm
}

func run(t *testing.T, wasm []byte, args ...string) (output string, err error) {
	t.Helper()
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("it needs Node.js")
	}
	file := filepath.Join(t.TempDir(), "module.wasm")
	if err := os.WriteFile(file, wasm, 0o600); err != nil {
		t.Fatal(err)
	}
	host := filepath.Join(strings.TrimSpace(goCommand(t, nil, "env", "GOROOT")), "lib/wasm/wasm_exec_node.js")
	node := exec.Command("node", append([]string{host, file}, args...)...)
	node.Env = []string{} // wasm has little room for one
	out, err := node.CombinedOutput()
	return string(out), err
}

func TestAShrunkProgramDoesWhatItDidBefore(t *testing.T) {
	before, after := unshrunk(t, "workout"), shrunk(t, "workout")
	want, _ := run(t, before)
	if got, err := run(t, after); err != nil || got != want || !strings.HasSuffix(got, "thrown\n") {
		t.Errorf("%v\n%s\nwant\n%s", err, got, want)
	}
	if got, err := run(t, after, "fail"); err == nil || strings.Contains(got, "went on") {
		t.Errorf("an index out of range did not end it:\n%s", got)
	}
	// A new release of Go may lay its functions out otherwise, and then they pass through with little gained.
	sizeBefore, sizeAfter := len(sitebuild.Gzip(before)), len(sitebuild.Gzip(after))
	if 5*sizeAfter > 3*sizeBefore || bytes.Contains(after, []byte("runtime/proc.go")) {
		t.Errorf("%d bytes became %d", sizeBefore, sizeAfter)
	}
}

func TestPlainFunctionsDoWhatANativeBuildDoes(t *testing.T) {
	want := goCommand(t, nil, "run", testdata+"plain")
	plain := shrunk(t, "plain", testdata+"plain/work")
	if got, err := run(t, plain); err != nil || got != want || got == "" {
		t.Errorf("%v\n%s\nwant\n%s", err, got, want)
	}
	if len(plain) >= len(shrunk(t, "plain")) {
		t.Error("no function was made plain")
	}
}

func TestWhatCannotBeShrunkIsRefused(t *testing.T) {
	wasm := unshrunk(t, "workout")
	if _, err := shrink.Module(wasm, "main"); err == nil || !strings.Contains(err.Error(), "plain functions cannot") {
		t.Errorf("a program with goroutines and a recover was given plain functions: %v", err)
	}
	for _, length := range []int{0, 8, 100, len(wasm) / 2} {
		if _, err := shrink.Module(wasm[:length]); err == nil {
			t.Errorf("its first %d bytes were accepted", length)
		}
		if _, err := shrink.Split(wasm[:length]); err == nil {
			t.Errorf("its first %d bytes were split", length)
		}
	}
}
