package rules

import (
	"encoding/csv"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestTheStockCatalogueUsesEveryModel(t *testing.T) {
	catalogue, problem := ReadCatalogue(StockCatalogue)
	if problem != nil {
		t.Fatal(problem.Message().English())
	}
	used := map[*Model]bool{}
	for _, piece := range catalogue.Catalogue {
		used[piece.Model] = true
	}
	if len(used) != len(Models) || len(catalogue.Catalogue) < 16 {
		t.Errorf("%d pieces use %d of %d models", len(catalogue.Catalogue), len(used), len(Models))
	}
}

// The standard library writes the sheets.
func TestACatalogueReadsAsSpreadsheetsSaveIt(t *testing.T) {
	rows, err := csv.NewReader(strings.NewReader(StockCatalogue)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, separator := range ",;\t|" {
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
		if problem != nil || !reflect.DeepEqual(got.Catalogue, stock.Catalogue) {
			t.Errorf("with %q: %+v", separator, problem)
		}
	}
}

func TestACatalogueNeedsOnlyNamesAndTypes(t *testing.T) {
	got, problem := ReadCatalogue("이름;종류;hp;scrap;회전\n큰 문;문;5,0;1.2E+01;180.0\n")
	want := &Piece{Name: "큰-문", Label: "큰 문", Type: DoorType, Layer: WallLayer, Group: WallLayer, Model: stock.Find("door").Model, Turn: 2, HP: 5, MaxHP: 5, Cost: Stock{4, 12}}
	if problem != nil || !reflect.DeepEqual(got.Catalogue[0], want) {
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

func TestHeadingsMayBeTheFieldsOfAClass(t *testing.T) {
	for _, c := range []struct{ sheet, clean, said string }{
		{
			"_partType,_partName,_connectorGroup,_partHp\nFloor,Plank,FloorConnectorGroup,4\nWall,Panel,BasicWallConnectorGroup,6\n",
			"name,type,group,hp\nPlank,floor,floor,4\nPanel,wall,wall,6\n", `"_partHp" → hp`,
		},
		{
			"_blockTypeNum,_blockDetailNum,_blockConnectorGroup,_blockRotation,_blockMaxHp,_blockSprite,_blockName,_blockToopTip\n" +
				"1,0,CellingConnectorGroup,0_90_0,3,a.png,천장,\"위, 아래\"\n3,0,RotatedWallConnnectorGroup,\"(0, 180, 0)\",5,b.png,문,\n5,0,None,0_0_0,0,c.png,수리,\n",
			"name,type,group,rotation,maxhp,tooltip\n천장,ceiling,ceiling,0_90_0,3,\"위, 아래\"\n문,door,wall,\"(0, 180, 0)\",5,\n", `skipped: "_blockDetailNum", "_blockSprite"`,
		},
		{"m_SpriteName;m_Name;m_Type\na.png;Deck;BuildType.Floor", "name,type\nDeck,floor\n", `skipped: "m_SpriteName"`},
		{"_blockName\t_buildType\nDeck\tFloor", "name,type\nDeck,floor\n", `"_buildType" → type`},
		{"owner,name,,type,,hp,HP\nKim,a,x,floor,,2,9", "name,type,hp\na,floor,2\n", `skipped: "owner", column 3, "HP"`},
	} {
		got, problem := ReadCatalogue(c.sheet)
		if problem != nil {
			t.Errorf("%s: %s", c.sheet, problem.Message().English())
			continue
		}
		again, _ := ReadCatalogue(got.Clean)
		if got.Clean != c.clean || !reflect.DeepEqual(again, Sheet{Catalogue: got.Catalogue}) {
			t.Errorf("the clean sheet is %q, and reads as %+v", got.Clean, again)
		}
		if !slices.ContainsFunc(got.Remarks, func(r phrase) bool { return strings.Contains(r.English(), c.said) }) {
			t.Errorf("want %s in %q", c.said, got.Remarks)
		}
	}
	if _, problem := ReadCatalogue("_blockName,_spriteName,_buildType\na,b,Floor"); problem == nil {
		t.Error("one of two fields was taken for the name")
	}
}
