package verify

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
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
	class   string
	brushes []sourceBrush
}

// keyOf returns the first value that a key has under any of its spellings. An empty one is not set.
func keyOf(e *parse.Entity, spellings ...string) string {
	for _, name := range spellings {
		for _, key := range e.Keys {
			if key.Value != "" && strings.EqualFold(key.Name, name) {
				return key.Value
			}
		}
	}
	return ""
}

func classOf(e *parse.Entity) string { return strings.ToLower(keyOf(e, "classname")) }

func cloneKey(e *parse.Entity) string {
	return strings.ToLower(keyOf(e, "_clone", "_instance", "_ins"))
}

// cloneNames returns the names under which brush entities lend their models, in lower case.
func (l *subject) cloneNames() map[string]bool {
	names := map[string]bool{}
	for i := 1; i < len(l.Source.Entities); i++ {
		e := &l.Source.Entities[i]
		name, class := strings.ToLower(keyOf(e, "_clonename")), classOf(e)
		if name != "" && cloneKey(e) == "" && len(e.Brushes)+len(e.Patches) > 0 && class != "func_group" && class != "group_info" {
			names[name] = true
		}
	}
	return names
}

// sourceModels reads the map's brushes afresh, without the compiler's help.
func (l *subject) sourceModels() []sourceModel {
	var models []sourceModel
	originals := l.cloneNames()
	for i := range l.Source.Entities {
		e := &l.Source.Entities[i]
		switch class := classOf(e); {
		case i == 0:
			models = append(models, sourceModel{class, l.sourceBrushes(e, geom.Vec{})})
		case class == "func_group":
			origin, count := query.Numbers(keyOf(e, "origin"))
			if count < 3 {
				origin = geom.Vec{}
			}
			models[0].brushes = append(models[0].brushes, l.sourceBrushes(e, origin)...)
		case class == "_decal" || class == "group_info" || originals[cloneKey(e)]:
		default:
			// An areaportal works only in the world, and is left out of any other model.
			brushes := slices.DeleteFunc(l.sourceBrushes(e, l.pivot(e).Neg()), func(b sourceBrush) bool { return b.compile.Has(game.AreaPortal) })
			if len(brushes)+len(e.Patches) > 0 {
				models = append(models, sourceModel{class, brushes})
			}
		}
	}
	if len(models) > 0 {
		models[0].brushes = append(models[0].brushes, l.worldFog()...)
	}
	return models
}

// worldFog returns the brush that the world's _fog key asks for, if the file has it. Compilers differ
// on whether there is one, and on its size.
func (l *subject) worldFog() []sourceBrush {
	name := keyOf(&l.Source.Entities[0], "_fog", "fog")
	if name == "" {
		return nil
	}
	shader := l.Assets.Shader(name)
	// Any other brush of the same fog lies inside it.
	var largest geom.Box
	for _, fog := range l.Fogs {
		if fog.Brush < 0 || !strings.EqualFold(fog.Shader, shader.Name) {
			continue
		}
		if bounds := l.BrushBounds(l.Brushes[fog.Brush]); !bounds.Empty() && bounds.Size().Len() > largest.Size().Len() {
			largest = bounds
		}
	}
	if largest == (geom.Box{}) {
		return nil
	}
	world := &l.Source.Entities[0]
	place := diag.Entity(world.Line, world.Number)
	place.File = l.SourceName
	return []sourceBrush{{boxPolytope(largest), shader.Contents & query.GameContents(l.Game.Format), shader.Compile | game.SeeThrough, place}}
}

// pivot returns the centre of an entity's last origin brush.
func (l *subject) pivot(e *parse.Entity) geom.Vec {
	for i := len(e.Brushes) - 1; i >= 0; i-- {
		if b := l.sourceBrush(&e.Brushes[i], geom.Vec{}); b.compile.Has(game.Origin) && b.closed() {
			return b.shape.bounds().Center()
		}
	}
	return geom.Vec{}
}

// closed is false for a brush that compilers drop: an empty one, or one that is open on a side and so
// reaches the edge of the world.
func (b *sourceBrush) closed() bool {
	return b.shape != nil && holds(geom.Box{}.Grow(geom.MaxCoord), b.shape.bounds())
}

func (l *subject) sourceBrushes(e *parse.Entity, shift geom.Vec) []sourceBrush {
	var brushes []sourceBrush
	for i := range e.Brushes {
		b := l.sourceBrush(&e.Brushes[i], shift)
		if !b.closed() || b.compile.Has(game.Origin) {
			continue
		}
		b.place = diag.Brush(e.Brushes[i].Line, e.Number, e.Brushes[i].Number)
		b.place.File = cmp.Or(e.File, l.SourceName)
		if from := e.Brushes[i].From; from != nil {
			b.place.File, b.place.Entity = from.File, &from.Entity
		}
		brushes = append(brushes, b)
	}
	return brushes
}

func (l *subject) sourceBrush(from *parse.Brush, shift geom.Vec) sourceBrush {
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
		b.compile |= own.Compile
		if side.Detail() {
			b.compile |= game.Detail
		}
	}
	if len(planes) > 0 {
		b.shape, b.contents = newPolytope(planes), flags[l.mixedRule().ContentsFace(flags, l.Game.Format)].Contents&query.GameContents(l.Game.Format)
	}
	return b
}

// mixedRule is the game's, unless the level records that it was built with another.
func (l *subject) mixedRule() game.MixedRule {
	_, rest, _ := strings.Cut(l.worldspawn().Value("_gobsp"), " --mixed-faces=")
	word, _, _ := strings.Cut(rest, " ")
	return l.Game.Mixed.Or(word)
}

// checkSource pairs the map's brush entities with the file's models, which come in the same order.
func checkSource(c *checker) {
	if c.Source == nil {
		return
	}
	users, modelsCollide := c.modelUsers(), c.modelsCollide()
	paired, next := make([]bool, len(c.Models)), 0
	for i, source := range c.sourceModels() {
		// Compilers build a model even for an entity that they leave out, such as a light with brushes.
		found := slices.IndexFunc(users[next:], func(classes []string) bool {
			return i == 0 || slices.Contains(classes, source.class) || isLeftOut(source.class)
		})
		if found < 0 {
			c.missingModel(source)
			continue
		}
		model := next + found
		paired[model], next = true, model+1
		c.compareModel(model, source.brushes, modelsCollide)
	}
	for model, m := range c.Models {
		if !paired[model] && len(users[model]) > 0 && slices.ContainsFunc(query.Part(c.shapes(), m.Brushes), polytope.hasVolume) {
			c.fail("bsp-source", at(c.modelBounds(model, geom.Vec{}).Center()), "the map lacks the %.40s that has model %d", users[model][0], model)
		}
	}
}

// modelUsers returns, for each model, the classes of the entities that name it, in lower case.
func (l *subject) modelUsers() [][]string {
	users := make([][]string, len(l.Models))
	for _, e := range l.entities {
		if model, ok := l.ModelOf(e); ok {
			users[model] = append(users[model], strings.ToLower(e.Value("classname")))
		}
	}
	return users
}

func isLeftOut(class string) bool {
	return class == "misc_model" || class == "_skybox" || strings.HasPrefix(class, "light")
}

func (c *checker) missingModel(source sourceModel) {
	if len(source.brushes) > 0 {
		b := source.brushes[0]
		where := at(b.shape.center())
		where.notes = []diag.Note{{Place: b.place, Text: "this brush belongs to it"}}
		c.fail("bsp-source", where, "a %.40s of the map has no model in the file", source.class)
	}
}
