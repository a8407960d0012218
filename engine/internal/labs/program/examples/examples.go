// Package examples has the programs of the lab's presets.
package examples

// Example is a program with its input, if it reads any.
type Example struct {
	Source, Input string
	IsC           bool
}
