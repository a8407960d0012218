package instrument

import (
	"cmp"
	"strconv"
	"strings"
)

// watch has the helper follow variables from just after a token.
func (p *parser) watch(i int, variables []*variable) {
	for _, v := range variables {
		if !p.writing {
			p.candidates = append(p.candidates, v)
		}
		if v.kept {
			spelled := ""
			if v.spelled && v.rank < 2 {
				spelled = ", stepgrid::Rank<1>()"
			}
			p.after(i, " stepgrid::Watch sg_"+v.name+"_"+strconv.Itoa(i)+`("`+v.title+`", `+v.name+spelled+");")
		}
	}
}

// choose picks the variables to watch, after the first pass.
func (p *parser) choose() {
	values := 0
	var kept []*variable
	// A loop's locals get the room that the others leave.
	var first, last []*variable
	for _, v := range p.candidates {
		switch {
		case !p.mayWatch(v):
		case v.loops > 0 && v.isValue() && !v.spelled:
			last = append(last, v)
		default:
			first = append(first, v)
		}
	}
	for _, v := range append(first, last...) {
		v.kept = !v.isValue() || v.spelled
		if !v.kept && v.changed && !v.counts && values < mostValues {
			v.kept = true
			values++
		}
		if v.kept {
			kept = append(kept, v)
		}
		if v.record != nil {
			p.suffixes[v.record.end] = v.record.fields
		}
	}
	p.giveTitles(kept)
}

func (p *parser) mayWatch(v *variable) bool {
	f := v.owner
	return v.used && !p.byHand && (f == nil || !f.recursive && !f.jumps && p.isCalled(f))
}

// giveTitles leaves a name that several have to the global, or else to main's.
func (p *parser) giveTitles(kept []*variable) {
	owners := map[string]map[*function]bool{}
	for _, v := range kept {
		if owners[v.name] == nil {
			owners[v.name] = map[*function]bool{}
		}
		owners[v.name][v.owner] = true
	}
	for _, v := range kept {
		v.title = v.fullName()
		if all := owners[v.name]; len(all) == 1 || v.owner != nil && isMain(v.owner.name) && !all[nil] {
			v.title = v.name
		}
		p.report(v.title)
	}
}

func (v *variable) fullName() string {
	if v.owner == nil {
		return v.name
	}
	return cmp.Or(v.owner.name, "lambda") + "::" + v.name
}

// skipped names the containers and the classes that are not watched, unless the author chose.
func (p *parser) skipped() (names []string) {
	if p.byHand {
		return nil
	}
	drawn := map[string]bool{}
	told := map[string]bool{}
	for _, v := range p.candidates {
		drawn[v.name] = drawn[v.name] || v.kept
	}
	tell := func(name string) {
		if !told[name] {
			names = append(names, name)
			told[name] = true
		}
	}
	for _, v := range p.containers {
		if !drawn[v.name] {
			tell(v.name)
		} else if !v.kept {
			tell(v.fullName())
		}
	}
	for i, t := range p.code {
		name := p.at(i + 1)
		isKeyword := among(t.text, "class struct union namespace") && p.at(i-1) != "enum"
		defines := isKeyword && isName(name) && among(p.at(i+2), "{ : final")
		if defines && !p.isDrawn(p.types[name].record) {
			tell(t.text + " " + name)
		}
	}
	return names
}

// isDrawn reports whether a stack or queue of a struct is watched.
func (p *parser) isDrawn(r *record) bool {
	return r != nil && strings.Contains(p.suffixes[r.end], r.fields)
}

// isDirections knows dx and dy, whose reads would bury a search's own.
func isDirections(v *variable) bool {
	name := strings.ToLower(v.name)
	starts := func(prefix string) bool { return strings.HasPrefix(name, prefix) }
	return v.rank > 0 && (among(name, "dx dy dz dr dc di dj") || starts("dir") || starts("mov") || starts("delta"))
}
