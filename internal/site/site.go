// Package site is the built site inside the command: it serves it, and writes it out.
package site

import (
	"bytes"
	"embed"
	"errors"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"strings"
	"time"
)

// make build fills the folder; in a fresh clone it holds only a placeholder.
//
//go:embed all:files
var embedded embed.FS

const placeholder = ".keep"

// Loader is the script that pages include.
const Loader = "stepgrid.js"

// BaseMarker is the string in the loader that a configured address replaces.
const BaseMarker = `"stepgrid:base"`

// OnFirstUse makes the site for a command that has none inside. The root package sets it.
var OnFirstUse func() (fs.FS, error)

// Embedded is the site inside this program, or else the one that it builds on first use.
func Embedded() (fs.FS, error) {
	if _, err := fs.Stat(embedded, "files/"+Loader); err == nil {
		return fs.Sub(embedded, "files")
	}
	if OnFirstUse == nil {
		return nil, errors.New(`this command was built without the site; run "make build" in a checkout, and use bin/stepgrid`)
	}
	return OnFirstUse()
}

var hashed = regexp.MustCompile(`-[0-9a-f]{10}\.`)

// Immutable reports whether a file's name carries a hash of its content.
func Immutable(name string) bool { return hashed.MatchString(name) }

// Forever is the Cache-Control of such a file.
const Forever = "public, max-age=31536000, immutable"

// Handler serves a site to pages of any origin.
func Handler(site fs.FS) http.Handler {
	// Not from the system's table: Windows often has a wrong type for .js.
	types := map[string]string{
		".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8",
		".json": "application/json", ".gz": "application/gzip", ".svg": "image/svg+xml", ".txt": "text/plain; charset=utf-8",
		".png": "image/png", ".gif": "image/gif",
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			w.Header().Set("Allow", "GET, HEAD")
			http.Error(w, "only GET and HEAD are served", http.StatusMethodNotAllowed)
			return
		}
		name := strings.TrimPrefix(r.URL.Path, "/")
		if name == "" {
			name = "index.html"
		}
		data, err := fs.ReadFile(site, name)
		if err != nil || types[path.Ext(name)] == "" {
			http.NotFound(w, r)
			return
		}
		caching := "no-cache"
		if Immutable(name) {
			caching = Forever
		}
		w.Header().Set("Cache-Control", caching)
		w.Header().Set("Content-Type", types[path.Ext(name)])
		w.Header().Set("Access-Control-Allow-Origin", "*")
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	})
}
