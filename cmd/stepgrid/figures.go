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

// sceneCommand is a command that acts on a scene, and prints what it returns.
func sceneCommand(use, short, example string, act func(*cobra.Command, engine.Scene) ([]byte, error)) *cobra.Command {
	return takeOptions(&cobra.Command{
		Use: use, Short: short, Example: example, DisableFlagsInUseLine: true,
		Long: short + ".\nA LINK may stand in place of LAB; options then change its scene. FILE - is standard input.",
		RunE: func(cmd *cobra.Command, args []string) error {
			r, err := readRequest(cmd, args)
			if err != nil {
				return err
			}
			output, err := act(cmd, r.scene)
			if err != nil {
				return r.explain(err)
			}
			if _, err := cmd.OutOrStdout().Write(output); err != nil {
				return fileFailure("<stdout>", err)
			}
			return nil
		},
	})
}

func runCommand() *cobra.Command {
	var asJSON bool
	cmd := sceneCommand("run LAB [FILE|-] [--OPTION VALUE]... [--json]", "Run a scene to its end and print the result",
		"  stepgrid run maze --size 15 --seed 7\n  stepgrid run house script.txt --json",
		func(cmd *cobra.Command, scene engine.Scene) ([]byte, error) {
			result, err := engine.Run(cmd.Context(), scene)
			if asJSON {
				return append(result.JSON, '\n'), err
			}
			return []byte(result.Text), err
		})
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	return cmd
}

func linkCommand() *cobra.Command {
	var base string
	cmd := sceneCommand("link LAB [FILE|-] [--OPTION VALUE]... [--base URL]", "Print the playground link of a scene",
		"  stepgrid link maze maze.txt --base https://example.org/stepgrid/",
		func(_ *cobra.Command, scene engine.Scene) ([]byte, error) {
			if err := checkBase(base); err != nil {
				return nil, err
			}
			link, err := scene.Link(base)
			return []byte(link + "\n"), err
		})
	cmd.Flags().StringVar(&base, "base", "http://"+defaultAddress+"/", "the address of your copy of the site")
	return cmd
}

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
