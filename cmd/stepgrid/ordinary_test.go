package main

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// The files are in forms that people use, and were written by a model. Each must give its right value, from the file and from its link.
func TestOrdinaryFilesGiveTheirRightValues(t *testing.T) {
	t.Chdir("../../engine/testdata/ordinary")
	list, err := os.ReadFile("expected.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(list)) {
		var c struct {
			Lab, File, Key, OrMessageWith string
			Flags                         []string
			Want                          any
		}
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		t.Run(c.File, func(t *testing.T) {
			scene := slices.Concat([]string{c.Lab, c.File}, c.Flags)
			code, link, message := stepgrid(t, "", slices.Concat([]string{"link"}, scene)...)
			if code == 1 && c.OrMessageWith != "" && strings.Contains(message, c.OrMessageWith) {
				return
			}
			for _, args := range [][]string{scene, {strings.TrimSpace(link)}} {
				_, printed, message := stepgrid(t, "", slices.Concat([]string{"run", "--json"}, args)...)
				var result map[string]any
				if err := json.Unmarshal([]byte(printed), &result); err != nil {
					t.Fatal(args, message)
				}
				if diff := cmp.Diff(c.Want, result[c.Key]); diff != "" {
					t.Error(args, diff)
				}
			}
		})
	}
}
