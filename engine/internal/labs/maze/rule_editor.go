package maze

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

func ruleText(list []rules.Rule) string {
	var names []string
	for _, rule := range list {
		names = append(names, rules.Names[rule.Index()])
	}
	return strings.Join(names, ",")
}

// showRuleEditor lists the rules. The value of each control is the list that it leads to.
func (w *follower) showRuleEditor(f *lab.Frame) {
	names := strings.Split(ruleText(w.Rules), ",")
	replaced := func(from, to int, with ...string) string {
		return strings.Join(slices.Concat(names[:from], with, names[to:]), ",")
	}
	table := lab.Widget{Kind: lab.TableWidget, Name: "rule", Label: rulesHeading}
	for i, rule := range w.Rules {
		row := []lab.Item{{Label: joined(words.Number(i+1)+". ", ruleName(rule))}, {}, {}, {}}
		if i > 0 {
			row[1] = lab.Item{Value: replaced(i-1, i+1, names[i], names[i-1]), Label: earlier}
		}
		if i+1 < len(names) {
			row[2] = lab.Item{Value: replaced(i, i+2, names[i+1], names[i]), Label: later}
		}
		if len(names) > 1 {
			row[3] = lab.Item{Value: replaced(i, i+1), Label: remove}
		}
		table.Rows = append(table.Rows, row)
	}
	add := lab.Widget{
		Kind:  lab.ChoiceWidget,
		Name:  "rule+",
		Label: addRule,
		Value: "-",
		Items: []lab.Item{{Value: "-", Label: "…"}},
	}
	end := len(names)
	if w.Rules[end-1].OnlyTurns { // nothing after it would be reached
		end--
	}
	for i, name := range rules.Names {
		if rule := rules.ByIndex(i); rule.Side%w.grid.Turn == 0 && len(names) < rules.MaxListLength {
			item := lab.Item{Value: replaced(end, end, name), Label: ruleName(rule)}
			if rule.OnlyTurns {
				item.Value = replaced(end, len(names), name)
			}
			add.Items = append(add.Items, item)
		}
	}
	if w.own {
		add.Items = append(add.Items, lab.Item{Label: usualRules})
	}
	f.Details = append(f.Details, table, add)
}
