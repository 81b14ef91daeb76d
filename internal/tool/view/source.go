package view

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/parse"
)

// origin says where in the map a triangle is written.
type origin struct {
	Class  string `json:"class"`
	Entity int    `json:"entity"`
	// Brush is -1 for a model.
	Brush int `json:"brush"`
	Line  int `json:"line"`
	// File is that of a prefab, and empty for the map itself.
	File   string `json:"file,omitempty"`
	shader string
}

func originOf(owner *scene.Owner, from *parse.Prefab, brush, line int, shader string) origin {
	at := owner.Brush(from, line, brush)
	return origin{owner.Class, *at.Entity, brush, line, at.File, shader}
}

// shapesOf works out a map's brushes again, since a build that comes from the cache has not kept them.
func shapesOf(source *parse.Map, assets *asset.Store) *scene.Scene {
	if source == nil {
		return nil
	}
	// The build has reported the faults, and what can be made in spite of them is enough here.
	env := &handover.Env{Assets: assets.Library(nil), Log: &diag.Log{}, Pool: par.Pool{Threads: 1}}
	in := handover.NewGeometryInput(entity.Resolve(source, settings.Geometry{}, assets.Game(), env.Log), settings.Geometry{})
	shapes, _ := build.Scene(context.Background(), env, in)
	return shapes
}

// writtenBrush finds the map's brush that has the planes of one of a model's, or returns nil.
func (l *Snapshot) writtenBrush(model int, brush bsp.Brush) *scene.Brush {
	source := l.source()
	if source == nil || model >= len(source.Models) {
		return nil
	}
	planes := l.BrushPlanes(brush)
	same := func(written scene.HullPlane, stored geom.Plane) bool {
		return written.Plane.Normal.Sub(stored.Normal).Len() < shapeEpsilon && math.Abs(written.Plane.Dist-stored.Dist) < geom.OnPlane
	}
	for i := range source.Models[model].Brushes {
		candidate := &source.Models[model].Brushes[i]
		if candidate.Shader.Name == l.Shaders[brush.Shader].Name && slices.EqualFunc(candidate.Hull, planes, same) {
			return candidate
		}
	}
	return nil
}

// brushOrigin says where a brush is written, and the line of one side of its hull if that is a face. The brush may be nil.
func brushOrigin(brush *scene.Brush, hullSide int) *origin {
	if brush == nil {
		return nil
	}
	line := brush.Line
	if hullSide >= 0 && brush.Hull[hullSide].Side >= 0 {
		line = cmp.Or(int(brush.Sides[brush.Hull[hullSide].Side].Line), line)
	}
	return new(originOf(brush.Owner, brush.From, brush.Number, cmp.Or(line, brush.Owner.Line), brush.Shader.Name))
}

func (l *Snapshot) writtenTargets() targets[origin] {
	var t targets[origin]
	if source := l.source(); source != nil {
		for i := range source.Models {
			addModel(&t, &source.Models[i])
		}
	}
	return t.built()
}

func addModel(t *targets[origin], m *scene.Model) {
	add := func(a, b, c geom.Vec, o origin) { t.add(a.Add(m.Origin), b.Add(m.Origin), c.Add(m.Origin), o) }
	for _, brush := range m.Brushes {
		for _, side := range brush.Sides {
			o := originOf(brush.Owner, brush.From, brush.Number, int(side.Line), side.Shader.Name)
			for i := 2; i < len(side.Winding) && !side.Undrawn; i++ {
				add(side.Winding[0], side.Winding[i-1], side.Winding[i], o)
			}
		}
	}
	for _, patch := range m.Patches {
		o := originOf(patch.Owner, patch.From, patch.Number, patch.Line, patch.Shader.Name)
		const tolerance, steps = 1, 16
		g := patch.Controls.Tessellate(tolerance, steps)
		for y := range g.Height - 1 {
			for x := range g.Width - 1 {
				add(g.At(x, y).Position, g.At(x, y+1).Position, g.At(x+1, y).Position, o)
				add(g.At(x+1, y).Position, g.At(x, y+1).Position, g.At(x+1, y+1).Position, o)
			}
		}
	}
	for _, mesh := range m.Meshes {
		o := originOf(mesh.Owner, nil, -1, mesh.Owner.Line, mesh.Shader.Name)
		for at := mesh.Indices; len(at) >= 3; at = at[3:] {
			add(mesh.Vertices[at[0]].Position, mesh.Vertices[at[1]].Position, mesh.Vertices[at[2]].Position, o)
		}
	}
}
