package cli

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/internal/atomicfile"
	"github.com/gobsp/gobsp/internal/build/watch"
)

func watchCommand() command {
	return command{
		name:     "watch",
		operands: "MAP",
		summary:  "compile a map again on every save",
		details: "It also follows the map's assets and gobsp.toml, goes on after an error, and ends with Ctrl-C.\n" +
			"With --json it prints one line for each build.",
		examples: []string{"gobsp watch maps/level.map --preset draft"},
		compiles: true,
		setup: func(flags *pflag.FlagSet) action {
			output := declareOutputFlag(flags)
			return func(s *session, operands []string) error { return runWatch(s, operands, *output) }
		},
	}
}

func runWatch(s *session, operands []string, output string) error {
	targets, err := planTargets(operands, output, "1/1")
	if err != nil {
		return err
	}
	t := targets[0]
	if len(targets) > 1 || !isFolder(filepath.Dir(t.source)) {
		return usagef("%s must name one map, in a folder that exists", operands[0])
	}
	if err := cmp.Or(s.startBuilder(true), s.claimBuilds(targets, "")); err != nil {
		return err
	}
	watching, stop := context.WithCancel(s.ctx)
	defer stop()
	err = watch.Run(watching, t.source, func(ctx context.Context) []string {
		defer s.closeAssets()
		// An editor saves by making a new file, so what the last build knew of its inputs is out of date.
		s.guard = &atomicfile.Guard{}
		s.guard.Protect(t.source)
		run := s.compileAndSave(ctx, t, s.showProgress)
		if !errors.Is(run.err, context.Canceled) {
			s.announce(run)
		}
		if s.outputFailure() != nil {
			stop()
		}
		return run.workspace.sought(t.source)
	})
	if errors.Is(err, context.Canceled) {
		return s.outputFailure()
	}
	return err
}

// announce prints one of a series of builds, and forgets its messages.
func (s *session) announce(run *mapRun) {
	s.messages = run.result.Messages
	s.value = mapsResult{[]mapSummary{s.summarize(run)}}
	if s.json {
		s.printError(s.printDocument(run.err))
	}
	s.messages, s.failures, s.value = nil, nil, nil
	s.remarkf("waiting for a change to %s", run.source)
}
