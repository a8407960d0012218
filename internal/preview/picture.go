package preview

import (
	"cmp"
	"context"
	"fmt"
	"net/http"

	"github.com/stepgrid/stepgrid/engine"
	"github.com/stepgrid/stepgrid/engine/private"
)

// The size of private.Card.
const cardWidth, cardHeight = 1200, 630

func (s *server) picture(w http.ResponseWriter, r *http.Request) error {
	select {
	case s.waiting <- struct{}{}:
		defer func() { <-s.waiting }()
	default:
		return errBusy
	}
	ctx, cancel := context.WithTimeout(r.Context(), s.limits.Time)
	defer cancel()
	scene, err := s.read(ctx, r.URL.RawQuery)
	if err == nil {
		err = take(ctx, s.drawing)
	}
	if err != nil {
		return err
	}
	// Not all of the work heeds ctx. It keeps its turn until it ends, but the client need not wait for that.
	var card []byte
	done := make(chan error, 1)
	go func() {
		defer func() { <-s.drawing }()
		done <- draw(ctx, scene, &card)
	}()
	select {
	case err = <-done:
	case <-ctx.Done():
	}
	if ctx.Err() != nil {
		return refusal{http.StatusServiceUnavailable, fmt.Sprintf("the picture took longer than the limit of %v", s.limits.Time)}
	}
	if err != nil {
		return err
	}
	return send(w, "image/png", aDay, card)
}

func draw(ctx context.Context, scene engine.Scene, card *[]byte) (err error) {
	defer func() {
		if recover() != nil { // net/http guards only its own goroutines
			err = refusal{http.StatusInternalServerError, "the engine failed on this scene"}
		}
	}()
	figure, err := engine.Open(ctx, scene)
	if err == nil {
		title, summary := private.Describe(scene)
		*card = private.Card(figure, title, cmp.Or(scene.Options["caption"], summary))
	}
	return err
}
