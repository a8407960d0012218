// Package mouse runs a program that was written for the micromouse simulator mms,
// and ends it if it will not end. It knows the protocol only through engine.Mouse.
package mouse

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"github.com/stepgrid/stepgrid/engine"
)

// Limits say when a program is ended.
type Limits struct {
	Patience time.Duration // without a move
	Timeout  time.Duration // in all
	Moves    int           // commands that move or turn
}

const (
	longestLine  = 64 << 10
	mostIdle     = 200_000 // commands between two moves
	mostPolls    = 1000    // of wasReset between two moves
	mostRecorded = 500_000
	mostStderr   = 1 << 20
	mostWarnings = 5
)

// Kind is a way for a program to end, by the name that the command prints.
type Kind string

// The kinds.
const (
	Exited      Kind = "exited"
	Crashed     Kind = "crashed"
	Hung        Kind = "hung"
	Waiting     Kind = "waiting"
	Flooded     Kind = "flooded"
	OverLimit   Kind = "limit"
	Interrupted Kind = "interrupted"
)

// Ending is how a program ended.
type Ending struct {
	Kind   Kind
	Detail string // a sentence
}

func (e *Ending) Error() string { return e.Detail }

func ending(kind Kind, format string, args ...any) *Ending {
	return &Ending{kind, "The program " + fmt.Sprintf(format, args...) + "."}
}

// Run serves a program until it ends or is ended, with all that it started. The mouse keeps the run so far.
// The error is for a program that could not start.
func Run(ctx context.Context, m *engine.Mouse, program []string, limits Limits, stderr io.Writer) (*Ending, error) {
	session, end := context.WithCancelCause(ctx)
	defer end(nil)
	log := &cappedWriter{out: stderr, left: mostStderr}
	cmd := exec.Command(program[0], program[1:]...)
	cmd.Stderr = log
	cmd.WaitDelay = 200 * time.Millisecond
	// Python holds back what it prints to a pipe, unless the program flushes or this is set.
	cmd.Env = append(os.Environ(), "PYTHONUNBUFFERED=1")
	isolate(cmd)
	replies, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	// Wait would close a StdoutPipe with the program's last commands unread.
	commands, theirs, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer func() { _ = commands.Close() }()
	cmd.Stdout = theirs
	endStrays := adoptStrays()
	err = cmd.Start()
	_ = theirs.Close()
	if err != nil {
		endStrays()
		return nil, err
	}
	exited := make(chan error, 1)
	go func() {
		err := cmd.Wait()
		killAll(cmd) // a child that lives on would hold the pipe open
		endStrays()
		exited <- err
	}()

	timeout := time.AfterFunc(limits.Timeout, func() {
		end(ending(OverLimit, "was stopped after %v (--timeout)", limits.Timeout))
	})
	defer timeout.Stop()
	patience := time.AfterFunc(limits.Patience, func() {
		end(ending(Hung, "was stopped, as it made no move for %v (--patience)", limits.Patience))
	})
	defer patience.Stop()
	context.AfterFunc(session, func() { _, _ = commands.Close(), replies.Close() })

	last, cause := serve(m, commands, replies, log, limits.Moves, func() { patience.Reset(limits.Patience) })
	if cause != nil {
		end(cause)
	}
	select {
	case err = <-exited:
	case <-session.Done():
		killAll(cmd)
		err = <-exited
	}
	var stopped *Ending
	switch {
	case errors.As(context.Cause(session), &stopped):
		if stopped.Kind == Hung {
			stopped.Detail += " " + clue(last)
		}
		return stopped, nil
	case ctx.Err() != nil:
		return ending(Interrupted, "was interrupted"), nil
	case err != nil && !errors.Is(err, exec.ErrWaitDelay):
		return ending(Crashed, "failed (%v)", err), nil
	}
	return ending(Exited, "exited"), nil
}

// clue helps to find where a program hangs, from the last line that it sent.
func clue(last string) string {
	if last == "" {
		return "It sent no command: does it end each with a new line, and flush its output?"
	}
	return fmt.Sprintf("Its last command was %.60q.", last)
}

// serve answers commands until there are no more, or returns why it will not go on. It returns the last of them too.
func serve(m *engine.Mouse, commands io.Reader, replies io.Writer, log *cappedWriter, mostMoves int, onMove func()) (last string, cause *Ending) {
	lines := bufio.NewScanner(commands)
	lines.Buffer(nil, longestLine)
	var moves, idle, polls, recorded, warnings int
	for lines.Scan() {
		last = strings.TrimPrefix(lines.Text(), "\ufeff")
		reply := m.Do(last)
		if !reply.Understood && warnings < mostWarnings {
			warnings++
			log.warn(fmt.Sprintf("unknown command %.60q is ignored, as in mms; print your own messages to standard error", last))
		}
		idle++
		if reply.Moved {
			moves = moves + 1
			idle = 0
			polls = 0
			onMove()
		} else if strings.HasPrefix(last, "wasReset") {
			polls++
		}
		if reply.Recorded {
			recorded++
		}
		switch {
		case moves == mostMoves:
			return last, ending(OverLimit, "was stopped after %d moves and turns (--max-moves)", moves)
		case polls == mostPolls:
			return last, ending(Waiting, "was stopped, as it only waits for a reset")
		case idle == mostIdle:
			return last, ending(Flooded, "was stopped, as it sent %d commands without a move", idle)
		case recorded == mostRecorded:
			return last, ending(Flooded, "was stopped after %d commands that moved or drew", recorded)
		case reply.Text != "":
			_, _ = io.WriteString(replies, reply.Text+"\n") // a program that has gone may still have commands in the pipe
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return last, ending(Flooded, "was stopped, as it printed a line of over %d KiB", longestLine>>10)
	}
	return last, nil
}

// cappedWriter passes on the start of a program's standard error, and our warnings.
type cappedWriter struct {
	lock sync.Mutex
	out  io.Writer
	left int
}

func (w *cappedWriter) Write(p []byte) (int, error) {
	w.lock.Lock()
	defer w.lock.Unlock()
	if w.left >= 0 {
		_, _ = w.out.Write(p[:min(len(p), w.left)])
		w.left -= len(p)
		if w.left < 0 {
			_, _ = fmt.Fprintf(w.out, "\nstepgrid: the program's standard error is cut off after %d MiB\n", mostStderr>>20)
		}
	}
	return len(p), nil
}

func (w *cappedWriter) warn(message string) {
	w.lock.Lock()
	defer w.lock.Unlock()
	_, _ = fmt.Fprintln(w.out, "stepgrid: "+message)
}
