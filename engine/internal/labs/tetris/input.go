package tetris

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/fumen"
)

// randomPieces ends a queue that random pieces follow.
const randomPieces = "*"

// unwrapInput finds a fumen's lines in any text, or else a board under its title.
func unwrapInput(value string) (body text.Body, problem *words.Problem) {
	const mostSkipped = 1000
	if !fumen.Found(value) {
		return lab.InProse(rules.CouldBeBoard)(value)
	}
	code, problem := fumen.Find(value)
	if problem != nil {
		return body, problem
	}
	body.Before = strings.LastIndexAny(value[:code.Start], "\r\n") + 1
	if ending := strings.IndexAny(value[code.End:], "\r\n"); ending >= 0 {
		body.After = len(value) - code.End - ending
	}
	lines := text.Scan(value)
	lineStart := 0
	for line, more := lines.Next(); more && len(body.Skipped) < mostSkipped; line, more = lines.Next() {
		outside := line.End <= body.Before || lineStart >= code.End
		if outside && !line.Blank() && !text.IsFence(line.Text) {
			body.Skipped = append(body.Skipped, line.Number)
		}
		lineStart = line.End
	}
	return body, nil
}

func remarksOnCode(input string, code fumen.Code) []words.Phrase {
	beside := text.Rows(input[:code.Start]+input[code.End:], 1)
	if beside == nil && !code.Repeated {
		return nil
	}
	return []words.Phrase{onlyTheCode}
}

// start is what a game begins with.
type start struct {
	board       rules.Board
	queue, held string
	clearLines  int    // the most that a perfect clear may take; 0 for any
	pageQueue   string // the option queue that deals a fumen page's own pieces, if the game has them
	reading     lab.Reading
}

// linesLeft is the limit on a perfect clear later in the game, or 0 for none.
func (s *start) linesLeft(g *rules.Game) int { return max(s.clearLines-g.Lines, 0) }

func (s *start) remark(remark words.Phrase) { s.reading.Remarks = append(s.reading.Remarks, remark) }

func readStart(scene lab.Scene, setup rules.Setup) (s start, problem *words.Problem) {
	hidden := 0
	if setup.Guideline {
		hidden = rules.HiddenRows
	}
	s.board = rules.NewBoard(scene.Int("cols"), scene.Int("rows"), hidden)
	s.queue = scene.Text("queue")
	s.reading.Option = "input"
	if input := scene.Text("input"); fumen.Found(input) {
		problem = s.readPage(input, scene.Int("page"), setup)
	} else {
		problem = s.readRows(input)
	}
	return s, problem
}

func (s *start) readRows(input string) *words.Problem {
	sketch, problem := s.board.Read(input)
	if problem != nil {
		return problem
	}
	if sketch.Skipped != nil {
		s.remark(lab.Skipped(input, sketch.Skipped))
	}
	if sketch.Trimmed {
		s.remark(onlyTheRows)
	}
	if sketch.Walled {
		s.remark(wallsTakenOff)
	}
	if s.reading.Remarks != nil {
		s.reading.Clean = func() []lab.Setting { return []lab.Setting{lab.Set("input", sketch.Text())} }
	}
	if sketch.ClearLines > 0 {
		s.clearLines = sketch.ClearLines
		s.remark(heightLine.With(sketch.ClearLines))
	}
	return nil
}

func (s *start) readPage(input string, number int, setup rules.Setup) *words.Problem {
	code, problem := fumen.Find(input)
	if problem != nil {
		return problem
	}
	if number > len(code.Pages) {
		return words.BadOption("page", noSuchPage.With(number, len(code.Pages)))
	}
	page := code.Pages[number-1]
	if _, problem := s.board.Read(strings.Join(page.Field.Rows(), "\n")); problem != nil {
		problem.Line = 0 // it counts the field's rows, not the text's lines
		return problem
	}
	s.reading.Remarks = remarksOnCode(input, code)
	used, _ := pageOf(s.board)
	used.Colours = code.Pages[0].Colours
	if s.queue == "" {
		used.Piece, used.Comment = s.dealFrom(&page, setup)
	}
	if len(code.Pages) > 1 || page.Field != used.Field || page.Comment != "" && used.Comment == "" {
		s.remark(onlyThePage.With(number, len(code.Pages)))
	}
	if page.Piece != used.Piece {
		s.remark(pieceNotPlaced.With(page.Piece.Letter()))
	}
	s.reading.Clean = func() []lab.Setting {
		return append(lab.Unset("page"), lab.Set("input", fumen.Encode([]fumen.Page{used})))
	}
	return nil
}

// dealFrom takes the pieces of a page's quiz, or else its own piece and then random ones. It returns what it has used.
func (s *start) dealFrom(page *fumen.Page, setup rules.Setup) (piece fumen.Piece, comment string) {
	quiz, isQuiz := fumen.ReadQuiz(page.Comment)
	if !isQuiz {
		s.queue = randomPieces
		if slices.ContainsFunc(setup.Bricks, func(b rules.Brick) bool { return b.Name() == page.Piece.Letter() }) {
			s.queue = queueOf(page)
			piece = page.Piece
		}
		s.pageQueue = s.queue
		return piece, ""
	}
	s.queue = quiz.Current + quiz.Next()
	switch {
	case s.queue == "":
		s.queue = quiz.Hold
	case setup.Guideline:
		s.held = quiz.Hold
	case quiz.Hold != "":
		s.remark(heldNotDealt.With(quiz.Hold))
	}
	s.pageQueue = cmp.Or(quiz.Current+s.held+quiz.Next(), s.queue, randomPieces)
	return piece, quiz.Pieces()
}

// queueOf deals a page's own piece first; then the rest of its quiz, or else random ones.
func queueOf(page *fumen.Page) string {
	own := page.Piece.Letter()
	quiz, _ := fumen.ReadQuiz(page.Comment)
	// With the held piece second, a player has the same two at hand, and so they do with those two swapped.
	letters := quiz.Current + quiz.Hold + quiz.Next()
	switch {
	case letters == "" && own != "":
		return own + randomPieces
	case len(letters) > 1 && letters[1:2] == own:
		return own + letters[:1] + letters[2:]
	}
	return letters
}
