package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/stepgrid/stepgrid/engine"
	"github.com/stepgrid/stepgrid/internal/textfile"
)

func exportCommand() *cobra.Command {
	const narrowest, widest = 200, 8000
	var output string
	var width int
	cmd := sceneCommand("export LAB [FILE|-] [--OPTION VALUE]... -o OUT.{svg,glb}", "Write a picture or a model of one step; the last, unless --step says",
		"  stepgrid export maze --step 40 --theme dark -o maze.svg\n  stepgrid export house script.txt -o house.glb",
		func(cmd *cobra.Command, scene engine.Scene) ([]byte, error) {
			l, _ := findLab(scene.Lab)
			formats, format := append([]string{"svg"}, l.Formats...), strings.ToLower(strings.TrimPrefix(filepath.Ext(output), "."))
			switch {
			case output == "":
				return nil, errors.New("name the file to write with -o, as in -o figure.svg")
			case output != "-" && !slices.Contains(formats, format):
				return nil, fmt.Errorf("cannot write %q: for %s, end the name in .%s", output, l.Name, strings.Join(formats, " or ."))
			case width < narrowest || width > widest:
				return nil, fmt.Errorf("--image-width: %d is outside the range %d to %d", width, narrowest, widest)
			}
			// A link opens at a step of its own.
			if scene.Options["step"] == "" && !isLink(cmd.Flags().Arg(0)) {
				scene.Options["step"] = "end"
			}
			figure, err := engine.Open(cmd.Context(), scene)
			if err != nil {
				return nil, err
			}
			if output == "-" {
				return figure.SVG(width), nil
			}
			var file []byte
			if format == "svg" {
				file = figure.SVG(width)
			} else if file, err = figure.Export(format); err != nil {
				return nil, err
			}
			if err := textfile.Write(output, file); err != nil {
				return nil, fileFailure(output, err)
			}
			return nil, nil
		})
	cmd.Flags().StringVarP(&output, "output", "o", "", "the file to write, or - for standard output")
	cmd.Flags().IntVar(&width, "image-width", 640, "in pixels")
	return cmd
}
