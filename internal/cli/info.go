package cli

import (
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/tool/info"
	"github.com/gobsp/gobsp/internal/verify"
)

func infoCommand() command {
	return command{
		name:     "info",
		operands: "BSP",
		summary:  "list what a .bsp holds, and how near it is to the engine's limits",
		details:  "With -v, each entity is listed with its keys.",
		examples: []string{"gobsp info level.bsp", "gobsp info pak0.pk3:maps/q3dm1.bsp --json"},
		setup:    func(*pflag.FlagSet) action { return runInfo },
	}
}

func runInfo(s *session, operands []string) error {
	data, err := bsp.ReadBytes(operands[0])
	if err != nil {
		return err
	}
	w, err := s.openGame(operands[0])
	if err != nil {
		return err
	}
	report, err := info.Describe(data, w.profile)
	if err != nil {
		return fmt.Errorf("%s: %w", operands[0], err)
	}
	navigation, err := verify.ReadAAS(operands[0])
	if err != nil {
		return err
	}
	report.AddBots(navigation)
	s.result(report, func(out io.Writer) { fmt.Fprint(out, diag.Plain(operands[0])+": "+report.Text(s.verbose)) })
	return nil
}
