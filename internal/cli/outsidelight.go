package cli

import (
	"context"
	"path"
	"path/filepath"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/asset/vfs"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/lightscript"
	"github.com/gobsp/gobsp/internal/query"
)

func hasLightOutside(file *bsp.File) bool {
	return query.ExternalPages(file) > 0 || lightscript.GeneratedFor(file) != ""
}

// readLightBeside returns the image files of a level's external lightmaps, and adds its generated shaders to a store.
// It looks only where the level was written, since the assets may hold another build of the same name.
func readLightBeside(ctx context.Context, level string, file *bsp.File, store *asset.Store) (pages [][]byte, err error) {
	if !hasLightOutside(file) {
		return nil, nil
	}
	beside, stem, err := asset.OpenBeside(ctx, level, store.Game())
	if err != nil {
		return nil, err
	}
	defer beside.Close()
	if name := lightscript.GeneratedFor(file); name != "" {
		folder := store.Game().ShaderFolder
		script := filepath.Join(filepath.Dir(build.ScriptPath(level, store.LevelName(level), folder)), vfs.GeneratedScript(name))
		text, _ := build.ReadSource(script) // the shaders of a missing script stay undefined
		if packed := beside.Files().Find(path.Join(folder, vfs.GeneratedScript(name))); packed != nil && packed.Packed {
			text, _ = packed.Read(vfs.MaxFileSize)
		}
		store.AddGenerated(script, text)
	}
	for {
		image := beside.FindImage(asset.PageName(stem, len(pages)))
		if image == nil {
			return pages, nil
		}
		data, err := image.Read(vfs.MaxFileSize)
		if err != nil {
			return nil, err
		}
		pages = append(pages, data)
	}
}
