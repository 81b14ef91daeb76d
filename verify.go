package gobsp

import (
	"cmp"
	"context"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/prefab"
	"github.com/gobsp/gobsp/internal/verify"
)

// Verify runs every check on anybody's .bsp, whose path may lead into an archive, as in
// "pak.pk3:maps/x.bsp". If mapPath is not empty, the level must also match that source. Shaders and
// images are checked if there is a source or the options name assets. The error is nil if no
// message is an error. Options.Settings and Options.CacheDir play no part.
func Verify(ctx context.Context, bspPath, mapPath string, options Options) ([]Message, error) {
	log := &diag.Log{File: bspPath, OnProgress: options.onProgress()}
	err := par.Catch(func() error { return runVerify(orBackground(ctx), bspPath, mapPath, options, log) })
	messages, verdict := options.policy().Apply(log.Messages())
	return publicMessages(messages), publicError(cmp.Or(err, verdict), messages)
}

func runVerify(ctx context.Context, bspPath, mapPath string, options Options, log *diag.Log) (err error) {
	in := verify.Input{Name: bspPath, Data: options.Source, SourceName: mapPath}
	if in.Data == nil {
		if in.Data, err = bsp.ReadBytes(bspPath); err != nil {
			return err
		}
		if in.AAS, err = verify.ReadAAS(bspPath); err != nil {
			return err
		}
	}
	store, err := options.openAssets(ctx, &build.Builder{}, mapPath)
	if err != nil {
		return err
	}
	defer store.Close()
	in.Game = store.Game()
	if mapPath != "" || len(options.Assets)+len(options.AssetFS) > 0 {
		in.Assets = store.Library(nil)
	}
	if mapPath != "" {
		text, err := build.ReadSource(mapPath)
		if err != nil {
			return err
		}
		sourceLog := &diag.Log{File: mapPath}
		in.Source, err = prefab.ReadMap(sourceLog, text, prefab.Beside(mapPath))
		for _, m := range sourceLog.Messages() {
			log.Add(m)
		}
		if err != nil {
			return err
		}
	}
	return verify.Full(ctx, in, log, options.pool())
}
