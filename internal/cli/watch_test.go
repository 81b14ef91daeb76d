package cli

import (
	"context"
	"encoding/json"
	"io"
	"path/filepath"
	"testing"
	"time"

	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

func TestWatchFollowsTheMapAndItsAssetsThroughErrors(t *testing.T) {
	source, folder := litRoom().Write(t), t.TempDir()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	lines, stdout := io.Pipe()
	status := make(chan int)
	go func() {
		getenv := func(name string) string { return map[string]string{"GOBSP_CACHE": folder}[name] }
		code := Run(ctx, []string{"gobsp", "watch", source, "--json"}, System{Stdout: stdout, Stderr: io.Discard, Getenv: getenv})
		_ = stdout.Close()
		status <- code
	}()
	builds := json.NewDecoder(lines)
	await := func(what string, done func(mapSummary) bool) {
		for {
			var build mapsResult
			if err := builds.Decode(&build); err != nil {
				t.Fatalf("waiting for %s: %v", what, err)
			}
			if len(build.Maps) == 1 && done(build.Maps[0]) {
				return
			}
		}
	}
	await("the first build", func(m mapSummary) bool { return m.OK })
	saveFile(t, source, leakyRoom().Text())
	await("the leak", func(m mapSummary) bool { return m.LeakFile != "" })
	saveFile(t, source, litRoom().Text())
	await("the mended map", func(m mapSummary) bool { return m.OK })
	saveFile(t, filepath.Join(source, "../../textures", maptest.Wall+".png"), []byte(maptest.Plain(8, 8, 1, 2, 3)))
	await("the new image", func(m mapSummary) bool { return m.OK && m.Stages[1].Reason == "textures/test/wall changed" })
	outer, part := litRoom(), maptest.New()
	outer.Point("func_instance", 0, 0, 0, "file", "parts/part.map")
	saveFile(t, source, outer.Text())
	await("the missing prefab", func(m mapSummary) bool { return !m.OK })
	saveFile(t, filepath.Join(source, "../parts/part.map"), part.Text())
	await("the prefab", func(m mapSummary) bool { return m.OK })
	part.Point("item_health", 1000, 0, 0)
	saveFile(t, filepath.Join(source, "../parts/part.map"), part.Text())
	await("the leak in the prefab", func(m mapSummary) bool { return m.LeakFile != "" })
	saveFile(t, source, litRoom().Text())
	saveFile(t, filepath.Join(source, "../../../gobsp.toml"), []byte("stop-after = 'bsp'"))
	await("settings far above the map", func(m mapSummary) bool { return m.OK && m.Counts.LightmapPages == 0 })
	cancel()
	_, _ = io.Copy(io.Discard, lines)
	if code := <-status; code != exitDone {
		t.Errorf("exit status %d", code)
	}
}
