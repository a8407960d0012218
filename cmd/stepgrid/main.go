// Stepgrid runs, links and exports figures of algorithms, and serves the playground.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/stepgrid/stepgrid/engine/private"
	"github.com/stepgrid/stepgrid/internal/cli"
	"github.com/stepgrid/stepgrid/internal/textfile"
)

// The exit codes.
const (
	exitBadInput    = 1
	exitBadUsage    = 2
	exitInterrupted = 130
)

// failure is an error that is not one of usage. Its text is complete.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

func main() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(memoryTarget())
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// Writing to a pipe does not watch the context, so a second signal must still kill.
	context.AfterFunc(ctx, stop)
	os.Exit(execute(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func execute(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) (code int) {
	complain := func(err error) { _, _ = fmt.Fprintln(stderr, textfile.PrintableLines(err.Error())) }
	defer func() {
		if cause := recover(); cause != nil {
			complain(cli.FailedInside(cause))
			code = exitBadInput
		}
	}()
	root := rootCommand()
	root.SetArgs(joinBooleans(args))
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.ExecuteContext(ctx)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	case errors.As(err, &failure{}):
		complain(err)
		return exitBadInput
	}
	complain(err)
	return exitBadUsage
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:     "stepgrid",
		Short:   "Live figures of algorithms and game code",
		Args:    cobra.ArbitraryArgs,
		Version: version(),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New(strings.TrimSpace(cmd.UsageString()))
			}
			return unknownCommand(cmd, args[0])
		},
		// So that a misspelt command is reported, rather than the flags meant for it.
		FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true},
		SilenceErrors:      true,
		SilenceUsage:       true,
		CompletionOptions:  cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.SetFlagErrorFunc(explainFlagError)
	root.AddCommand(runCommand(), linkCommand(), exportCommand())
	root.AddCommand(serveCommand(), siteCommand(), buildCommand())
	root.AddCommand(traceCommand(), mouseCommand(), perftCommand())
	return root
}

var release string // the version that "make dist" links in

func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func unknownCommand(root *cobra.Command, name string) error {
	var names []string
	for _, cmd := range root.Commands() {
		names = append(names, cmd.Name())
	}
	if _, isLab := findLab(name); isLab {
		return fmt.Errorf("unknown command %q; did you mean run %s?", name, name)
	}
	return fmt.Errorf("unknown command %q; %s", name, advise(name, "", names))
}

func usageError(cmd *cobra.Command) error {
	return fmt.Errorf("usage: %s\nsee %s --help", cmd.UseLine(), cmd.CommandPath())
}

func advise(word, prefix string, known []string) string {
	if near := private.Nearest(word, known); near != "" {
		return "did you mean " + prefix + near + "?"
	}
	return "use one of: " + prefix + strings.Join(known, ", "+prefix)
}
