package surface

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// patchSurfaces returns the model's patches, and the triangles of those that are drawn as such.
func (b *builder) patchSurfaces() (patches []Surface, triangles []piece) {
	groups := detailGroups(b.model.Patches)
	var meshes []piece
	for i := range b.model.Patches {
		patch := &b.model.Patches[i]
		whole := Surface{Type: bsp.Patch, Group: groups[i], Original: -1}
		controls := patch.Controls
		controls.Vertices = slices.Clone(controls.Vertices)
		shader := b.inTerrain(patch.Shader, patch.Owner, controls.Vertices)
		b.project(controls.Vertices, b.style(shader, patch.Owner, -1, true))
		for _, part := range b.cutPatchAtFog(controls, shader) {
			s := whole
			s.Style = b.style(shader, patch.Owner, part.fog, true)
			if patch.Owner.PatchError > 0 && !shader.Compile.Has(game.NoDraw) {
				mesh := patchMesh(part.controls, s.Style, patch.Owner.PatchError)
				if !b.spend(len(mesh.indices)/3, patch.Place(), "this patch as triangles", "raise _patchsubdivide, or turn _patchmeta off") {
					return nil, nil
				}
				meshes = append(meshes, mesh)
				if shader.Contents&b.scene.Game.Format.Contents(bsp.ContentsSolid|bsp.ContentsPlayerClip) == 0 {
					continue
				}
				s.Style, s.CollisionOnly = b.style(shader, patch.Owner, -1, false), true
			}
			for _, grid := range b.withinLimits(nil, part.controls, !s.CollisionOnly && b.cutsForSky(part.controls)) {
				s.Width, s.Height, s.Vertices = grid.Width, grid.Height, grid.Vertices
				if !b.spend(s.triangleCount(), patch.Place(), "this patch", "use fewer or simpler patches") {
					return nil, nil
				}
				patches = append(patches, s)
			}
		}
	}
	for i := range meshes {
		for _, triangle := range meshes[i].triangles() {
			triangles = append(triangles, *triangle)
		}
	}
	return patches, triangles
}

func positionsOf(positions []geom.Vec, vertices []geom.Vertex) []geom.Vec {
	for i := range vertices {
		positions = append(positions, vertices[i].Position)
	}
	return positions
}

func patchMesh(controls geom.Grid, style *Style, tolerance float64) piece {
	mesh := controls.Tessellate(tolerance, mostPatchSteps)
	for i := range mesh.Vertices {
		mesh.Vertices[i].Normal = mesh.Vertices[i].Normal.Unit()
	}
	return piece{style: style, vertices: mesh.Vertices, indices: mesh.Triangles(), plane: noPlane}
}

// detailGroups returns for each patch the bounds of all those that it is joined to by control
// points. The engine gives patches with the same bounds the same detail, so that they do not crack.
func detailGroups(patches []scene.Patch) []geom.Box {
	bounds, leaders := make([]geom.Box, len(patches)), make([]int, len(patches))
	for i := range patches {
		bounds[i], leaders[i] = patches[i].Controls.Bounds(), i
	}
	leaderOf := func(i int) int {
		for leaders[i] != i {
			leaders[i], i = leaders[leaders[i]], leaders[i]
		}
		return i
	}
	index := geom.NewBoxTree(len(patches), func(i int) geom.Box { return bounds[i] })
	var near []int32
	for i := range patches {
		near = index.Search(near[:0], bounds[i].Grow(geom.PatchWeld))
		for _, j := range near {
			if int(j) < i && leaderOf(i) != leaderOf(int(j)) && touches(patches[i].Controls, patches[j].Controls, bounds[j]) {
				leaders[leaderOf(i)] = leaderOf(int(j))
			}
		}
	}
	for i := range patches {
		bounds[leaderOf(i)] = bounds[leaderOf(i)].Union(bounds[i])
	}
	for i := range patches {
		bounds[i] = bounds[leaderOf(i)]
	}
	return bounds
}

func touches(a, b geom.Grid, around geom.Box) bool {
	around = around.Grow(geom.PatchWeld)
	for i := range a.Vertices {
		p := a.Vertices[i].Position
		for j := 0; j < len(b.Vertices) && around.Contains(p); j++ {
			if q := &b.Vertices[j].Position; math.Abs(p.X-q.X) < geom.PatchWeld && math.Abs(p.Y-q.Y) < geom.PatchWeld && math.Abs(p.Z-q.Z) < geom.PatchWeld {
				return true
			}
		}
	}
	return false
}
