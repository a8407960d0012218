// Command reader stands for a download that holds the trace lab.
package main

import "github.com/stepgrid/stepgrid/engine/internal/labs/trace"

func main() { println(trace.Labs[0].Name) }
