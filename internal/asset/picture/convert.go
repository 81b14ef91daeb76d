package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/image/webp"
)

// flatten keeps the colour of transparent pixels, which a light filter still uses.
func flatten(source image.Image) *image.NRGBA {
	if ready, ok := source.(*image.NRGBA); ok {
		return ready
	}
	flat := image.NewNRGBA(source.Bounds())
	if o, ok := source.(interface{ Opaque() bool }); ok && o.Opaque() {
		// Without alpha both layouts are the same, and draw has fast paths only for this one.
		draw.Draw((*image.RGBA)(flat), flat.Rect, source, image.Point{}, draw.Src)
		return flat
	}
	for y := range flat.Rect.Dy() {
		for x := range flat.Rect.Dx() {
			flat.SetNRGBA(x, y, straight(source.At(x, y)))
		}
	}
	return flat
}

func straight(c color.Color) color.NRGBA {
	switch c := c.(type) {
	case color.NRGBA64:
		return color.NRGBA{uint8(c.R >> 8), uint8(c.G >> 8), uint8(c.B >> 8), uint8(c.A >> 8)}
	case color.NYCbCrA:
		r, g, b := color.YCbCrToRGB(c.Y, c.Cb, c.Cr)
		return color.NRGBA{r, g, b, c.A}
	}
	return color.NRGBAModel.Convert(c).(color.NRGBA)
}

// decodeWebP widens the samples of a lossy image: they span the range of video, and image.YCbCr
// takes them for the full one.
func decodeWebP(data []byte) (image.Image, error) {
	img, err := webp.Decode(bytes.NewReader(data))
	lossy, _ := img.(*image.YCbCr)
	if withAlpha, ok := img.(*image.NYCbCrA); ok {
		lossy = &withAlpha.YCbCr
	}
	if err == nil && lossy != nil {
		stretch(lossy.Y, 16, 235)
		stretch(lossy.Cb, 16, 240)
		stretch(lossy.Cr, 16, 240)
	}
	return img, err
}

func stretch(samples []uint8, low, high int) {
	for i, sample := range samples {
		samples[i] = uint8(min(max(((int(sample)-low)*255+(high-low)/2)/(high-low), 0), 255))
	}
}
