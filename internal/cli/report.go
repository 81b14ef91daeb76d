package cli

import (
	"io"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/render"
	"github.com/gobsp/gobsp/internal/tool/info"
	"github.com/gobsp/gobsp/internal/tool/report"
	"github.com/gobsp/gobsp/internal/version"
)

// reportOn makes a map's part of the page that --report writes.
func (s *session) reportOn(run *mapRun) report.Build {
	part := report.Build{Name: run.source, Messages: run.result.Messages}
	for _, stage := range run.result.Stages {
		part.Stages = append(part.Stages, report.Stage{Name: stage.Name, Duration: stage.Duration, Reused: stage.Reused})
	}
	if run.err != nil {
		part.Failure = errorText(run.err)
	}
	if run.result.Data != nil {
		if err := s.describeLevel(&part, run); err != nil {
			part.Messages = append(part.Messages, diag.Message{Severity: diag.Warning, Text: "the report is not whole: " + errorText(err)})
		}
	}
	return part
}

func (s *session) describeLevel(part *report.Build, run *mapRun) error {
	b, w := run.result, run.workspace
	description, err := info.Describe(b.Data, w.profile)
	if err != nil {
		return err
	}
	part.Limits = description.Limits
	scene, messages, err := run.drawable(run.output)
	if err != nil {
		return err
	}
	part.Messages = append(messages, part.Messages...)
	part.Pictures, err = report.Pictures(s.ctx, render.New(scene, s.pool()))
	return err
}

func (s *session) writeReport(path string, parts []report.Build) error {
	return s.guard.WriteWith(reportFile(path), func(w io.Writer) error { return report.Write(w, version.Current(), parts) })
}
