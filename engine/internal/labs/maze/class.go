package maze

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

const mostStudents, longestName = 200, 60

// class is the option student, as it was read. Each name, given alone, is read as that one student.
type class struct {
	names   []string
	remarks []phrase
}

// readClass takes one line of names and ranges, or else a student a line. It stops once there are too many.
func readClass(list string) (c class, refusal phrase) {
	rows := text.Rows(list, mostStudents+3) // with a heading and a fence
	if len(rows) < 2 {
		c.names = namesInLine(list)
	} else if !c.readTable(list) {
		refusal = c.readLines(list, rows)
	}
	if len(c.names) > mostStudents {
		return c, tooManyStudents.With(mostStudents)
	}
	for _, name := range c.names {
		if utf8.RuneCountInString(name) > longestName {
			return c, nameTooLong.With(words.Quote(name), longestName)
		}
	}
	if n := len(c.names); n > 1 {
		c.remarks = append(c.remarks, classIs.With(n, words.Quote(c.names[0]), words.Quote(c.names[n-1])))
	}
	return c, refusal
}

func checkClass(list string) (words.Phrase, bool) {
	_, refusal := readClass(list)
	return refusal, refusal == ""
}

// numberRange reads 1-30. Anything else with a dash, such as 2024-1234, is a student's number.
func numberRange(s string) (first, last int, ok bool) {
	const highest = 999
	from, to, _ := strings.Cut(s, "-")
	first, _ = strconv.Atoi(from)
	last, _ = strconv.Atoi(to)
	return first, last, first >= 1 && first < last && last <= highest
}

func namesInLine(line string) (names []string) {
	for name := range strings.SplitSeq(strings.ReplaceAll(line, "\t", ","), ",") {
		name = strings.TrimSpace(name)
		first, last, isRange := numberRange(name)
		for n := first; isRange && n <= last; n++ {
			names = append(names, strconv.Itoa(n))
		}
		if !isRange && name != "" {
			names = append(names, name)
		}
		if len(names) > mostStudents {
			break
		}
	}
	return names
}

// oneStudent writes a text so that it cannot be taken for a list. Here 3-12 is class 3, number 12.
func oneStudent(s string) string {
	name := strings.Join(strings.Fields(strings.ReplaceAll(s, ",", " ")), " ")
	if _, _, isRange := numberRange(name); isRange {
		return strings.ReplaceAll(name, "-", " ")
	}
	return name
}

func (c *class) add(cells ...string) {
	if name := oneStudent(strings.Join(cells, " ")); name != "" && !text.IsFence(name) {
		c.names = append(c.names, name)
	}
}

// The headings of the columns that say who a student is.
// Only those of the first kind cannot be a name's part themselves.
var (
	nameHeadings = strings.Fields("name names student students studentname fullname firstname lastname surname " +
		"studentid 이름 성명 학생 학생명 학생이름 번호 학번")
	numberHeadings = strings.Fields("no number # id studentno studentnumber class 출석번호 학년 반")
)

func bareHeading(cell string) string {
	return strings.Trim(withoutSpaces(phrase(strings.ToLower(cell))), `."`)
}

func isNameHeading(cell string) bool { return slices.Contains(nameHeadings, bareHeading(cell)) }

func namesStudents(heading string) bool {
	return isNameHeading(heading) || slices.Contains(numberHeadings, bareHeading(heading))
}

// readTable takes a spreadsheet with a row of headings, and reports whether it is one.
func (c *class) readTable(list string) bool {
	var headings []string
	sheet := text.FindHeading(list, func(cells []string) bool {
		headings = cells
		return slices.ContainsFunc(cells, isNameHeading)
	})
	if sheet == nil {
		return false
	}
	var above []int
	for line := range sheet.Line {
		above = append(above, line+1)
	}
	c.remarks = append(c.remarks, lab.Skipped(list, above))
	if unused := slices.DeleteFunc(slices.Clone(headings), namesStudents); strings.Join(unused, "") != "" {
		c.remarks = append(c.remarks, columnsUnused.With(words.Quote(strings.Join(unused, ", "))))
	}
	for cells := sheet.Next(); cells != nil && len(c.names) <= mostStudents; cells = sheet.Next() {
		// An option loses its leading tabs, and so the first empty headings.
		if strings.Contains(list, "\t") && len(above) == 1 {
			cells = cells[max(len(cells)-len(headings), 0):]
		}
		var used []string
		for i, cell := range cells {
			if i < len(headings) && namesStudents(headings[i]) {
				used = append(used, cell)
			}
		}
		c.add(used...)
	}
	return true
}

// readLines takes all the cells of a line as one name. Lines with more and fewer commas may as well be one long list.
func (c *class) readLines(list string, rows []text.Line) (refusal phrase) {
	if text.IsFence(rows[0].Text) {
		rows = rows[1:]
	}
	if isNameHeading(rows[0].Text) {
		c.remarks = append(c.remarks, lab.Skipped(list, []int{rows[0].Number}))
		rows = rows[1:]
	}
	commas := func(row text.Line) int { return strings.Count(strings.TrimRight(row.Text, ", "), ",") }
	for _, row := range rows {
		if !text.IsFence(row.Text) && commas(row) != commas(rows[0]) && !strings.Contains(list, "\t") {
			return listOrLines.With(row.Number)
		}
		c.add(strings.ReplaceAll(row.Text, `"`, ""))
	}
	return ""
}

func students(list string) []string {
	c, _ := readClass(list)
	return c.names
}

// firstStudent is the one whose maze is on show, or "".
func firstStudent(list string) string { return append(students(list), "")[0] }

// studentSeed is added to the seed for the first of a list.
func studentSeed(list string) int { return nameSeed(firstStudent(list)) }

// nameSeed is FNV-1a, and 0 for no name. Spaces do not count, nor does the case of A to Z.
// That of other letters must go on counting, or those students' mazes would change.
func nameSeed(name string) int {
	const offset, prime = 2166136261, 16777619
	hash := uint32(offset)
	for _, c := range []byte(name) {
		if c >= 'A' && c <= 'Z' {
			c += 'a' - 'A'
		}
		if c != ' ' && c != '&' {
			hash = (hash ^ uint32(c)) * prime
		}
	}
	return int(hash ^ offset)
}

// openDoorsForEnds makes a given start or goal fit every student's maze. Between two rooms some of those have a
// door and others a wall, which opens. Every other tile is alike in all of them.
func (b *board) openDoorsForEnds() {
	if !b.scene.Given("student") && !b.scene.Bool("exam") {
		return
	}
	g := b.grid
	for _, name := range [2]string{"start", "goal"} {
		cell := parseCell(b.scene.Text(name))
		if len(cell) != 2 || g.Thin {
			continue
		}
		row, col := cell[0], cell[1]
		if row > 0 && row < g.Rows-1 && col > 0 && col < g.Cols-1 && (row+col)%2 == 1 {
			g.SetPrice(g.At(row, col), 1)
		}
	}
}
