package minimap

import (
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/par"
)

// yard is 400 by 200 and 100 high. From west to east it has a ramp, a sky brush, water and a wall.
func yard() *bsp.File {
	f := &bsp.File{
		Shaders: []bsp.Shader{{Contents: bsp.ContentsSolid}, {Contents: bsp.ContentsSolid, Flags: bsp.SurfaceSky}, {Contents: bsp.ContentsWater}},
		Models:  []bsp.Model{{Max: [3]float32{400, 200, 100}, Brushes: bsp.Range{Count: 4}}},
	}
	for i, shader := range []int32{0, 1, 2, 0} {
		first, west := int32(len(f.Planes)), float32(i)*100
		for axis, span := range [3][2]float32{{west, west + 100}, {0, 200}, {0, 100}} {
			low, high := bsp.Plane{Dist: -span[0]}, bsp.Plane{Dist: span[1]}
			low.Normal[axis], high.Normal[axis] = -1, 1
			f.Planes = append(f.Planes, low, high)
		}
		if i == 0 {
			f.Planes = append(f.Planes, bsp.Plane{Normal: [3]float32{0, -0.4472136, 0.8944272}})
		}
		for plane := first; plane < int32(len(f.Planes)); plane++ {
			f.Sides = append(f.Sides, bsp.Side{Plane: plane, Shader: shader})
		}
		f.Brushes = append(f.Brushes, bsp.Brush{Sides: bsp.Range{First: first, Count: int32(len(f.Planes)) - first}, Shader: shader})
	}
	return f
}

func TestPixelsShowTheSolidShareOfTheHeight(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		change func(*Options)
		// want is the second and third rows from the south.
		want []byte
	}{
		"plain":     {func(*Options) {}, []byte{64, 0, 0, 255, 192, 0, 0, 255}},
		"sampled":   {func(o *Options) { o.Samples = 8 }, []byte{64, 0, 0, 255, 192, 0, 0, 255}},
		"stretched": {func(o *Options) { o.Square = false }, []byte{96, 0, 0, 255, 160, 0, 0, 255}},
		"toned":     {func(o *Options) { o.Boost, o.Contrast, o.Brightness = 3, 0.5, 0.25 }, []byte{128, 64, 64, 192, 179, 64, 64, 192}},
		"sharpened": {func(o *Options) { o.Sharpen = 0.1 }, []byte{96, 0, 0, 255, 255, 0, 0, 255}},
	} {
		o := Defaults(game.Minimap{})
		o.Size, o.Sharpen = 4, 0
		c.change(&o)
		p, err := Draw(t.Context(), yard(), o, par.Pool{})
		if err != nil {
			t.Fatal(err)
		}
		for i, got := range p.TGA()[18+4:][:8] {
			if off := int(got) - int(c.want[i]); off < -1 || off > 1 {
				t.Errorf("%s: pixel %d is %d; want %d", name, i, got, c.want[i])
			}
		}
	}
}

func TestGameSetsTheInkAndTheBorder(t *testing.T) {
	t.Parallel()
	p, err := Draw(t.Context(), yard(), Defaults(game.Minimap{White: true, Border: 0.25}), par.Pool{})
	if err != nil {
		t.Fatal(err)
	}
	if data := p.TGA(); len(data) != 18+4*512*512 || string(data[18:22]) != "\xff\xff\xff\x00" || p.Bounds.Min.X != -200 || p.Bounds.Max.Y != 500 {
		t.Errorf("%d bytes show %v and start %v", len(data), p.Bounds, data[:22])
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	t.Parallel()
	for i, change := range []func(*Options){
		func(o *Options) { o.Size = 1 << 20 }, func(o *Options) { o.Samples = 0 }, func(o *Options) { o.Border = 0.5 },
		func(o *Options) { o.Boost = 0 }, func(o *Options) { o.Bounds.Max.X = 1 },
	} {
		o := Defaults(game.Minimap{})
		change(&o)
		if _, err := Draw(t.Context(), yard(), o, par.Pool{}); err == nil {
			t.Errorf("options %d are accepted: %+v", i, o)
		}
	}
}
