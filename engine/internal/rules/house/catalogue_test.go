package house

import (
	"encoding/csv"
	"reflect"
	"strings"
	"testing"
)

func TestTheStockCatalogueUsesEveryModel(t *testing.T) {
	catalogue, problem := ReadCatalogue(StockCatalogue)
	if problem != nil {
		t.Fatal(problem.Message().English())
	}
	used := map[*Model]bool{}
	for _, piece := range catalogue {
		used[piece.Model] = true
	}
	if len(used) != len(Models) || len(catalogue) < 16 {
		t.Errorf("%d pieces use %d of %d models", len(catalogue), len(used), len(Models))
	}
}

// The standard library writes the sheets.
func TestACatalogueReadsAsSpreadsheetsSaveIt(t *testing.T) {
	rows, err := csv.NewReader(strings.NewReader(StockCatalogue)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, separator := range ",;\t" {
		var sheet strings.Builder
		w := csv.NewWriter(&sheet)
		w.Comma, w.UseCRLF = separator, true
		all := [][]string{{"Pieces, by type; 건축", "", ""}, {"", "", ""}}
		for i, row := range rows {
			row = append([]string{""}, row...)
			for c := range row {
				if i == 0 || c >= 2 && c <= 4 {
					row[c] = " " + strings.ToUpper(row[c])
				}
			}
			row[13] = strings.Replace(row[13], ". ", ".\n", 1)
			all = append(all, append(row, ""), make([]string, 5))
		}
		if err := w.WriteAll(all); err != nil {
			t.Fatal(err)
		}
		got, problem := ReadCatalogue("\ufeffsep=" + string(separator) + "\r\n" + sheet.String())
		if problem != nil || !reflect.DeepEqual(got, stock) {
			t.Errorf("with %q: %+v", separator, problem)
		}
	}
}

func TestACatalogueNeedsOnlyNamesAndTypes(t *testing.T) {
	got, problem := ReadCatalogue("이름;종류;hp;scrap;회전\n큰 문;문;5,0;1.2E+01;180.0\n")
	want := &Piece{Name: "큰-문", Label: "큰 문", Type: DoorType, Layer: WallLayer, Group: WallLayer, Model: stock.Find("door").Model, Turn: 2, HP: 5, MaxHP: 5, Cost: Stock{4, 12}}
	if problem != nil || !reflect.DeepEqual(got[0], want) {
		t.Errorf("got %+v, %v", got, problem)
	}
}

func TestBadCatalogues(t *testing.T) {
	const head = "name,type,group,model,rotation,hp,max hp\na,floor\n"
	for sheet, want := range map[string]string{
		"a,floor":                      "no row has the headings name and type",
		"\nname,type\n,,":              "Line 2: there is no piece under the headings",
		head + "b,flor":                `Line 3: in the column type, "flor" is not allowed here; did you mean floor?`,
		head + "b,floor,wall":          `Line 3: in the column group, "wall" is not allowed here`,
		head + "b,wall,,roof":          `Line 3: in the column model, "roof" is not allowed here`,
		head + "b,floor,,,90_0_0":      `Line 3: in the column rotation, "90_0_0" is not a turn`,
		head + "b,floor,,,,4,3":        `Line 3: in the column hp, "4" is not a whole number from 1 to 3`,
		head + "A,wall":                `Line 3: the name "a" is taken`,
		head + "remove,wall":           `Line 3: the name "remove" is taken`,
		head + ",wall":                 `Line 3: in the column name, "" is no name`,
		head + "b,wall,,,,,,more":      `Line 3: this row has 8 cells and the headings 7`,
		head + "\"b,wall\nc,wall\nd,e": `Line 3: a quote in this row is never closed`,
	} {
		if _, problem := ReadCatalogue(sheet); problem == nil || !strings.HasPrefix(problem.Message().English(), "catalogue: "+want) {
			t.Errorf("got %+v, want %s", problem, want)
		}
	}
}
