// Package compile turns a checked program into the VM's instructions. Beside them it writes what a watcher
// needs: where each variable lives, and notes on what each statement reads, writes and compares.
//
// Registers are handed out like a stack. Whoever asks for some gives them back by resetting top.
package compile

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/preprocess"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
)

// Program is a compiled one.
type Program struct {
	*vm.Program
	Notes []Note
	Homes [][]*Home // for each function
}

type compiler struct {
	*Program
	functions map[*tree.Function]int32
	statics   map[*tree.Variable]*Home
	texts     map[string]int
	natives   map[string]int32
	types     map[string][]int32 // by their spelling
	addressed map[*tree.Function]map[*tree.Variable]bool
	failure   *token.Error
}

const maxInstructions = 2_000_000

// Compile fails only for a program that is too large.
func Compile(source *tree.Program) (*Program, *token.Error) {
	c := &compiler{
		Program:   &Program{Program: &vm.Program{Source: source, Types: []*tree.Type{nil}, Tables: map[int32][]int32{}}},
		functions: map[*tree.Function]int32{},
		statics:   map[*tree.Variable]*Home{},
		texts:     map[string]int{},
		natives:   map[string]int32{},
		types:     map[string][]int32{},
		addressed: map[*tree.Function]map[*tree.Variable]bool{},
	}
	for _, v := range source.Globals {
		c.statics[v] = &Home{Variable: v, Where: InStatic, Index: len(c.Statics)}
		c.Statics = append(c.Statics, vm.Static{Variable: v, Type: c.typeNumber(v.Type)})
	}
	c.functionNumber(source.Start)
	for number := 0; number < len(c.Functions) && c.failure == nil; number++ {
		c.write(number)
	}
	if c.failure != nil {
		return nil, c.failure
	}
	c.Link()
	return c.Program, nil
}

func (c *compiler) functionNumber(f *tree.Function) int32 {
	number, isKnown := c.functions[f]
	if !isKnown {
		number = int32(len(c.Functions))
		c.functions[f] = number
		c.Functions = append(c.Functions, vm.Function{Function: f})
	}
	return number
}

func (c *compiler) typeNumber(t *tree.Type) int32 {
	key := t.String()
	for _, number := range c.types[key] {
		if tree.Same(c.Types[number], t) && !t.IsVarying() {
			return number
		}
	}
	number := int32(len(c.Types))
	if c.Types = append(c.Types, t); !t.IsVarying() {
		c.types[key] = append(c.types[key], number)
	}
	return number
}

// classNumber is what an object with virtual functions holds.
func (c *compiler) classNumber(t *tree.Type) int32 {
	number := c.typeNumber(t.Plain())
	if c.Tables[number] == nil {
		table := make([]int32, len(t.Class.Virtuals))
		for slot, f := range t.Class.Virtuals {
			if f != nil && f.Body != nil {
				table[slot] = c.functionNumber(f)
			}
		}
		c.Tables[number] = table
	}
	return number
}

func (c *compiler) textNumber(bytes string) int {
	if _, isKnown := c.texts[bytes]; !isKnown {
		c.IsConsole = c.IsConsole || strings.Contains(bytes, "\x1b[")
		c.texts[bytes] = len(c.Statics)
		c.Statics = append(c.Statics, vm.Static{Text: bytes, Type: c.typeNumber(tree.ArrayOf(tree.Char.Type(), len(bytes)+1))})
	}
	return c.texts[bytes]
}

func (f *emitter) nativeNumber(name string) int32 {
	if _, isKnown := f.natives[name]; !isKnown {
		native := vm.FindNative(name)
		if native == nil {
			f.fail(preprocess.Unsupported.With(name))
		}
		f.Use(name)
		f.natives[name] = int32(len(f.Natives))
		f.Natives = append(f.Natives, native)
	}
	return f.natives[name]
}

// addressedIn finds the variables of a function that cannot stay in a register.
func (c *compiler) addressedIn(f *tree.Function) map[*tree.Variable]bool {
	if c.addressed[f] == nil {
		found := map[*tree.Variable]bool{}
		f.Body.Walk(func(e *tree.Expr) {
			switch {
			case e.Op == tree.Address || e.Op == tree.Bind || e.Op == tree.Destroy:
				found[rootOf(e.X)] = true
			case e.Op == tree.Choose && e.IsPlace():
				found[rootOf(e.Y)], found[rootOf(e.Z)] = true, true
			}
		})
		c.addressed[f] = found
	}
	return c.addressed[f]
}

// rootOf is the variable that a place is, or lies in. It may be nil.
func rootOf(e *tree.Expr) *tree.Variable {
	for {
		switch {
		case e.Op == tree.Name:
			return e.Variable
		case e.Op == tree.Assign || e.Op == tree.Update || e.Op == tree.Member || e.Op == tree.Element && e.X.IsPlace():
			e = e.X
		case e.Op == tree.Comma || e.Op == tree.Let:
			e = e.Y
		default:
			return nil
		}
	}
}
