// Package gather adds what depends on a point's whole view: bounced light, dirt and flood light.
//
// All three come from one hemisphere of rays. These are traced only from the nodes, which are every second sample each
// way, and interpolated between them. The node that each ray hit is kept, so a bounce costs only look-ups.
package gather

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/shadow"
	"github.com/gobsp/gobsp/light/internal/source"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// Setup is what the views are traced in.
type Setup struct {
	Scene   *shadow.Scene
	Samples *atlas.Samples
	Flood   source.Flood
	Options *settings.Light
	// Keep asks for what lets the views serve after an edit to the geometry.
	Keep bool
}

// Views is what each node sees. It depends on the geometry alone, and never changes once it is made.
type Views struct {
	Setup
	hemisphere *hemisphere
	// inverseCutoff is one over the least form factor by which a fully lit, white piece still gives light, or 0 for no cut-off.
	inverseCutoff float32
	// materials has an entry for each surface, reflectors for each triangle of the scene, and groups for each of the
	// lattice's.
	materials  []material
	reflectors []reflector
	groups     []group
	// For each node, unoccluded is the share of light that dirt leaves it, and reflectance the share that it gives off
	// again. flooded is its flood light. The last two are nil if there is no bounce, or no flood.
	unoccluded           []float32
	reflectance, flooded []rgb.Color
	// next has the neighbours of each node, and split the pairs of nodes that limitBleed looks at.
	next  [][4]int32
	split [][2]int32
}

// A group is what up to 64 nodes see. Their rays are traced together.
type group struct {
	// hits holds one entry for each ray that brings light: the index of the node that it struck in the high 24 bits,
	// and its weight in the low 8. The entries of the group's node i begin at starts[i].
	hits   []uint32
	starts [ray.Size + 1]uint16
	// lengths has the longest ray in each direction, and holes the surfaces on which a ray found no sample. Both are nil
	// unless the views are kept.
	lengths []float32
	holes   []int32
}

// Wanted reports whether a level has any bounce, dirt or flood light.
func Wanted(g *level.Geometry, flood source.Flood, options *settings.Light) bool {
	return options.Bounces > 0 || options.Dirty || floods(g, flood)
}

func floods(g *level.Geometry, flood source.Flood) bool {
	return flood != source.Flood{} || slices.ContainsFunc(g.Surfaces, func(s level.Surface) bool { return s.Shader.Flood != nil })
}

// Trace casts the hemisphere from every node. Given earlier views and their history, which may both be nil, it takes
// over those that the edit has left alone.
func Trace(ctx context.Context, env *handover.Env, setup Setup, earlier *Views, history *atlas.History) (*Views, error) {
	const mostNodes = 1 << 24
	nodes := len(setup.Samples.Nodes)
	if nodes > mostNodes {
		return nil, errors.New("the map has too many texels for bounce, dirt or flood light: raise the texel scale")
	}
	v := &Views{Setup: setup, hemisphere: newHemisphere(0), groups: make([]group, len(setup.Samples.Groups)), unoccluded: make([]float32, nodes)}
	if !v.Options.ExactArea {
		v.inverseCutoff = float32(tuning.Reflectance * 255 / source.Cutoff(v.Options))
	}
	if floods(v.Samples.Geometry, v.Flood) {
		v.flooded = make([]rgb.Color, nodes)
	}
	err := v.makeReflectors(ctx, env)
	var kept []bool
	if err == nil && earlier != nil && (earlier.flooded == nil) == (v.flooded == nil) {
		kept, err = v.keepGroups(ctx, env.Pool, earlier, history)
	}
	if err != nil {
		return nil, err
	}
	return v, cmp.Or(v.traceGroups(ctx, env, kept), v.linkNodes(ctx, env))
}

// linkNodes sets next, split and reflectance.
func (v *Views) linkNodes(ctx context.Context, env *handover.Env) error {
	s := v.Samples
	if v.Options.Bounces == 0 && v.flooded == nil {
		return nil
	}
	v.next = make([][4]int32, len(s.Nodes))
	if v.Options.Bounces > 0 {
		v.reflectance = make([]rgb.Color, len(s.Nodes))
		v.findSplitTexels()
	}
	return atlas.EachSpan(ctx, env.Pool, len(s.Nodes), func(first, end int32) {
		for node := first; node < end; node++ {
			for way := range v.next[node] {
				v.next[node][way] = s.NextNode(node, way)
			}
			if v.reflectance != nil {
				v.reflectance[node] = v.materials[s.Points[s.Nodes[node]].Surface].albedo.Scale(v.unoccluded[node])
			}
		}
	})
}

// findSplitTexels lists the texels that rays strike on both sides of a wall, each with a node on its far side.
func (v *Views) findSplitTexels() {
	for i := range v.Samples.Rasters {
		chart := &v.Samples.Rasters[i]
		for _, bleed := range chart.Bleeds {
			// A ray reads the nearest texel, so only one that has half the weight beyond the wall is ever read there.
			if bleed.Share >= 0.5 && chart.SampleAt[bleed.From] != atlas.None {
				v.split = append(v.split, [2]int32{v.Samples.NodeOf[chart.SampleAt[bleed.From]], v.Samples.NodeOf[chart.SampleAt[bleed.To]]})
			}
		}
	}
}
