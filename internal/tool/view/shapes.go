package view

import (
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
)

// polygon is a winding as the page takes it.
type polygon [][3]float32

func polygonOf(w geom.Winding, shift geom.Vec) polygon {
	p := make(polygon, len(w))
	for i := range w {
		p[i] = w[i].Add(shift).Array32()
	}
	return p
}

// shapeEpsilon is the thickness of a plane, for shapes that are only looked at.
const shapeEpsilon = 0.02

// faceWithin returns the part of a plane that is behind all bounds.
func faceWithin(p geom.Plane, bounds []geom.Plane) geom.Winding {
	w := geom.BaseWinding(p)
	for i := 0; i < len(bounds) && w != nil; i++ {
		w = w.Behind(bounds[i], shapeEpsilon)
	}
	return w
}

// facesOf returns the faces of the solid behind some planes.
func facesOf(planes []geom.Plane, shift geom.Vec) (faces []polygon) {
	for _, p := range planes {
		if w := faceWithin(p, planes); w != nil {
			faces = append(faces, polygonOf(w, shift))
		}
	}
	return faces
}

// volumes returns the faces of the brushes that the game never draws, by kind.
func (l *Snapshot) volumes(struct{}) map[string][]polygon {
	faces := map[string][]polygon{}
	for i, e := range l.Entities {
		if model, _ := l.ModelOf(e); model > 0 || i == 0 {
			for _, brush := range query.Part(l.Brushes, l.Models[model].Brushes) {
				if kind := l.volumeKind(brush.Shader, e); kind != "" {
					faces[kind] = append(faces[kind], facesOf(l.BrushPlanes(brush), query.Origin(e))...)
				}
			}
		}
	}
	faces["hint"] = l.hints()
	return faces
}

func (l *Snapshot) volumeKind(shader int32, owner bsp.Entity) string {
	has := func(contents bsp.Contents) bool { return query.Has(l.File, shader, contents) }
	switch {
	case strings.HasPrefix(owner.Value("classname"), "trigger_") || has(bsp.ContentsTrigger):
		return "trigger"
	case has(bsp.ContentsPlayerClip), has(bsp.ContentsSolid) && has(bsp.ContentsTranslucent) && query.Flagged(l.File, shader, bsp.SurfaceNoDraw):
		return "clip"
	case has(bsp.ContentsAreaPortal), l.Format == bsp.RBSP && l.Assets.Shader(l.File.Shaders[shader].Name).Compile.Has(game.AreaPortal):
		return "areaportal"
	case has(bsp.ContentsBotClip | bsp.ContentsMonsterClip | bsp.ContentsDoNotEnter | bsp.ContentsClusterPortal):
		return "bots"
	}
	return ""
}

// hints returns the hint faces. They come from the map if there is one, since a compiler need not write them.
func (l *Snapshot) hints() []polygon {
	faces := []polygon{}
	if source := l.source(); source != nil {
		for _, brush := range source.World().Brushes {
			for _, side := range brush.Sides {
				if side.Shader.Compile.Has(game.Hint) {
					faces = append(faces, polygonOf(side.Winding, geom.Vec{}))
				}
			}
		}
		return faces
	}
	for _, brush := range l.Brushes {
		for _, side := range l.Sides[brush.Sides.First:brush.Sides.End()] {
			if !l.Assets.Shader(l.File.Shaders[side.Shader].Name).Compile.Has(game.Hint) {
				continue
			}
			if w := faceWithin(l.Plane(side.Plane), l.BrushPlanes(brush)); w != nil {
				faces = append(faces, polygonOf(w, geom.Vec{}))
			}
		}
	}
	return faces
}
