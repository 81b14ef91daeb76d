package build

import (
	"bytes"
	"context"
	"io/fs"
	"sync"
	"testing"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// bake builds a draft at the final preset, and cancels that when a step starts. It returns the level, and the number of
// items that each step worked on.
func (d draft) bake(t *testing.T, b *Builder, cancelAt string) ([]byte, map[string]int) {
	t.Helper()
	assets, err := b.OpenAssets(t.Context(), asset.Config{FS: []fs.FS{maptest.Assets()}})
	if err != nil {
		t.Fatal(err)
	}
	defer assets.Close()
	resolved, err := settings.Resolve(assets.Game(), settings.Choices{"preset": "final"})
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var mutex sync.Mutex
	work := map[string]int{}
	result, err := b.Build(ctx, Job{Name: "edited.map", Source: d.text(), Assets: assets, Settings: resolved, OnProgress: func(p diag.Progress) {
		mutex.Lock()
		defer mutex.Unlock()
		work[p.Step] = p.Total
		if p.Step == cancelAt {
			cancel()
		}
	}})
	if (err != nil) != (cancelAt != "") {
		t.Fatal(err, result.Messages)
	}
	return result.Data, work
}

func TestAResidentBuilderRelightsInPartEvenAfterACancelledBuild(t *testing.T) {
	t.Parallel()
	resident, d := &Builder{Resident: true}, firstDraft()
	_, whole := d.bake(t, resident, "")
	for _, edit := range []func(){func() { d.intensity += 50 }, func() { d.crate += 8 }} {
		edit()
		d.bake(t, resident, "bounce")
		edit()
		warm, work := d.bake(t, resident, "")
		if cold, _ := d.bake(t, &Builder{}, ""); !bytes.Equal(warm, cold) {
			t.Error("the warm build differs from the cold one")
		}
		if work["direct light"] == 0 || work["direct light"] >= whole["direct light"] {
			t.Errorf("%d blocks were lit again, of %d", work["direct light"], whole["direct light"])
		}
	}
}
