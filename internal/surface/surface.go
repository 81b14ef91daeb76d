// Package surface turns brush faces, patches and models into what the engine draws: it drops what
// is hidden, cuts at fog, closes cracks, merges neighbours, and lists each surface in its leaves.
package surface

import (
	"context"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/handover/space"
	"github.com/gobsp/gobsp/internal/par"
)

// Set is everything that a map draws.
type Set struct {
	// Models holds the surfaces of each of the scene's models.
	Models [][]Surface
	Fogs   []Fog
}

// Surface is one record of the file, before it is numbered.
type Surface struct {
	*Style
	Type     bsp.SurfaceType
	Vertices []geom.Vertex
	Indices  []int32
	// Normal is zero unless the surface is flat. A flare has one too.
	Normal geom.Vec
	// Width, Height and Group are a patch's. Group bounds the patches that share a level of detail.
	// Foliage has its counts of copies and of vertices in Width and Height.
	Width, Height int
	Group         geom.Box
	// CollisionOnly marks a patch that triangles are drawn in place of.
	CollisionOnly bool
	// Position, Color and LightStyle are a flare's.
	Position, Color geom.Vec
	LightStyle      uint8
	// Leafs lists the open leaves that a surface of the world lies in.
	Leafs []int32
	// Original is the surface that a copy for the sky box was made from, or -1.
	Original int
}

// Bounds returns the box around the vertices.
func (s *Surface) Bounds() geom.Box {
	if s.Type == bsp.Foliage {
		return s.foliageBounds()
	}
	return s.grid().Bounds()
}

func (s *Surface) grid() geom.Grid {
	return geom.Grid{Width: s.Width, Height: s.Height, Vertices: s.Vertices}
}

// Build makes the surfaces of every model.
func Build(ctx context.Context, env *handover.Env, s *scene.Scene, tree *space.Tree) (*Set, error) {
	assets, log, pool := env.Assets, env.Log, env.Pool
	set := &Set{Models: make([][]Surface, len(s.Models)), Fogs: findFogs(s, tree, log)}
	var total budget
	projectors := geom.NewBoxTree(len(s.Projectors), func(i int) geom.Box { return s.Projectors[i].Bounds })
	build := func(i int, pool par.Pool) {
		b := &builder{
			ctx: ctx, scene: s, model: &s.Models[i], fogs: set.Fogs, assets: assets, log: log, pool: pool,
			budget: &total, projectors: projectors, capped: map[*scene.Owner]bool{},
		}
		if i == 0 {
			b.tree, b.memory, b.settingKey = tree, env.Memory, settingKey(env, tree)
		}
		set.Models[i] = b.build()
	}
	build(0, pool)
	if total.passed() {
		return nil, diag.ErrReported
	}
	if err := pool.For(ctx, len(s.Models)-1, func(i int) { build(i+1, par.Pool{Threads: 1}) }); err != nil {
		return nil, err
	}
	if total.passed() {
		scene.RefuseTriangles(log, s.World().Owner.Place(), "its brush entities", "give them fewer models, decals and finely cut faces or patches")
		return nil, diag.ErrReported
	}
	if s.Options.FlatColors {
		set.flatten(assets)
	}
	return set, log.Err()
}

// A builder makes the surfaces of one model.
type builder struct {
	ctx    context.Context
	scene  *scene.Scene
	model  *scene.Model
	fogs   []Fog
	assets *asset.Library
	log    *diag.Log
	pool   par.Pool
	budget *budget
	// projectors indexes those of the scene.
	projectors *geom.BoxTree
	// tree is nil for a brush entity, which may move anywhere.
	tree *space.Tree
	// memory is nil for a brush entity too. settingKey is part of the key of all that is kept in it.
	memory     *handover.Memory
	settingKey handover.Fingerprint
	styles     map[Style]*Style
	layers     map[layerKey]*shader.Shader
	volumes    []*scene.Brush
	// capped holds the entities that have had the warning about their sample size.
	capped map[*scene.Owner]bool
	// sites counts the pieces that have been tried for surface models and foliage.
	sites int
}

func (b *builder) build() []Surface {
	b.findColorVolumes()
	faces := b.visibleFaces()
	scattered := b.surfaceModels(faces)
	faces = b.cutAtFog(faces)
	if !b.spendOnSources(faces) {
		return nil
	}
	if !b.scene.Options.NoTessellation {
		faces = b.cutToSize(faces)
	}
	b.styleFaces(faces)

	// Only the second of these makes styles and spends triangles.
	var pieces, others []piece
	var whole []Surface
	b.pool.Both(func() { pieces = b.facePieces(faces) }, func() { whole, others = b.patchesAndModels(scattered) })
	if b.budget.passed() {
		return nil
	}
	pieces = append(pieces, others...)
	pieces = append(pieces, b.decals(pieces, whole)...)
	if b.budget.passed() {
		return nil
	}
	flares := b.flares(pieces, whole)
	b.smooth(pieces)

	surfaces := b.finish(b.batch(pieces, whole))
	b.checkMirrors(surfaces)
	surfaces = append(surfaces, flares...)
	if b.tree != nil {
		surfaces = b.listInLeafs(surfaces)
		surfaces = b.addSkybox(surfaces)
		surfaces = b.addFogHull(surfaces)
	}
	return surfaces
}

// facePieces closes the cracks between the faces, merges them, and cuts them into triangles.
func (b *builder) facePieces(faces []face) []piece {
	corners, pinned := b.weld(faces)
	b.repairJunctions(faces, corners, pinned)
	regions := b.merge(faces, corners)
	b.dropNeedlessPoints(regions, corners, pinned)
	b.straightenSeams(regions, corners, pinned)
	return b.triangulate(regions, corners)
}

// patchesAndModels returns the finished surfaces of patches and meshes, and the triangles of those that are batched.
func (b *builder) patchesAndModels(scattered []scene.Mesh) (whole []Surface, pieces []piece) {
	whole, pieces = b.patchSurfaces()
	if b.budget.passed() {
		return nil, nil
	}
	soups, lightmapped := b.modelSurfaces(slices.Concat(b.model.Meshes, scattered))
	return append(whole, soups...), append(pieces, lightmapped...)
}

// each is a parallel loop with scratch memory for each worker. After a cancellation the steps run
// on with empty results, and Build returns the error.
func each[S any](b *builder, n int, body func(scratch *S, index int)) (done bool) {
	return par.ForSmall(b.ctx, b.pool, n, body) == nil
}
