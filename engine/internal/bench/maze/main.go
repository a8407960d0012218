// Checks Dijkstra, A* and jump point search on every Moving AI scenario, of which the tests take only a part.
package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/stepgrid/stepgrid/engine"
)

func main() {
	log.SetFlags(0)
	dir := filepath.Join(cmp.Or(os.Getenv("STEPGRID_DATA"), "../shared/data"), "movingai")
	files, _ := filepath.Glob(filepath.Join(dir, "*.map.scen")) // fails only for a bad pattern
	if len(files) == 0 {
		fmt.Println("skipped: there are no scenarios in", dir)
	}
	for _, file := range files {
		for _, algo := range []string{"dijkstra", "astar", "jps"} {
			scene := engine.Scene{Lab: "maze", Options: map[string]string{"algo": algo, "input": read(strings.TrimSuffix(file, ".scen"))}}
			began := time.Now()
			checks, err := engine.CheckScenarios(context.Background(), scene, read(file), nil)
			if err != nil {
				log.Fatal(err)
			}
			c := checks[0]
			fmt.Printf("%-22s %-9s %6d of %6d match %8.2f s\n", filepath.Base(file), algo, c.Scenarios-len(c.Mismatches), c.Scenarios, time.Since(began).Seconds())
			if len(c.Mismatches) > 0 {
				log.Fatalf("line %d does not", c.Mismatches[0].Line)
			}
		}
	}
}

func read(path string) string {
	content, err := os.ReadFile(path)
	if err != nil {
		log.Fatal(err)
	}
	return string(content)
}
