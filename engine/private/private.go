// Package private is what this module's own commands need from the engine beyond its documented API.
// Go lets nothing outside engine/ import engine/internal, so it cannot be hidden there.
// No release promises any of it: other programs use package engine.
package private

import "github.com/stepgrid/stepgrid/engine/internal/base/spelling"

// Nearest is the known name that word is a slip for, or "".
func Nearest(word string, known []string) string { return spelling.Nearest(word, known) }
