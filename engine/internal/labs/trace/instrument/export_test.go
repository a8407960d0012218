package instrument

// Language is what Rewrite takes a pasted source for.
func Language(pasted string) string { return unwrap(pasted).language() }
