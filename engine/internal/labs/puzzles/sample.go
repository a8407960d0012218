package puzzles

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// heading starts a part of a sample, as judges and blogs write them: "예제 입력 1 복사", "### Output", "Input: 3".
type heading struct {
	line       int
	start, end int  // the offsets of its line, and of the part under or beside it
	isInput    bool // and else the output's
	ofSample   bool // it says so. On a judge's page, a bare "Input" heads the prose about the format
}

var (
	inputWords  = []string{"input", "stdin", "입력", "입력값"}
	outputWords = []string{
		"output", "stdout", "answer", "result", "return", "expected",
		"출력", "출력값", "기댓값", "정답", "답", "결과",
	}
	sampleWords = []string{"sample", "example", "예제", "예시", "예"}
	otherWords  = []string{"copy", "복사", "standard"}
)

// readLabel reports whether a label is a heading's, and whose.
func readLabel(label string) (h heading, ok bool) {
	const longest = 60
	if len(label) > longest {
		return h, false
	}
	label = strings.ReplaceAll(strings.ToLower(label), "예제", "예제 ")
	partsWords := func(r rune) bool { return strings.ContainsRune(" \t#*_/[]<>().0123456789", r) }
	for _, word := range strings.FieldsFunc(label, partsWords) {
		switch {
		case slices.Contains(inputWords, word):
			h.isInput, ok = true, true
		case slices.Contains(outputWords, word):
			ok = true
		case slices.Contains(sampleWords, word):
			h.ofSample = true
		case !slices.Contains(otherWords, word):
			return h, false
		}
	}
	// In "input 5", the number may be the input.
	bare := strings.TrimRight(label, " \t0123456789")
	isNumbered := h.ofSample || !strings.ContainsAny(label, "0123456789") || strings.Contains(label, "#")
	endsInOneDigit := len(label)-len(bare) == len(" 1")
	return h, ok && !isDigit(strings.TrimSpace(label)[0]) && (isNumbered || endsInOneDigit)
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// separators part a label from what follows on its line. Programmers prints the last.
const separators = ":：〉"

func headings(value string) (found []heading) {
	const most = 100
	start := 0
	lines := text.Scan(value)
	for line, more := lines.Next(); more && len(found) < most; line, more = lines.Next() {
		whole := value[start:line.End]
		from := start
		start = line.End
		if line.Text == "" || isDigit(line.Text[0]) {
			continue
		}
		label := line.Text
		rest := ""
		if at := strings.IndexAny(label, separators); at >= 0 {
			label = label[:at]
			rest = strings.TrimLeft(whole[strings.IndexAny(whole, separators):], separators+"*")
		}
		h, ok := readLabel(label)
		if !ok {
			continue
		}
		h.line = line.Number
		h.start = from
		h.end = line.End
		if strings.TrimSpace(rest) != "" {
			h.end -= len(rest)
		}
		found = append(found, h)
	}
	return found
}

// inputPart finds the heading of the input and that of the output after it. Each has line 0 if there is none.
func inputPart(value string) (input, output heading, problem *words.Problem) {
	all := headings(value)
	onJudgesPage := slices.ContainsFunc(all, func(h heading) bool { return h.isInput && h.ofSample })
	for _, h := range all {
		switch {
		case onJudgesPage && !h.ofSample && input.line == 0:
		case h.isInput && input.line > 0:
			return input, output, words.BadLine(h.line, secondSample.With(input.line))
		case h.isInput:
			input = h
			output = heading{}
		case output.line == 0:
			output = h
		}
	}
	return input, output, nil
}

// unwrap finds the input in a sample that was copied with its headings and its output.
func (s *subject) unwrap(value string) (text.Body, *words.Problem) {
	if isBare(value) {
		return text.Body{}, nil
	}
	input, output, problem := inputPart(value)
	if problem != nil {
		return text.Body{}, problem
	}
	end := len(value)
	if output.line > 0 {
		end = output.start
	}
	part, skipped, problem := s.withoutTop(value[:end], input)
	if problem != nil {
		return text.Body{}, problem
	}
	body, problem := lab.InProse(s.isData)(part)
	body.Before = max(body.Before, min(input.end, end-body.After))
	body.After += len(value) - end
	body.Skipped = append(skipped, body.Skipped...)
	lines := text.Scan(value[end:])
	for line, more := lines.Next(); more; line, more = lines.Next() {
		if !line.Blank() && !text.IsFence(line.Text) {
			body.Skipped = append(body.Skipped, output.line+line.Number-1)
		}
	}
	return body, problem
}

// isBare spares a large input the search for words, if it has none.
func isBare(value string) bool {
	for i := range len(value) {
		if value[i] >= 'A' {
			return false
		}
	}
	return true
}

// withoutTop blanks the input's heading and all above it, but for a fence that is open there.
func (s *subject) withoutTop(value string, input heading) (rest string, skipped []int, problem *words.Problem) {
	if input.line == 0 {
		return value, nil, nil
	}
	top := []byte(text.Blanked(value[:input.end]))
	openFence := -1
	start := 0
	lines := text.Scan(value)
	for line, more := lines.Next(); more && line.End <= input.end; line, more = lines.Next() {
		switch {
		case line.Blank():
		case text.IsFence(line.Text) && openFence < 0:
			openFence = start
		case text.IsFence(line.Text):
			openFence = -1
		case s.isData(line.Text) && isBare(line.Text) && !input.ofSample:
			cause := aboveHeading.With(words.Quote(strings.TrimSpace(line.Text)), input.line)
			return "", nil, words.BadLine(line.Number, cause)
		default:
			skipped = append(skipped, line.Number)
		}
		start = line.End
	}
	if openFence >= 0 {
		copy(top[openFence:], "```")
	}
	return string(top) + value[input.end:], skipped, nil
}

// isProse reports whether a line is a Markdown heading, or a sentence that does not end as code does.
func isProse(line string) bool {
	const fewestWords = 4
	count := 0
	for field := range strings.FieldsSeq(line) {
		if field[0] >= 'A' && field[0] != '[' && field[0] != '{' {
			count++
		}
	}
	isHeading := strings.HasPrefix(line, "#") && count > 0
	isSentence := count >= fewestWords && !strings.ContainsAny(line[len(line)-1:], `;}]"`)
	return isHeading || isSentence
}

// hasNumbers is isData for numbers. A title may have one here and there, as in "[BOJ 2294] 동전 2".
func hasNumbers(line string) bool {
	line = strings.TrimSpace(line)
	prose := isProse(line)
	follows := false
	first := true
	partsFields := func(r rune) bool { return strings.ContainsRune(" \t,;()[]{}\"'", r) }
	for field := range strings.FieldsFuncSeq(line, partsFields) {
		digits := strings.TrimLeft(field, "+-")
		isNumber := digits != "" && strings.Trim(digits, "0123456789") == ""
		isAssigned := strings.Contains(field, "=") && strings.ContainsAny(line, "0123456789")
		isSigned := digits != field
		isInList := isNumber && (follows || isSigned)
		if isNumber && first || !prose && (isAssigned || isInList) {
			return true
		}
		follows = isNumber || strings.HasSuffix(field, ":")
		first = false
	}
	return false
}

// hasBrackets is isData for brackets. A title may have words in a pair of them.
func hasBrackets(line string) bool {
	line = strings.TrimSpace(line)
	if isProse(line) && line[0] != '(' && line[0] != ')' {
		return false
	}
	packed := strings.ReplaceAll(line, " ", "")
	hasPair := slices.ContainsFunc([]string{"((", "()", ")(", "))"}, func(pair string) bool {
		return strings.Contains(packed, pair)
	})
	return hasPair || strings.Count(line, "(") != strings.Count(line, ")")
}
