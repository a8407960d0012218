package cut

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// Function is one that a listing defines.
type Function struct {
	Name  string
	Lines Span
}

// Functions finds those of Python by their indentation, and those of the C family and Go by their braces.
func Functions(listing lab.Listing) (functions []Function) {
	lines := strings.Split(listing.Text, "\n")
	bare := withoutRemarks(lines)
	for i, line := range bare {
		name, isPython := definedIn(line)
		if name == "" {
			continue
		}
		last := endOfBraces(bare, i)
		if isPython {
			last = endOfIndent(lines, bare, i)
		}
		if last >= i {
			functions = append(functions, Function{name, Span{i + 1, last + 1}})
		}
	}
	return functions
}

// withoutRemarks takes strings and comments out of lines, as a brace in one opens nothing.
func withoutRemarks(lines []string) []string {
	bare := make([]string, len(lines))
	closer := "" // of the string or comment that is open
	for n, line := range lines {
		var kept []byte
		for line != "" {
			skip := 1
			switch {
			case closer != "" && strings.HasPrefix(line, closer):
				skip = len(closer)
				closer = ""
			case closer != "" && line[0] == '\\':
				skip = 2
			case closer != "":
			case strings.HasPrefix(line, "//") || line[0] == '#':
				skip = len(line)
			case strings.HasPrefix(line, "/*"):
				closer, skip = "*/", 2
			case strings.HasPrefix(line, `"""`) || strings.HasPrefix(line, "'''"):
				closer, skip = line[:3], 3
			case line[0] == '"' || line[0] == '\'':
				closer = line[:1]
			default:
				kept = append(kept, line[0])
			}
			line = line[min(skip, len(line)):]
		}
		if len(closer) == 1 {
			closer = ""
		}
		bare[n] = string(kept)
	}
	return bare
}

// definedIn is the name before a line's first bracket, if words that make it a definition stand before that.
func definedIn(line string) (name string, isPython bool) {
	line = strings.TrimSpace(line)
	if method, found := strings.CutPrefix(line, "func ("); found {
		_, method, _ = strings.Cut(method, ")")
		line = "func " + method
	}
	head, _, hasBracket := strings.Cut(line, "(")
	parts := strings.FieldsFunc(head, func(r rune) bool { return strings.ContainsRune(" \t*&:", r) })
	if !hasBracket || len(parts) < 2 || strings.ContainsAny(head, "={};") {
		return "", false
	}
	for _, part := range parts {
		if strings.Contains(" if elif else for foreach while switch case catch return new in with go defer ", " "+part+" ") {
			return "", false
		}
	}
	return parts[len(parts)-1], parts[len(parts)-2] == "def"
}

// endOfBraces is the line that closes the body that follows, or −1 if none follows.
func endOfBraces(bare []string, first int) int {
	const longestHead = 6
	depth := 0
	for i := first; i < len(bare) && (depth > 0 || i < first+longestHead); i++ {
		if depth == 0 && strings.Contains(bare[i], ";") && !strings.Contains(bare[i], "{") {
			return -1
		}
		depth += strings.Count(bare[i], "{") - strings.Count(bare[i], "}")
		if depth <= 0 && strings.Contains(bare[i], "}") {
			return i
		}
	}
	return -1
}

// endOfIndent is the last line that lies deeper than the first.
func endOfIndent(lines, bare []string, first int) int {
	last := first
	for i := first + 1; i < len(lines); i++ {
		code := strings.TrimSpace(bare[i])
		isDeeper := indentOf(lines[i]) > indentOf(lines[first])
		if !isDeeper && code != "" && code[0] != ')' {
			break
		}
		if isDeeper && strings.TrimSpace(lines[i]) != "" {
			last = i
		}
	}
	return last
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }
