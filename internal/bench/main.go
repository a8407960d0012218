// Measures what a page downloads, beside the floor, and fails if a budget is passed.
package main

import (
	"errors"
	"fmt"
	"log"
	"path"

	"github.com/stepgrid/stepgrid/internal/site"
	"github.com/stepgrid/stepgrid/internal/sitebuild"
)

const (
	loaderBudget = 15_000 // bytes, gzipped
	engineBudget = 1.8    // times the floor, gzipped
)

func main() {
	log.SetFlags(0)
	if err := measure(); err != nil {
		log.Fatal(err)
	}
}

func measure() error {
	files, err := sitebuild.Build(".", "")
	if err != nil {
		return err
	}
	floor, err := sitebuild.CompileWasm(".", "./wasm/floor")
	if err != nil {
		return err
	}
	shrunkFloor, err := sitebuild.CompileShrunk(".", "./wasm/floor")
	if err != nil {
		return err
	}
	file := func(pattern string) []byte {
		for name, content := range files {
			if matches, _ := path.Match(pattern, name); matches {
				return content
			}
		}
		panic("the site has no " + pattern)
	}
	row := func(name string, content []byte) float64 {
		gzipped := len(sitebuild.Gzip(content))
		fmt.Printf("%-32s %9.1f KB %9.1f KB\n", name, float64(len(content))/1000, float64(gzipped)/1000)
		return float64(gzipped)
	}
	fmt.Printf("%-32s %12s %12s\n", "", "raw", "gzipped")
	loader := row("loader", file(site.Loader))
	row("figure script", file("figure-*.js"))
	engine := row("engine", file("engine-*.wasm"))
	row("workshop", file("workshop-*.wasm"))
	plain := row("floor", floor)
	shrunk := row("floor, shrunk as the engine is", shrunkFloor)
	fmt.Printf("\nloader: %.1f KB (budget %d KB)\n", loader/1000, loaderBudget/1000)
	fmt.Printf("engine: %.2f times the floor (budget %.1f); %.2f times the shrunk floor\n", engine/plain, engineBudget, engine/shrunk)
	if loader > loaderBudget || engine/plain > engineBudget {
		return errors.New("a budget is passed")
	}
	return nil
}
