package rules

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules/machine"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// The pitfalls of Coins.
const (
	Greedy = "greedy"
	IntMax = "int-max"
)

// CoinsInput is an input of Coins.
type CoinsInput struct {
	Coins  []int32
	Amount int
}

// ReadCoins reads n, k and the coins.
func ReadCoins(input string) (CoinsInput, *words.Problem) {
	const mostCoins, largestAmount = 1000, 1_000_000
	t := scan(input)
	count := t.number("n", 1, mostCoins)
	amount := t.number("k", 0, largestAmount)
	return CoinsInput{t.list(count, aCoin, 1, math.MaxInt32, tooFewCoins, allCoinsRead), amount}, t.problem
}

// Coins finds the fewest coins that make an amount.
type Coins struct {
	solver
	CoinsInput
	List, Table, Paid *machine.Table
	coinsPlace

	never        int   // the cost of an amount that cannot be made
	largestFirst []int // the coins' places
}

type coinsPlace struct {
	coin, amount int // to try next; amount is 0 until the coin is taken up
	rank, rest   int // while paying
	wrappedCost  int // the last cost, if it has wrapped round below 0
	lastPaid     int
}

// NewCoins makes a solver.
func NewCoins(given CoinsInput, pitfall string) *Coins {
	const postsInfinity = 123_456_789
	p := &Coins{solver: solver{pitfall: pitfall}, CoinsInput: given, never: postsInfinity}
	never := "∞"
	widest := 1
	smallest := math.MaxInt
	if pitfall == IntMax {
		p.never = math.MaxInt32
		never = "MAX"
	}
	for i, coin := range given.Coins {
		p.largestFirst = append(p.largestFirst, i)
		widest = max(widest, len(strconv.Itoa(int(coin))))
		smallest = min(smallest, int(coin))
	}
	slices.SortFunc(p.largestFirst, func(a, b int) int {
		return cmp.Or(int(given.Coins[b]-given.Coins[a]), a-b)
	})
	count := len(given.Coins)
	mostPaid := max(given.Amount/smallest, 1)
	p.List = p.m.Add(machine.Table{
		Name:    "coins",
		Kind:    machine.Array,
		Columns: count,
		Length:  count,
		Widest:  widest,
		Input:   func(i int) int { return int(given.Coins[i]) },
	}, 0)
	table := machine.Table{
		Name:    "dp",
		Kind:    machine.Array,
		Columns: given.Amount + 1,
		Length:  given.Amount + 1,
		Blank:   p.never,
		Widest:  len(strconv.Itoa(mostPaid)),
		Format: func(cost int) string {
			if cost == p.never {
				return never
			}
			return strconv.Itoa(cost)
		},
	}
	if pitfall == IntMax {
		table.Widest = len("-2.14e9")
	}
	p.Table = p.m.Add(table, given.Amount+1)
	p.Paid = p.m.Add(machine.Table{Name: "paid", Kind: machine.Array, Columns: mostPaid, Widest: widest}, mostPaid)
	return p
}

// Begin starts with only the amount 0 made.
func (p *Coins) Begin() {
	p.coinsPlace = coinsPlace{rest: p.Amount}
	p.Table.Cells[0] = 0
	p.show("", "")
	switch p.pitfall {
	case Greedy:
		p.m.Line("start", greedyStart)
	case IntMax:
		p.m.Line("start", intMaxStart)
	default:
		p.m.Line("start", coinsStart.With(p.Amount))
	}
}

func (p *Coins) show(coin, amount words.Phrase) {
	p.m.Show("c", coin)
	if p.pitfall != Greedy {
		p.m.Show("j", amount)
	}
	p.m.Show("k", words.Number(p.rest))
}

// Run tries one coin on one amount a move, and then pays one coin a move.
func (p *Coins) Run(n int) (made int) {
	for made < n && p.coin < len(p.Coins) {
		made += p.tryCoin(n - made)
	}
	for made < n && p.pay() {
		made++
	}
	return made
}

// tryCoin makes up to n moves with the current coin. The greedy program only waits them out.
func (p *Coins) tryCoin(n int) (made int) {
	m := &p.m
	dp := p.Table.Cells
	coin := int(p.Coins[p.coin])
	first := max(p.amount, coin)
	step := m.Step
	m.Step++
	if p.amount == 0 {
		m.Bookmark()
	}
	end := min(first+n, p.Amount+1)
	switch {
	case p.pitfall == Greedy:
	case m.Watched && first < end:
		p.tryWatched(coin, first)
	default:
		p.tryAmounts(coin, first, end)
	}
	made = max(end-first, 1)
	if first < end && p.pitfall != Greedy {
		m.Follow(p.Table, end-1)
		p.wrappedCost = min(dp[end-1], 0)
	} else if m.Watched && p.pitfall != Greedy {
		m.Read(p.List, p.coin)
		p.show(words.Number(coin), "")
		m.Line("amount", coinTooLarge.With(coin, p.Amount))
	}
	m.Follow(p.List, p.coin)
	m.Step = step + int32(made)
	p.amount = end
	if end > p.Amount {
		p.coin++
		p.amount = 0
	}
	return made
}

// costWith is that of an amount with a coin, in the 32 bits of the code on show.
func costWith(rest int) int { return int(int32(rest) + 1) }

// tryAmounts makes a move for each, from the machine's step on. A run spends nearly all its time here.
func (p *Coins) tryAmounts(coin, first, end int) {
	dp := p.Table.Cells
	wrote := p.Table.Steps
	step := p.m.Step
	for j := first; j < end; j++ {
		if with := costWith(dp[j-coin]); with < dp[j] {
			dp[j] = with
			wrote[j] = step + int32(j-first)
		}
	}
}

func (p *Coins) tryWatched(coin, j int) {
	before := p.Table.Cells[j]
	with := costWith(p.Table.Cells[j-coin])
	p.explainTry(coin, j, with)
	if with < before {
		p.m.Write(p.Table, j, with)
	}
	p.explainChoice(coin, j, before, with)
}

func (p *Coins) explainTry(coin, j, with int) {
	m := &p.m
	dp := p.Table
	m.Follow(p.List, p.coin)
	m.Follow(dp, j)
	m.Read(p.List, p.coin)
	p.show(words.Number(coin), words.Number(j))
	if j == coin {
		m.Line("coin", takesCoin.With(coin))
	}
	m.Read(dp, j-coin)
	if dp.Cells[j-coin] == p.never {
		m.Line("with", restIsNever.With(coin, j-coin, dp.Text(j-coin), with))
	} else {
		m.Line("with", withCoin.With(coin, j, j-coin, with))
	}
}

func (p *Coins) explainChoice(coin, j, before, with int) {
	m := &p.m
	dp := p.Table
	if with >= before {
		m.Read(dp, j)
	}
	sentence := keepsCost
	switch {
	case with < before && with < 0 && dp.Cells[j-coin] == p.never:
		sentence = costWraps
	case with < before:
		sentence = lowersCost
	case dp.Cells[j-coin] == p.never:
		sentence = cannotUseCoin
	}
	m.AskCell(askCost.With(j, coin), dp, j)
	m.Line("min", sentence.With(coin, j, j-coin, with, dp.Format(before)))
}

// pay takes the largest coin that fits: for the right program, that keeps to the fewest coins.
func (p *Coins) pay() bool {
	m := &p.m
	dp := p.Table
	for ; p.rank < len(p.largestFirst); p.rank++ {
		at := p.largestFirst[p.rank]
		coin := int(p.Coins[at])
		if coin > p.rest || p.pitfall != Greedy && costWith(dp.Cells[p.rest-coin]) != dp.Cells[p.rest] {
			continue
		}
		m.Step++
		if p.Paid.End == 0 {
			m.Bookmark()
		}
		m.Follow(p.List, at)
		m.Read(p.List, at)
		if p.pitfall != Greedy {
			m.Mark(dp, p.rest, inspect.Good)
			m.Mark(dp, p.rest-coin, inspect.Good)
			m.Follow(dp, p.rest-coin)
		}
		m.Push(p.Paid, coin)
		p.rest -= coin
		p.lastPaid = coin
		if m.Watched {
			p.explainPayment(coin)
		}
		return true
	}
	return false
}

func (p *Coins) explainPayment(coin int) {
	p.show(words.Number(coin), "")
	question := askCoin
	sentence := tracesBack
	if p.pitfall == Greedy {
		question, sentence = askGreedy, grabsLargest
	}
	p.askCell(question.With(p.rest+coin), p.Paid, p.Paid.End-1)
	p.m.Line("pay", sentence.With(coin, p.rest+coin, p.rest))
}

// Close prints the number of coins.
func (p *Coins) Close() {
	count := p.Table.Cells[p.Amount]
	sentence := printsCoins
	p.show("", "")
	if p.pitfall != Greedy {
		p.m.Read(p.Table, p.Amount)
		p.m.Follow(p.Table, p.Amount)
	}
	switch {
	case p.pitfall == Greedy && p.rest > 0:
		count, sentence = -1, greedyIsStuck
	case p.pitfall == Greedy:
		count = p.Paid.End
		sentence = greedyPaid
	case count == p.never:
		count, sentence = -1, cannotPay
	}
	p.answer("print", strconv.Itoa(count), sentence.With(p.Amount, count))
}

// Fingerprint is the coin just paid, and whether a cost has wrapped round.
func (p *Coins) Fingerprint() Fingerprint { return Fingerprint{p.wrappedCost, p.lastPaid} }

// SafeMoves is, for the greedy program, those that fill the table. The largest int does no harm if the
// first coin that leaves anything is 1, as every amount is then made before it is read.
func (p *Coins) SafeMoves() int {
	if p.pitfall == Greedy {
		return p.FirstStep(len(p.Coins)) - 1
	}
	first := slices.IndexFunc(p.Coins, func(coin int32) bool { return int(coin) < p.Amount })
	if first >= 0 && p.Coins[first] == 1 {
		return AllMoves
	}
	return 0
}

// Progress counts the coins.
func (p *Coins) Progress() words.Phrase { return coinsSoFar.With(p.coin, len(p.Coins)) }

// Save keeps the place.
func (p *Coins) Save() func() { return saved(&p.coinsPlace) }

// IsGreedy reports whether this is the program that has no table.
func (p *Coins) IsGreedy() bool { return p.pitfall == Greedy }

// FirstStep is where a coin is taken up.
func (p *Coins) FirstStep(coin int) int {
	step := 1
	for _, earlier := range p.Coins[:coin] {
		step += max(p.Amount-int(earlier)+1, 1)
	}
	return step
}
