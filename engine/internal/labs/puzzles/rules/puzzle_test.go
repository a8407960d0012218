package rules

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules/machine"
)

// agree solves in one rush and then watching every move, and checks both answers.
func agree(t rapid.TB, s Solver, want string) {
	t.Helper()
	stepper := machine.NewStepper(s)
	steps, _ := stepper.Advance(math.MaxInt32)
	if got := s.Outcome().Answer; got != want {
		t.Fatalf("got %s, want %s", got, want)
	}
	if steps > 20_000 {
		return
	}
	stepper.Rewind(0)
	for stepper.Next() != nil {
		stepper.Advance(1)
	}
	if got := s.Outcome().Answer; got != want || stepper.Step() != steps {
		t.Fatalf("watched, got %s in %d steps; want %s in %d", got, stepper.Step(), want, steps)
	}
}

func TestParensAgreesWithErasingPairs(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		brackets := strings.Join(rapid.SliceOfN(rapid.SampledFrom([]string{"(", ")", "()", "(())"}), 0, 8).Draw(t, "pieces"), "")
		rest := brackets
		for strings.Contains(rest, "()") {
			rest = strings.ReplaceAll(rest, "()", "")
		}
		agree(t, NewParens(brackets, ""), strconv.FormatBool(rest == ""))
	})
}

func TestMinMaxAgreesWithBigIntegers(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		numeral := rapid.StringMatching(`[-+]?([0-9]{1,3}|922337203685477580[6-9]|[019]{18,24})`)
		tokens := rapid.SliceOfN(numeral, 1, 12).Draw(t, "numerals")
		var numbers []*big.Int
		for _, token := range tokens {
			n, _ := new(big.Int).SetString(token, 10)
			numbers = append(numbers, n)
		}
		numerals, problem := ReadNumerals(strings.Join(tokens, " \n"))
		if problem != nil {
			t.Fatal(problem)
		}
		p := NewMinMax(numerals, "")
		slices.SortFunc(numbers, (*big.Int).Cmp)
		agree(t, p, fmt.Sprint(numbers[0], " ", numbers[len(numbers)-1]))
		for i, n := range numbers {
			if p.Sorted.Text(i) != n.String() {
				t.Fatalf("place %d holds %s, not %s", i, p.Sorted.Text(i), n)
			}
		}
	})
}

func lowerNeighbours(m Terrain, cell int) (lower []int) {
	y, x := cell/m.Columns, cell%m.Columns
	for _, d := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		if y, x := y+d[0], x+d[1]; y >= 0 && y < m.Rows && x >= 0 && x < m.Columns && m.Heights[y*m.Columns+x] < m.Heights[cell] {
			lower = append(lower, y*m.Columns+x)
		}
	}
	return lower
}

func terrainOf(rows, columns int, height func(y, x int) int) Terrain {
	m := Terrain{rows, columns, nil}
	for cell := range rows * columns {
		m.Heights = append(m.Heights, int32(height(cell/columns, cell%columns)))
	}
	return m
}

func TestDownhillAgreesWithWalkingEveryPath(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		m := terrainOf(rapid.IntRange(1, 5).Draw(t, "rows"), rapid.IntRange(1, 5).Draw(t, "columns"), func(y, x int) int {
			return rapid.IntRange(0, 4).Draw(t, "bump") - 2*(y+x)
		})
		var walk func(cell int) int
		walk = func(cell int) (paths int) {
			if cell == len(m.Heights)-1 {
				return 1
			}
			for _, next := range lowerNeighbours(m, cell) {
				paths += walk(next)
			}
			return paths
		}
		for _, harmless := range []string{"", NoMemo, ZeroAsUnvisited} {
			agree(t, NewDownhill(m, harmless), strconv.Itoa(walk(0)))
		}
	})
}

// pour counts paths forwards, from the highest cell to the lowest.
func pour(m Terrain) string {
	order := make([]int, len(m.Heights))
	counts := make([]big.Int, len(m.Heights))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return int(m.Heights[b]) - int(m.Heights[a]) })
	counts[0].SetInt64(1)
	for _, cell := range order {
		for _, next := range lowerNeighbours(m, cell) {
			counts[next].Add(&counts[next], &counts[cell])
		}
	}
	return counts[len(order)-1].String()
}

func TestDownhillIsExactPast64Bits(t *testing.T) {
	slope := terrainOf(200, 150, func(y, x int) int { return -y - x })
	agree(t, NewDownhill(slope, ""), new(big.Int).Binomial(348, 149).String())
	proptest.Check(t, func(t *rapid.T) {
		rock := rapid.IntRange(7, 400).Draw(t, "rock")
		m := terrainOf(44, 45, func(y, x int) int {
			if (y*45+x)%rock == rock-1 && x > 0 && y < 43 {
				return 1
			}
			return -y*45 - []int{x, 44 - x}[y%2] // every row falls, to and fro
		})
		p := NewDownhill(m, "")
		machine.NewStepper(p).Advance(math.MaxInt32)
		if got, want := p.Outcome().Answer, pour(m); got != want || len(p.exact) > 1 {
			t.Fatalf("got %s, want %s; %d large counts are still held", got, want, len(p.exact))
		}
	})
}

func TestASearchWithoutAMemoIsStopped(t *testing.T) {
	p := NewDownhill(terrainOf(30, 30, func(y, x int) int { return -y - x }), NoMemo)
	machine.NewStepper(p).Advance(math.MaxInt32)
	if p.Outcome() != (Outcome{Failure: GaveUp}) || p.m.Calls.Count != MaxCalls {
		t.Errorf("%+v after %d calls", p.Outcome(), p.m.Calls.Count)
	}
}

func TestPinaryAgreesWithListingThem(t *testing.T) {
	for digits := 1; digits <= 16; digits++ {
		count := 0
		for n := 1 << (digits - 1); n < 1<<digits; n++ {
			if n&(n>>1) != 0 {
				continue
			}
			if got := PinaryNumber(digits, count); got != strconv.FormatInt(int64(n), 2) {
				t.Fatalf("number %d of %d digits is %s, not %b", count, digits, got, n)
			}
			count++
		}
		agree(t, NewPinary(digits, ""), strconv.Itoa(count))
	}
}

func TestPinaryIsExactPast64Bits(t *testing.T) {
	agree(t, NewPinary(90, ""), "2880067194370816120")
	p := NewPinary(10_000, "")
	machine.NewStepper(p).Advance(math.MaxInt32)
	a, b := big.NewInt(0), big.NewInt(1)
	for digits := 1; digits <= 10_000; digits++ {
		a, b = b, a.Add(a, b)
		want := a.String()
		if a.BitLen() > 62 {
			want = fmt.Sprintf("%c.%se%d", want[0], want[1:6], len(want)-1)
		}
		if got := p.Table.Text(digits); got != want {
			t.Fatalf("dp[%d] shows %s, not %s", digits, got, want)
		}
	}
	if p.Outcome().Answer != a.String() {
		t.Error("the answer for 10,000 digits is wrong")
	}
}

func TestCoinsAgreeWithTryingEveryHandful(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		given := CoinsInput{rapid.SliceOfN(rapid.Int32Range(1, 30), 1, 4).Draw(t, "coins"), rapid.IntRange(0, 28).Draw(t, "amount")}
		fewest := -1
		var try func(coin, rest, used int)
		try = func(coin, rest, used int) {
			if rest == 0 && (fewest < 0 || used < fewest) {
				fewest = used
			} else if rest > 0 && coin < len(given.Coins) {
				try(coin, rest-int(given.Coins[coin]), used+1)
				try(coin+1, rest, used)
			}
		}
		try(0, given.Amount, 0)
		p := NewCoins(given, "")
		agree(t, p, strconv.Itoa(fewest))
		sum := 0
		for _, coin := range p.Paid.Cells[:p.Paid.End] {
			sum += coin
		}
		if p.Paid.End != max(fewest, 0) || fewest >= 0 && sum != given.Amount {
			t.Fatalf("the coins traced back are %v", p.Paid.Cells[:p.Paid.End])
		}
	})
}

func brackets(input string) (string, *words.Problem) {
	joined, _, problem := ReadParens(input)
	return joined, problem
}

func problemOf[T any](_ T, problem *words.Problem) string {
	if problem == nil {
		return "no problem"
	}
	return problem.Message().English()
}

func TestBadInputNamesItsLineAndCause(t *testing.T) {
	for want, got := range map[string]string{
		`Line 2: "[" is not a round bracket; it comes after 3 brackets`:   problemOf(brackets("()\n([)")),
		`Line 1: the input may hold 10000000 at most`:                     problemOf(brackets(strings.Repeat("(", MaxItems+1))),
		`Line 3: "4x" is not a whole number`:                              problemOf(ReadNumerals("1\r\n2\r\n3 4x")),
		`Line 1: the input ends where a number should be`:                 problemOf(ReadNumerals("\n")),
		`Line 3: the map has 4 cells, but the input ends after 3 heights`: problemOf(ReadTerrain("2 2\n4 3\n2\n\n")),
		`Line 2: "O" is not a whole number`:                               problemOf(ReadTerrain("1 2\n1 O")),
		`Line 1: the number of rows must be from 1 to 1000, not 1001`:     problemOf(ReadTerrain("1001 2")),
		`Line 2: "5" is one too many: the map has 1 cell`:                 problemOf(ReadTerrain("1 1\n4 5")),
		`Line 1: N must be from 1 to 10000, not 99999999999999999999`:     problemOf(ReadPinary("99999999999999999999")),
		`Line 2: n is 3, but the input ends after 2 coins`:                problemOf(ReadCoins("3 15\n1 5")),
		`Line 2: a coin must be from 1 to 2147483647, not 0`:              problemOf(ReadCoins("1 15\n0")),
		`Line 1: the input ends where k should be`:                        problemOf(ReadCoins("3")),
	} {
		if got != want {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
}

func TestInputIsReadAsPeoplePasteIt(t *testing.T) {
	if got, problem := ReadNumerals("\ufeff“−1\u00a0 2\t+3”\r\n"); got.Text != "-1 2 +3 " || problem != nil {
		t.Errorf("got %q, %v", got.Text, problem)
	}
	if got, problem := brackets("\n \"( ( ))\"\n"); got != "(())" || problem != nil {
		t.Errorf("got %q, %v", got, problem)
	}
}
