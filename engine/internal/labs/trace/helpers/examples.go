// Package helpers holds the files that make a C++ or Python program print a trace,
// and two examples of their use. It knows nothing of how a trace is read.
package helpers

import _ "embed" // for the examples' traces

// KnapsackTrace is the output of examples/knapsack.cpp, once rewritten.
//
//go:embed examples/knapsack.trace
var KnapsackTrace string

// QueensTrace is the output of examples/queens.py.
//
//go:embed examples/queens.trace
var QueensTrace string
