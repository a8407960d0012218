package house

import (
	"bytes"
	"slices"
	"strings"
	"sync"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// pieces is what a scene can build with.
type pieces struct {
	catalogue rules.Catalogue // what can be taken in hand
	reading   lab.Reading     // of its sheet

	// known is what a script may name: the catalogue, and then the stock pieces.
	// So no catalogue breaks a house of those.
	known    rules.Catalogue
	borrowed []int // the first action that names each of the stock pieces there, in order
}

// stockCatalogue is read once, since most scenes use it and every edit opens its scene again.
var stockCatalogue = sync.OnceValue(func() rules.Catalogue {
	sheet, _ := rules.ReadCatalogue(rules.StockCatalogue)
	return sheet.Catalogue
})

func readPieces(input string) (p pieces, problem *words.Problem) {
	if input == "" || input == rules.StockCatalogue {
		return pieces{catalogue: stockCatalogue(), known: stockCatalogue(), reading: lab.Reading{Option: "catalogue"}}, nil
	}
	sheet, problem := rules.ReadCatalogue(input)
	if problem != nil {
		return p, problem
	}
	p.catalogue = sheet.Catalogue
	p.known = p.catalogue.OrElse(stockCatalogue())
	p.reading = lab.Reading{Option: "catalogue", Remarks: sheet.Remarks}
	if len(sheet.Skipped) > 0 {
		p.reading.Remarks = append(p.reading.Remarks, lab.Skipped(input, sheet.Skipped))
	}
	if sheet.Clean != "" {
		p.reading.Clean = func() []lab.Setting { return []lab.Setting{lab.Set("catalogue", sheet.Clean)} }
	}
	return p, nil
}

// noteBorrowed follows a change of the actions from one on.
func (r *run) noteBorrowed(from int) {
	r.borrowed = slices.DeleteFunc(r.borrowed, func(action int) bool { return action >= from })
	stock := r.known[len(r.catalogue):]
	for i := from; i < len(r.actions) && len(r.borrowed) < len(stock); i++ {
		piece := r.actions[i].Block.Piece
		isNoted := func(action int) bool { return r.actions[action].Block.Piece == piece }
		if slices.Contains(stock, piece) && !slices.ContainsFunc(r.borrowed, isNoted) {
			r.borrowed = append(r.borrowed, i)
		}
	}
}

func (r *run) readings() []lab.Reading {
	script := lab.Reading{Option: "input", Clean: r.withLinesInPlace}
	var names []words.Phrase
	for _, action := range r.borrowed {
		names = append(names, words.Phrase(r.actions[action].Block.Piece.Name))
	}
	if names != nil {
		script.Remarks = []words.Phrase{stockPieces.With(rules.Listed(names))}
	}
	return []lab.Reading{script, r.reading}
}

// withLinesInPlace puts an empty comment for each line that was skipped above the script, if the result names lines.
// A blank line would do, but for the tags and editors that trim them.
func (r *run) withLinesInPlace() []lab.Setting {
	top := len(r.script) - len(bytes.TrimLeft(r.script, " \r\n"))
	if top == 0 || !r.refusesAny() {
		return nil
	}
	lines := text.Scan(string(r.script[:top+1]))
	above := -1
	for _, more := lines.Next(); more; _, more = lines.Next() {
		above++
	}
	return []lab.Setting{lab.Set("input", strings.Repeat("//\n", above)+string(r.script[top:]))}
}

// refusesAny may have to try the script, as a link can be made of one that has not been run.
func (r *run) refusesAny() bool {
	if len(r.refused) > 0 || r.furthest == len(r.actions) {
		return len(r.refused) > 0
	}
	world := rules.NewWorld(r.world.Options, r.stock)
	return slices.ContainsFunc(r.actions, func(a rules.Action) bool { return world.Apply(a) != rules.Allowed })
}
