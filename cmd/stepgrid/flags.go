package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/stepgrid/stepgrid/engine"
)

func findLab(name string) (engine.Lab, bool) {
	for _, l := range engine.Labs() {
		if strings.EqualFold(l.Name, name) {
			return l, true
		}
	}
	return engine.Lab{}, false
}

// takeOptions gives a command a flag for every option of every lab: which lab
// is meant is known only after parsing. They are hidden, and listed by lab in the help.
func takeOptions(cmd *cobra.Command) *cobra.Command {
	flags := cmd.Flags()
	for _, l := range engine.Labs() {
		for _, option := range l.Options {
			if flags.Lookup(option.Name) != nil {
				continue
			}
			flags.String(option.Name, "", option.Help)
			flag := flags.Lookup(option.Name)
			flag.Hidden = true
			if option.Name == "source" {
				flag.Value = &repeated{}
			}
			if option.Boolean {
				flag.NoOptDefVal = "true"
			}
		}
	}
	plainHelp := cmd.HelpFunc()
	cmd.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		plainHelp(cmd, args)
		cmd.Print(optionHelp(cmd))
	})
	return cmd
}

// repeated is a flag that keeps each of its values. As a text it is the last.
type repeated struct{ values []string }

func (r *repeated) Type() string { return "string" }

func (r *repeated) Set(value string) error {
	r.values = append(r.values, value)
	return nil
}

func (r *repeated) String() string {
	if len(r.values) == 0 {
		return ""
	}
	return r.values[len(r.values)-1]
}

func sourceFlags(cmd *cobra.Command) []string {
	return cmd.Flags().Lookup("source").Value.(*repeated).values
}

// joinBooleans makes "--loop false" one argument, as a boolean flag would else leave "false" for a file's name.
func joinBooleans(args []string) []string {
	var booleans, joined []string
	for _, l := range engine.Labs() {
		for _, option := range l.Options {
			if option.Boolean {
				booleans = append(booleans, "--"+option.Name)
			}
		}
	}
	for i, arg := range args {
		if arg == "--" { // the rest is a program's own
			return append(joined, args[i:]...)
		}
		if i > 0 && slices.Contains(booleans, args[i-1]) && (arg == "true" || arg == "false") {
			joined[len(joined)-1] += "=" + arg
		} else {
			joined = append(joined, arg)
		}
	}
	return joined
}

// unknownFlag names the nearest flag of the command, or option of the lab.
func unknownFlag(cmd *cobra.Command, name, labName string) error {
	var known []string
	owner := cmd.Name()
	l, isLab := findLab(labName)
	if isLab {
		owner = l.Name
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if !flag.Hidden || !isLab || takesOption(l, flag.Name) {
			known = append(known, flag.Name)
		}
	})
	advice := advise(name, "--", known)
	if isLab && isFolder(labName) {
		advice = "for the program in the folder of that name, write ./" + labName
	}
	return fmt.Errorf("unknown option --%s for %s; %s", strings.Trim(fmt.Sprintf("%q", name), `"`), owner, advice)
}

func takesOption(l engine.Lab, name string) bool {
	return slices.ContainsFunc(l.Options, func(o engine.Option) bool { return o.Name == name })
}

func explainFlagError(cmd *cobra.Command, err error) error {
	var unknown *pflag.NotExistError
	if !errors.As(err, &unknown) {
		return err
	}
	name := unknown.GetSpecifiedName()
	if letters := unknown.GetSpecifiedShortnames(); letters != "" {
		return fmt.Errorf("unknown option %q; options start with two dashes", "-"+letters)
	}
	return unknownFlag(cmd, name, labNamed(cmd))
}

// labNamed is the lab that the command line is about, as far as it has been read.
func labNamed(cmd *cobra.Command) string {
	if cmd.Name() == "mouse" {
		return "maze"
	}
	if isProgram(cmd.Flags().Arg(0)) {
		return programLab
	}
	return cmd.Flags().Arg(0)
}

// optionHelp lists the options of the lab that the command line names, or else the labs.
func optionHelp(cmd *cobra.Command) string {
	var out strings.Builder
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	row := func(format string, args ...any) { _, _ = fmt.Fprintf(table, format+"\n", args...) } // a builder takes all
	l, named := findLab(labNamed(cmd))
	if named {
		row("\nOptions of %s:", l.Name)
	} else {
		row("\nLabs (%s LAB --help lists their options):", cmd.CommandPath())
		for _, l := range engine.Labs() {
			row("  %s\t%s", l.Name, l.Summary)
		}
	}
	for i, option := range l.Options {
		if option.Common && !l.Options[i-1].Common {
			row("\nOptions of every lab:")
		}
		row("  --%s\t%s", option.Name, option.Help)
		if option.Default != "" {
			row("  \t  %s (default %s)", option.Values, option.Default)
		} else if option.Values != "text" {
			row("  \t  %s", option.Values)
		}
	}
	_ = table.Flush()
	return out.String()
}
