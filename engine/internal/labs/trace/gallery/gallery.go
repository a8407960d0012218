// Package gallery has the traces of the Python programs in the folder programs, which are the lab's examples.
// The test's flag -update writes them.
package gallery
