// Package tree divides a map's space into convex leaves, finds which of them a player can reach, and
// works out the portals between those. Package stage shows it among the other stages.
package tree

import (
	"context"
	"sync"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/handover/space"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/stage"
)

// Build divides the world by its structural brushes. It fails if the map leaks and may not.
func Build(ctx context.Context, env stage.Env, s stage.Scene) (stage.Tree, error) {
	result, err := handover.Run(ctx, env, s, func(ctx context.Context, env *handover.Env, s *scene.Scene) (*space.Partition, error) {
		if s.World().Bounds.Empty() {
			return nil, diag.ErrReported
		}
		tree, err := build(ctx, env, s)
		if tree == nil {
			return nil, err
		}
		return &space.Partition{Scene: s, Tree: tree}, err
	})
	return stage.Tree(result), err
}

// build returns, along with the error for a leak, a tree that holds nothing but the way out.
func build(ctx context.Context, env *handover.Env, s *scene.Scene) (*space.Tree, error) {
	b := &builder{ctx: ctx, scene: s, log: env.Log, pool: env.Pool, memory: env.Memory}
	faces := b.structuralFaces()
	b.bounds = b.rootBounds(faces)
	roughKey := sync.OnceValue(func() handover.Fingerprint { return b.roughKey(faces) })

	rough, err := b.remember("rough tree", roughKey, func() (*cells, error) { return b.sketch(faces) })
	if err != nil {
		return nil, err
	}
	seeds := b.placeSeeds(rough)
	sealed, leak := b.checkSeal(rough, seeds, faces)
	if !sealed && !s.Options.AllowLeak && !s.IgnoreLeaks {
		return &space.Tree{Leak: leak}, diag.ErrReported
	}
	rough.closeUnreached(seeds)

	blocks := b.blockSize()
	fineKey := func() handover.Fingerprint { return b.fineKey(roughKey(), blocks, rough) }
	fine, err := b.remember("fine tree", fineKey, func() (*cells, error) { return b.refine(faces, blocks, rough) })
	if err != nil {
		return nil, err
	}
	fine.closeSlivers(s.Seeds)
	if sealed && s.Options.CutClusters {
		if fine, err = b.cutClusters(fine); err != nil {
			return nil, err
		}
	}
	barriers := b.placeBarriers(fine)
	fine.numberClusters()
	b.numberAreas(fine, barriers)
	fine.Leak = leak
	var portals *handover.Portals
	b.pool.Both(func() { err = b.listBrushes(fine.Tree) }, func() {
		if sealed || s.IgnoreLeaks {
			portals = fine.handOver()
		}
	})
	if err != nil {
		return nil, err
	}
	fine.Portals = portals
	return fine.Tree, b.log.Err()
}

// sketch builds the first tree. It only tells inside from outside, so it is built in haste.
func (b *builder) sketch(faces []face) (*cells, error) {
	rough, err := b.partition(faces, roughRule())
	if err != nil {
		return nil, err
	}
	return rough, b.openOutsideBrushes(rough)
}

// refine builds the second tree. Faces that no player sees would only cut up the rooms, so it does without them.
func (b *builder) refine(faces []face, blocks geom.Vec, rough *cells) (*cells, error) {
	faces, err := b.visibleParts(faces, rough)
	if err != nil {
		return nil, err
	}
	fine, err := b.partition(faces, fineRule(blocks, rough))
	if err != nil {
		return nil, err
	}
	return fine, b.openLike(fine, rough)
}

type builder struct {
	ctx    context.Context
	scene  *scene.Scene
	log    *diag.Log
	pool   par.Pool
	memory *handover.Memory
	// bounds is the root's cell. Whatever reaches its sides has reached the void.
	bounds geom.Box
}

func (b *builder) rootBounds(faces []face) geom.Box {
	const margin = 8
	bounds := geom.EmptyBox()
	for i := range faces {
		bounds = bounds.Add(geom.FromArray(faces[i].low)).Add(geom.FromArray(faces[i].high))
	}
	if bounds.Empty() {
		bounds = b.scene.World().Bounds
	}
	return bounds.Grow(margin)
}
