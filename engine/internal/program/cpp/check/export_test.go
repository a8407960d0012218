package check

import "testing"

// LimitWork lasts as long as a test.
func LimitWork(t *testing.T, work int) {
	t.Helper()
	usual := mostWork
	mostWork = work
	t.Cleanup(func() { mostWork = usual })
}
