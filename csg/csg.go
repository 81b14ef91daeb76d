// Package csg works out the geometry of a map: planes, brush faces, bevels, patches and placed models.
// Package stage shows it among the other stages.
package csg

import (
	"context"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/stage"
)

// Build works out the faces of a map's shapes. It reports every fault that it finds.
func Build(ctx context.Context, env stage.Env, shapes stage.Shapes) (stage.Scene, error) {
	result, err := handover.Run(ctx, env, shapes, build)
	return stage.Scene(result), err
}

// build returns what it could make along with any error in the map.
func build(ctx context.Context, env *handover.Env, in *handover.GeometryInput) (*scene.Scene, error) {
	b := &builder{ctx: ctx, input: in, assets: env.Assets, log: env.Log, pool: env.Pool, memory: env.Memory}
	b.scene = &scene.Scene{Game: env.Assets.Game(), Options: in.Options, IgnoreLeaks: in.World.IgnoreLeaks, BlockSize: in.World.BlockSize}
	if err := b.loadMaterials(); err != nil {
		return nil, err
	}
	if err := b.readEntities(); err != nil {
		return nil, err
	}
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
	b.addFogHull()
	b.fitLightGrid()
	b.readPointEntities()
	b.scene.Planes = b.planes.list
	return b.scene, b.log.Err()
}

type builder struct {
	ctx    context.Context
	input  *handover.GeometryInput
	assets *asset.Library
	log    *diag.Log
	pool   par.Pool
	memory *handover.Memory

	scene     *scene.Scene
	materials map[string]*material
	planes    planeSet
	// entities has one entry for each of the input's shapes.
	entities  []part
	generated []*draft
	// originals are the entities whose models clones share.
	originals names
	// triangles counts those of the models and the decals' patches, and solidTriangles those that collide.
	triangles, solidTriangles int
}
