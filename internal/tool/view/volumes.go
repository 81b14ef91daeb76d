package view

import (
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
)

// volume is a brush that the game never draws. Of a hint brush it has the hint faces alone.
type volume struct {
	// Kind is a key of volumeKinds in web/colors.js.
	Kind  string    `json:"kind"`
	Faces []polygon `json:"faces"`

	shader, class string
	// source returns nil for a level that came without its map.
	source func() *origin
}

func (l *Snapshot) volumes(struct{}) []volume { return l.undrawn() }

func (l *Snapshot) findVolumes() []volume {
	volumes := []volume{}
	for i, e := range l.Entities {
		model, _ := l.ModelOf(e)
		if model <= 0 && i > 0 {
			continue
		}
		for _, brush := range query.Part(l.Brushes, l.Models[model].Brushes) {
			if kind := l.volumeKind(brush.Shader, e); kind != "" {
				source := func() *origin { return brushOrigin(l.writtenBrush(model, brush), -1) }
				volumes = append(volumes, volume{kind, facesOf(l.BrushPlanes(brush), query.Origin(e)), l.File.Shaders[brush.Shader].Name, e.Value("classname"), source})
			}
		}
	}
	return slices.DeleteFunc(append(volumes, l.hints()...), func(v volume) bool { return len(v.Faces) == 0 })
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

// hints returns a volume for each brush, with its hint faces if it has any. They come from the map if
// there is one, since a compiler need not write them.
func (l *Snapshot) hints() (hints []volume) {
	if source := l.source(); source != nil {
		for i := range source.World().Brushes {
			brush := &source.World().Brushes[i]
			hint := volume{Kind: "hint", source: func() *origin { return brushOrigin(brush, -1) }}
			for _, side := range brush.Sides {
				if side.Shader.Compile.Has(game.Hint) {
					hint.shader, hint.Faces = side.Shader.Name, append(hint.Faces, polygonOf(side.Winding, geom.Vec{}))
				}
			}
			hints = append(hints, hint)
		}
		return hints
	}
	for _, brush := range l.Brushes {
		hint := volume{Kind: "hint", class: "worldspawn", source: func() *origin { return nil }}
		for _, side := range query.Part(l.Sides, brush.Sides) {
			name := l.File.Shaders[side.Shader].Name
			if !l.Assets.Shader(name).Compile.Has(game.Hint) {
				continue
			}
			if w := faceWithin(l.Plane(side.Plane), l.BrushPlanes(brush)); w != nil {
				hint.shader, hint.Faces = name, append(hint.Faces, polygonOf(w, geom.Vec{}))
			}
		}
		hints = append(hints, hint)
	}
	return hints
}

// pickVolume returns the first volume that a ray enters within reach, or nil. One that holds the eye is
// passed over, or nothing else could be picked from there.
func (l *Snapshot) pickVolume(from, direction geom.Vec, reach float64) *picked {
	var faces targets[*volume]
	volumes := l.undrawn()
	for i := range volumes {
		for _, face := range volumes[i].Faces {
			for corner := 2; corner < len(face); corner++ {
				faces.add(geom.FromArray(face[0]), geom.FromArray(face[corner-1]), geom.FromArray(face[corner]), &volumes[i])
			}
		}
	}
	for _, h := range faces.built().along(from, direction) {
		v := h.label
		if h.distance <= reach && (h.normal.Dot(direction) < 0 || v.Kind == "hint") {
			return &picked{
				Surface: -1, Faces: v.Faces, Point: from.AddScaled(direction, h.distance).Array(), Normal: h.normal.Array(),
				Shader: v.shader, Kind: v.Kind, Lightmap: -1, Class: v.class, Source: v.source(),
			}
		}
	}
	return nil
}
