// Package render draws a finished level as the engine would, without a GPU. The
// same level and view give the same pixels on every machine.
package render

import (
	"context"
	"image"

	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/render/drawable"
)

const (
	// grain is the number of samples along each side of a pixel.
	grain = 2
	// bandRows is the number of pixel rows in one unit of parallel work.
	bandRows = 8
)

// Renderer draws views of one scene, and keeps the textures that it has loaded.
type Renderer struct {
	*drawable.Scene
	pool     par.Pool
	textures []func() *texture
	atlas    mip
}

// New returns a renderer that works on pool.
func New(scene *drawable.Scene, pool par.Pool) *Renderer {
	return &Renderer{Scene: scene, pool: pool, textures: lazyTextures(scene), atlas: mipOf(scene.Atlas)}
}

// Draw makes a picture. The only error is ctx's.
func (r *Renderer) Draw(ctx context.Context, v View) (*image.NRGBA, error) {
	f := &frame{Renderer: r, lens: newLens(v), lightOnly: v.LightOnly, plan: v.plan}
	f.collect()
	picture := image.NewNRGBA(image.Rect(0, 0, v.Width, v.Height))
	err := par.ForScratch(ctx, r.pool, (v.Height+bandRows-1)/bandRows, func(b *band, index int) {
		top := index * bandRows
		rows := min(bandRows, v.Height-top)
		b.reset(f, top*grain, rows*grain)
		b.draw()
		b.resolve(picture.Pix[top*picture.Stride:][:rows*picture.Stride])
	})
	return picture, err
}

// frame is what all bands of one picture share.
type frame struct {
	*Renderer
	lens
	lightOnly, plan bool
	// faces are in the order of drawing.
	faces []face
}

// collect projects the triangles that the engine would draw.
func (f *frame) collect() {
	cluster := int32(-1)
	if !f.plan {
		cluster = f.File.Leafs[f.World.LeafAt(f.eye.Array32())].Cluster
	}
	for _, index := range f.InOrder(cluster) {
		surface := f.Surfaces[index]
		material := &f.Materials[surface.Material]
		if f.plan && material.Sky != nil || f.lightOnly && !material.Opaque() {
			continue
		}
		for first := surface.Indices.First; first < surface.Indices.End(); first += 3 {
			if projected, ok := f.project(f.Triangle(first), material); ok {
				projected.first = first
				f.faces = append(f.faces, projected)
			}
		}
	}
}
