package sitebuild

import (
	"bytes"
	"testing"
)

func TestJoinSegments(t *testing.T) {
	const head = "\x00asm\x01\x00\x00\x00" + "\x01\x02ty"
	segments := head + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab" + "\x00\x00"
	want := head + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c" + "\x00\x00"
	if got, err := JoinSegments([]byte(segments)); err != nil || string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
	for _, bad := range []string{"", segments[:len(segments)-4], head + "\x0b\x04\x01\x01\x01c"} {
		if _, err := JoinSegments([]byte(bad)); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

// That such a module still runs, collects garbage and recovers from a panic is for the browser tests.
func TestBlankLinesDropsFilesAndKeepsFunctions(t *testing.T) {
	wasm, err := CompileWasm("../..", "./internal/bench/floor")
	if err == nil {
		wasm, err = JoinSegments(wasm)
	}
	if err != nil {
		t.Fatal(err)
	}
	blanked := BlankLines(wasm)
	file, function := []byte("runtime/proc.go"), []byte("runtime.gopanic")
	if !bytes.Contains(wasm, file) || bytes.Contains(blanked, file) || !bytes.Contains(blanked, function) || len(blanked) != len(wasm) {
		t.Error("the table of functions is not laid out as BlankLines expects")
	}
	if other := []byte("\x00asm, with no table"); !bytes.Equal(BlankLines(other), other) {
		t.Error("a module with no known table was changed")
	}
}
