// Package drawable turns a finished level into triangles and materials, as the
// engine does when it loads one. The software renderer and the browser viewer
// both draw the result.
package drawable

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
)

// Scene is a level, ready to draw. Nothing changes it once it is made.
type Scene struct {
	query.Compiled
	Assets   *asset.Library
	Entities []bsp.Entity
	// Vertices are in world space, with colours at the brightness of the screen,
	// and lightmap coordinates in the Atlas.
	Vertices []bsp.Vertex
	// Layers has the same for each vertex in the styles of its material. It is nil if the level has no Styles.
	Layers []bsp.VertexStyles
	Styles []Style
	// Indices count from the first of Vertices. Triangles run clockwise.
	Indices []uint32
	// Surfaces has an entry for each of the file's.
	Surfaces []Surface
	// LeafSurfaces lists what each leaf shows, including the brush entities that touch it.
	LeafSurfaces [][]int32
	Materials    []Material
	// Images names the textures that the materials use: see Image.
	Images []string
	// Atlas holds the lightmap pages, at the brightness of the screen.
	Atlas   *image.NRGBA
	Cameras []Camera
	gain    Gain
}

// Surface is a run of Scene.Indices, which is empty if the engine draws nothing.
type Surface struct {
	Indices  bsp.Range
	Material int32
	// Entity is the index in Scene.Entities of the surface's owner.
	Entity int32
}

// New prepares a valid file. It reads shader scripts but no textures; faults in them go to log.
// External lightmaps are the given image files, or else those among the assets under the name in path.
func New(f *bsp.File, path string, store *asset.Store, log *diag.Log, external ...[]byte) (*Scene, error) {
	entities, err := f.Entities()
	if err != nil {
		return nil, fmt.Errorf("the entity lump cannot be read: %w", err)
	}
	s := &Scene{
		Compiled: query.New(f), Entities: entities, Surfaces: make([]Surface, len(f.Surfaces)),
		Assets: store.Library(log), gain: GainOf(entities, store.Game().Naming(f.Format)),
	}
	b := builder{Scene: s, pages: map[LightImage]page{}, materials: map[materialKey]int32{}, images: map[string]int{},
		further: query.FurtherLayers(f), generated: map[[2]int32]surfaceLight{}, rgbGens: map[uint8]string{}}
	b.makeAtlas(store.LevelName(path), external)
	for _, name := range b.missingPages {
		log.Warnf("missing-image", diag.Place{}, "add it, or name its folder or pk3 with --assets", "the lightmap %s is missing", name)
	}
	for _, leaf := range f.Leafs {
		s.LeafSurfaces = append(s.LeafSurfaces, slices.Clip(f.LeafSurfaces[leaf.Surfaces.First:leaf.Surfaces.End()]))
	}
	b.addModel(0, 0, geom.Vec{})
	for i, e := range entities {
		if model, _ := s.ModelOf(e); model > 0 && !strings.HasPrefix(e.Value("classname"), "trigger_") {
			b.addModel(model, i, query.Origin(e))
		}
	}
	if s.Layers != nil {
		s.Layers = append(s.Layers, make([]bsp.VertexStyles, len(s.Vertices)-len(s.Layers))...)
	}
	s.Cameras = s.findCameras()
	for _, name := range s.Images {
		if store.FindImage(name) == nil {
			log.Warnf("missing-image", diag.Place{}, "add it, or name its folder or pk3 with --assets",
				"the image %s is missing, and is drawn as a grey chequer", name)
		}
	}
	return s, nil
}

// Triangle returns the corners of the triangle that starts at an index of Indices.
func (s *Scene) Triangle(first int32) [3]*bsp.Vertex {
	return [3]*bsp.Vertex{&s.Vertices[s.Indices[first]], &s.Vertices[s.Indices[first+1]], &s.Vertices[s.Indices[first+2]]}
}

// InOrder returns the surfaces that may be seen from a cluster, or all for -1, in the order of drawing.
func (s *Scene) InOrder(cluster int32) []int32 {
	seen := make([]bool, len(s.Surfaces))
	var visible []int32
	for i, leaf := range s.Leafs {
		if !s.World.ClusterVisible(cluster, leaf.Cluster) {
			continue
		}
		for _, surface := range s.LeafSurfaces[i] {
			if !seen[surface] && s.Surfaces[surface].Indices.Count > 0 {
				seen[surface] = true
				visible = append(visible, surface)
			}
		}
	}
	slices.SortFunc(visible, func(a, b int32) int {
		p, q := s.Surfaces[a].Material, s.Surfaces[b].Material
		return cmp.Or(cmp.Compare(s.Materials[p].Sort, s.Materials[q].Sort), cmp.Compare(p, q), cmp.Compare(a, b))
	})
	return visible
}

// ImageSum changes when one of Images does, and is empty if the image is missing. It decodes nothing.
func (s *Scene) ImageSum(index int) string {
	return s.Assets.Store().Sum("image:" + shader.CleanName(s.Images[index]))
}

// Image returns the pixels of one of Images. A grey chequer stands in for one that is missing.
func (s *Scene) Image(index int) *image.NRGBA {
	if pixels, ok := s.Assets.Image(s.Images[index]); ok && !pixels.Rect.Empty() {
		return pixels
	}
	const side = 64
	chequer := image.NewNRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		grey := uint8(120 + 24*((i%side/(side/2)+i/side/(side/2))%2))
		copy(chequer.Pix[4*i:], []uint8{grey, grey, grey, 255})
	}
	return chequer
}
