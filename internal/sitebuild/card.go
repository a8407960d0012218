package sitebuild

import (
	"context"

	"github.com/stepgrid/stepgrid/engine"
	"github.com/stepgrid/stepgrid/engine/private"
)

// card is the picture of every link on a static host, which cannot see a link's scene.
func (b *builder) card() []byte {
	scene := engine.Scene{Lab: "maze", Options: map[string]string{"size": "17", "step": "end"}}
	figure, err := engine.Open(context.Background(), scene)
	if err != nil {
		b.err = err
		return nil
	}
	return private.Card(figure, "Figures that run.", "Step it, change it, play it.\n글 속에서 실행되는 그림")
}
