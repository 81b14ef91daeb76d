package verify

import (
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/parse"
)

// A sourceBrush is a brush of the map, in the space of its model.
type sourceBrush struct {
	shape    polytope
	contents bsp.Contents
	compile  game.Compile
	place    diag.Place
}

// seals reports whether the brush must make the leafs inside it solid.
func (b *sourceBrush) seals() bool {
	return !b.compile.Has(game.SeeThrough|game.Detail|game.Hint|game.Skip|game.AreaPortal|game.AntiPortal) &&
		b.contents&bsp.ContentsSolid != 0
}

// A sourceModel is the world with its groups, or another entity with brushes or patches.
type sourceModel struct {
	entity  *parse.Entity
	brushes []sourceBrush
}

// sourceModels reads the map's brushes afresh, without the compiler's help.
func (l *level) sourceModels() []sourceModel {
	var models []sourceModel
	for i := range l.Source.Entities {
		e := &l.Source.Entities[i]
		switch class := strings.ToLower(e.Value("classname")); {
		case i == 0:
			models = append(models, sourceModel{e, l.sourceBrushes(e, geom.Vec{})})
		case class == "func_group":
			models[0].brushes = append(models[0].brushes, l.sourceBrushes(e, parseVec(e.Value("origin")))...)
		case class != "_decal":
			if brushes := l.sourceBrushes(e, l.pivot(e).Neg()); len(brushes)+len(e.Patches) > 0 {
				models = append(models, sourceModel{e, brushes})
			}
		}
	}
	return models
}

// pivot returns the centre of an entity's origin brush.
func (l *level) pivot(e *parse.Entity) geom.Vec {
	var pivot geom.Vec
	for i := range e.Brushes {
		if b := l.sourceBrush(&e.Brushes[i], geom.Vec{}); b.compile.Has(game.Origin) && b.shape != nil {
			pivot = pivot.Add(b.shape.bounds().Center())
		}
	}
	return pivot
}

func (l *level) sourceBrushes(e *parse.Entity, shift geom.Vec) []sourceBrush {
	var brushes []sourceBrush
	for i := range e.Brushes {
		b := l.sourceBrush(&e.Brushes[i], shift)
		// A brush that is open on a side reaches the edge of the world, and compilers drop it.
		if b.shape == nil || b.compile.Has(game.Origin) || !holds(geom.Box{}.Grow(geom.MaxCoord), b.shape.bounds()) {
			continue
		}
		b.place = diag.Brush(e.Brushes[i].Line, e.Number, e.Brushes[i].Number)
		b.place.File = l.SourceName
		brushes = append(brushes, b)
	}
	return brushes
}

func (l *level) sourceBrush(from *parse.Brush, shift geom.Vec) sourceBrush {
	var b sourceBrush
	var planes []geom.Plane
	var flags []game.Flags
	for i := range from.Sides {
		side := &from.Sides[i]
		p := side.Points
		plane, ok := geom.PlaneThrough(geom.FromArray(p[0]).Add(shift), geom.FromArray(p[1]).Add(shift), geom.FromArray(p[2]).Add(shift))
		if !ok || slices.Contains(planes, plane) {
			continue
		}
		own := l.Assets.Shader("textures/" + side.Shader).Flags
		planes, flags = append(planes, plane), append(flags, own)
		if b.compile |= own.Compile; side.Detail() {
			b.compile |= game.Detail
		}
	}
	if len(planes) > 0 {
		b.shape, b.contents = newPolytope(planes), flags[l.Game.Mixed.ContentsFace(flags)].Contents&felt
	}
	return b
}

// felt holds the contents that a game can tell apart. The others only steer compilers.
const felt = ^(bsp.ContentsDetail | bsp.ContentsStructural | bsp.ContentsTranslucent)

// checkSource pairs the map's brush entities with the file's models, which come in the same order.
func checkSource(c *checker) {
	if c.Source == nil {
		return
	}
	next, modelsCollide := 0, c.modelsCollide()
	for i, source := range c.sourceModels() {
		model := 0
		if i > 0 {
			found := slices.IndexFunc(c.entities[next:], func(e bsp.Entity) bool { return c.madeFrom(e, source.entity) })
			if found < 0 {
				c.missingModel(source)
				continue
			}
			model, _ = c.modelOf(c.entities[next+found])
			next += found + 1
		}
		c.compareModel(model, source.brushes, modelsCollide)
	}
}

func (l *level) madeFrom(e bsp.Entity, source *parse.Entity) bool {
	_, inline := l.modelOf(e)
	return inline && e.Value("_clone") == "" && strings.EqualFold(e.Value("classname"), source.Value("classname"))
}

func (c *checker) missingModel(source sourceModel) {
	if len(source.brushes) > 0 {
		b := source.brushes[0]
		where := at(b.shape.center())
		where.notes = []diag.Note{{Place: b.place, Text: "this brush belongs to it"}}
		c.fail("bsp-source", where, "a %.40s of the map has no model in the file", source.entity.Value("classname"))
	}
}
