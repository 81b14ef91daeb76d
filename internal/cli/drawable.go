package cli

import (
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/render/drawable"
)

// drawable readies a built level for drawing. It also returns the messages that only drawing can find,
// such as a missing side of a sky. They never fail a build.
func (run *mapRun) drawable(path string) (*drawable.Scene, []diag.Message, error) {
	built, log := run.result, &diag.Log{File: run.source}
	scene, err := drawable.New(built.File, path, run.workspace.assets, log, built.Pages...)
	fresh := slices.DeleteFunc(log.Messages(), func(m diag.Message) bool {
		return slices.ContainsFunc(built.Messages, func(known diag.Message) bool { return repeats(m, known) })
	})
	fresh, _ = diag.Policy{Levels: run.workspace.config.Policy.Levels}.Apply(fresh)
	return scene, fresh, err
}

// repeats reports whether a message from drawing says what one from the build has said.
func repeats(drawn, built diag.Message) bool {
	if drawn.ID != "missing-image" || built.ID != "missing-texture" {
		return drawn.ID == built.ID && drawn.Text == built.Text
	}
	texture, _, _ := strings.Cut(built.Text, " ")
	return slices.ContainsFunc(strings.Fields(drawn.Text), func(word string) bool { return strings.EqualFold(shader.CleanName(word), texture) })
}
