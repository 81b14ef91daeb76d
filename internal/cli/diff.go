package cli

import (
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/lightscript"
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
	before, err := s.openWithoutCopies(operands[0])
	if err != nil {
		return err
	}
	after, err := s.openWithoutCopies(operands[1])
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

// openWithoutCopies reads a level with the shaders that its generated script stands for. The names of the copies change
// with the light, which is no change in what is drawn.
func (s *session) openWithoutCopies(path string) (*bsp.File, error) {
	file, err := bsp.Open(path)
	if err != nil {
		return nil, err
	}
	lightscript.RemoveLoaders(file)
	script := build.ScriptPath(path, game.Quake3().ShaderFolder)
	text, err := build.ReadSource(script)
	if err != nil {
		return file, nil //nolint:nilerr // most levels have no script
	}
	store, err := asset.Open(s.ctx, asset.Config{})
	if err != nil {
		return nil, err
	}
	defer store.Close()
	store.AddGenerated(script, text)
	return lightscript.WithOriginals(file, store), nil
}
