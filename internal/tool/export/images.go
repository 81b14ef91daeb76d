package export

import (
	"bytes"
	"cmp"
	"image"
	_ "image/jpeg" // A JPEG is copied as it is, once its header has been read.
	"image/png"
	"slices"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/asset/vfs"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/render/drawable"
)

// picture is an image in a format that every reader of models knows. It has no data if the image is missing.
type picture struct {
	data []byte
	// format is "png" or "jpeg".
	format string
}

// mainStage returns the stage that best stands for a whole shader: the first that draws an image at the
// surface's own coordinates. Without one, it makes a stage of the image that an editor shows.
func (e *exporter) mainStage(s *shader.Shader) shader.Stage {
	for _, stage := range s.Stages {
		if len(stage.Images) > 0 && stage.TCGen == "" && !stage.Invisible() && !s.SkyParms {
			return stage
		}
	}
	names := []string{s.EditorImage, s.Name, s.LightImage}
	found := slices.IndexFunc(names, func(name string) bool { return e.Assets.Store().FindImage(name) != nil })
	stage := shader.Stage{Source: shader.One, Scale: [2]float64{1, 1}}
	if found >= 0 {
		stage.Images = names[found : found+1]
	} else if s.Text == "" {
		stage.Images = []string{s.Name}
	}
	return stage
}

// imageOf returns the name of a shader's main image, or "".
func (e *exporter) imageOf(s *shader.Shader) string {
	if images := e.mainStage(s).Images; len(images) > 0 {
		return images[0]
	}
	return ""
}

// texture returns an image among the assets. The name may be empty.
func (e *exporter) texture(name string) picture {
	store := e.Assets.Store()
	file := store.FindImage(name)
	if file == nil {
		if name != "" {
			e.log.Warnf("missing-image", diag.Place{}, "add it, or name its folder or pk3 with --assets",
				"the image %s is missing, so its material has no texture", name)
		}
		return picture{}
	}
	if data, err := file.Read(vfs.MaxFileSize); err == nil && store.AlphaOf(file) == nil {
		if _, format, err := image.DecodeConfig(bytes.NewReader(data)); err == nil && (format == "png" || format == "jpeg") {
			return picture{data, format}
		}
	}
	pixels, _ := e.Assets.Image(name) // the library reports an image that it cannot read
	return encode(pixels)
}

// lightmap returns a page. One of light comes at the brightness of the screen.
func (e *exporter) lightmap(page drawable.LightImage) picture {
	pixels := page.Among(e.Pages, e.file)
	switch {
	case pixels != nil:
	case page.Image != "":
		pixels, _ = e.Assets.Image(page.Image)
	default:
		pixels = drawable.Page(e.file, e.Assets, e.levelName(), page.Number)
	}
	if pixels == nil {
		e.log.Warnf("missing-image", diag.Place{}, "name the folder or pk3 that holds it with --assets",
			"the lightmap %s is missing, so the model lacks its light", cmp.Or(page.Image, asset.PageName("maps/"+e.levelName(), int(page.Number))))
		return picture{}
	}
	if e.Paint != Directions {
		pixels = &image.NRGBA{Pix: slices.Clone(pixels.Pix), Stride: pixels.Stride, Rect: pixels.Rect}
		for texel := range slices.Chunk(pixels.Pix, 4) {
			page.Gain.Brighten(texel[:3])
		}
	}
	return encode(pixels)
}

func encode(pixels *image.NRGBA) picture {
	var data bytes.Buffer
	if pixels == nil || (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&data, pixels) != nil {
		return picture{}
	}
	return picture{data.Bytes(), "png"}
}
