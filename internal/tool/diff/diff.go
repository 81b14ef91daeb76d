// Package diff says what changed between two builds of a level, in what a player meets rather than
// in bytes: records may be renumbered, the tree cut elsewhere and the lightmaps packed anew.
package diff

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/lightscript"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/query"
)

// Report is the difference. Its JSON form is the command's.
type Report struct {
	Same       bool           `json:"same"`
	Entities   []EntityChange `json:"entities"`
	Collision  Collision      `json:"collision"`
	Visibility Visibility     `json:"visibility"`
	Light      Light          `json:"light"`
	Drawn      Drawn          `json:"drawn"`
	// LacksImages says of each build that some of its light is in files that are missing. The light in such files
	// is then left out of both.
	LacksImages [2]bool `json:"-"`
}

// A build is one of the two files.
type build struct {
	query.Compiled
	// otherFormat is that of the other build.
	otherFormat bsp.Format
	entities    []bsp.Entity
	// owners has one for each model.
	owners  []owner
	drawing drawing
	pages   []page
	layers  []query.Layer
	outside outsideLight
}

// Compare seeds its samples, so the same pair gives the same report.
func Compare(ctx context.Context, before, after Level, pool par.Pool) (*Report, error) {
	var builds [2]*build
	for i, l := range [2]Level{before, after} {
		entities, err := l.Entities()
		if err != nil {
			return nil, fmt.Errorf("the %s file: %w", [2]string{"first", "second"}[i], err)
		}
		// The names of generated shaders change with the light, which is no change in what is drawn.
		l.File = new(*l.File)
		lightscript.RemoveLoaders(l.File)
		f := l.File
		if l.Assets != nil {
			f = lightscript.WithOriginals(f, l.Assets)
		}
		builds[i] = &build{Compiled: query.New(f), entities: entities, layers: query.FurtherLayers(f), outside: readOutsideLight(l, entities)}
	}
	a, b := builds[0], builds[1]
	r := &Report{LacksImages: [2]bool{a.outside.missing, b.outside.missing}}
	if a.outside.missing || b.outside.missing {
		a.outside, b.outside = outsideLight{}, outsideLight{}
	}
	a.listPages()
	b.listPages()
	a.otherFormat, b.otherFormat = b.Format, a.Format
	pairOwners(a, b)
	if err := pool.Do(ctx, func() { a.drawing = a.draw() }, func() { b.drawing = b.draw() }); err != nil {
		return nil, err
	}
	points := sharedPoints(a, b)
	if err := pool.Do(ctx,
		func() { r.Light = compareLight(a, b) },
		func() { r.Drawn = compareDrawn(a, b) },
		func() { r.Collision = compareCollision(a, b, points) },
		func() { r.Visibility = compareVisibility(a, b, points) },
		func() { r.Entities = compareEntities(a.entities, b.entities) },
	); err != nil {
		return nil, err
	}
	r.Same = len(r.Entities) == 0 && r.Collision.same() && r.Visibility.same() && r.Light.same() && r.Drawn.same()
	return r, nil
}

// sharedPoints returns places where a player could be in both builds, spread evenly over the leafs.
func sharedPoints(a, b *build) [][3]float32 {
	const wanted, tries = 2000, 100_000
	random := rand.New(rand.NewPCG(1, 0))
	var points [][3]float32
	for i := 0; i < tries && len(points) < wanted; i++ {
		leafs := [2]*build{a, b}[i%2].Leafs
		leaf := &leafs[random.IntN(len(leafs))]
		low, size := geom.FromArray(leaf.Min), query.Box(leaf.Min, leaf.Max).Size()
		p := low.Add(size.Mul(geom.V(random.Float64(), random.Float64(), random.Float64())))
		if leaf.Cluster >= 0 && size != (geom.Vec{}) && a.IsClear(p) && b.IsClear(p) {
			points = append(points, p.Array32())
		}
	}
	return points
}

// unmatched returns the items of each list whose keys the other lacks, counting repeats.
func unmatched[T any](before, after []T, key func(T) string) (removed, added []T) {
	without := func(items, others []T) []T {
		left := map[string]int{}
		for _, other := range others {
			left[key(other)]++
		}
		var rest []T
		for _, item := range items {
			k := key(item)
			left[k]--
			if left[k] < 0 {
				rest = append(rest, item)
			}
		}
		return rest
	}
	return without(before, after), without(after, before)
}
