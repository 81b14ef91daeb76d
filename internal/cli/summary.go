package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/settings"
)

type mapsResult struct {
	Maps []mapSummary `json:"maps"`
}

type mapSummary struct {
	Map        string         `json:"map"`
	Game       string         `json:"game,omitempty"`
	GameReason string         `json:"game_reason,omitempty"`
	OK         bool           `json:"ok"`
	Error      string         `json:"error,omitempty"`
	Output     string         `json:"output,omitempty"`
	LeakFile   string         `json:"leak_file,omitempty"`
	Seconds    float64        `json:"seconds"`
	Stages     []stageSummary `json:"stages"`
	Counts     *mapCounts     `json:"counts,omitempty"`
}

type stageSummary struct {
	Name    string  `json:"name"`
	Seconds float64 `json:"seconds"`
	Reused  bool    `json:"reused"`
	Reason  string  `json:"reason,omitempty"`
}

type mapCounts struct {
	Bytes         int `json:"bytes"`
	Entities      int `json:"entities"`
	Brushes       int `json:"brushes"`
	Surfaces      int `json:"surfaces"`
	Clusters      int `json:"clusters"`
	Portals       int `json:"portals"`
	LightmapPages int `json:"lightmap_pages"`
}

// summarize prints how a run went, and returns the same for JSON.
func (s *session) summarize(run *mapRun) mapSummary {
	summary := summaryOf(run)
	if errors.Is(run.err, context.Canceled) {
		return summary
	}
	s.fail(run.source, run.err)
	switch {
	case run.err == nil:
		if !s.quiet {
			s.printLine(summary.table(s.verbose))
		}
	case summary.LeakFile != "":
		s.remarkf("%s leaks, so %s was not written; load %s in the editor as the point file", run.source, run.output, summary.LeakFile)
	case len(run.result.Stages) > 0:
		s.remarkf("%s failed, so %s was not written; the game is %s, %s", run.source, run.output, summary.Game, summary.GameReason)
	}
	return summary
}

func summaryOf(run *mapRun) mapSummary {
	summary := mapSummary{Map: run.source, OK: run.err == nil, Seconds: run.duration.Seconds(), Stages: []stageSummary{}}
	if w := run.workspace; w != nil && w.profile != nil {
		summary.Game, summary.GameReason = w.profile.Name, w.gameReason
	}
	for _, stage := range run.result.Stages {
		summary.Stages = append(summary.Stages, stageSummary{stage.Name, stage.Duration.Seconds(), stage.Reused, stage.Reason})
	}
	if run.err == nil {
		summary.Output, summary.Counts = run.output, countsOf(run.result)
	} else if !errors.Is(run.err, diag.ErrReported) {
		summary.Error = errorText(run.err)
		return summary
	}
	if level := run.result.Geometry; level != nil && len(level.Leak) > 0 {
		summary.LeakFile = build.Leak.Beside(run.output).Path
	}
	return summary
}

func countsOf(b *build.Result) *mapCounts {
	counts := &mapCounts{
		Bytes: len(b.Data), Entities: b.Entities, Brushes: len(b.File.Brushes),
		Surfaces: len(b.File.Surfaces), LightmapPages: b.LightmapPages(),
	}
	if portals := b.Geometry.Portals; portals != nil {
		counts.Clusters, counts.Portals = portals.Clusters, len(portals.Portals)
	}
	return counts
}

func (m mapSummary) table(verbose bool) string {
	counts := map[string]string{
		"parse": fmt.Sprintf("entities %d", m.Counts.Entities),
		"bsp":   fmt.Sprintf("brushes %d, surfaces %d", m.Counts.Brushes, m.Counts.Surfaces),
		"vis":   fmt.Sprintf("clusters %d, portals %d", m.Counts.Clusters, m.Counts.Portals),
		"bots":  diag.Plain(build.Bots.Beside(m.Output).Path),
		"light": fmt.Sprintf("lightmap pages %d", m.Counts.LightmapPages),
	}
	lines := []string{fmt.Sprintf("wrote %s (%v) in %.2f s", diag.Plain(m.Output), settings.Size(m.Counts.Bytes), m.Seconds)}
	lines = append(lines, diag.Plain("  game   "+m.Game+", "+m.GameReason))
	for _, stage := range m.Stages {
		line := strings.TrimRight(fmt.Sprintf("  %-7s%6.2f s  %s", stage.Name, stage.Seconds, counts[stage.Name]), " ")
		if stage.Reused {
			line += " (reused)"
		} else if verbose && stage.Reason != "" {
			line += " (" + diag.Plain(stage.Reason) + ")"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}
