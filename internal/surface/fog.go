package surface

import (
	"slices"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/handover/space"
)

// Fog is a brush of the world that is filled with fog.
type Fog struct {
	Brush *scene.Brush
	// Number is the brush's index in the world.
	Number int
	// VisibleSide is an index of the brush's Hull, or -1 if the fog has no open surface.
	VisibleSide int
}

func findFogs(s *scene.Scene, tree *space.Tree, log *diag.Log) []Fog {
	var fogs []Fog
	for i := range s.Models {
		for j := range s.Models[i].Brushes {
			switch brush := &s.Models[i].Brushes[j]; {
			case brush.Shader.Fog == nil || s.Options.NoFog:
			case i > 0:
				log.Warnf("fog-in-entity", brush.Place(), "move the brush to the world",
					"a fog brush belongs to a %s, and fog cannot move, so it fogs nothing", brush.Owner.Class)
			default:
				fogs = append(fogs, Fog{brush, j, visibleSide(brush, tree)})
			}
		}
	}
	return fogs
}

// visibleSide returns the side that the fog is looked into through. Most fog lies in a pit, so the
// top is tried first.
func visibleSide(brush *scene.Brush, tree *space.Tree) int {
	if direction := brush.Shader.FogDirection; direction != (geom.Vec{}) {
		best, least := -1, 0.0
		for i, plane := range brush.Hull {
			if facing := plane.Plane.Normal.Dot(direction); plane.Side >= 0 && facing < least {
				best, least = i, facing
			}
		}
		return best
	}
	cutter := space.Cutter{Tree: tree, Epsilon: geom.OnPlane}
	for n := range brush.Hull {
		i := n
		if n < 6 {
			i = 5 - n
		}
		if plane := brush.Hull[i]; plane.Side >= 0 && drawn(brush, &brush.Sides[plane.Side]) {
			parts := cutter.Cut(nil, 0, brush.Sides[plane.Side].Winding, plane.Plane.Normal)
			if slices.ContainsFunc(parts, func(part space.Part) bool { return tree.Leafs[part.Leaf].Open }) {
				return i
			}
		}
	}
	return -1
}

// cutAtFog tags the faces in fog. The engine fogs whole surfaces, so those that reach out are cut.
func (b *builder) cutAtFog(faces []face) []face {
	var arena geom.Arena
	for i := 0; i < len(faces) && b.tree == nil; i++ {
		faces[i].fog = b.fogAround(faces[i].side.Shader, faces[i].winding.Bounds())
	}
	for number := 0; number < len(b.fogs) && b.tree != nil; number++ {
		fog := b.fogs[number].Brush
		for i := range len(faces) {
			f := faces[i]
			if f.side.Shader.NoFog || f.fog >= 0 && fog.Number < 0 || !f.winding.Bounds().Overlaps(fog.Bounds) {
				continue
			}
			outside, inside := b.cutFace(&arena, &f, fog)
			if inside == nil {
				continue
			}
			faces[i].winding, faces[i].fog = inside, int32(number)
			for _, f.winding = range outside {
				faces = append(faces, f)
			}
		}
	}
	return faces
}

func (b *builder) cutFace(arena *geom.Arena, f *face, fog *scene.Brush) (outside []geom.Winding, inside geom.Winding) {
	if f.side.Shader.Autosprite {
		if fog.Holds(f.winding.Center(), 0) {
			return nil, f.winding
		}
		return nil, nil
	}
	var planes []geom.Plane
	for i := range fog.Sides {
		plane := b.scene.Planes[fog.Sides[i].Plane]
		if f.winding.SideOf(plane, geom.OnPlane) != geom.On {
			planes = append(planes, plane)
		} else if plane.Normal.Dot(b.scene.Planes[f.plane].Normal) > 0 {
			return nil, nil
		}
	}
	return arena.Subtract(nil, f.winding, planes, geom.OnPlane)
}

// fogAround returns the fog that holds most of a box in the model, for what cannot be cut.
func (b *builder) fogAround(s *shader.Shader, box geom.Box) int32 {
	best, most := int32(-1), 0.0
	box = box.Moved(b.model.Origin)
	for i, fog := range b.fogs {
		if s.NoFog || s.Compile.Has(game.NoDraw) && !s.Indexed || !box.Overlaps(fog.Brush.Bounds) || fog.Brush.Number < 0 && best >= 0 {
			continue
		}
		shared := box.Max.Min(fog.Brush.Bounds.Max).Sub(box.Min.Max(fog.Brush.Bounds.Min)).Max(geom.V(1, 1, 1))
		if volume := shared.X * shared.Y * shared.Z; volume > most {
			best, most = int32(i), volume
		}
	}
	return best
}
