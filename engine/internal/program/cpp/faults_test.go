package cpp

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
)

// In a table, each program follows a line "== NAME". All that is said of a line follows it, as "^ KIND: SENTENCE",
// and what the program prints comes last, as "> OUTPUT".
const (
	caseMark   = "== "
	remarkMark = "^ "
	outputMark = "> "
)

type faultCase struct {
	sample
	want string // the source, with its remarks and its output
}

func faultCasesIn(t *testing.T, path string) (cases []faultCase) {
	t.Helper()
	table, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(table)) {
		if name, isMark := strings.CutPrefix(strings.TrimSpace(line), caseMark); isMark {
			cases = append(cases, faultCase{sample: sample{name: name, isC: strings.HasSuffix(name, ", in C")}})
			continue
		}
		last := &cases[len(cases)-1]
		last.want += line
		if !strings.HasPrefix(line, remarkMark) && !strings.HasPrefix(line, outputMark) {
			last.source += line
		}
	}
	return cases
}

type remark struct {
	line     int
	kind     string
	sentence words.Phrase
}

func (s sample) remarks() (remarks []remark, output string) {
	const longestOutput = 100
	program, problem := s.compile()
	if problem != nil {
		return []remark{{problem.Line, "error", problem.Cause}}, ""
	}
	for _, w := range program.Source.Warnings {
		remarks = append(remarks, remark{w.Line, "warning", w.Cause})
	}
	m := vm.New(program.Program.Program, s.input, 1)
	m.Run(endless, endless)
	for _, w := range m.Warnings {
		remarks = append(remarks, remark{m.Line(w.Span), "warning", w.Sentence})
	}
	if kind := map[vm.Status]string{vm.Failed: "failed", vm.Limited: "limited"}[m.Status]; kind != "" {
		remarks = append(remarks, remark{m.Line(m.Ending.Span), kind, m.Ending.Sentence})
	}
	if len(m.Output) > longestOutput {
		return remarks, fmt.Sprint(len(m.Output), " bytes")
	}
	return remarks, string(m.Output)
}

func annotated(source string, remarks []remark, output string, language words.Lang) string {
	var text strings.Builder
	for i, line := range slices.Collect(strings.Lines(source)) {
		text.WriteString(line)
		for _, r := range remarks {
			if r.line == i+1 {
				text.WriteString(remarkMark + r.kind + ": " + r.sentence.In(language) + "\n")
			}
		}
	}
	if output != "" {
		text.WriteString(outputMark + output + "\n")
	}
	return text.String()
}

func checkFaults(t *testing.T, path string) {
	t.Helper()
	for _, c := range faultCasesIn(t, path) {
		t.Run(c.name, func(t *testing.T) {
			remarks, output := c.remarks()
			if got := annotated(c.source, remarks, output, words.English); got != c.want {
				t.Errorf("got\n%s\nwant\n%s", got, c.want)
			}
			for _, r := range remarks {
				if r.sentence.In(words.Korean) == r.sentence.English() {
					t.Errorf("%q has no Korean", r.sentence)
				}
			}
		})
	}
}

func TestBeginnersErrorsAreExplainedAtTheirLines(t *testing.T) { checkFaults(t, "testdata/errors.txt") }

func TestWhatIsNotSupportedIsNamed(t *testing.T) { checkFaults(t, "testdata/unsupported.txt") }

func TestMistakesOfARunAreExplainedAtTheirLines(t *testing.T) {
	checkFaults(t, "testdata/mistakes.txt")
}
