package cli

import (
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/prefab"
	"github.com/gobsp/gobsp/internal/verify"
)

func verifyCommand() command {
	return command{
		name:     "verify",
		operands: "BSP...",
		summary:  "check a .bsp by tracing through it as the engine will",
		details:  "The file may be anybody's, and may lie in an archive. What released levels commonly do is only a warning.",
		examples: []string{"gobsp verify level.bsp --map level.map", "gobsp verify pak0.pk3:maps/q3dm1.bsp"},
		findings: true,
		setup: func(flags *pflag.FlagSet) action {
			var in verify.Input
			flags.StringVar(&in.SourceName, "map", "", "hold solidity and contents against the brushes of this `MAP`")
			flags.Uint64Var(&in.Seed, "seed", 0, "choose other sample points by this `NUMBER`")
			return func(s *session, operands []string) error {
				s.guard.Protect(in.SourceName)
				levels := expand(operands)
				if len(levels) > 1 && in.SourceName != "" {
					return usagef("--map names one source, but there are %d levels", len(levels))
				}
				return s.checkEach(levels, func(file *checkedFile, out io.Writer) error { return s.verify(in, file, out) })
			}
		},
	}
}

func (s *session) verify(in verify.Input, file *checkedFile, out io.Writer) (err error) {
	in.Name = file.File
	if in.Data, err = bsp.ReadBytes(in.Name); err != nil {
		return err
	}
	if in.AAS, err = verify.ReadAAS(in.Name); err != nil {
		return err
	}
	w, err := s.openBeside(cmp.Or(in.SourceName, in.Name), in.Name)
	if err != nil {
		return err
	}
	log := &diag.Log{File: in.SourceName}
	in.Game, in.Assets = w.profile, w.assets.Library(log)
	if in.SourceName != "" {
		text, err := build.ReadSource(in.SourceName)
		if err != nil {
			return err
		}
		if in.Source, err = prefab.ReadMap(log, text, prefab.Beside(in.SourceName)); err != nil {
			return cmp.Or(s.report(log.Messages()), err)
		}
	}
	// The project's settings may change how much each finding matters, so report has the last word.
	if err := verify.Full(s.ctx, in, log, s.pool()); s.ctx.Err() != nil {
		return s.reportFailure(log, err)
	}
	file.Checksum = fmt.Sprintf("%08x", bsp.Checksum(in.Data))
	if err := s.report(log.Messages()); err != nil {
		return err
	}
	fmt.Fprintf(out, "%s: verified (checksum %s)\n", diag.Plain(in.Name), file.Checksum)
	return nil
}

// onDisk returns the file that holds a level: the level itself, or its archive.
func onDisk(levelPath string) string {
	archive, name := bsp.SplitPath(levelPath)
	return cmp.Or(archive, name)
}
