//go:build !prebuilt

package main

// Without the tag, the command can build its site on first use. With it, it is spared the sources and esbuild.
import _ "github.com/stepgrid/stepgrid"
