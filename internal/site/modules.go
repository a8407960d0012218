package site

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
)

// ManifestName is the file that lists a site's modules. The loader holds the same list.
const ManifestName = "stepgrid-modules.json"

// Module is one build of the engine that figures run in.
type Module struct {
	// File is the name without its ending. The gzipped module ends in ".wasm.gz". Where fetch cannot
	// reach that, a script that ends in ".js" carries the same bytes in base64.
	File string   `json:"file"`
	Labs []string `json:"labs"`
	// Tools says that it also has what the labs' editors offer to authors.
	Tools bool `json:"tools,omitempty"`
}

// moduleForEditing is the smallest module in which a lab has all of its editor. A manifest lists the smallest first.
func moduleForEditing(site fs.FS, lab string) (Module, error) {
	manifest, err := fs.ReadFile(site, ManifestName)
	if err != nil {
		return Module{}, err
	}
	var modules []Module
	if err := json.Unmarshal(manifest, &modules); err != nil {
		return Module{}, err
	}
	for _, m := range modules {
		if m.Tools && slices.Contains(m.Labs, lab) {
			return m, nil
		}
	}
	return Module{}, fmt.Errorf("no module holds the lab %q", lab)
}
