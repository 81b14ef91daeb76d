package cli

import (
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/tool/diff"
)

func diffCommand() command {
	return command{
		name:     "diff",
		operands: "BSP BSP",
		summary:  "say what changed between two builds: entities, collision, visibility and light",
		details:  "It compares what a player meets, not bytes. With -v, it lists every entity and brush that differs.",
		examples: []string{"gobsp diff old.bsp new.bsp", "gobsp diff release.pk3:maps/level.bsp level.bsp --exit-code"},
		setup: func(flags *pflag.FlagSet) action {
			var r diffRequest
			flags.BoolVar(&r.exitCode, "exit-code", false, "exit with status 1 if anything changed")
			return r.run
		},
	}
}

type diffRequest struct {
	exitCode bool
}

func (r *diffRequest) run(s *session, operands []string) error {
	before, err := bsp.Open(operands[0])
	if err != nil {
		return err
	}
	after, err := bsp.Open(operands[1])
	if err != nil {
		return err
	}
	report, err := diff.Compare(s.ctx, before, after, s.pool())
	if err != nil {
		return err
	}
	s.result(report, func(w io.Writer) { fmt.Fprint(w, printable(report.Text(s.verbose))) })
	if r.exitCode && !report.Same {
		return diag.ErrReported
	}
	return nil
}
