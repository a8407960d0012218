package main

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/stepgrid/stepgrid/engine"
)

// checkScenarios is run with --scen.
func checkScenarios(cmd *cobra.Command, scene engine.Scene, path string, asJSON bool) ([]byte, error) {
	if l, _ := findLab(scene.Lab); l.Name != "maze" || scene.Options["input"] == "" {
		return nil, errors.New("--scen needs a map, as in run maze arena.map --scen arena.map.scen")
	}
	file := request{scene: engine.Scene{Options: map[string]string{}}, sources: map[string]string{}}
	if err := file.readFile(cmd, "scen", path); err != nil {
		return nil, err
	}
	progress, erase := showProgress(cmd.ErrOrStderr())
	checks, err := engine.CheckScenarios(cmd.Context(), scene, file.scene.Options["scen"], progress)
	erase()
	if bad := (*engine.Error)(nil); errors.As(err, &bad) && bad.Option == "scen" {
		return nil, file.explain(err)
	} else if err != nil {
		return nil, err
	}
	if asJSON {
		out, err := json.Marshal(map[string]any{"checks": checks})
		return append(out, '\n'), err
	}
	const mostListed = 10
	var out []byte
	for _, c := range checks {
		out = fmt.Appendf(out, "%s: %d of %d scenarios match; %d tiles seen\n", c.Algo, c.Scenarios-len(c.Mismatches), c.Scenarios, c.Seen)
		for _, m := range c.Mismatches[:min(len(c.Mismatches), mostListed)] {
			found := "no route"
			if m.Found != nil {
				found = fmt.Sprintf("%.7g", *m.Found)
			}
			out = fmt.Appendf(out, "  %s:%d: expected %g, found %s\n", file.sources["scen"], m.Line, m.Expected, found)
		}
		if len(c.Mismatches) > mostListed {
			out = fmt.Appendf(out, "  and %d more, which --json lists\n", len(c.Mismatches)-mostListed)
		}
	}
	return out, nil
}
