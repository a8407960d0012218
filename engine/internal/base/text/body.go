package text

import "strings"

// Body is where a document lies in the text that it was saved or pasted with.
type Body struct {
	Before, After int   // the bytes above and below it
	Skipped       []int // the lines there that hold any text, other than fences
}

// Of is the document alone.
func (b Body) Of(input string) string { return input[b.Before : len(input)-b.After] }

// InPlace is the document with spaces for all that stands above it, so that it keeps its lines and offsets.
func (b Body) InPlace(input string) string {
	return Blanked(input[:b.Before]) + b.Of(input)
}

// Blanked is s with a space for each byte but the line endings.
func Blanked(s string) string {
	out := []byte(s)
	for i, c := range out {
		if c != '\n' && c != '\r' {
			out[i] = ' '
		}
	}
	return string(out)
}

// Block is a Markdown code block.
type Block struct {
	Line       int // of the opening fence
	Start, End int // the offsets of its text, without the line ending before the closing fence
}

// Blocks lists the code blocks, and the other lines that hold any text. A block that is never closed runs
// to the end. A line of tildes may be water in a picture, so it is a fence only if isData says no.
func Blocks(input string, isData func(line string) bool) (blocks []Block, outside []Line) {
	if !hasFenceMarks(input) {
		return nil, nil
	}
	const mostOutside = 1000
	inside := false
	start := 0
	lines := Scan(input)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		fence := IsFence(line.Text) && (strings.Contains(line.Text, "```") || !isData(line.Text))
		switch {
		case fence && inside:
			last := &blocks[len(blocks)-1]
			last.End = max(last.Start, len(withoutEnding(input[:start])))
		case fence:
			blocks = append(blocks, Block{Line: line.Number, Start: line.End, End: len(input)})
		case !inside && !line.Blank() && len(outside) < mostOutside:
			outside = append(outside, line)
		}
		inside = inside != fence
		start = line.End
	}
	return blocks, outside
}

// hasFenceMarks searches only where it must, as in a page a search takes each byte in turn. Both marks
// have the bits 0x60, which digits, capitals and the usual symbols of a picture lack.
func hasFenceMarks(input string) bool {
	for at := 0; at < len(input); at += Stretch {
		at += lengthWithoutBits(input[at:])
		s := input[at:min(at+Stretch+len("``"), len(input))]
		if strings.Contains(s, "```") || strings.Contains(s, "~~~") {
			return true
		}
	}
	return false
}

// lengthWithoutBits is how many whole stretches s starts with, in bytes, in which no byte has both of the bits 0x60.
func lengthWithoutBits(s string) (n int) {
	both := func(eight uint64) uint64 { return eight & (eight >> 1) }
	for ; n+Stretch <= len(s); n += Stretch {
		words := StretchAt(s, n)
		if (both(words[0])|both(words[1])|both(words[2])|both(words[3]))&(0x20*EachByte) != 0 {
			break
		}
	}
	return n
}

func withoutEnding(s string) string {
	return strings.TrimSuffix(strings.TrimSuffix(s, "\n"), "\r")
}

// WithoutTitle moves the start of a body past a title of up to five lines, each of which may be underlined.
// A line that isData accepts is no title, and neither is the last line of a text.
func (b Body) WithoutTitle(input string, isData func(line string) bool) Body {
	const mostLines = 5
	untitled := b
	titles := 0
	lastTitle := -1
	lines := Scan(input[:len(input)-b.After])
	for line, more := lines.Next(); more; line, more = lines.Next() {
		switch {
		case line.End <= b.Before || line.Blank():
			continue
		case line.Number == lastTitle+1 && IsUnderline(line.Text) && !isData(line.Text):
		case titles < mostLines && IsTitle(line.Text) && !isData(line.Text):
			titles++
			lastTitle = line.Number
		default:
			return untitled
		}
		untitled.Before = line.End
		untitled.Skipped = append(untitled.Skipped, line.Number)
	}
	return b
}

// IsUnderline reports whether a line is what Markdown puts under a heading.
func IsUnderline(line string) bool { return strings.Trim(line, " \t=-") == "" }

// IsCode reports whether a line has the punctuation of a declaration or a comment.
func IsCode(line string) bool {
	line = strings.TrimSpace(line)
	return !IsUnderline(line) && strings.ContainsAny(line, "{}[]=;") || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "/*")
}

// IsTitle reports whether a line has a real word, and few numbers.
func IsTitle(line string) bool {
	const longest, mostNumbers = 400, 2
	if len(line) > longest {
		return false
	}
	numbers := 0
	hasWord := false
	for field := range strings.FieldsSeq(strings.Map(spaceForSeparator, line)) {
		field = strings.Trim(field, "#*:.,()[]<>\"'")
		if _, ok := Thousandths(field); ok {
			numbers++
		}
		hasWord = hasWord || isWord(field)
	}
	return hasWord && numbers <= mostNumbers
}

func spaceForSeparator(r rune) rune {
	if r == ',' || r == ';' {
		return ' '
	}
	return r
}

func isWord(field string) bool {
	const shortest = 3
	for _, r := range field {
		if r >= '가' && r <= '힣' {
			return true
		}
	}
	// This goes before ToLower, which makes ASCII of a few other letters, such as the Kelvin sign.
	if len(field) < shortest || strings.Trim(field, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ") != "" {
		return false
	}
	lower := strings.ToLower(field)
	isTetrisRow := strings.Trim(lower, "ioszjltx") == ""
	isTetrisMoves := strings.Trim(field, "LRDACFHXTB") == ""
	return strings.ContainsAny(lower, "aeiouy") && !isTetrisRow && !isTetrisMoves
}
