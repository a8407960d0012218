package engine

import (
	"context"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/srs"
)

// Perft counts the sequences of places where a queue of Tetris pieces, such as
// "IOLJ", can rest: from an empty field, by SRS, with no hold and no half turns.
// If progress is not nil, it is told from time to time what share of the work is done.
func Perft(ctx context.Context, queue string, progress func(share float64)) (uint64, error) {
	const longestQueue = 10 // each piece more takes some 20 times as long
	bricks, problem := rules.ReadQueue(queue, rules.GuidelineBricks())
	if problem == nil && (len(bricks) == 0 || len(bricks) > longestQueue) {
		problem = words.BadOption("queue", words.Phrase("there are {0#piece}; give from 1 to {1}").With(len(bricks), longestQueue))
	}
	if problem != nil {
		return 0, Scene{}.fail(problem)
	}
	pieces := make([]srs.Piece, len(bricks))
	for i, brick := range bricks {
		pieces[i] = srs.Piece(brick)
	}
	search := perftSearch{ctx: ctx, progress: progress}
	search.from(srs.Field{}, pieces, 1)
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	return search.count, nil
}

type perftSearch struct {
	ctx      context.Context
	progress func(share float64)
	count    uint64
	done     float64
}

// from splits the search until its parts take milliseconds, so that it can be stopped between them.
func (s *perftSearch) from(field srs.Field, queue []srs.Piece, share float64) {
	const quickDepth = 4
	if len(queue) <= quickDepth {
		s.count = s.count + field.Perft(queue)
		s.done = s.done + share
		if s.progress != nil {
			s.progress(s.done)
		}
		return
	}
	fields := field.After(queue[0])
	for i := 0; i < len(fields) && s.ctx.Err() == nil; i++ {
		s.from(fields[i], queue[1:], share/float64(len(fields)))
	}
}
