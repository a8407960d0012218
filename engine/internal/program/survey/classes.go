package survey

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// ClassOf is that of a record which links to others of its type, or nil.
func (s *Survey) ClassOf(o inspect.Object) *Class {
	if s.Classes == nil || o.Shape() != inspect.Record {
		return nil
	}
	return s.ClassNamed(o.Type())
}

// ClassNamed is nil for a type that is no such class.
func (s *Survey) ClassNamed(name string) *Class {
	for _, class := range s.Classes {
		if class.Name == name {
			return class
		}
	}
	return nil
}

func (s *Survey) linkedClass(record inspect.Object) *Class {
	class := s.ClassOf(record)
	if class == nil {
		class = &Class{Name: record.Type(), Example: inspect.Copy(record, 1)}
		s.Classes = append(s.Classes, class)
	}
	return class
}

func isAlike(record, other inspect.Object) bool {
	return other != nil && other.Shape() == inspect.Record && other.Type() == record.Type()
}

// noteLink is for a reference that a step has written: into a record, or into a container that a record may have.
func (s *Survey) noteLink(holder inspect.Object, touch *inspect.Touch) {
	target := touch.Value.Object
	if holder.Shape() == inspect.Record && touch.Index < holder.Len() {
		s.noteLinks(holder, touch.Index, target)
	} else if class, isField := s.fields[holder.ID()]; isField && target.Shape() == inspect.Record && target.Type() == class {
		s.linkedClass(target).HasMany = true
	}
}

// noteLinks looks at what a record's field refers to.
func (s *Survey) noteLinks(record inspect.Object, index int, target inspect.Object) {
	const mostFields = 1 << 12
	if target.Shape() != inspect.Record {
		if len(s.fields) < mostFields {
			s.fields[target.ID()] = record.Type()
		}
		if target.Len() > 0 && isAlike(record, target.At(0).Object) {
			s.linkedClass(record).HasMany = true
		}
		return
	}
	if !isAlike(record, target) {
		return
	}
	class := s.linkedClass(record)
	field := record.Key(index).Text
	if !slices.Contains(class.Links, field) {
		class.Links = append(class.Links, field)
	}
	for i := 0; i < target.Len() && class.Back == "" && !inspect.Is(record, target); i++ {
		if other := target.Key(i).Text; other != field && inspect.Is(target.At(i).Object, record) {
			class.Back = backward(field, other)
		}
	}
	if class.Back == "" && backward("", field) == field {
		class.Back = field
	}
}

// backward says which of two fields that mirror each other leads back. Only their names can tell.
func backward(later, earlier string) string {
	for _, word := range [...]string{"prev", "par", "back", "before"} {
		if strings.Contains(strings.ToLower(earlier), word) {
			return earlier
		}
	}
	return later
}
