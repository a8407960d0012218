package rules

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// structure is an object that a person declares by its contents, under a name. A graph, a tree or
// a list is a map from each node to a map of its edges.
type structure struct {
	name   string
	object *object
	nodes  map[int]*object // by key; nil for one that is no graph, tree or list
	keys   []int
	twoWay map[[2]int]bool // the edges that have no direction
	steps  int             // before it was declared
}

func (r *reader) declareStructure(v verb) {
	s := &structure{name: r.name(), steps: len(r.Ends)}
	if strings.ContainsAny(s.name, ",>:{(") || v == declareGraph && strings.Contains(s.name, "-") {
		r.fail(nameFirst.With(verbs[v], words.Quote(s.name)))
	}
	r.claim(s.name)
	if r.fault != "" {
		return
	}
	shape := inspect.Sequence
	switch v {
	case declareGraph, declareTree, declareList:
		shape = inspect.Map
		s.nodes = map[int]*object{}
		s.twoWay = map[[2]int]bool{}
	case declareMap, declareSet, declareRecord:
		shape = inspect.Map + inspect.Shape(v-declareMap)
	}
	s.object = r.newObject(shape)
	s.object.declared = verbs[v]
	r.structures[s.name] = s
	r.initial.add(event{verb: write, key: r.texts.intern(s.name), value: referenceTo(s.object)})
	switch v {
	case declareGraph:
		r.readEdges(s, r.initial.add)
	case declareTree:
		r.readLevels(s)
	case declareList:
		r.readChain(s)
	case declareString:
		for _, letter := range r.texts.unpack(r.lastValue()) {
			r.initial.add(event{verb: push, target: s.object.block, value: r.texts.pack(string(letter))})
			r.grow(s.object, 1)
		}
	default:
		r.rest = withoutListSigns(r.rest)
		r.readContents(s.object, r.initial.add)
	}
	if v == declareHeap {
		r.initial.add(event{verb: drawAs, target: s.object.block})
	}
}

// withoutListSigns lets values be pasted as a program prints them: [1, 2, 3] or {a: 1}.
func withoutListSigns(s string) string {
	var out []byte
	for s != "" {
		length := max(tokenLength(s), 1)
		if length == 1 && strings.Contains("[]{},:", s[:1]) {
			out = append(out, ' ')
		} else {
			out = append(out, s[:length]...)
		}
		s = s[length:]
	}
	return string(out)
}

// node finds or adds one.
func (r *reader) node(s *structure, key int, add func(event)) *object {
	if s.nodes[key] == nil {
		s.nodes[key] = r.newObject(inspect.Map)
		s.keys = append(s.keys, key)
		add(event{verb: newObject, target: s.nodes[key].block})
		add(event{verb: write, target: s.object.block, key: key, value: referenceTo(s.nodes[key])})
	}
	return s.nodes[key]
}

func (r *reader) link(s *structure, from, to, label int, add func(event)) {
	tail := r.node(s, from, add)
	r.node(s, to, add)
	add(event{verb: write, target: tail.block, key: to, value: label})
	r.count++
}

var arrows = strings.NewReplacer("->", " > ", "→", " > ", "--", " - ", ":", " ")

// readEdges reads a list such as "A-B 4, B->C, D".
func (r *reader) readEdges(s *structure, add func(event)) {
	for item := range strings.SplitSeq(r.rest, ",") {
		parts := strings.Fields(arrows.Replace(item))
		if len(parts) == 0 {
			continue
		}
		if from, to, isJoined := strings.Cut(parts[0], "-"); isJoined && from != "" && to != "" {
			parts = append([]string{from, to}, parts[1:]...)
		}
		isDirected := s.object.declared != verbs[declareGraph]
		if len(parts) > 2 && (parts[1] == ">" || parts[1] == "-") {
			isDirected = isDirected || parts[1] == ">"
			parts = slices.Delete(parts, 1, 2)
		}
		hasStraySign := slices.Contains(parts, ">") || slices.Contains(parts, "-") || strings.ContainsAny(item, "<←[]{}()")
		if len(parts) > 3 || hasStraySign || len(parts) == 3 && strings.Contains(parts[2][1:], "-") {
			r.fail(notAnEdge.With(words.Quote(strings.TrimSpace(item))))
			return
		}
		keys := [3]int{2: blank}
		for i, part := range parts {
			keys[i] = r.texts.intern(part)
		}
		r.node(s, keys[0], add)
		if len(parts) > 1 {
			r.link(s, keys[0], keys[1], keys[2], add)
		}
		if len(parts) > 1 && !isDirected {
			r.link(s, keys[1], keys[0], keys[2], add)
			s.twoWay[[2]int{keys[0], keys[1]}] = true
			s.twoWay[[2]int{keys[1], keys[0]}] = true
		}
	}
}

// freshKey lets two nodes have one label: the later one's key has spaces after it.
func (r *reader) freshKey(s *structure, label string) int {
	const mostAlike = 1000
	key := r.texts.intern(label)
	for alike := 1; s.nodes[key] != nil; alike++ {
		if alike == mostAlike {
			r.fail(tooManyAlike.With(mostAlike))
			break
		}
		label += " "
		key = r.texts.intern(label)
	}
	r.node(s, key, r.initial.add)
	return key
}

func (r *reader) labels() []string { return strings.Fields(withoutListSigns(arrows.Replace(r.rest))) }

func (r *reader) readChain(s *structure) {
	if strings.ContainsAny(r.rest, "<←") {
		r.fail(onlyForwards)
	}
	last := blank
	for _, label := range r.labels() {
		if label == ">" || r.fault != "" {
			continue
		}
		key := r.freshKey(s, label)
		if last != blank {
			r.link(s, last, key, blank, r.initial.add)
		}
		last = key
	}
}

// readLevels reads a binary tree level by level, with null for a child that is missing.
func (r *reader) readLevels(s *structure) {
	sides := [2]int{r.texts.intern("right"), r.texts.intern("left")}
	for i, label := range r.labels() {
		parent := (i - 1) / 2
		isMissing := slices.Contains([]string{"null", "None", "-", ".", "_", "#"}, label)
		switch {
		case isMissing || r.fault != "":
		case strings.Contains(label[1:], "-") || label == ">":
			r.fail(edgesInTree)
		case i == 0:
			r.freshKey(s, label)
		case parent >= len(s.keys):
			r.fail(noParent.With(words.Quote(label)))
		default:
			r.link(s, s.keys[parent], r.freshKey(s, label), sides[i%2], r.initial.add)
		}
	}
}

// readEdge reads @edge. Until the first step after a declaration, it is part of that.
func (r *reader) readEdge() {
	name := r.name()
	s := r.structures[name]
	if s == nil || s.nodes == nil {
		r.failAbout(name, notAGraph.With(words.Quote(name)))
		return
	}
	r.needValue()
	if s.steps == len(r.Ends) && r.reads == 0 && !r.said && !r.stated {
		r.readEdges(s, r.initial.add)
		return
	}
	r.readEdges(s, func(e event) {
		r.addChange(e)
		r.joining = true
	})
}

// useGraph reads an event that is about a node, or with two about their edge.
func (r *reader) useGraph(v verb, s *structure) {
	if v != read && v != mark && v != erase {
		r.fail(wrongKind.With(verbs[v], words.Quote(s.name), s.object.declared))
	}
	parts := strings.Fields(withoutListSigns(strings.ReplaceAll(arrows.Replace(r.rest), ">", " ")))
	e := event{verb: v, target: s.object.block, value: int(inspect.Noted)}
	if last := len(parts) - 1; v == mark && last > 0 && slices.Contains(marks, parts[last]) {
		e.value = slices.Index(marks, parts[last])
		parts = parts[:last]
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "-" })
	followsEdge := len(parts) == 3 || len(parts) == 2 && s.nodes[r.texts.intern(parts[0])] == nil && strings.Contains(parts[0], "-")
	if v == mark && followsEdge {
		r.choose(parts[len(parts)-1], marks, unknownMark)
	}
	if len(parts) == 1 && s.nodes[r.texts.intern(parts[0])] == nil {
		parts = strings.Split(parts[0], "-")
	}
	if len(parts) == 0 {
		r.stopShort(lacks.With(aNode))
	} else if len(parts) > 2 {
		r.fail(leftOver.With(words.Quote(parts[2])))
	}
	for _, part := range parts {
		if s.nodes[r.texts.intern(part)] == nil {
			r.fail(noSuchNode.With(words.Quote(part), words.Quote(s.name)))
		}
	}
	if r.fault != "" {
		return
	}
	e.key = r.texts.intern(parts[0])
	if len(parts) == 2 {
		e.inner = r.texts.intern(parts[1])
		e.flags = hasInner
	}
	r.addGraphUse(s, e)
}

func (r *reader) addGraphUse(s *structure, e event) {
	if e.verb == read {
		r.addRead(e)
		return
	}
	r.addChange(e)
	r.joining = true
	switch {
	case s.twoWay[[2]int{e.key, e.inner}] && e.has(hasInner):
		e.key, e.inner = e.inner, e.key
		r.addChange(e)
	case e.verb == erase && !e.has(hasInner):
		delete(s.nodes, e.key)
		for _, key := range s.keys {
			r.count++
			if tail := s.nodes[key]; tail != nil && r.count <= MaxEvents {
				r.addChange(event{verb: erase, target: tail.block, key: e.key})
			}
		}
	}
}
