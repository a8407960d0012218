package shrink_test

import (
	"bytes"
	"os/exec"
	"testing"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/stepgrid/stepgrid/internal/shrink"
	"github.com/stepgrid/stepgrid/internal/shrink/deflate"
	"github.com/stepgrid/stepgrid/internal/sitebuild"
)

const joinStandardInput = `
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { join } from "../../web/worker/join";
process.stdout.write(join(new Uint8Array(gunzipSync(readFileSync(0))).buffer));`

// joined does with a download what a page does.
func joined(t *testing.T, download []byte) []byte {
	t.Helper()
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("it needs Node.js")
	}
	script := api.Build(api.BuildOptions{
		Stdin:    &api.StdinOptions{Contents: joinStandardInput, ResolveDir: "."},
		Bundle:   true,
		Platform: api.PlatformNode,
	})
	if len(script.Errors) > 0 {
		t.Fatal(script.Errors)
	}
	node := exec.Command("node", "-e", string(script.OutputFiles[0].Contents))
	node.Stdin = bytes.NewReader(download)
	wasm, err := node.Output()
	if err != nil {
		t.Fatal(err)
	}
	return wasm
}

func TestTheWorkerJoinsASplitModuleExactly(t *testing.T) {
	for name, wasm := range map[string][]byte{
		"as Go builds it":      unshrunk(t, "workout"),
		"shrunk":               shrunk(t, "workout"),
		"with plain functions": shrunk(t, "plain", testdata+"plain/work"),
	} {
		split, err := shrink.Split(wasm)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		download := deflate.Gzip(split)
		if !bytes.Equal(joined(t, download), wasm) {
			t.Errorf("%s: it came back changed", name)
		}
		if whole := len(sitebuild.Gzip(wasm)); 5*len(download) > 4*whole {
			t.Errorf("%s: it takes %d bytes split, and %d whole", name, len(download), whole)
		}
	}
}
