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
		s.printLine(fmt.Sprintf(format, args...))
	}
}

// finish prints how the command ended, and returns its final error.
func (s *session) finish(err error) error {
	s.printError(err)
	s.closeAssets()
	ending := s.writeSARIF()
	if s.json && !s.help {
		ending = errors.Join(ending, s.printDocument(cmp.Or(err, ending)))
	}
	s.printError(ending)
	return cmp.Or(err, ending)
}

func (s *session) printError(err error) {
	if err == nil || errors.Is(err, diag.ErrReported) {
		return
	}
	s.printLine("gobsp: " + errorText(err))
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
	// An error that names a system call and nothing else is put in the words of the others.
	if file, ok := errors.AsType[*fs.PathError](err); ok && file.Error() == err.Error() && slices.Contains([]string{"open", "read", "stat"}, file.Op) {
		return fmt.Sprintf("cannot read %s: %v", file.Path, file.Err)
	}
	return err.Error()
}

// printable hides the control characters by which text from a file could drive the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' && r != '\n' && r != '\t' || 0x7f <= r && r < 0xa0 {
			return '?'
		}
		return r
	}, text)
}
