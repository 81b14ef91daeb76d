package render

import (
	"math"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/render/drawable"
)

// View says what to draw.
type View struct {
	Camera        drawable.Camera
	Width, Height int
	// FOV is the angle from the left edge to the right, in degrees.
	FOV float64
	// Aspect is the shape, width over height, in which the picture will be shown. Zero means its own.
	Aspect float64
	// LightOnly leaves out textures and what is see-through.
	LightOnly bool

	plan bool
}

// DefaultFOV is the engine's.
const DefaultFOV = 90

// LevelShot returns the view for the picture that the game shows while it loads, stretched over the screen.
func LevelShot(camera drawable.Camera) View {
	return View{Camera: camera, Width: 256, Height: 256, FOV: DefaultFOV, Aspect: 4.0 / 3}
}

// Plan returns a view of the whole level from above, with +Y up. Ceilings are seen from behind, and so are not drawn.
func Plan(scene *drawable.Scene, width, height int) View {
	box := geom.EmptyBox()
	for _, s := range scene.Surfaces {
		for first := s.Indices.First; first < s.Indices.End() && scene.Materials[s.Material].Sky == nil; first++ {
			box = box.Add(geom.FromArray(scene.Vertices[scene.Indices[first]].Position))
		}
	}
	if box.Empty() {
		box = box.Add(geom.Vec{})
	}
	// From this far away, perspective moves no point by as much as a pixel.
	const margin, distance = 1.04, 4096
	size := box.Grow(1).Size()
	across := margin * max(size.X, size.Y*float64(width)/float64(height))
	eye := box.Center().AddScaled(geom.Axis(2), distance*across)
	return View{
		Camera: drawable.Camera{Name: "plan", Position: eye.Array(), Pitch: 90, Yaw: 90},
		Width:  width, Height: height, FOV: 180 / math.Pi / distance, plan: true,
	}
}
