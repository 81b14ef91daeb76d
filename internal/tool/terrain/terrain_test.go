package terrain_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gobsp/gobsp"
	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/tool/terrain"
	"github.com/gobsp/gobsp/parse"
	"github.com/gobsp/gobsp/trace"
)

func encode(t *testing.T, picture image.Image) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func read(t *testing.T, picture image.Image, o terrain.Options) (*terrain.Terrain, *trace.HeightField) {
	t.Helper()
	ground, err := terrain.Read(encode(t, picture), o)
	if err != nil {
		t.Fatal(err)
	}
	field, err := ground.Field()
	if err != nil {
		t.Fatal(err)
	}
	return ground, field
}

func TestBrightnessIsHeightAndNorthIsUp(t *testing.T) {
	t.Parallel()
	coarse, fine := image.NewGray(image.Rect(0, 0, 5, 5)), image.NewGray16(image.Rect(0, 0, 5, 5))
	coarse.SetGray(4, 0, color.Gray{255})
	fine.SetGray16(4, 0, color.Gray16{0x8040}) // between two values of 8 bits
	o := terrain.Defaults()
	o.Step = 2
	for picture, want := range map[image.Image]float32{coarse: 512, fine: 256.5} {
		_, field := read(t, picture, o)
		northEast, _ := field.HeightAt(64, 64)
		southEast, _ := field.HeightAt(64, -64)
		if northEast != want || southEast != 0 {
			t.Errorf("the corners are at %v and %v, want %v and 0", northEast, southEast, want)
		}
	}
}

func TestTracesOnTheCompiledMapAgreeWithTheField(t *testing.T) {
	t.Parallel()
	random, picture := rand.New(rand.NewPCG(1, 1)), image.NewGray16(image.Rect(0, 0, 13, 10))
	for i := 30; i < 130; i++ {
		picture.SetGray16(i%13, i/13, color.Gray16{uint16(random.IntN(20_000))})
	}
	ground, field := read(t, picture, terrain.Defaults())
	world := compile(t, ground)
	anywhere := func(z float32) [3]float32 {
		return [3]float32{760*random.Float32() - 380, 570*random.Float32() - 285, z}
	}
	for range 5000 {
		from, to := anywhere(200), anywhere(200*random.Float32()-16)
		hit := world.Trace(trace.Query{From: from, To: to})
		fraction, _ := field.Segment(from, to)
		// A trace stops an eighth of a unit from the ground, and so also at a ridge that it only skims.
		height, _ := field.HeightAt(hit.End[0], hit.End[1])
		if hit.Fraction > fraction || hit.Fraction < 1 && math.Abs(float64(hit.End[2]-height)) > 1 {
			t.Fatalf("from %v to %v: the map gives %v at %v, the field %v and a height of %v", from, to, hit.Fraction, hit.End, fraction, height)
		}
	}
}

// compile also holds that the level is sunlit and passes every check without a word.
func compile(t *testing.T, ground *terrain.Terrain) *trace.World {
	level, err := ground.Map()
	if err != nil {
		t.Fatal(err)
	}
	options := gobsp.Options{
		Source: parse.Format(level), Strict: true,
		AssetFS: []fs.FS{fstest.MapFS{"scripts/" + terrain.ScriptName: {Data: []byte(terrain.Script)}}},
	}
	result, err := gobsp.Compile(t.Context(), "hills.map", options)
	if err != nil {
		t.Fatal(err, result.Messages)
	}
	options.Source = result.BSP
	if messages, err := gobsp.Verify(t.Context(), "hills.bsp", "", options); err != nil {
		t.Fatal(err, messages)
	}
	f, err := bsp.Read(result.BSP)
	if err != nil {
		t.Fatal(err)
	}
	if !slices.ContainsFunc(f.LightGrid, func(cell bsp.GridCell) bool { return cell.Directed[0] > 50 }) {
		t.Error("the sun does not shine")
	}
	return trace.New(f)
}

func TestUnusableImagesAreExplained(t *testing.T) {
	t.Parallel()
	gray := func(width, height int) []byte { return encode(t, image.NewGray(image.Rect(0, 0, width, height))) }
	for want, c := range map[string]struct {
		data []byte
		cell int
	}{
		"must be a PNG": {[]byte("GIF89a"), 64},
		"damaged":       {gray(9, 9)[:50], 64},
		"two each way":  {gray(9, 1), 64},
		"--step":        {gray(600, 600), 64},
		"raise --cell":  {gray(3, 3), 8},
		"lower --cell":  {gray(200, 2), 1024},
	} {
		o := terrain.Defaults()
		o.Cell = c.cell
		if _, err := terrain.Read(c.data, o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
