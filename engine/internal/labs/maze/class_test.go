package maze

import (
	"reflect"
	"strings"
	"testing"
)

func TestAClassIsReadAsTeachersWriteIt(t *testing.T) {
	for list, want := range map[string]string{
		"Kim, Lee,,1-3,2024-17,":      "Kim|Lee|1|2|3|2024-17",
		"```\nName\nKim\nLee\n```":    "Kim|Lee",
		"Kim\tLee":                    "Kim|Lee",
		"김민수\r\n\r\n이서연\r\n":          "김민수|이서연",
		"Kim,\nLee,\nPark":            "Kim|Lee|Park",
		"No, Minsu\n\"Lee, Seoyeon\"": "No Minsu|Lee Seoyeon",
		"3-12\n3-13":                  "3 12|3 13",
		"1\t김민수\n2\t이서연":              "1 김민수|2 이서연",
		"Name\nKim\nLee":              "Kim|Lee",
		"2반 명단\n번호\t이름\t전화\n1\t김민수\t010\n2\t이서연\t011": "1 김민수|2 이서연",
		"Name\tMail\n0\tKim\tk@x\n1\tLee\tl@x":        "Kim|Lee",
		"No.,Full name,Mail\n1,\"Kim, M\",k@x":        "1 Kim M",
	} {
		c, refusal := readClass(list)
		if got := strings.Join(c.names, "|"); got != want || refusal != "" {
			t.Errorf("%q is read as %q %s", list, got, refusal.English())
		}
		for _, name := range c.names {
			if alone := students(name); len(alone) != 1 || alone[0] != name {
				t.Errorf("%q alone is %q", name, alone)
			}
		}
	}
}

func TestWhatAClassListLeavesOutIsSaid(t *testing.T) {
	f := start(t, "student=Name,Mail/Kim,k@x/Lee,l@x")
	var said string
	for _, remark := range f.Remarks() {
		said += remark.Text.English() + "\n"
	}
	for _, want := range []string{"Line 1 ", `skipped: "Mail"`, `2 students, from "Kim" to "Lee"`} {
		if !strings.Contains(said, want) {
			t.Errorf("%s lacks %s", said, want)
		}
	}
}

func TestABadClassIsRefused(t *testing.T) {
	for list, want := range map[string]string{
		"1-201":                               "at most 200",
		strings.Repeat("a\n", 201):            "at most 200",
		"Name\n" + strings.Repeat("a\n", 201): "at most 200",
		"Kim," + strings.Repeat("a", 61):      "60 characters",
		"Kim, Lee, Park\nChoi, Han":           "line 2",
	} {
		if _, refusal := readClass(list); !strings.Contains(refusal.English(), want) {
			t.Errorf("%.20q: %q", list, refusal.English())
		}
	}
}

func TestEachSheetHasTheMazeThatItsStudentSits(t *testing.T) {
	file, problem := start(t, "size=15&goal=7,8&student=1\t김민수/3-12/2").Export(sheetFormat)
	if problem != nil {
		t.Fatal(problem)
	}
	pages := strings.Split(string(file.Bytes), "<section>")[1:]
	for i, typed := range []string{"1 김민수", "3-12", "2"} {
		f := start(t, "size=15&goal=7,8&exam=true")
		f.use("student", typed)
		grid, _ := Grid(f.Scene())
		if len(pages) != 3 || !strings.Contains(pages[i], string(appendSheetMaze(nil, grid))) {
			t.Errorf("%s has another maze on %d pages", typed, len(pages))
		}
	}
}

func TestASheetThatCannotBeMadeIsAProblem(t *testing.T) {
	for link, option := range map[string]string{"size=103&student=1-30": "size", "walk=D": "walk", "input=S" + strings.Repeat(".", 101) + "G": "input"} {
		if file, problem := start(t, link).Export(sheetFormat); problem == nil || problem.Option != option || file.Bytes != nil {
			t.Errorf("%s: %v", link, problem)
		}
	}
}

// The mazes are those that the first release made.
func TestNamesOfVersion1KeepTheirMazes(t *testing.T) {
	for student, want := range map[string]string{
		strings.Repeat("a", 61):          "#######/#.....#/#####.#/#...#.#/###.#.#/#.....#/#######",
		strings.Repeat("김", 70) + ",Lee": "#######/#.....#/#####.#/#.#.#.#/#.#.#.#/#.....#/#######",
		"Kim/Lee":                        "#######/#.#...#/#.###.#/#.#.#.#/#.#.#.#/#.....#/#######",
		"1\tKim":                         "#######/#.#...#/#.###.#/#.....#/#####.#/#.....#/#######",
		",Kim":                           "#######/#.#.#.#/#.#.#.#/#.#...#/#.###.#/#.....#/#######",
		"3-5":                            "#######/#.#...#/#.###.#/#.....#/#####.#/#.....#/#######",
	} {
		if got := strings.Join(start(t, "v=1&size=7&student="+student).result().Maze, "/"); got != want {
			t.Errorf("%.20q has %s", student, got)
		}
	}
}

func TestAnExamOfVersion1OpensForTheOneThatItWasFor(t *testing.T) {
	link := start(t, "v=1&exam=true&student=Kim,Lee&answers=DD&mode=watch&step=5&notes=0: Down.")
	if got := asLink(link.Scene().Settings()); got != "exam=true" {
		t.Error("a teacher's link opens as", got)
	}
	begun := start(t, "v=1&exam=true&student=Kim&answers=D&step=end")
	begun.has("answers", "D")
	if begun.look().Sentence == answerFirst {
		t.Error("a student's own link opens ahead of their answers")
	}
	saved := start(t, "v=1&exam=true&student=Kim,Lee&mode=watch&step=5&line=2&focus=1&tool=wall")
	if !reflect.DeepEqual(students(saved.Scene().Text("student")), []string{"Kim", "Lee"}) || saved.Scene().Locked() {
		t.Error("saved work opens as", saved.Scene().Settings())
	}
}
