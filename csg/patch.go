package csg

import (
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/parse"
)

// patchesFit reports a map whose patches alone have too many triangles, before their vertices are made.
func (b *builder) patchesFit() bool {
	triangles := 0
	for i := 0; i < len(b.input.Shapes) && !b.scene.Options.NoPatches; i++ {
		shape := &b.input.Shapes[i]
		for _, p := range shape.Patches {
			triangles += 2 * (p.Width - 1) * (p.Height - 1)
		}
		if triangles > scene.MaxTriangles {
			scene.RefuseTriangles(b.log, shape.Place(), "the patches of this entity", "use fewer patches, or ones with fewer points")
			return false
		}
	}
	return true
}

func (b *builder) newPatch(source *parse.Patch, owner *scene.Owner, shift geom.Vec) (scene.Patch, bool) {
	p := scene.Patch{Owner: owner, From: source.From, Number: source.Number, Line: source.Line, Shader: b.materials[source.Shader].shader}
	p.Controls = geom.Grid{Width: source.Width, Height: source.Height, Vertices: make([]geom.Vertex, len(source.Points))}
	for i, point := range source.Points {
		p.Controls.Vertices[i] = geom.Vertex{Position: geom.FromArray(point.Position).Add(shift), ST: point.ST, Color: scene.White()}
	}
	if inOneLine(p.Controls.Vertices) {
		b.log.Warnf("degenerate-patch", p.Place(), "delete it", "all the points of a patch lie in one line, so it is left out")
		return p, false
	}
	p.Controls = p.Controls.WithNormals()
	return p, b.checkBounds(p.Controls.Bounds(), "patch", p.Place)
}

func inOneLine(vertices []geom.Vertex) bool {
	first := vertices[0].Position
	var direction geom.Vec
	for i := range vertices {
		if d := vertices[i].Position.Sub(first); d.Dot(d) > direction.Dot(direction) {
			direction = d
		}
	}
	direction = direction.Unit()
	return !slices.ContainsFunc(vertices, func(v geom.Vertex) bool {
		return v.Position.Sub(first).Cross(direction).Len() > geom.SameDistance
	})
}
