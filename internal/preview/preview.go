// Package preview tells other sites about a link: it answers oEmbed, draws the
// link's picture, and names both in the link's page. It touches no file, and asks no other host.
package preview

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"strings"
	"time"

	"github.com/stepgrid/stepgrid/engine"
)

// Limits keep one link from taking the server from everyone else.
type Limits struct {
	Link   int           // bytes of a request's query
	Scene  int           // bytes of a scene's options, unpacked
	Time   time.Duration // for one picture, its wait for a turn included
	AtOnce int           // pictures being drawn; eight times as many may be asked for
}

// Usual are the limits of stepgrid serve.
var Usual = Limits{Link: 16 << 10, Scene: 256 << 10, Time: 5 * time.Second, AtOnce: 2}

type server struct {
	site                      fs.FS
	base                      string
	limits                    Limits
	reading, waiting, drawing chan struct{}
}

func newServer(site fs.FS, base string, limits Limits) *server {
	turns := func(n int) chan struct{} { return make(chan struct{}, n) }
	return &server{
		site:    site,
		base:    base,
		limits:  limits,
		reading: turns(limits.AtOnce),
		waiting: turns(8 * limits.AtOnce),
		drawing: turns(limits.AtOnce),
	}
}

// Handler adds previews to the handler of a site. The base is the site's public
// address; if it is empty, each request's own host stands for it.
func Handler(site fs.FS, files http.Handler, base string, limits Limits) http.Handler {
	s := newServer(site, base, limits)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var answer func(http.ResponseWriter, *http.Request) error
		switch path := r.URL.Path; {
		case path == "/oembed":
			answer = s.oembed
		case path == "/preview.png":
			answer = s.picture
		case path == "/" || strings.HasSuffix(path, ".html"):
			answer = s.page
		}
		if answer == nil || r.Method != http.MethodGet && r.Method != http.MethodHead {
			files.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Access-Control-Allow-Origin", "*")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		if err := answer(w, r); err != nil {
			refused := refusal{http.StatusBadRequest, err.Error()}
			errors.As(err, &refused)
			if refused.status == http.StatusServiceUnavailable {
				w.Header().Set("Retry-After", "5")
			}
			http.Error(w, refused.cause, refused.status)
		}
	})
}

// A refusal is an error with a status of its own. Any other is a bad request.
type refusal struct {
	status int
	cause  string
}

func (r refusal) Error() string { return r.cause }

var errBusy = refusal{http.StatusServiceUnavailable, "the server is busy with other previews; try again"}

// baseOf is the site's address, with its last slash.
func (s *server) baseOf(r *http.Request) string {
	if s.base != "" {
		return strings.TrimSuffix(s.base, "/") + "/"
	}
	if r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https" {
		return "https://" + r.Host + "/"
	}
	return "http://" + r.Host + "/"
}

// take waits for a turn, which the caller gives back by receiving from the channel.
func take(ctx context.Context, turns chan<- struct{}) error {
	select {
	case turns <- struct{}{}:
		return nil
	case <-ctx.Done():
		return errBusy
	}
}

// read checks a link's parameters without running its scene.
func (s *server) read(ctx context.Context, parameters string) (engine.Scene, error) {
	if len(parameters) > s.limits.Link {
		return engine.Scene{}, refusal{http.StatusRequestURITooLong, fmt.Sprintf("the link is longer than the limit of %d bytes", s.limits.Link)}
	}
	if err := take(ctx, s.reading); err != nil { // a packed link can unpack to a thousand times its length
		return engine.Scene{}, err
	}
	defer func() { <-s.reading }()
	scene, err := engine.ParseLink("?" + parameters)
	size := 0
	for _, value := range scene.Options {
		size += len(value)
	}
	if size > s.limits.Scene {
		return engine.Scene{}, refusal{http.StatusRequestEntityTooLarge, fmt.Sprintf("the scene is larger than the limit of %d bytes", s.limits.Scene)}
	}
	return scene, err
}

func send(w http.ResponseWriter, contentType, caching string, body []byte) error {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Cache-Control", caching)
	_, _ = w.Write(body) // a client that has left needs no telling
	return nil
}

// aDay is the caching of what only a new release can change.
const aDay = "public, max-age=86400"
