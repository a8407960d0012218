//go:build !specimen

package labs

var testSubjects []Subject
