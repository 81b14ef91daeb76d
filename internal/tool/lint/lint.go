// Package lint finds likely mistakes in a map without compiling it.
package lint

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/handover/space"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/parse"
)

// Check puts what a compile would say of the map's geometry in the log, and returns its own
// further findings one by one, unfolded. Only the end of ctx makes it fail.
// If the options cut clusters it also builds the level twice, to say what its advice on detail would gain.
func Check(ctx context.Context, m *parse.Map, assets *asset.Library, options settings.Geometry, log *diag.Log, pool par.Pool) ([]diag.Message, error) {
	measure := options.CutClusters
	options.AllowLeak, options.CutClusters = true, false
	entities := entity.Resolve(m, options, assets.Game(), log)
	env := &handover.Env{Assets: assets, Log: log, Pool: pool}
	built, err := build.Scene(ctx, env, handover.NewGeometryInput(entities, options))
	if built == nil {
		return nil, err
	}
	// A leak is then a warning, and hides no other finding but those that need an inside.
	var partition *space.Tree
	if p, _ := build.Partition(ctx, env, built); p != nil && p.Tree.Leak == nil {
		partition = p.Tree
	}
	placed := entities.Placed(built.Placements)
	checks := []func(*checker){
		checkOverlaps, checkDetail, checkDuplicates, checkSizes, checkGrid, checkContents,
		checkImages, checkSounds, checkTargets, checkSpawns, checkItems, checkKeys,
	}
	blank := checker{Scene: built, Entities: placed, source: m, assets: assets, world: newSolids(built.World().Brushes), tree: partition, file: log.File}
	found := make([][]diag.Message, len(checks))
	err = pool.For(ctx, len(checks), func(i int) {
		c := blank
		c.unknown = map[*shader.Shader]bool{}
		checks[i](&c)
		found[i] = c.found
	})
	if err == nil && measure {
		err = measureDetail(ctx, *env, &blank, entities.FarPlane)
	}
	return append(slices.Concat(found...), blank.found...), err
}

// checker is what one check works with.
type checker struct {
	*scene.Scene
	Entities []entity.Entity
	source   *parse.Map
	assets   *asset.Library
	world    *solids
	// tree is nil for a map that leaks.
	tree  *space.Tree
	file  string
	found []diag.Message
	// unknown holds the answers of isUnknown.
	unknown map[*shader.Shader]bool
}

func (c *checker) warnf(id string, at diag.Place, remedy, format string, args ...any) {
	at.File = cmp.Or(at.File, c.file)
	c.found = append(c.found, diag.Message{ID: id, Severity: diag.Warning, Place: at, Text: fmt.Sprintf(format, args...), Remedy: remedy})
}

// advise records what is no mistake, but could be better.
func (c *checker) advise(id string, at diag.Place, remedy, text string) {
	c.warnf(id, at, remedy, "%s", text)
	c.found[len(c.found)-1].Severity = diag.Info
}

// note points the latest finding at a second place.
func (c *checker) note(at diag.Place, text string) {
	at.File, at.Position = cmp.Or(at.File, c.file), nil
	latest := &c.found[len(c.found)-1]
	latest.Notes = append(latest.Notes, diag.Note{Place: at, Text: text})
}

// inside reports whether p is known to lie in the level, and in no structural brush.
func (c *checker) inside(p geom.Vec) bool {
	return c.tree != nil && c.tree.Leafs[c.tree.LeafAt(p)].Open
}

// eachBrush visits the brushes that the mapper drew.
func (c *checker) eachBrush(visit func(model int, b *scene.Brush)) {
	for m := range c.Models {
		for i := range c.Models[m].Brushes {
			if b := &c.Models[m].Brushes[i]; b.Number >= 0 {
				visit(m, b)
			}
		}
	}
}
