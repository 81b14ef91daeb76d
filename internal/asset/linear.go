package asset

import (
	"slices"

	"github.com/gobsp/gobsp/internal/asset/picture"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/geom"
)

// LinearMean is LightMean for an sRGB image. Each pixel is decoded before the mean is taken, as the mean of the
// stored values is too dark for an image with contrast.
func (l *Library) LinearMean(s *shader.Shader) [4]float64 {
	return l.mean(s, "linear mean", decodeLinearMean, func(color, _ [4]float64) [4]float64 { return color })
}

func decodeLinearMean(data []byte) ([4]float64, error) {
	img, err := picture.Decode(data)
	if err != nil {
		return [4]float64{}, err
	}
	var counts [3][256]int
	for pixel := range slices.Chunk(img.Pix, 4) {
		for channel := range counts {
			counts[channel][pixel[channel]]++
		}
	}
	mean, pixels := [4]float64{3: 255}, float64(max(1, len(img.Pix)/4))
	for value := range 256 {
		linear := 255 * geom.FromSRGB(float64(value)/255) / pixels
		for channel := range counts {
			mean[channel] += float64(linear * float64(counts[channel][value]))
		}
	}
	return mean, nil
}
