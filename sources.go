// Package stepgrid carries the sources of the site, for a command from "go install",
// which runs no build step. It exports nothing: the Go API is the package engine.
package stepgrid

import (
	"embed"
	"io/fs"
	"os"
	"sync"

	"github.com/stepgrid/stepgrid/internal/firstuse"
	"github.com/stepgrid/stepgrid/internal/site"
)

// Only a package at the top of the module can embed its folders. The JSON files are those that esbuild heeds.
//
//go:embed go.mod go.sum LICENSE engine wasm web/*.ts web/tsconfig.json web/embed web/figure web/loader web/offline web/playground web/posts web/publish web/worker internal/export internal/shrink internal/sitebuild
var sources embed.FS

func init() {
	site.OnFirstUse = sync.OnceValues(func() (fs.FS, error) { return firstuse.Site(sources, os.Stderr) })
}
