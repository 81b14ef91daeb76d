package minimap

import "fmt"

// TGA returns the picture as a file, with north at the top.
func (p *Picture) TGA() []byte {
	const trueColor, greyscale = 2, 3
	out := []byte{2: trueColor, 12: byte(p.size), byte(p.size >> 8), byte(p.size), byte(p.size >> 8), 32, 8}
	ink := map[Ink][]byte{Black: {0, 0, 0}, White: {255, 255, 255}}[p.ink]
	if p.ink == Grey {
		out[2], out[16], out[17] = greyscale, 8, 0
	}
	for _, d := range p.density {
		out = append(append(out, ink...), byte(min(max(d*256, 0), 255)))
	}
	return out
}

// Zones returns the text by which Unvanquished places the image of the given name in the world.
func (p *Picture) Zones(image string) []byte {
	b := p.Bounds
	return fmt.Appendf(nil, "{\n\tbackgroundColor 0 0 0 0.333\n\tzone {\n\t\tbounds 0 0 0 0 0 0\n\t\timage \"%s\" %f %f %f %f\n\t}\n}\n",
		image, b.Min.X, b.Min.Y, b.Max.X, b.Max.Y)
}
