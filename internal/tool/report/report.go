// Package report writes one self-contained web page about some builds.
package report

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"image/jpeg"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/render"
	"github.com/gobsp/gobsp/internal/tool/info"
)

//go:embed report.html
var layout string

// Build is the part of the page about one map.
type Build struct {
	Name string
	// Failure says why there is no level. It is empty after a success.
	Failure  string
	Pictures []Picture
	Messages []diag.Message
	Limits   []info.Limit
	Stages   []Stage
}

// Stage is the cost of one stage.
type Stage struct {
	Name     string
	Duration time.Duration
	Reused   bool
}

// Picture is a view of the level.
type Picture struct {
	Name string
	// Data is a data: URL.
	Data template.URL
}

// Pictures draws the best camera's view, the plan, and the views from some spawn points.
func Pictures(ctx context.Context, r *render.Renderer) ([]Picture, error) {
	const width, height, spawns = 640, 360, 4
	best := r.BestCamera()
	views := []render.View{{Camera: best, Width: width, Height: height, FOV: render.DefaultFOV}, render.Plan(r.Scene, width, height)}
	// Spawn points that are neighbours in the file are often neighbours in the level.
	for i := 0; i < len(r.Cameras); i += (len(r.Cameras) + spawns - 1) / spawns {
		if r.Cameras[i] != best {
			views = append(views, render.View{Camera: r.Cameras[i], Width: width, Height: height, FOV: render.DefaultFOV})
		}
	}
	pictures := make([]Picture, len(views))
	for i, view := range views {
		picture, err := r.Draw(ctx, view)
		if err != nil {
			return nil, err
		}
		var file bytes.Buffer
		if err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: 85}); err != nil {
			return nil, err
		}
		pictures[i] = Picture{view.Camera.Name, template.URL("data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(file.Bytes()))}
	}
	return pictures, nil
}

// Write writes the page. It has no script and loads nothing.
func Write(w io.Writer, version string, builds []Build) error {
	page, err := template.New("report").Funcs(template.FuncMap{
		"percent": func(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) },
		"seconds": func(d time.Duration) string { return fmt.Sprintf("%.2f s", d.Seconds()) },
		// Maps need not be UTF-8, but the page must be.
		"text": func(v any) string { return strings.ToValidUTF8(fmt.Sprint(v), "\uFFFD") },
		"worstFirst": func(messages []diag.Message) []diag.Message {
			return slices.SortedStableFunc(slices.Values(messages), func(a, b diag.Message) int { return cmp.Compare(b.Severity, a.Severity) })
		},
	}).Parse(layout)
	if err != nil {
		return err
	}
	failed := 0
	for _, b := range builds {
		if b.Failure != "" {
			failed++
		}
	}
	return page.Execute(w, struct {
		Version string
		Builds  []Build
		Failed  int
	}{version, builds, failed})
}

// Cause is the text of a failed build's first error.
func (b Build) Cause() string {
	for _, m := range b.Messages {
		if m.Severity == diag.Error {
			return diag.Plain(m.Text)
		}
	}
	return b.Failure
}

// Tally counts the errors and the warnings in words.
func (b Build) Tally() string {
	counts := map[diag.Severity]int{}
	for _, m := range b.Messages {
		counts[m.Severity]++
	}
	var parts []string
	for _, severity := range []diag.Severity{diag.Error, diag.Warning} {
		if count := counts[severity]; count == 1 {
			parts = append(parts, fmt.Sprint("1 ", severity))
		} else if count > 1 {
			parts = append(parts, fmt.Sprintf("%d %ss", count, severity))
		}
	}
	return strings.Join(parts, ", ")
}

// Total is the time of all stages.
func (b Build) Total() (total time.Duration) {
	for _, s := range b.Stages {
		total += s.Duration
	}
	return total
}
