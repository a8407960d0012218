package tetris

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

var textbookCode = lab.Source{
	Language: "C",
	Text: `
int GetAround(int x, int y, int r) {
  int k = EMPTY;
  for (int i = 0; i < 4; i++) {
    Point d = Shape[brick][r][i];
    k = max(k, board[x+d.x][y+d.y]); @look
  }
  return k;
}

bool Try(int x, int y, int r) {
  if (GetAround(x, y, r) != EMPTY)
    return false; @refuse
  nx = x; ny = y; rot = r; @accept
  return true;
}

void OnKey(int key) {
  if (key == LEFT) Try(nx-1, ny, rot); @L
  if (key == RIGHT) Try(nx+1, ny, rot); @R
  if (key == UP)
    Try(nx, ny, (rot+1) % 4); @turn
  if (key == SPACE)
    while (Try(nx, ny+1, rot)) {} @X
  if (key == DOWN || key == SPACE)
    if (!Try(nx, ny+1, rot)) { @down
      Lock(); @lock
      ClearFullRows(); @clear
      NewBrick();
    }
}

void NewBrick(void) {
  brick = NextBrick();
  nx = BW / 2; ny = 3; rot = 0;
  if (GetAround(nx, ny, 0) != EMPTY) @spawn
    GameOver();
}`,
}

var guidelineCode = lab.Source{
	Language: "C",
	Text: `
void Turn(int to) {
  for (int i = 0; i < 5; i++) {
    Point d = Kicks[rot][to][i];
    if (!Fits(x+d.x, y+d.y, to))
      continue; @test
    x += d.x; y += d.y; rot = to; @kick
    return;
  }
} @stay

void OnKey(int key) {
  if (key == LEFT) Shift(-1, 0); @L
  if (key == RIGHT) Shift(1, 0); @R
  if (key == DOWN) Shift(0, -1); @D
  if (key == CW) Turn((rot+1) % 4);
  if (key == CCW) Turn((rot+3) % 4);
  if (key == HALF) TurnWithoutKicks(); @F
  if (key == HOLD && !held) Swap(); @H
  if (key == DROP) { Fall(); Lock(); } @X
}

void OnTick(void) {
  if (Fits(x, y-1, rot)) Gravity(); @T
  else if (++rested >= 30) Lock(); @rest
}

void Lock(void) {
  bool spin = piece == T &&
    justTurned && Corners() >= 3; @spin
  Score(ClearFullRows(), spin); @clear
  piece = NextFromBag(); @spawn
}`,
}

func botCode(weights *rules.Features) lab.Source {
	sum := ""
	for feature, weight := range weights {
		if weight == 0 {
			continue
		}
		sign := "+"
		if weight < 0 {
			sign, weight = "-", -weight
		}
		if feature == rules.LandingHeight {
			weight *= 2
		}
		sum += "\n    " + sign + " " + text.Decimal(weight) + " * " + features[feature].function + "(d)"
	}
	return lab.Source{
		Language: "C",
		Text: `
void PlayBrick(void) {
  Drop best = NONE; @spawn
  for (int r = 0; r < turns; r++)
    for (int x = 1; x <= BW; x++) {
      Drop d = StraightDown(x, r);
      if (Fits(d) && Score(d) > Score(best)) @weigh
        best = d;
    }
  Lock(best); @lock
  ClearFullRows(); @clear
}

double Score(Drop d) {
  return` + sum + ";\n}",
	}
}

func (m *moment) listing() lab.Listing {
	source := textbookCode
	line := m.textbookLine()
	switch {
	case m.byBot:
		source = botCode(&m.game.Bot.Weights)
	case m.game.Guideline && m.phase <= decided:
		source = guidelineCode
		line = m.guidelineLine()
	case m.game.Guideline:
		source = guidelineCode
	}
	if !m.game.Guideline && !m.byBot {
		source.Text = withEntry(source.Text, &m.game)
	}
	if m.game.Spent {
		line = "none"
	}
	return source.At(line)
}

// withEntry makes the code true of a brick that cannot appear in the usual place.
func withEntry(code string, g *rules.Game) string {
	at := g.Board.Entry(g.Falling.Brick).Point
	if at == g.Board.UsualEntry() {
		return code
	}
	return strings.Replace(code, "nx = BW / 2; ny = 3;", words.Fill("nx = {0}; ny = {1};", at.X, at.Y), 1)
}

func (m *moment) textbookLine() string {
	switch {
	case m.phase == looking && m.byBot:
		return "weigh"
	case m.phase == looking:
		return "look"
	case m.phase == clearing:
		return "clear"
	case m.phase == spawned:
		return "spawn"
	case m.phase == decided && m.Locked:
		return "lock"
	case m.phase == decided && m.Found == rules.Empty:
		return "accept"
	case m.phase == decided:
		return "refuse"
	case m.To.Rot != m.From.Rot:
		return "turn"
	case m.Key == rules.Down || m.Key == rules.Tick:
		return "down"
	}
	return m.Key.Text(1)
}

func (m *moment) guidelineLine() string {
	switch {
	case m.phase == looking:
		return "test"
	case isTurn(m.Key) && m.Found == rules.Empty:
		return "kick"
	case isTurn(m.Key):
		return "stay"
	case m.Spin != rules.NoSpin:
		return "spin"
	case m.Locked && m.Key == rules.Tick:
		return "rest"
	}
	return m.Key.Text(1)
}
