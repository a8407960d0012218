package main

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/stepgrid/stepgrid/engine"
	"github.com/stepgrid/stepgrid/engine/private"
	"github.com/stepgrid/stepgrid/internal/cli"
)

// sceneCommand is a command that acts on a scene, and prints what it returns.
func sceneCommand(use, short, example string, act func(*cobra.Command, request) ([]byte, error)) *cobra.Command {
	return takeOptions(&cobra.Command{
		Use:                   use,
		Short:                 short,
		Example:               example,
		DisableFlagsInUseLine: true,
		Long: short + ".\nA LINK may stand in place of LAB; options then change its scene. FILE - is standard input." +
			"\nA C or C++ file, or a folder of them, in place of LAB is short for: program --source PATH, which may be repeated.",
		RunE: func(cmd *cobra.Command, args []string) error {
			r, err := readRequest(cmd, args)
			if err != nil {
				return err
			}
			output, err := act(cmd, r)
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
	var scenarios string
	cmd := sceneCommand("run LAB [FILE|-] [--OPTION VALUE]... [--json]", "Run a scene to its end and print the result",
		"  stepgrid run maze --size 15 --seed 7\n  stepgrid run house script.txt --json\n  stepgrid run main.cpp input.txt",
		func(cmd *cobra.Command, r request) ([]byte, error) {
			if cmd.Flags().Changed("scen") {
				return checkScenarios(cmd, r, scenarios, asJSON)
			}
			result, err := work(cmd, func(ctx context.Context, out *cli.Console) (engine.Result, error) {
				result, err := engine.Run(ctx, r.scene)
				r.tell(out, result.Remarks...)
				return result, err
			})
			if err != nil {
				return nil, err
			}
			if asJSON {
				return append(r.withFileNames(result), '\n'), nil
			}
			if _, err := io.WriteString(cmd.OutOrStdout(), result.Text); err != nil {
				return nil, fileFailure("<stdout>", err)
			}
			r.tellMistakes(cmd, result)
			return nil, nil
		})
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	cmd.Flags().StringVar(&scenarios, "scen", "", "for maze: a Moving AI scenario file to check against the map")
	return cmd
}

func linkCommand() *cobra.Command {
	var base string
	cmd := sceneCommand("link LAB [FILE|-] [--OPTION VALUE]... [--base URL]", "Print the playground link of a scene",
		"  stepgrid link maze maze.txt --base https://example.org/stepgrid/",
		func(cmd *cobra.Command, r request) ([]byte, error) {
			if err := checkBase(base); err != nil {
				return nil, err
			}
			return work(cmd, func(_ context.Context, out *cli.Console) ([]byte, error) {
				remarks, err := private.Remarks(r.scene)
				if err != nil {
					return nil, err
				}
				r.tell(out, remarks...)
				link, err := r.scene.Link(base)
				return []byte(link + "\n"), err
			})
		})
	cmd.Flags().StringVar(&base, "base", "http://"+defaultAddress+"/", "the address of your copy of the site")
	return cmd
}
