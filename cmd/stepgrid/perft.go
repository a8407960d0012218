package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/stepgrid/stepgrid/engine"
)

func perftCommand() *cobra.Command {
	return &cobra.Command{
		Use: "perft QUEUE", Short: "Count the ways that a queue of Tetris pieces can be placed, by SRS",
		Example: "  stepgrid perft IOLJ", DisableFlagsInUseLine: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return usageError(cmd)
			}
			progress, clearProgress := showProgress(cmd.ErrOrStderr())
			count, err := engine.Perft(cmd.Context(), args[0], progress)
			clearProgress()
			if bad := (*engine.Error)(nil); errors.As(err, &bad) {
				return failure{err}
			} else if err != nil {
				return err
			}
			if _, err := fmt.Fprintln(cmd.OutOrStdout(), count); err != nil {
				return fileFailure("<stdout>", err)
			}
			return nil
		},
	}
}

// showProgress writes a percentage over and over on one line, but only to a terminal.
func showProgress(out io.Writer) (progress func(share float64), erase func()) {
	const every = 300 * time.Millisecond
	file, isFile := out.(*os.File)
	if !isFile {
		return nil, func() {}
	}
	if info, err := file.Stat(); err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return nil, func() {}
	}
	last := time.Now()
	progress = func(share float64) {
		if time.Since(last) >= every {
			last = time.Now()
			_, _ = fmt.Fprintf(out, "\r%5.1f%%", 100*share)
		}
	}
	return progress, func() { _, _ = fmt.Fprint(out, "\r      \r") }
}
