package shapes

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/bricks"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/table"
)

const printBrick = `
void PrintBrick(bool show) { @start
  for (int i = 0; i < 4; i++) {
    Point p = GetBlock(brick, rot, i);
    PutTile(nx + p.x, ny + p.y, @print
            show ? BRICK : EMPTY);
  }
}

void Turn(void) {
  PrintBrick(false);
  rot = (rot + 1) % 4; @turn
  PrintBrick(true);
}

`

func (r *run) explain(f *lab.Frame) {
	rot := r.rot()
	i := r.printed() - 1
	isWhole := r.printed() == len(rules.Blocks{})
	line := "print"
	switch {
	case r.step == 0:
		f.Sentence = starts.With(r.entryName())
		line = "start"
	case i < 0:
		f.Sentence = turns.With(rot)
		line = "turn"
	case isWhole && r.warning(r.brick, rot) != "":
		f.Sentence = r.warning(r.brick, rot)
	case isWhole && r.wobbles(r.brick, rot) && r.repr == table.Computed:
		f.Sentence = wobblesComputed
	case isWhole && r.wobbles(r.brick, rot):
		f.Sentence = movedByStoring
	case r.step == lastStep:
		f.Sentence = whole.With(r.brick, rot).Then(r.reprNote())
	default:
		f.Sentence = prints.With(i, bricks.PointText(r.decoded[r.brick][rot][i]))
	}
	switch {
	case f.Mode != lab.Play:
	case r.refusal != "" && r.refusedAt == r.step && !f.Still:
		f.Sentence = r.refusal
	case isWhole && r.wobbles(r.brick, rot):
		f.Sentence = drawnNotStored
	case r.step == lastStep && r.warning(r.brick, rot) == "":
		f.Sentence = drawHint
	}
	f.Code = []lab.Listing{lab.Source{Language: "C", Text: printBrick + r.stored.Decoder(table.C)}.At(line)}
	brick := words.Number(r.brick)
	if letter := r.written[r.brick].Tetromino(); letter != "" {
		brick = brick.Then(words.Phrase("(" + letter + ")"))
	}
	f.Watch("brick", brick)
	f.Watch("rot", words.Number(rot))
	f.Watch("sizeof", words.Number(r.sizes[r.repr]))
}

func (r *run) reprNote() words.Phrase {
	return reprWords[r.repr].note.With(r.stored.Side * r.stored.Side)
}

// entryName is where a rotation's offsets come from. Only some ways of storing keep them in the array as they are.
func (r *run) entryName() string {
	if r.repr == table.Computed || r.repr == table.Counted {
		return words.Fill("GetBlock({0},{1},i)", r.brick, r.rot())
	}
	return words.Fill("Shape[{0}][{1}]", r.brick, r.rot())
}
