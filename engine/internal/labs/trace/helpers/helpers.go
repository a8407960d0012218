//go:build !lean

package helpers

import _ "embed" // for the helpers, which only authors need

// Cpp is stepgrid.h.
//
//go:embed stepgrid.h
var Cpp string

// Python is stepgrid.py.
//
//go:embed stepgrid.py
var Python string
