package sitebuild

import "testing"

func TestHostsCacheOnlyHashedFilesForEver(t *testing.T) {
	files := Files{"stepgrid.js": nil, "post-maze.html": nil}
	engine := files.add("engine", ".wasm", []byte("engine"))
	files.AddHostFiles()
	want := "/*\n  Access-Control-Allow-Origin: *\n/" + engine + "\n  Cache-Control: public, max-age=31536000, immutable\n"
	if got := string(files["_headers"]); got != want {
		t.Errorf("_headers is\n%s", got)
	}
}
