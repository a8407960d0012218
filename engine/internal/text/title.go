package text

import "strings"

// WithoutTitle blanks one thing that stands above the data: all up to an opening Markdown fence, with the
// fences, or else a first line that reads as a title. Every other byte keeps its line and its offset.
func WithoutTitle(input string) (blanked string, found bool) {
	const mostLines = 40
	end, begun, fenced := 0, false, false
	lines := ScanWithFences(input)
	for line, more := lines.Next(); more && line.Number <= mostLines && !fenced; line, more = lines.Next() {
		if fenced = IsFence(line.Text) && strings.Contains(input[line.End:], "```"); fenced {
			end = line.End
		} else if !line.Blank() {
			if !begun && isTitle(line.Text) || end > 0 && end+len(line.Text)+2 >= line.End && isUnderline(line.Text) {
				end = line.End
			}
			begun = true
		}
	}
	if end == 0 || strings.TrimSpace(input[end:]) == "" {
		return input, false
	}
	out := []byte(input)
	blank(out[:end])
	if body := strings.TrimSpace(input[end:]); fenced && strings.HasSuffix(body, "```") {
		blank(out[strings.LastIndex(input, "```"):])
	}
	return string(out), true
}

func blank(text []byte) {
	for i, c := range text {
		if c != '\n' && c != '\r' {
			text[i] = ' '
		}
	}
}

func isUnderline(line string) bool { return strings.Trim(line, " =-") == "" }

// isTitle is wary, as a line of data with a slip in it must not vanish: it takes a real word, and few numbers.
func isTitle(line string) bool {
	const longest, mostNumbers = 400, 2
	if len(line) > longest {
		return false
	}
	numbers, hasWord := 0, false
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
	// Rows of Tetris pieces, and its moves, have only some letters.
	lower := Lower(field)
	return len(field) >= shortest && strings.Trim(lower, "abcdefghijklmnopqrstuvwxyz") == "" &&
		strings.ContainsAny(lower, "aeiouy") && strings.Trim(lower, "ioszjltx") != "" && strings.Trim(field, "LRDACFHXTB") != ""
}
