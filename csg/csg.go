// Package csg turns the text of a map into geometry: planes, brush faces, bevels, patches and placed
// models. It is a step of the compiler: programs call gobsp.Compile.
package csg

import (
	"context"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/parse"
)

// Build works out the geometry of a map whose first entity is the world. It reports every fault that
// it finds. Where some are errors, it returns what it could build along with the error.
func Build(ctx context.Context, m *parse.Map, assets *asset.Library, options settings.Geometry, log *diag.Log, pool par.Pool) (*scene.Scene, error) {
	b := &builder{
		ctx: ctx, source: m, assets: assets, log: log, pool: pool,
		scene: &scene.Scene{Game: assets.Game(), Options: options},
	}
	if err := b.loadMaterials(); err != nil {
		return nil, err
	}
	b.readEntities()
	if err := b.shapeBrushes(); err != nil {
		return nil, err
	}
	b.gatherModels()
	b.shareClonedModels()
	b.dropStaleModelKeys()
	b.placeMiscModels()
	b.addGlobalFog()
	if err := b.shapeGeneratedBrushes(); err != nil {
		return nil, err
	}
	b.measureModels()
	b.readWorldKeys()
	b.readPointEntities()
	b.scene.Planes = b.planes.list
	return b.scene, log.Err()
}

type builder struct {
	ctx    context.Context
	source *parse.Map
	assets *asset.Library
	log    *diag.Log
	pool   par.Pool

	scene     *scene.Scene
	materials map[string]*material
	planes    planeSet
	// entities runs beside the source's entities and the scene's.
	entities  []part
	generated []*draft
	// targets are what decals and flares aim at, and originals what clones share.
	targets, originals names
	// triangles counts those of the models and the decals' patches, and solidTriangles those that collide.
	triangles, solidTriangles int
}
