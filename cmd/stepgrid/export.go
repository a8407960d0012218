package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/stepgrid/stepgrid/engine"
	"github.com/stepgrid/stepgrid/internal/cli"
	"github.com/stepgrid/stepgrid/internal/export"
	"github.com/stepgrid/stepgrid/internal/site"
	"github.com/stepgrid/stepgrid/internal/textfile"
)

// exportFlags lists the formats that each of the command's own flags has a meaning for.
var exportFlags = map[string][]string{
	"image-width": {"svg", "png", "gif"},
	"steps":       {"svg", "png", "gif"},
	"fps":         {"gif"},
	"base":        {"html"},
}

func exportCommand() *cobra.Command {
	var output string
	var r export.Request
	cmd := sceneCommand("export LAB [FILE|-] [--OPTION VALUE]... -o OUT.{svg,png,gif,html,glb}",
		"Write a picture of one step or several, an animation, or a page that works offline",
		"  stepgrid export maze --step 40 --theme dark -o maze.png\n  stepgrid export coins --steps 0,10,20,end -o sheet.png\n"+
			"  stepgrid export maze --lang ko -o maze.gif\n  stepgrid export house script.txt -o house.html",
		func(cmd *cobra.Command, asked request) ([]byte, error) {
			r.Scene = asked.scene
			if err := completeExport(cmd, &r, output); err != nil {
				return nil, err
			}
			if output != "-" {
				if err := checkOutput(output, asked.files); err != nil {
					return nil, err
				}
			}
			file, err := work(cmd, func(ctx context.Context, out *cli.Console) ([]byte, error) {
				r.Progress = func(done, total int) { out.SetShare(float64(done) / float64(total)) }
				r.Remark = func(remark engine.Remark) { asked.tell(out, remark) }
				r.Warn = func(message string) { out.Say("warning: " + message) }
				return export.Make(ctx, r)
			})
			var bad *engine.Error
			if errors.As(err, &bad) && exportFlags[bad.Option] != nil {
				return nil, fmt.Errorf("--%s: %s", bad.Option, bad.Cause)
			}
			if err != nil || output == "-" {
				return file, err
			}
			if err := textfile.Write(output, file); err != nil {
				return nil, fileFailure(output, err)
			}
			return nil, nil
		})
	flags := cmd.Flags()
	flags.StringVarP(&output, "output", "o", "", "the file to write, or - for SVG on standard output")
	flags.IntVar(&r.Width, "image-width", 0, "in pixels (default 1280 for PNG, 640 for SVG and GIF)")
	flags.StringVar(&r.Steps, "steps", "", "as in 0,10-14,end, or auto: the steps of a numbered sheet, or of a GIF")
	flags.Float64Var(&r.FPS, "fps", 0, "frames a second of a GIF (default: about half a minute in all)")
	flags.StringVar(&r.Base, "base", "", "the site that an HTML file's links point at (default: none, so they lead to the file itself)")
	return cmd
}

// formatOf is the longest of the formats that a file's name ends in: a lab's "sheet.html" is not "html".
func formatOf(name string, formats []string) (found string) {
	for _, format := range formats {
		if strings.HasSuffix(strings.ToLower(name), "."+format) && len(format) > len(found) {
			found = format
		}
	}
	return found
}

// completeExport finds the format and what else it needs, and refuses what can be refused before any long work.
func completeExport(cmd *cobra.Command, r *export.Request, output string) error {
	l, _ := findLab(r.Scene.Lab)
	formats := slices.Concat(export.Formats, l.Formats)
	r.Format = formatOf(output, formats)
	switch {
	case output == "":
		return errors.New("name the file to write with -o, as in -o figure.png")
	case output == "-":
		r.Format = "svg"
	case r.Format == "":
		return fmt.Errorf("cannot write %q: for %s, end the name in one of .%s", output, l.Name, strings.Join(formats, ", ."))
	}
	for name, meant := range exportFlags {
		flag := cmd.Flags().Lookup(name)
		if flag.Changed && !slices.Contains(meant, r.Format) {
			return fmt.Errorf("--%s is for .%s, not .%s", name, strings.Join(meant, ", ."), r.Format)
		}
		if flag.Changed && name != "steps" && flag.Value.String() == "0" {
			return fmt.Errorf("--%s: give more than 0, or leave it out", name)
		}
	}
	if r.Format == "gif" && cmd.Flags().Changed("step") {
		return errors.New("--step is for one picture; choose a GIF's with --steps, as in --steps 10-end")
	}
	if r.Format != "html" {
		// A link opens at a step of its own.
		if r.Scene.Options["step"] == "" && (isProgram(cmd.Flags().Arg(0)) || !cli.IsLink(cmd.Flags().Arg(0))) {
			r.Scene.Options["step"] = "end"
		}
		return nil
	}
	if err := checkBase(r.Base); r.Base != "" && err != nil {
		return err
	}
	files, err := site.Embedded()
	if err == nil {
		r.Page, err = site.OfflinePage(files, r.Scene.Lab)
	}
	if err != nil {
		return failure{err}
	}
	return nil
}
