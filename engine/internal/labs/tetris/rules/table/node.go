package table

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// kind is what a node of a text is.
type kind uint8

const (
	word kind = iota
	quotation
	decimal
	bitPattern // a number in hex or binary
	list       // what stands between two brackets, or the symbols of a drawn string
)

// node is a value of a text, or a list of nodes.
type node struct {
	kind    kind
	symbol  string // as it is written
	value   int
	members []*node
	cells   int // the values in it, at any depth
	height  int // 0 for a value, 1 for a list of values, and so on

	name           string // of its variable, or its key
	nameLine       int
	line, lastLine int
	from, to       int // offsets in the source

	keyed   bool // the name is a key
	drawn   bool // it is a string
	chunk   bool // it is a part of a list, with no brackets of its own
	called  bool // its brackets are a call's
	program bool // it holds statements, and so is no table
	open    bool // the text ends inside it

	// While it is scanned:
	awaitsKey bool // at most one word has come since the last comma
	settled   int  // how many members came before the last comma
}

func (n *node) last() *node {
	if len(n.members) == 0 {
		return nil
	}
	return n.members[len(n.members)-1]
}

// dropType takes away the words that have come since the last comma, such as int or (char []), as a list opens after them.
func (n *node) dropType() {
	isNoWord := func(value *node) bool { return value.kind != word || !value.isLabel() }
	isType := func(m *node) bool {
		return m.height <= 1 && !slices.ContainsFunc(m.values(nil), isNoWord) && (m.kind == word || m.cells <= 2)
	}
	for len(n.members) > n.settled && isType(n.last()) {
		n.members = n.members[:len(n.members)-1]
	}
}

func (n *node) isNumber() bool { return n.kind == decimal || n.kind == bitPattern }

func (n *node) isBitPattern() bool { return n.kind == bitPattern }

// isNumeric reports whether most of a node's values are numbers, as those of a call or a condition are not.
func (n *node) isNumeric() bool {
	others := slices.DeleteFunc(n.values(nil), (*node).isNumber)
	return 2*len(others) < n.cells
}

// isLabel reports whether a value could not be a number, even with a slip in it.
func (n *node) isLabel() bool {
	return n.kind == quotation || n.kind == word && !strings.ContainsAny(n.symbol[:1], "-0123456789")
}

func (n *node) measure() {
	n.cells = 0
	n.height = 1
	for _, member := range n.members {
		n.cells += max(member.cells, 1)
		n.height = max(n.height, member.height+1)
	}
}

func listOf(members []*node) *node {
	first, last := members[0], members[len(members)-1]
	n := &node{
		kind:     list,
		members:  members,
		line:     first.line,
		lastLine: last.lastLine,
		from:     first.from,
		to:       last.to,
		open:     last.open,
	}
	n.measure()
	return n
}

// values appends those in a node, at any depth.
func (n *node) values(all []*node) []*node {
	if n.kind != list {
		return append(all, n)
	}
	for _, member := range n.members {
		all = member.values(all)
	}
	return all
}

// holdsRows reports whether all that a list holds is lists of values.
func (n *node) holdsRows() bool {
	return n.height == 2 && !slices.ContainsFunc(n.members, func(row *node) bool { return row.kind != list })
}

// valueOf reads a number in decimal, hex or binary, with or without a suffix such as u or .0f.
func valueOf(symbol string) (kind, int) {
	const longest = 40
	if len(symbol) > longest {
		return word, 0
	}
	lower := strings.TrimSuffix(strings.ToLower(symbol), "u")
	digits := ""
	base := 0
	if hex, found := strings.CutPrefix(lower, "0x"); found {
		digits, base = hex, 16
	} else if binary, found := strings.CutPrefix(lower, "0b"); found {
		digits, base = binary, 2
	}
	if digits == "" {
		whole, _ := strings.CutSuffix(strings.TrimSuffix(lower, "f"), ".0")
		if value, err := strconv.Atoi(whole); err == nil && max(value, -value) < 1<<31 {
			return decimal, value
		}
		return word, 0
	}
	value := 0
	for _, c := range strings.ReplaceAll(digits, "_", "") {
		digit := strings.IndexRune("0123456789abcdef"[:base], c)
		value = value*base + digit
		if digit < 0 || value >= 1<<32 {
			return word, 0
		}
	}
	return bitPattern, value
}

// draw makes a string into the row or the rows that it shows, if it has as few symbols as a picture.
func (n *node) draw() {
	const longest, mostSymbols = 2000, 3
	if len(n.symbol) > longest || utf8.RuneCountInString(n.symbol) < 2 {
		return
	}
	endsRow := func(c rune) bool { return c == '\n' || c == '|' || c == '/' }
	lines := strings.FieldsFunc(strings.ReplaceAll(n.symbol, `\n`, "\n"), endsRow)
	if spaced := strings.Join(lines, " "); strings.ContainsAny(spaced, "._0") { // then spaces are no tiles
		lines = strings.Fields(spaced)
	}
	var rows []*node
	var symbols []string
	for _, line := range lines {
		var row []*node
		for _, c := range line {
			row = append(row, &node{kind: quotation, symbol: string(c), line: n.line, lastLine: n.line})
			if !slices.Contains(symbols, string(c)) {
				symbols = append(symbols, string(c))
			}
		}
		rows = append(rows, listOf(row))
	}
	// Without a blank, two different letters are more likely a word.
	isWord := len(symbols) > 1 && !slices.ContainsFunc(symbols, isBlank) && len(n.symbol) < boxSide
	if len(rows) == 0 || len(symbols) > mostSymbols || isWord {
		return
	}
	if len(rows) == 1 {
		rows = rows[0].members
	}
	n.kind = list
	n.drawn = true
	n.members = rows
	n.measure()
}

// literals appends the largest nodes that hold no statement, and so may be tables or bricks.
func (n *node) literals(all []*node) []*node {
	for _, member := range n.members {
		switch {
		case member.program:
			all = member.literals(all)
		case member.kind == list || member.kind == bitPattern:
			all = append(all, member)
		}
	}
	return all
}

// joinRows makes one picture of the rows that statements add to one variable, as in brick[0].append("..X.").
func joinRows(literals []*node, source string) (joined []*node) {
	lead := func(n *node) string {
		if n.called && len(n.members) == 1 && n.members[0].drawn || n.drawn {
			before := source[max(n.from-longestLead, 0):n.from]
			return strings.TrimSpace(before[strings.LastIndexAny(before, "\n;")+1:])
		}
		return ""
	}
	for len(literals) > 0 {
		first := literals[0]
		count := 1
		mayBeRow := first.cells <= widestPicture && lead(first) != ""
		for mayBeRow && count < len(literals) && lead(first) == lead(literals[count]) {
			count++
		}
		if count > 1 {
			var rows []*node
			for _, literal := range literals[:count] {
				rows = append(rows, listOf(literal.values(nil)))
			}
			first = listOf(rows)
		}
		joined = append(joined, first)
		literals = literals[count:]
	}
	return joined
}

const longestLead = 80

// chunks makes a list of each so many nodes.
func chunks(nodes []*node, size int) (lists []*node) {
	for chunk := range slices.Chunk(nodes, size) {
		part := listOf(chunk)
		part.chunk = true
		lists = append(lists, part)
	}
	return lists
}
