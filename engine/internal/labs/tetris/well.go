package tetris

import (
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/bricks"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

const (
	gap         = 10
	largestCell = 30
	ghostFade   = 0.78
	spawnRows   = 2 // shown above a guideline well
)

var (
	triedPaint   = draw.Paint{Stroke: draw.Ink, Width: 1.2, Dash: 3}
	blockedPaint = draw.Paint{Fill: draw.BadSoft, Stroke: draw.Bad, Width: 1.5}
)

// well is a board's place in the picture.
type well struct {
	draw.Board
	corner   rules.Point // the tile at its top left
	patterns bool
}

func (w well) square(p rules.Point) draw.Rect { return w.Square(p.X-w.corner.X, p.Y-w.corner.Y) }

// each visits the squares of the blocks that are not above the picture.
func (w well) each(blocks rules.Blocks, visit func(i int, square draw.Rect)) {
	for i, block := range blocks {
		if block.Y >= w.corner.Y {
			visit(i, w.square(block))
		}
	}
}

// extent is the tiles of a board that are drawn: with the walls, or under the guideline with the rows where pieces appear.
func extent(g *rules.Game) (corner rules.Point, cols, rows int) {
	b := &g.Board
	if g.Guideline {
		return rules.Point{X: 1, Y: b.Rows - b.Shown - spawnRows + 1}, b.Cols, b.Shown + spawnRows
	}
	return corner, b.Cols + 2, b.Rows + 2
}

func (w well) paintStack(f *lab.Frame, g *rules.Game) {
	f.GraphPaper(w.Rect, w.At(0, 0), w.Cell)
	w.placeBoard(f, g)
	_, cols, rows := extent(g)
	for i := range cols * rows {
		p := rules.Point{X: w.corner.X + i%cols, Y: w.corner.Y + i/cols}
		switch g.Board.Tile(p) {
		case rules.Wall:
			f.Rect(w.square(p), 0, draw.Fill(draw.Solid))
		case rules.Filled:
			bricks.Block(f.List, w.square(p), g.Board.Symbol(p), w.patterns)
		}
	}
	if g.Guideline {
		w.paintRim(f, spawnRows, rows)
	} else if w.Cell >= 14 {
		number := draw.Type{Size: w.Cell * 0.48, Role: draw.OnSolid, Align: draw.Centre}
		for x := 1; x <= g.Board.Cols; x++ {
			f.Text(w.Square(x, 0).Centre(), strconv.Itoa(x), number)
		}
		for y := 1; y <= g.Board.Rows; y++ {
			f.Text(w.Square(0, y).Centre(), strconv.Itoa(y), number)
		}
	}
}

// paintRim draws thin walls from the top of one row to a floor at the top of another.
func (w well) paintRim(f *lab.Frame, from, to int) {
	const width = 3
	rim := draw.Rect{X: w.X, Y: w.Square(0, from).Y, W: w.W, H: float64(to-from) * w.Cell}.Inset(-width / 2.0)
	f.Line(draw.Stroke(draw.Solid, width), rim.At(0, 0), rim.At(0, 1), rim.At(1, 1), rim.At(1, 0))
}

// paintFalling lets a replay's brick glide. A player's must be where it is at once.
func (w well) paintFalling(f *lab.Frame, g *rules.Game) {
	pose := g.Falling
	w.placeBrick(f, pose.Blocks())
	offsets := g.Falling.Offsets()
	pivot := draw.Board{Rect: w.square(pose.Point), Cell: w.Cell}
	paint := func() {
		if !g.Guideline {
			bricks.Rotation(f.List, pivot, offsets[:], pose.Brick.Letter)
			return
		}
		w.each(pose.Blocks(), func(i int, _ draw.Rect) {
			bricks.Block(f.List, pivot.Square(offsets[i].X, offsets[i].Y), pose.Brick.Letter, w.patterns)
		})
	}
	if f.Live {
		paint()
		return
	}
	origin := pivot.At(0, 0)
	pivot.X, pivot.Y = 0, 0
	f.Sprite(pose.Brick.Name()+strconv.Itoa(g.Pieces), origin, 0, paint)
}

func (w well) paintGhost(f *lab.Frame, pose rules.Pose) {
	w.each(pose.Blocks(), func(_ int, square draw.Rect) {
		paintGhostBlock(f.List, square, bricks.Hue(pose.Brick.Letter))
	})
}

func paintGhostBlock(l *draw.List, square draw.Rect, hue draw.Role) {
	l.Rect(square.Inset(square.W/12), square.W/7, draw.Paint{Fill: hue, Fade: ghostFade})
	l.Rect(square.Inset(square.W/12), square.W/7, draw.Stroke(hue, 1.4))
}

// paintTried outlines a pose, and crosses those of its first blocks that have something under them.
func (w well) paintTried(f *lab.Frame, board rules.Board, pose rules.Pose, looked int) {
	blocks := pose.Blocks()
	w.each(blocks, func(i int, square draw.Rect) {
		if i < looked && board.Tile(blocks[i]) != rules.Empty {
			paintBlocked(f.List, square)
		} else {
			f.Rect(square.Inset(square.W/9), square.W/7, triedPaint)
		}
	})
}

func paintBlocked(l *draw.List, square draw.Rect) {
	l.Rect(square.Inset(square.W/9), square.W/7, blockedPaint)
	l.Verdict(square.Inset(square.W/5), false)
}

// strike marks a full row, from its first square.
func strike(f *lab.Frame, row draw.Rect, cols int) {
	row.W *= float64(cols)
	f.Rect(row, 0, draw.Paint{Fill: draw.Paper, Fade: 0.7})
	f.Line(draw.Stroke(draw.Accent, 2), row.At(0.01, 0.5), row.At(0.99, 0.5))
}

func (w well) paintBanner(f *lab.Frame, message words.Phrase) {
	style := draw.Type{Size: 14, Role: draw.Ink, Align: draw.Centre, Font: draw.Bold}
	lines := style.Wrap(message.In(f.Lang), max(w.W-36, 90))
	width, height := max(w.W-20, 100), float64(len(lines))*20+16
	middle := w.Y + max(w.H*0.42, min(7.5*w.Cell, w.H*0.75))
	box := draw.Rect{X: w.Centre().X - width/2, Y: middle - height/2, W: width, H: height}
	f.Card(box)
	for i, line := range lines {
		f.Text(draw.Point{X: box.Centre().X, Y: box.Y + 18 + float64(i)*20}, line, style)
	}
}
