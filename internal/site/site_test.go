package site

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/fstest"
)

var sample = fstest.MapFS{
	".keep":            {},
	"index.html":       {Data: []byte("home")},
	"engine-1.wasm.gz": {Data: []byte("engine")},
	Loader:             {Data: []byte("base=" + BaseMarker)},
}

func TestHandler(t *testing.T) {
	for _, c := range []struct {
		method, path string
		status       int
		contentType  string
	}{
		{http.MethodGet, "/", 200, "text/html; charset=utf-8"},
		{http.MethodHead, "/engine-1.wasm.gz", 200, "application/gzip"},
		{http.MethodGet, "/engine-2.wasm.gz", 404, ""},
		{http.MethodGet, "/.keep", 404, ""},
		{http.MethodGet, "/../index.html", 404, ""},
		{http.MethodPost, "/", 405, ""},
	} {
		w := httptest.NewRecorder()
		Handler(sample).ServeHTTP(w, httptest.NewRequest(c.method, c.path, nil))
		if w.Code != c.status || c.status == 200 && (w.Header().Get("Content-Type") != c.contentType || w.Header().Get("Access-Control-Allow-Origin") != "*") {
			t.Errorf("%s %s: %d %v", c.method, c.path, w.Code, w.Header())
		}
	}
}
