package cli

import (
	"cmp"
	"fmt"
	"io"
	"strconv"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/prefab"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/tool/lint"
)

func lintCommand() command {
	return command{
		name:     "lint",
		operands: "MAP...",
		summary:  "find likely mistakes in a map without compiling it",
		details:  "Findings of one kind are folded together; -v lists each.",
		examples: []string{"gobsp lint level.map", "gobsp lint maps/*.map --strict --sarif findings.sarif"},
		findings: true,
		setup: func(flags *pflag.FlagSet) action {
			cut := flags.Bool("cut-clusters", false, "build the level with cut clusters, to measure what making brushes detail would gain")
			return func(s *session, operands []string) error {
				if flags.Changed("cut-clusters") {
					s.choices = settings.Choices{"cut-clusters": strconv.FormatBool(*cut)}
				}
				return s.checkEach(expand(operands), s.lint)
			}
		},
	}
}

func (s *session) lint(file *checkedFile, out io.Writer) error {
	path := file.File
	text, err := build.ReadSource(path)
	if err != nil {
		return err
	}
	w, err := s.open(path)
	if err != nil {
		return err
	}
	chosen, err := settings.Resolve(w.profile, w.config.Choices)
	if err != nil {
		return err
	}
	log := &diag.Log{File: path}
	m, err := prefab.ReadMap(log, text, prefab.Beside(path))
	if err != nil {
		return cmp.Or(s.reportLint(out, path, log.Messages()), err)
	}
	findings, err := lint.Check(s.ctx, m, w.assets.Library(log), chosen.Geometry, log, s.pool())
	if err != nil {
		return s.reportFailure(log, err)
	}
	if !s.verbose {
		for _, finding := range findings {
			log.Add(finding)
		}
		findings = nil
	}
	return s.reportLint(out, path, append(log.Messages(), findings...))
}

// reportLint reports a map's findings, and writes how many there are of each level.
func (s *session) reportLint(out io.Writer, path string, findings []diag.Message) error {
	earlier := len(s.messages)
	verdict := s.report(findings)
	var count [diag.Error + 1]int
	for _, message := range s.messages[earlier:] {
		count[message.Severity] += 1 + message.Repeats
	}
	fmt.Fprintf(out, "%s: errors %d, warnings %d, remarks %d\n", diag.Plain(path), count[diag.Error], count[diag.Warning], count[diag.Info])
	return verdict
}
