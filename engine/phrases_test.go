package engine

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/labs"
)

func holes(template string) []string {
	return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\{\d`).FindAllString(template, -1))))
}

// translated returns the two texts of the expression "English" + ko + "Korean".
func translated(node ast.Node) (english, korean *ast.BasicLit) {
	if sum, ok := node.(*ast.BinaryExpr); ok {
		if head, ok := sum.X.(*ast.BinaryExpr); ok && strings.HasSuffix(strings.ToLower(types.ExprString(head.Y)), "ko") {
			english, _ = head.X.(*ast.BasicLit)
			korean, _ = sum.Y.(*ast.BasicLit)
		}
	}
	return english, korean
}

func TestEveryPhraseIsInBothLanguages(t *testing.T) {
	hangul := regexp.MustCompile(`\p{Hangul}`)
	prose := regexp.MustCompile(`\pL{2}`)
	files := token.NewFileSet()
	phrases := 0
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Base(path) != "words.go" {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		if err != nil {
			return err
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if english, korean := translated(node); english != nil && korean != nil {
				phrases++
				if english.Value == `""` || !hangul.MatchString(korean.Value) || !slices.Equal(holes(english.Value), holes(korean.Value)) {
					t.Errorf("%s: %s does not match %s", files.Position(node.Pos()), korean.Value, english.Value)
				}
				return false
			}
			switch node := node.(type) {
			case *ast.ImportSpec:
				return false
			case *ast.KeyValueExpr:
				node.Key = &ast.Ident{} // a name in a table, not a phrase
			case *ast.BasicLit:
				if prose.MatchString(node.Value) {
					t.Errorf("%s: %s is in one language only", files.Position(node.Pos()), node.Value)
				}
			}
			return true
		})
		return nil
	})
	if err != nil || phrases < 200 {
		t.Errorf("found %d phrases: %v", phrases, err)
	}
}

func TestEveryDeclarationHasItsWords(t *testing.T) {
	for _, l := range labs.All() {
		if l.Title == "" || l.Summary == "" || l.EventName == "" || len(l.Presets) == 0 || l.Option("input") == nil {
			t.Errorf("%s lacks a title, a summary, an event's name, a preset or an input", l.Name)
		}
		for _, name := range l.OptionNames() {
			if o := l.Option(name); o.Label == "" || o.Help == "" || name == "width" || name == "height" {
				t.Errorf("%s: option %s lacks words, or has a name of HTML's", l.Name, name)
			}
		}
	}
}
