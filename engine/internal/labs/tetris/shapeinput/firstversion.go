package shapeinput

// This file reads a table exactly as format version 1 did, guesses and all, since a stored game
// replays only with the very bricks that it was played with. It is for Upgrade alone, and never changes.

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/table"
)

// group is what stands between two brackets.
type group struct {
	numbers       []number // its own and its groups', in order
	groups        []*group
	program, open bool
}

type number struct {
	value, hexDigits int
	stray            bool
}

// A form is how many numbers a rotation takes.
type form int

const (
	asMask    form = 1
	asNibbles form = 4
	asArms    form = 6
	asPoints  form = 8
	asBitmap  form = 16
)

// readAsFirstVersion gives nil for a text that was refused.
func readAsFirstVersion(input string) (rows []rules.Rotations) {
	g := findTable(input)
	if g == nil || g.open {
		return nil
	}
	f := asPoints
	if len(g.numbers) > 0 && !g.rewriteAsPoints() {
		f = formOf(g)
	}
	for _, rotations := range f.bricksOf(g) {
		brick, ok := f.readBrick(rotations)
		if !ok || len(rows) == rules.MostBricks {
			return nil
		}
		rows = append(rows, brick)
	}
	return rows
}

type scanner struct {
	path    []*group
	largest *group
	inNote  bool
}

func findTable(input string) *group {
	const deepest = 64
	s := scanner{path: []*group{{}}, largest: &group{}}
	lines := text.Scan(input)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		for rest := line.Text; rest != ""; rest = s.token(rest) {
			if len(s.path) > deepest || len(input) > table.LongestSource {
				return nil
			}
		}
	}
	for len(s.path) > 1 {
		s.path[len(s.path)-1].open = true
		s.close()
	}
	whole := s.path[0]
	named := &group{}
	for _, g := range whole.groups {
		if !g.program && len(g.below(1)) <= 4 && g.holdsPictures() {
			named.add(g)
			named.open = g.open
		}
	}
	named.gather()
	if len(named.groups) > 1 && len(named.numbers) > len(s.largest.numbers) {
		return named
	}
	if whole.program || len(whole.groups) == 1 {
		return s.largest
	}
	if len(whole.groups) > 0 {
		whole.numbers = nil
	}
	for _, g := range whole.groups {
		whole.numbers = append(whole.numbers, g.numbers...)
		whole.open = g.open
	}
	if len(whole.numbers) > len(s.largest.numbers)*5/4 {
		return whole
	}
	return s.largest
}

func (g *group) add(inner *group) {
	g.groups = append(g.groups, inner)
	g.numbers = append(g.numbers, inner.numbers...)
}

func (s *scanner) close() {
	closed := s.path[len(s.path)-1]
	outer := s.path[len(s.path)-2]
	s.path = s.path[:len(s.path)-1]
	outer.program = outer.program || closed.program
	if len(closed.numbers) > 0 {
		outer.add(closed)
	}
	if !closed.program && len(closed.numbers) >= len(s.largest.numbers) {
		s.largest = closed
	}
}

func (s *scanner) token(line string) (rest string) {
	const separators = " \t,:{}[]()=;/#\"'"
	current := s.path[len(s.path)-1]
	switch c := line[0]; {
	case s.inNote:
		_, rest, found := strings.Cut(line, "*/")
		s.inNote = !found
		return rest
	case strings.HasPrefix(line, "/*"):
		s.inNote = true
		return line[2:]
	case c == '#' || strings.HasPrefix(line, "//"):
		return ""
	case c == '"' || c == '\'':
		quoted, rest, _ := strings.Cut(line[1:], line[:1])
		isRow := len(quoted) >= 2 && len(quoted) <= 5 && strings.Trim(quoted, "._#*XxOo0") == ""
		if isRow && len(s.path) > 1 && !strings.HasPrefix(rest, ":") {
			row := &group{numbers: make([]number, len(quoted))}
			for i, c := range quoted {
				if c != '.' && c != '_' {
					row.numbers[i].value = 1
				}
			}
			current.add(row)
		}
		return rest
	case c == '{' || c == '[' || c == '(':
		s.path = append(s.path, &group{})
	case (c == '}' || c == ']' || c == ')') && len(s.path) > 1:
		s.close()
	case c == '=' || c == ';':
		current.program = true
	case !strings.ContainsRune(separators, rune(c)):
		end := strings.IndexAny(line[1:]+" ", separators+"-") + 1
		if end == 1 && (c == '-' || c == '+') {
			return line[:1] + "0" + strings.TrimLeft(line[1:], " ")
		}
		word := line[:end]
		after := strings.TrimLeft(line[end:], " \t")
		n := numberOf(word)
		isName := n.stray && (len(s.path) == 1 || word == "new" || strings.IndexAny(after, "{[(") == 0)
		if !isName && !strings.HasPrefix(after, ":") {
			current.numbers = append(current.numbers, n)
		}
		return line[end:]
	}
	return line[1:]
}

func numberOf(word string) (n number) {
	const hex = "0123456789abcdef"
	digits, isHex := strings.CutPrefix(strings.ToLower(word), "0x")
	if !isHex || len(digits) > 4 || strings.Trim(digits, hex) != "" {
		value, err := strconv.Atoi(word)
		if err != nil {
			return number{stray: true}
		}
		return number{value: value}
	}
	for _, digit := range digits {
		n.value = n.value<<4 | strings.IndexRune(hex, digit)
	}
	n.hexDigits = len(digits)
	return n
}

// below lists the groups that have so many levels of brackets inside them.
func (g *group) below(levels int) (found []*group) {
	depth := 0
	for inner := g; len(inner.groups) > 0; inner = inner.groups[0] {
		depth++
	}
	if depth <= levels {
		return []*group{g}
	}
	for _, inner := range g.groups {
		found = append(found, inner.below(levels)...)
	}
	return found
}

func (g *group) filled() (cells []rules.Point) {
	for y, row := range g.groups {
		for x, n := range row.numbers {
			if n.value != 0 {
				cells = append(cells, rules.Point{X: x - (len(row.numbers)-1)/2, Y: y - (len(g.groups)-1)/2})
			}
		}
	}
	return cells
}

func (g *group) holdsPictures() (found bool) {
	for _, picture := range g.below(1) {
		if len(picture.groups) == 0 || len(picture.groups) > 5 || len(picture.groups[0].numbers) > 5 {
			return false
		}
		rows, cols := len(picture.groups), len(picture.groups[0].numbers)
		isOtherForm := cols == 2 && rows >= 3 || cols == 4 && rows == 4
		found = found || len(picture.filled()) == 4 && !isOtherForm && rows*cols == len(picture.numbers)
	}
	return found && g.allWithin(0xff)
}

func (g *group) holdsCellNumbers() bool {
	for _, rotation := range g.below(0) {
		for i, n := range rotation.numbers {
			if len(rotation.numbers) != 4 || slices.Contains(rotation.numbers[:i], n) {
				return false
			}
		}
	}
	return g.allWithin(15)
}

func (g *group) allWithin(most int) bool {
	return !slices.ContainsFunc(g.numbers, func(n number) bool {
		return n.value < 0 || n.value > most || n.hexDigits > 0 || n.stray
	})
}

func cellOfBox(cell int) rules.Point { return rules.Point{X: cell%4 - 1, Y: cell/4 - 2} }

func (g *group) rewriteAsPoints() bool {
	switch {
	case g.holdsCellNumbers():
		for _, rotation := range g.below(0) {
			var cells []rules.Point
			for _, n := range rotation.numbers {
				cells = append(cells, cellOfBox(n.value))
			}
			rotation.setPoints(cells)
		}
	case g.holdsPictures():
		for _, picture := range g.below(1) {
			picture.setPoints(picture.filled())
		}
	default:
		return false
	}
	g.gather()
	return true
}

func (g *group) setPoints(cells []rules.Point) {
	g.groups = nil
	g.numbers = make([]number, asPoints)
	if len(cells) == 0 || len(cells) > 4 {
		g.numbers[0].stray = true
		return
	}
	for i, p := range table.Arrange(cells) {
		g.numbers[2*i].value, g.numbers[2*i+1].value = p.X, p.Y
	}
}

func (g *group) gather() {
	if len(g.groups) > 0 {
		g.numbers = nil
	}
	for _, inner := range g.groups {
		inner.gather()
		g.numbers = append(g.numbers, inner.numbers...)
	}
}

func formOf(g *group) form {
	var zeros, negatives, hex, wide int
	for _, n := range g.numbers {
		switch {
		case n.hexDigits > 2 || n.value > 0xff:
			wide++
		case n.hexDigits > 0:
			hex++
		case n.value == 0:
			zeros++
		case n.value < 0:
			negatives++
		}
	}
	all := len(g.numbers)
	sizes := map[form]int{}
	for _, brick := range g.groups {
		for _, rotation := range brick.groups {
			sizes[form(len(rotation.numbers))]++
		}
	}
	switch {
	case 2*wide > all:
		return asMask
	case 2*hex > all:
		return asNibbles
	case sizes[asArms] > sizes[asPoints]:
		return asArms
	case sizes[asBitmap] > 0 || sizes[asPoints] == 0 && negatives == 0 && sizes[2] == 0 && 3*zeros >= 2*all:
		return asBitmap
	}
	return asPoints
}

func (f form) bricksOf(g *group) (bricks [][][]number) {
	larger := 0
	for _, inner := range g.groups {
		bricks = append(bricks, f.rotationsOf(inner))
		if len(inner.numbers) > int(f)*3/2 || len(inner.groups) == 1 && len(inner.numbers) == int(f) {
			larger++
		}
	}
	if 2*larger > len(g.groups) {
		return bricks
	}
	rotations := f.rotationsOf(g)
	each := 4
	if len(rotations) == len(g.groups) && !f.startsWithATurn(rotations) {
		each = 1
	}
	if len(rotations)%each != 0 {
		return nil
	}
	return slices.Collect(slices.Chunk(rotations, each))
}

func (f form) startsWithATurn(rotations [][]number) bool {
	if len(rotations) < 4 {
		return false
	}
	var r rules.Rotations
	for rot := range r {
		blocks, ok := f.blocksOf(rotations[rot])
		if !ok {
			return len(rotations)%4 == 0
		}
		r[rot] = blocks
	}
	return r[0].Turned().Turned().Resembles(r[2]) || table.IsQuarterTurn(&r, 1) || r[1].Turned().Resembles(r[0])
}

func (f form) rotationsOf(g *group) (rotations [][]number) {
	if len(g.groups) == 1 && len(g.numbers) == len(g.groups[0].numbers)+1 {
		return f.rotationsOf(g.groups[0])
	}
	parted := len(g.groups) > 0 && 2*len(g.groups[0].numbers) > int(f) && f != asMask
	for _, inner := range g.groups {
		rotations = append(rotations, inner.numbers)
		parted = parted || len(inner.numbers) == int(f)
	}
	if parted {
		return rotations
	}
	return slices.Collect(slices.Chunk(g.numbers, int(f)))
}

func (f form) readBrick(rotations [][]number) (r rules.Rotations, ok bool) {
	given := len(rotations)
	unused := func(rot int) bool {
		isSet := func(n number) bool { return n.value != 0 || n.stray }
		return len(rotations[rot]) == int(f) && !slices.ContainsFunc(rotations[rot], isSet)
	}
	if given == 4 && unused(2) && unused(3) {
		given = 2
		if unused(1) {
			given = 1
		}
	}
	ok = given == 1 || given == 2 || given == 4
	for rot := 0; rot < len(r) && ok; rot++ {
		switch {
		case rot < given:
			r[rot], ok = f.blocksOf(rotations[rot])
		case given == 1 && !r[0].Turned().Resembles(r[0]):
			r[rot] = r[rot-1].Turned()
		default:
			r[rot] = r[rot-given]
		}
	}
	return r, ok
}

func (f form) blocksOf(numbers []number) (blocks rules.Blocks, ok bool) {
	if len(numbers) != int(f) || slices.ContainsFunc(numbers, func(n number) bool { return n.stray }) {
		return blocks, false
	}
	if f == asMask || f == asBitmap {
		var filled []rules.Point
		for cell := range 16 {
			if f == asBitmap && numbers[cell].value != 0 || f == asMask && numbers[0].value<<cell&0x8000 != 0 {
				filled = append(filled, cellOfBox(cell))
			}
		}
		if len(filled) == 0 || len(filled) > len(blocks) {
			return blocks, false
		}
		return table.Arrange(filled), true
	}
	for i := range blocks {
		switch at := 2*i + int(f-asPoints); {
		case f == asNibbles:
			blocks[i] = rules.Point{X: numbers[i].value>>4 ^ 8 - 8, Y: numbers[i].value&15 ^ 8 - 8}
		case at >= 0:
			blocks[i] = rules.Point{X: numbers[at].value, Y: numbers[at+1].value}
		}
	}
	return blocks, table.Check(blocks) == ""
}
