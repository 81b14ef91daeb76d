package shader

import "slices"

// Scatter says where a surface gets copies of a model. Its triangles are halved until no edge is longer than
// Density, and each piece gets a copy by a chance of Odds times its alpha.
type Scatter struct {
	Model         string
	Density, Odds float64
}

// SurfaceModel is q3map_surfaceModel, whose copies are baked into the level like a misc_model.
type SurfaceModel struct {
	Scatter
	// Scale and Yaw are the ranges from which each copy's own are drawn.
	Scale, Yaw [2]float64
	// Oriented turns a copy's Z axis to the surface's normal.
	Oriented bool
}

// Foliage is q3map_foliage, whose copies the engine draws from one mesh.
type Foliage struct {
	Scatter
	Scale float64
	// InvertAlpha makes it grow where the alpha is low, and IgnoreAlpha everywhere.
	InvertAlpha, IgnoreAlpha bool
}

// Fur is q3map_fur: layers of a surface, Offset apart where its alpha is full.
type Fur struct {
	Layers int
	// Fade is the share of full alpha that the layers above the first lose.
	Offset, Fade float64
}

func (r *reader) surfaceModel() {
	m := SurfaceModel{
		Scatter{r.word(), r.size(), r.number()},
		[2]float64{r.number(), r.number()}, [2]float64{r.number(), r.number()}, r.integer() != 0,
	}
	if r.takesScatter(m.Scatter) {
		r.s.SurfaceModels = append(slices.Clip(r.s.SurfaceModels), m)
	}
}

func (r *reader) foliage() {
	f := Foliage{Scatter: Scatter{Model: r.word()}, Scale: r.number()}
	f.Density, f.Odds = r.size(), r.number()
	mode := r.integer()
	f.InvertAlpha, f.IgnoreAlpha = mode == 1, mode == 2
	if r.takesScatter(f.Scatter) {
		r.s.Foliage = append(slices.Clip(r.s.Foliage), f)
	}
}

func (r *reader) takesScatter(s Scatter) bool {
	const most = 64
	switch {
	case s.Density == 0:
		r.warn("shader-value", "give a density of at least 1", "%s has no density, and has no effect", r.keyword.text)
	case len(r.s.SurfaceModels)+len(r.s.Foliage) == most:
		r.warn("shader-value", "remove some", "there are over %d lines of q3map_surfaceModel and q3map_foliage, and the rest have no effect", most)
	default:
		return true
	}
	return false
}
