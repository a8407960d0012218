package rules

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// Key is one move, as its letter in a replay.
type Key byte

// The keys.
const (
	ShiftLeft     Key = 'L'
	ShiftRight    Key = 'R'
	Down          Key = 'D'
	Anticlockwise Key = 'A'
	Clockwise     Key = 'C'
	HalfTurn      Key = 'F'
	Hold          Key = 'H'
	Drop          Key = 'X'
	BotDrop       Key = 'B'
	Tick          Key = 'T'
)

// MaxMoves is the most keys in a replay, with repeats counted.
const MaxMoves = 10_000_000

// moved is the pose that a key asks for.
func (k Key) moved(p Pose) Pose {
	switch k {
	case ShiftLeft:
		p.X--
	case ShiftRight:
		p.X++
	case Anticlockwise:
		p.Rot = (p.Rot + 1) % 4
	case HalfTurn:
		p.Rot = (p.Rot + 2) % 4
	case Clockwise:
		p.Rot = (p.Rot + 3) % 4
	default:
		p.Y++
	}
	return p
}

// Move is a key and its repeat count, such as 3L.
type Move struct {
	Key   Key
	Count int32
	End   int32 // the byte offset just past it in the text
	Total int32 // the keys up to and including these
}

// Text writes a key that is pressed count times.
func (k Key) Text(count int) string {
	if count == 1 {
		return string(rune(k))
	}
	return strconv.Itoa(count) + string(rune(k))
}

// Capital knows ASCII alone: unicode.ToUpper would take ſ and ı for the pieces S and I.
func Capital(r rune) rune {
	if r >= 'a' && r <= 'z' {
		return r - 'a' + 'A'
	}
	return r
}

const keyLetters = "LRDACFHXTB"

// couldBeSlips reports whether so few wrong symbols among so many may be slips, and not a sign of prose.
func couldBeSlips(wrong, all int) bool { return wrong <= max(1, all/5) }

// CouldBeMoves reports whether a line could be part of a replay, even with a slip in it.
func CouldBeMoves(line string) bool {
	wrong, all := 0, 0
	for _, symbol := range line {
		if isSpacing(symbol) {
			continue
		}
		all++
		if !strings.ContainsRune(keyLetters+"0123456789", Capital(symbol)) {
			wrong++
		}
	}
	return couldBeSlips(wrong, all)
}

func isSpacing(r rune) bool { return strings.ContainsRune(" \t\r\n,\u00a0\u3000\ufeff\u200b", r) }

// ReadMoves reads a replay that carries on after an earlier move; for a whole
// replay that is the zero Move.
func ReadMoves(replay string, after Move, hasHold bool) ([]Move, *words.Problem) {
	letters := 0
	for _, c := range []byte(replay) {
		if c > '9' {
			letters++
		}
	}
	moves := make([]Move, 0, min(letters, MaxMoves)+1) // growing would take thrice the memory; a bot may add one
	line := 1
	column := 0
	count := 0
	counting := false
	total := int(after.Total)
	fault := func(cause words.Phrase) ([]Move, *words.Problem) {
		return nil, &words.Problem{Option: "moves", Line: line, Cause: cause}
	}
	for offset, symbol := range replay {
		column++
		switch letter := Capital(symbol); {
		case symbol >= '0' && symbol <= '9':
			count = min(count*10+int(symbol-'0'), MaxMoves+1)
			counting = true
		case isSpacing(symbol) && counting:
			return fault(countAlone.With(column - 1))
		case symbol == '\n':
			line, column = line+1, 0
		case isSpacing(symbol):
		case letter == 'H' && !hasHold:
			return fault(noHold.With(column))
		case !strings.ContainsRune(keyLetters, letter):
			return fault(unknownMove.With(words.Quote(string(symbol)), column))
		case counting && count == 0:
			return fault(zeroCount.With(column - 1))
		default:
			count = max(count, 1)
			total += count
			if total > MaxMoves {
				return fault(tooManyMoves.With(column, MaxMoves))
			}
			moves = append(moves, Move{
				Key:   Key(letter),
				Count: int32(count),
				End:   after.End + int32(offset) + 1,
				Total: int32(total),
			})
			count, counting = 0, false
		}
	}
	if counting {
		return fault(countAlone.With(column))
	}
	return moves, nil
}

// ReadQueue reads bricks by their letters, and gives their numbers.
func ReadQueue(input string, bricks []Brick) ([]uint8, *words.Problem) {
	letters := ""
	var numberOf [utf8.RuneSelf]uint8 // from 1
	for i := range bricks {
		letters += string(rune(bricks[i].Letter))
		numberOf[bricks[i].Letter] = uint8(i + 1)
	}
	var queue []uint8
	column := 0
	for _, symbol := range input {
		column++
		if letter := Capital(symbol); letter < utf8.RuneSelf && numberOf[letter] > 0 {
			queue = append(queue, numberOf[letter]-1)
		} else if !isSpacing(symbol) {
			return nil, words.BadOption("queue", unknownBrick.With(words.Quote(string(symbol)), column, letters))
		}
	}
	return queue, nil
}
