package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/par"
)

// result gives a command's answer. With --json it is value, a struct whose fields join the document;
// otherwise it is what text writes.
func (s *session) result(value any, text func(w io.Writer)) {
	if s.json {
		s.value = value
		return
	}
	text(s.Stdout)
}

// remarkf prints a line of progress or summary, unless -q is given.
func (s *session) remarkf(format string, args ...any) {
	if !s.quiet {
		s.printLine(diag.Plain(fmt.Sprintf(format, args...)))
	}
}

// finish prints how the command ended, and returns its final error.
func (s *session) finish(err error) error {
	s.fail(s.firstOperand, err)
	s.closeAssets()
	sarifErr := s.writeSARIF()
	s.printError(sarifErr)
	err = cmp.Or(err, sarifErr)
	var printErr error
	if s.json && !s.help {
		printErr = s.printDocument(err)
	}
	printErr = cmp.Or(printErr, s.stdout.err)
	s.printError(printErr)
	return cmp.Or(err, printErr)
}

func (s *session) printError(err error) {
	if err == nil || errors.Is(err, diag.ErrReported) {
		return
	}
	lines := []string{errorText(err)}
	if errors.As(err, new(*par.Panic)) {
		lines = strings.Split(strings.ReplaceAll(lines[0], "\t", "    "), "\n")
	}
	for _, line := range lines {
		s.printLine("gobsp: " + diag.Plain(line))
	}
	if errors.As(err, new(usageError)) {
		fmt.Fprintf(s.Stderr, "Run '%s' for the usage.\n", strings.TrimSpace("gobsp help "+s.command))
	}
}

func errorText(err error) string {
	switch {
	case errors.Is(err, context.Canceled):
		return "interrupted"
	case errors.As(err, new(*par.Panic)):
		return "internal error; please report it with the input and this text: " + err.Error()
	}
	// A bare error such as "open x: ..." is reworded as "cannot read x: ...", like the other messages.
	// On Windows, a failed stat bears the name of the system call.
	reading := []string{"open", "read", "stat", "GetFileAttributesEx", "FindFirstFile", "CreateFile"}
	if file, ok := errors.AsType[*fs.PathError](err); ok && file.Error() == err.Error() && slices.Contains(reading, file.Op) {
		return fmt.Sprintf("cannot read %s: %v", file.Path, file.Err)
	}
	return err.Error()
}

// checkedWriter keeps the first failure of standard output, by which finish fails the command.
type checkedWriter struct {
	to  io.Writer
	err error
}

func (w *checkedWriter) Write(data []byte) (int, error) {
	if w.err != nil {
		return 0, w.err
	}
	n, err := w.to.Write(data)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	if err != nil {
		w.err = fmt.Errorf("cannot write to standard output: %w", err)
	}
	return n, w.err
}

// outputFailure lets a command that runs until it is stopped end when nobody gets its output.
func (s *session) outputFailure() error {
	if s.stdout.err != nil {
		return diag.ErrReported // finish prints the cause
	}
	return nil
}
