package cli

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"sync"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/internal/atomicfile"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/tool/report"
)

func compileCommand() command {
	return command{
		name:     "compile",
		operands: "MAP...",
		summary:  "turn a .map into a lit .bsp, and check it",
		details: "The .bsp goes beside the map, and is replaced only by a build that succeeds. After a leak, a .lin\n" +
			"file beside it shows the way out in the editor.",
		examples: []string{
			"gobsp compile maps/level.map",
			"gobsp compile maps/level.map --preset final --assets ~/quake3/baseq3",
			"gobsp compile maps/*.map -o build/ --strict --shard 1/4",
		},
		findings: true,
		compiles: true,
		setup: func(flags *pflag.FlagSet) action {
			output := declareOutputFlag(flags)
			shard := flags.String("shard", "1/1", "of N equal shares of the maps, compile share `I/N`")
			page := flags.String("report", "", "write a web page with pictures, findings, limits and times to `FILE`")
			return func(s *session, operands []string) error {
				targets, err := planTargets(operands, *output, *shard)
				if err != nil {
					return err
				}
				if err := cmp.Or(s.startBuilder(false), s.claimBuilds(targets, *page)); err != nil {
					return err
				}
				return s.compileAll(targets, *page)
			}
		},
	}
}

func declareOutputFlag(flags *pflag.FlagSet) *string {
	return flags.StringP("output", "o", "", "write the .bsp to `PATH`: a file, or a folder if it exists or ends in a slash")
}

// claimBuilds claims the files of the maps, and the report's page if there is one.
func (s *session) claimBuilds(targets []target, page string) error {
	var outputs []atomicfile.Output
	for _, t := range targets {
		outputs = append(outputs, build.Level.Beside(t.output), build.Leak.Beside(t.output))
	}
	if page != "" {
		outputs = append(outputs, reportFile(page))
	}
	return s.claim(outputs...)
}

// compileAll compiles each map, whatever becomes of the others.
func (s *session) compileAll(targets []target, page string) error {
	progress := s.showProgress
	if len(targets) > 1 {
		progress = nil
	}
	summaries := make([]mapSummary, len(targets))
	reports := make([]report.Build, len(targets))
	messages := make([][]diag.Message, len(targets))
	failures := make([]error, len(targets))
	var printing sync.Mutex
	interrupt := par.Pool{Threads: s.mapsAtOnce()}.For(s.ctx, len(targets), func(i int) {
		run := s.compileAndSave(s.ctx, targets[i], progress)
		if page != "" {
			reports[i] = s.reportOn(run)
		}
		printing.Lock()
		defer printing.Unlock()
		summaries[i], messages[i] = s.summarize(run), run.result.Messages
		if run.err != nil {
			failures[i] = exitCause(run.err)
		}
	})
	s.messages = slices.Concat(messages...)
	failures = slices.DeleteFunc(failures, func(err error) bool { return err == nil })
	failure := cmp.Or(failures...)
	if len(targets) != 1 && interrupt == nil {
		s.remarkf("%d of %d maps compiled", len(targets)-len(failures), len(targets))
	}
	s.result(mapsResult{summaries}, func(io.Writer) {})
	if page != "" && interrupt == nil {
		failure = cmp.Or(s.writeReport(page, reports), failure)
	}
	return cmp.Or(interrupt, failure)
}

// mapsAtOnce lets some maps overlap, so that the cores stay busy through each one's serial steps.
// Every map may use all the threads, so under --threads they take turns.
func (s *session) mapsAtOnce() int {
	if cores := s.pool().Workers(); s.threads == 0 && cores > 1 {
		return max(2, cores/4)
	}
	return 1
}

// exitCause returns an error that gives the exit status of one that has been printed.
func exitCause(err error) error {
	if errors.As(err, new(usageError)) {
		return usageError{diag.ErrReported}
	}
	return diag.ErrReported
}
