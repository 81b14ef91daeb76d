package direct

import (
	"cmp"

	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// addDome adds the suns of the sky domes that have one filter radius. Together they cast soft shadows, so they are
// traced from the nodes and interpolated. Where the nodes around a sample disagree, it is traced too.
func (s *surfaceShader) addDome(radius float64, layer Layer) error {
	samples := s.samples
	atNodes := s.newLayer(len(samples.Nodes))
	if err := s.add(pass{radius, domeNodes}, samples.Groups, atNodes, samples.NodeOf); err != nil {
		return err
	}
	rough := make([]bool, len(samples.Points))
	err := samples.EachSpan(s.ctx, s.env.Pool, func(first, end int32) {
		for sample := first; sample < end; sample++ {
			nodes := samples.Around(sample)
			mean := atlas.Mean(atNodes.Color, nodes)
			rough[sample] = !samples.Points.IsNode(sample) && !agree(atNodes.Color, nodes, mean)
			if rough[sample] {
				continue
			}
			layer.Color[sample] = layer.Color[sample].Add(mean)
			if layer.Direction != nil {
				layer.Direction[sample] = layer.Direction[sample].Add(atlas.Mean(atNodes.Direction, nodes))
			}
		}
	})
	blocks, selectErr := samples.Select(s.ctx, s.env.Pool, func(sample int32) bool { return rough[sample] })
	if err := cmp.Or(err, selectErr); err != nil {
		return err
	}
	return s.add(pass{radius, domeRest}, blocks, layer, nil)
}

// agree reports whether some nodes are all within the tolerance of their mean. That bounds the error of interpolating,
// wherever a sample's light is no brighter than at all of its nodes, and no darker.
func agree(colors []rgb.Color, nodes [4]int32, mean rgb.Color) bool {
	tolerance := tuning.DomeLevels + float32(tuning.DomeShare*mean.G)
	for _, node := range nodes {
		if !colors[node].Near(mean, tolerance) {
			return false
		}
	}
	return true
}
