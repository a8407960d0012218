package rules

import "unsafe"

// unchecked is a slice without bounds checks, which in wasm would double the time of the loops that use it.
type unchecked[T any] struct{ first unsafe.Pointer }

func uncheck[T any](list []T) unchecked[T] {
	return unchecked[T]{unsafe.Pointer(unsafe.SliceData(list))}
}

func (u unchecked[T]) from(i int) unchecked[T] {
	var item T
	return unchecked[T]{unsafe.Add(u.first, i*int(unsafe.Sizeof(item)))}
}

func (u unchecked[T]) at(i int) *T { return (*T)(u.from(i).first) }

func (u unchecked[T]) bytesPast(other unchecked[T]) int {
	return int(uintptr(u.first) - uintptr(other.first))
}
