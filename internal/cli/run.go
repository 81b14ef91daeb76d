// Package cli is the gobsp command: flags, printing, output files and the environment.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/gobsp/gobsp/internal/atomicfile"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
)

// System is what the command takes from its process.
type System struct {
	Stdout, Stderr io.Writer
	Getenv         func(name string) string
	// Meter, unless nil, times the parallel loops, for gobsp-bench.
	Meter *par.Meter
}

const (
	exitDone        = 0
	exitFailed      = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// Run runs a command line, which starts with the program's name, and returns the exit status.
func Run(ctx context.Context, line []string, system System) int {
	stdout := &checkedWriter{to: system.Stdout}
	system.Stdout = stdout
	s := &session{System: system, stdout: stdout, ctx: ctx, guard: &atomicfile.Guard{}, choices: settings.Choices{}}
	err := s.finish(par.Catch(func() error { return s.dispatch(commandWords(line)) }))
	var usage usageError
	switch {
	case err == nil:
		return exitDone
	case errors.As(err, &usage):
		return exitUsage
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	}
	return exitFailed
}

// commandWords returns the words of a line from the command's name on. Under the name q3map2 or bspc, the
// program is that command.
func commandWords(line []string) []string {
	program := strings.ToLower(line[0][strings.LastIndexAny(line[0], `/\`)+1:])
	words := line[1:]
	switch {
	case strings.HasPrefix(program, "q3map2"):
		return append([]string{"q3map2"}, words...)
	case strings.HasPrefix(program, "bspc"), strings.HasPrefix(program, "mbspc"):
		return append([]string{"bspc"}, words...)
	case len(words) == 0:
		return nil
	case words[0] == "-h" || words[0] == "--help":
		return append([]string{"help"}, words[1:]...)
	case words[0] == "--version":
		return append([]string{"version"}, words[1:]...)
	}
	return words
}

// usageError is a fault in the command line itself.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }
