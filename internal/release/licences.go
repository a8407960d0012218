package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// licences gathers the notices of all that the commands hold: the site's, and those of each module linked in.
func licences(env []string) ([]byte, error) {
	out, err := os.ReadFile("internal/site/files/licenses.txt")
	if err != nil {
		return nil, err
	}
	fonts, err := os.ReadFile("engine/internal/export/raster/fonts/LICENSE.txt")
	if err != nil {
		return nil, err
	}
	if !bytes.Contains(out, fonts) {
		out = fmt.Appendf(out, "\n\n%s", fonts)
	}
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}"
	list, err := run(env, "go", "list", "-deps", "-tags=prebuilt", "-f", format, "./cmd/...")
	if err != nil {
		return nil, err
	}
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(list))) {
		module, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		before := len(out)
		for _, entry := range entries {
			if name := entry.Name(); strings.HasPrefix(name, "LICENSE") || strings.HasPrefix(name, "NOTICE") {
				text, err := os.ReadFile(filepath.Join(dir, name))
				if err != nil {
					return nil, err
				}
				out = fmt.Appendf(out, "\n\n%s: %s\n\n%s", module, name, text)
			}
		}
		if len(out) == before {
			return nil, fmt.Errorf("%s has no LICENSE to pass on", module)
		}
	}
	return out, nil
}
