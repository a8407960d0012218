// Package helpers holds the files that make a C++ or Python program print a trace,
// and two examples of their use. It knows nothing of how a trace is read.
package helpers

import _ "embed" // for the files

// The helpers. Only the authors' tools import this package.
var (
	//go:embed stepgrid.h
	Cpp string
	//go:embed stepgrid.py
	Python string
)
