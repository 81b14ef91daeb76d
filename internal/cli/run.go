// Package cli is the gobsp command: flags, printing, output files and the environment.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/internal/atomicfile"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/par"
)

// System is what the command takes from its process.
type System struct {
	Stdout, Stderr io.Writer
	Getenv         func(name string) string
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
	s := &session{System: system, stdout: stdout, ctx: ctx, guard: &atomicfile.Guard{}}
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

// commandWords returns the words of a line from the command's name on. Under the name q3map2, the
// program is that command.
func commandWords(line []string) []string {
	program := strings.ToLower(line[0][strings.LastIndexAny(line[0], `/\`)+1:])
	words := line[1:]
	switch {
	case strings.HasPrefix(program, "q3map2"):
		return append([]string{"q3map2"}, words...)
	case len(words) == 0:
		return nil
	case words[0] == "-h" || words[0] == "--help":
		return append([]string{"help"}, words[1:]...)
	case words[0] == "--version":
		return append([]string{"version"}, words[1:]...)
	}
	return words
}

func (s *session) dispatch(words []string) error {
	if len(words) == 0 {
		printOverview(s.Stderr)
		return usageError{diag.ErrReported}
	}
	c, err := findCommand(words[0])
	if err != nil {
		return err
	}
	s.command = c.name
	flags, act := s.declareFlags(c)
	if c.foreign {
		return act(s, words[1:])
	}
	if err := flags.Parse(words[1:]); err != nil {
		s.json = slices.Contains(words, "--json")
		return flagError(err, flags)
	}
	if s.help {
		printHelp(s.Stdout, c)
		return nil
	}
	s.protectOperands(flags.Args())
	if err := cmp.Or(s.claimSARIF(), s.checkFlags(), checkOperands(c, flags.Args())); err != nil {
		return err
	}
	return act(s, flags.Args())
}

func flagError(err error, flags *pflag.FlagSet) error {
	var unknown *pflag.NotExistError
	var invalid *pflag.InvalidValueError
	switch {
	case errors.As(err, &unknown) && unknown.GetSpecifiedShortnames() == "":
		return usagef("%v%s", err, diag.DidYouMean("--"+unknown.GetSpecifiedName(), flagNames(flags)))
	case unknown != nil && len(unknown.GetSpecifiedShortnames()) > 1:
		return usagef("%v; long flags start with --, and q3map2's words are for gobsp q3map2", err)
	case errors.As(err, &invalid):
		if _, explained := invalid.GetFlag().Value.(choiceFlag); explained {
			return usageError{invalid.Unwrap()}
		}
	}
	return usageError{err}
}

func flagNames(flags *pflag.FlagSet) (names []string) {
	flags.VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
	return names
}

func checkOperands(c command, given []string) error {
	if slices.Contains(given, "true") || slices.Contains(given, "false") {
		return usagef("a switch takes its value after an equals sign, as in --strict=false")
	}
	wanted := strings.Fields(c.operands)
	if len(given) < len(wanted) && !strings.HasPrefix(wanted[len(given)], "[") {
		return usagef("%s is missing", strings.TrimSuffix(wanted[len(given)], "..."))
	}
	if len(given) > len(wanted) && !strings.Contains(c.operands, "...") {
		return usagef("%q is one operand too many", given[len(wanted)])
	}
	return nil
}

// usageError is a fault in the command line itself.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }
