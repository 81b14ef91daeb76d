package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/internal/cli/annotate"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/version"
)

func (s *session) declareFindingFlags(flags *pflag.FlagSet) {
	flags.BoolVar(&s.policy.Strict, "strict", false, "make errors of warnings")
	flags.BoolVar(&s.annotate, "github-annotations", false, "also print findings as GitHub Actions annotations")
	flags.StringVar(&s.sarifPath, "sarif", "", "also write the findings to `FILE`, as SARIF")
}

// report prints findings at the levels that the user chose, and keeps them for JSON and SARIF. It
// returns diag.ErrReported if they fail the command.
func (s *session) report(messages []diag.Message) error {
	messages, err := s.policy.Apply(messages)
	s.show(messages)
	s.messages = append(s.messages, messages...)
	return err
}

// reportFailure reports what was found before an error or an interrupt, and returns that error.
func (s *session) reportFailure(log *diag.Log, err error) error {
	return cmp.Or(err, s.report(log.Messages()))
}

// fail prints the error, if any, that ended the work on a file, and hands it to CI as it would a finding.
func (s *session) fail(file string, err error) {
	s.printError(err)
	if err == nil || errors.Is(err, diag.ErrReported) || errors.Is(err, context.Canceled) {
		return
	}
	m := diag.Message{ID: "failed", Severity: diag.Error, Place: diag.Line(file, 0), Text: errorText(err)}
	if s.annotate {
		s.printLine(annotate.GitHub(m, s.checkout()))
	}
	s.failures = append(s.failures, m)
}

// show prints findings that have their levels already.
func (s *session) show(messages []diag.Message) {
	for _, m := range messages {
		if m.Severity > diag.Info || !s.quiet {
			s.printLine(m.String())
		}
		if s.annotate {
			s.printLine(annotate.GitHub(m, s.checkout()))
		}
	}
}

// checkout is the folder from which a CI system counts paths.
func (s *session) checkout() string {
	current, _ := os.Getwd()
	return cmp.Or(s.Getenv("GITHUB_WORKSPACE"), s.Getenv("CI_PROJECT_DIR"), current)
}

// claimSARIF drops a path that it refuses, since the log is written even when a command fails.
func (s *session) claimSARIF() error {
	if s.sarifPath == "" {
		return nil
	}
	err := s.claim(sarifFile(s.sarifPath))
	if err != nil {
		s.sarifPath = ""
	}
	return err
}

func (s *session) writeSARIF() error {
	if s.sarifPath == "" {
		return nil
	}
	// Maps that are built side by side fail in any order.
	slices.SortStableFunc(s.failures, func(a, b diag.Message) int { return cmp.Compare(a.File, b.File) })
	data, err := annotate.SARIF(slices.Concat(s.messages, s.failures), s.checkout(), version.Current())
	if err != nil {
		return err
	}
	return s.guard.Write(sarifFile(s.sarifPath), data)
}
