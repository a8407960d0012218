//go:build lean

package maze

// The engine that every reader downloads leaves the teacher's sheets to the workshop.
func (r *run) sheets() []byte { return nil }
