package surface

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// modelSurfaces returns the meshes of placed models: as soups, or triangle by triangle where they
// take a lightmap.
func (b *builder) modelSurfaces(meshes []scene.Mesh) (soups []Surface, lightmapped []piece) {
	limits := b.scene.Game.Limits
	batcher := batcher{kind: bsp.TriangleSoup, vertices: limits.SoupVertices, indices: limits.Indices, reach: math.Inf(1)}
	for i := range meshes {
		mesh := &meshes[i]
		if mesh.Shader.Compile.Has(game.NoDraw) {
			continue
		}
		p := piece{vertices: slices.Clone(mesh.Vertices), indices: mesh.Indices, plane: noPlane}
		p.style = b.style(mesh.Shader, mesh.Owner, b.fogAround(mesh.Shader, p.bounds()), mesh.Lightmapped && !mesh.Shader.Autosprite)
		b.project(p.vertices, p.style)
		switch {
		case mesh.Shader.Autosprite:
			soups = append(soups, b.modelSprites(&p, mesh.Owner.Place())...)
		case p.style.SampleSize > 0 || p.style.shadeAngle > 0 && mesh.Lightmapped:
			for _, triangle := range p.triangles() {
				lightmapped = append(lightmapped, *triangle)
			}
		case len(p.vertices) > limits.SoupVertices || len(p.indices) > limits.Indices:
			soups = append(soups, batcher.gather(p.triangles())...)
		default:
			p.indices = withArea(p.vertices, p.indices)
			if len(p.indices) > 0 {
				soups = append(soups, batcher.whole(&p))
			}
		}
	}
	return soups, lightmapped
}

// withArea returns the triangles that have an area once the file has rounded their corners.
func withArea(vertices []geom.Vertex, indices []int32) []int32 {
	kept := make([]int32, 0, len(indices))
	for corners := range slices.Chunk(indices, 3) {
		if hasArea(triangleAt(vertices, corners)) {
			kept = append(kept, corners...)
		}
	}
	return kept
}

func hasArea(triangle geom.Winding) bool {
	for i, p := range triangle {
		triangle[i] = geom.FromArray(p.Array32())
	}
	return triangle.Area() > geom.Rounding
}

// project settles the texture coordinates of a patch or a mesh.
func (b *builder) project(vertices []geom.Vertex, style *Style) {
	if projection, own := b.projection(style.Shader, style.Owner); own {
		for i := range vertices {
			vertices[i].ST = projection.At(vertices[i].Position)
		}
	}
	placeTexture(vertices, style)
}
