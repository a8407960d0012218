package rules

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

type column uint8

const (
	nameColumn column = iota
	typeColumn
	groupColumn
	modelColumn
	rotationColumn
	hpColumn
	maxHPColumn
	plasticColumn
	scrapColumn
	materialColumn
	labelColumn
	koreanLabelColumn
	tooltipColumn
	koreanTooltipColumn
	columnCount
)

// spellings lists each column's headings, as heading gives them.
var spellings = [columnCount]string{
	nameColumn:          "name 이름",
	typeColumn:          "type 종류 타입",
	groupColumn:         "group connectorgroup 그룹",
	modelColumn:         "model picture 모델",
	rotationColumn:      "rotation 회전",
	hpColumn:            "hp 체력",
	maxHPColumn:         "maxhp 최대체력",
	plasticColumn:       "plastic 플라스틱",
	scrapColumn:         "scrap 고철",
	materialColumn:      "material 재질",
	labelColumn:         "label",
	koreanLabelColumn:   "labelko",
	tooltipColumn:       "tooltip 설명 툴팁",
	koreanTooltipColumn: "tooltipko",
}

// fieldSpellings are the others that the post's class has.
var fieldSpellings = [columnCount]string{
	typeColumn:    "typenum",
	groupColumn:   "connectorgrouptype",
	tooltipColumn: "tooptip",
}

const toolsType = "repair tools"

// postsTypes is the post's enum, whose numbers a column such as _blockTypeNum holds.
var postsTypes = []string{"floor", "ceiling", "wall", "door", "window", toolsType}

func (c column) name() string {
	name, _, _ := strings.Cut(spellings[c], " ")
	return name
}

func heading(cell string) string {
	return strings.Map(func(r rune) rune {
		if r == ' ' || r == '_' || r == '-' {
			return -1
		}
		return r
	}, strings.ToLower(cell))
}

// withoutEnum is a type or a group for the member of an enum, such as CellingConnectorGroup. Other text stays as it is.
func withoutEnum(cell string) string {
	member := heading(cell[strings.LastIndexByte(cell, '.')+1:])
	member, _, _ = strings.Cut(member, "conn")
	switch member {
	case "celling":
		return "ceiling"
	case "basicwall", "rotatedwall":
		return "wall"
	case "repair", "repairtools":
		return toolsType
	}
	if member == "none" || slices.Contains(typeNames, member) {
		return member
	}
	return cell
}

// columns is what a sheet's headings mean.
type columns struct {
	headings    []string
	places      [columnCount]int // from 1; 0 for a column that the sheet lacks
	areFields   bool
	typeNumbers bool
}

func (cs *columns) complete() bool { return cs.places[nameColumn] > 0 && cs.places[typeColumn] > 0 }

// take gives each column that has no place the first heading that is one of its spellings after a prefix.
func (cs *columns) take(prefix string, spellings [columnCount]string) {
	for i, cell := range cs.headings {
		rest, found := strings.CutPrefix(heading(cell), prefix)
		for c := range columnCount {
			if found && cs.places[c] == 0 && slices.Contains(strings.Fields(spellings[c]), rest) {
				cs.places[c] = i + 1
			}
		}
	}
}

// findPlain reports whether some cells are headings such as name and type.
func (cs *columns) findPlain(cells []string) bool {
	*cs = columns{headings: cells}
	cs.take("", spellings)
	return cs.complete()
}

// findFields reports whether some cells are the fields of a class, such as _blockName and _blockType.
// The name's field gives the prefix. Where two could be the name's, neither is.
func (cs *columns) findFields(cells []string) bool {
	const mostFields = 200
	var found, loose []columns
	for i, cell := range cells[:min(len(cells), mostFields)] {
		prefix, isName := strings.CutSuffix(heading(cell), "name")
		if !isName {
			continue
		}
		fields := columns{headings: cells, areFields: true}
		fields.places[nameColumn] = i + 1
		fields.take(prefix, spellings)
		fields.take(prefix, fieldSpellings)
		if fields.complete() {
			found = append(found, fields)
		}
		loose = append(loose, fields)
	}
	if found == nil {
		found = loose
	}
	if len(found) != 1 {
		return false
	}
	*cs = found[0]
	cs.take("", spellings)
	cs.take("", fieldSpellings)
	cs.takeOnlyType()
	cs.typeNumbers = cs.complete() && strings.HasSuffix(heading(cells[cs.places[typeColumn]-1]), "num")
	return cs.complete()
}

// takeOnlyType is for a type whose field has a prefix of its own, as _buildType has.
func (cs *columns) takeOnlyType() {
	var types []int
	for i, cell := range cs.headings {
		if strings.HasSuffix(heading(cell), "type") && !slices.Contains(cs.places[:], i+1) {
			types = append(types, i+1)
		}
	}
	if cs.places[typeColumn] == 0 && len(types) == 1 {
		cs.places[typeColumn] = types[0]
	}
}

// remarks takes which columns hold anything under their headings.
func (cs *columns) remarks(filled []bool) (remarks []words.Phrase) {
	var fields, unused []words.Phrase
	for i, cell := range cs.headings {
		c := slices.Index(cs.places[:], i+1)
		switch {
		case c >= 0:
			fields = append(fields, words.Phrase(words.Quote(cell)+" → "+column(c).name()))
		case cell != "":
			unused = append(unused, words.Phrase(words.Quote(cell)))
		case filled[i]:
			unused = append(unused, columnNumber.With(i+1))
		}
	}
	if cs.areFields {
		remarks = append(remarks, fieldHeadings.With(Listed(fields)))
	}
	if cs.typeNumbers {
		remarks = append(remarks, typesByNumber)
	}
	if unused != nil {
		remarks = append(remarks, unusedColumns.With(Listed(unused)))
	}
	return remarks
}

// Listed joins some names with commas, and stops when that gets long. There must be one.
func Listed(names []words.Phrase) words.Phrase {
	const most = 30
	list := names[0]
	for i, name := range names[1:] {
		if i == most {
			return list.Then("…")
		}
		list = words.Phrase("{0}, {1}").With(list, name)
	}
	return list
}

// IsSheetLine reports whether a line could be a catalogue's headings or one of its rows.
func IsSheetLine(line string) bool {
	const mostWords = 3 // in a first cell; a sentence with commas has more
	cells := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(",;\t|", r) })
	if text.DeclaredSeparator(line) != 0 {
		return true
	}
	if len(cells) < 2 || len(strings.Fields(cells[0])) > mostWords {
		return false
	}
	return slices.ContainsFunc(cells, func(cell string) bool {
		cell = strings.Trim(cell, ` "`)
		isType := slices.ContainsFunc(typeLabels[:], func(label phrase) bool {
			return label.English() == withoutEnum(cell) || label.In(words.Korean) == cell
		})
		return isType || strings.HasSuffix(heading(cell), "name") || cell == "이름"
	})
}
