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
		summary:  "say what changed between two builds: entities, collision, what is drawn, visibility and light",
		details:  "It compares what a player meets, not bytes. With -v, it lists every entity and brush that differs.",
		examples: []string{"gobsp diff old.bsp new.bsp", "gobsp diff release.pk3:maps/level.bsp level.bsp --exit-code"},
		setup: func(flags *pflag.FlagSet) action {
			var r diffRequest
			flags.BoolVar(&r.exitCode, "exit-code", false, "exit with status 1 if anything changed")
			flags.StringVar(&r.images, "images", "", "draw before, after and the difference into the folder `DIR`")
			return r.run
		},
	}
}

type diffRequest struct {
	exitCode bool
	images   string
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
	result := struct {
		*diff.Report
		Images []changedView `json:"images,omitempty"`
	}{Report: report}
	if r.images != "" {
		if result.Images, err = s.drawChanges(operands[0], operands[1], r.images); err != nil {
			return err
		}
	}
	s.result(result, func(w io.Writer) { fmt.Fprint(w, report.Text(s.verbose)) })
	if r.exitCode && !report.Same {
		return diag.ErrReported
	}
	return nil
}
