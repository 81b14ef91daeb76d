package cli

import (
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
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
	var levels [2]diff.Level
	for i := range levels {
		level, err := s.openWithLight(operands[i])
		if err != nil {
			return err
		}
		if level.Assets != nil {
			defer level.Assets.Close()
		}
		levels[i] = level
	}
	report, err := diff.Compare(s.ctx, levels[0], levels[1], s.pool())
	if err != nil {
		return err
	}
	for i, lacks := range report.LacksImages {
		if lacks {
			s.remarkf("%s lacks its external lightmaps or their script, so vertex colours stand in for those of both builds", diag.Plain(operands[i]))
		}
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

// openWithLight reads a level with its external lightmaps and its generated shaders, if it has any.
func (s *session) openWithLight(path string) (diff.Level, error) {
	file, err := bsp.Open(path)
	if err != nil || !hasLightOutside(file) {
		return diff.Level{File: file}, err
	}
	w, err := s.openGame(path)
	if err != nil {
		return diff.Level{}, err
	}
	store, err := asset.Open(s.ctx, asset.Config{Game: w.profile})
	if err != nil {
		return diff.Level{}, err
	}
	pages, err := readLightBeside(s.ctx, path, file, store)
	if err != nil {
		store.Close()
	}
	return diff.Level{File: file, Assets: store, Pages: pages}, err
}
