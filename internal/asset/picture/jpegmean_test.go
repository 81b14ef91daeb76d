package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func noisyJPEG(t testing.TB, width, height, quality int, grey bool) []byte {
	var img draw.Image = image.NewRGBA(image.Rect(0, 0, width, height))
	if grey {
		img = image.NewGray(img.Bounds())
	}
	random := rand.New(rand.NewPCG(uint64(width), uint64(quality)))
	for y := range height {
		for x := range width {
			img.Set(x, y, color.RGBA{uint8(40 + 2*x + random.IntN(40)), uint8(200 - 2*y), uint8(60 + random.IntN(90)), 255})
		}
	}
	var out bytes.Buffer
	if err := jpeg.Encode(&out, img, &jpeg.Options{Quality: quality}); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// blockJPEG returns two flat grey blocks with a restart between them, which the standard library cannot
// write. The code 10 means a two-bit difference, and the code 0 ends a block.
func blockJPEG(frame, lowBits, block byte) []byte {
	lastCoefficient := byte(63)
	if frame == markerProgressive {
		lastCoefficient = 0
	}
	segment := func(marker byte, body ...byte) []byte {
		return append([]byte{0xff, marker, 0, byte(2 + len(body))}, body...)
	}
	return slices.Concat([]byte(jpegMagic),
		segment(markerQuantizers, []byte("\x00"+strings.Repeat("\x40", 64))...),
		segment(frame, 8, 0, 8, 0, 16, 1, 1, 0x11, 0),
		segment(markerHuffman, []byte("\x00\x01\x01"+strings.Repeat("\x00", 14)+"\x00\x02")...),
		segment(markerHuffman, []byte("\x10\x01"+strings.Repeat("\x00", 16))...),
		segment(markerRestarts, 0, 1),
		segment(markerScan, 1, 1, 0, 0, lastCoefficient, lowBits),
		[]byte{block, 0xff, 0xd0, block, 0xff, 0xd9})
}

func TestEstimateAgreesWithTheFullDecoder(t *testing.T) {
	for name, c := range map[string]struct {
		file  []byte
		quick bool
	}{
		"coarse":      {noisyJPEG(t, 64, 48, 30, false), true},
		"fine":        {noisyJPEG(t, 64, 48, 100, false), true},
		"grey":        {noisyJPEG(t, 24, 8, 90, true), true},
		"overhanging": {noisyJPEG(t, 17, 16, 90, false), false},
		"restarts":    {blockJPEG(markerBaseline, 0, 0b1011_0111), true},
		"progressive": {blockJPEG(markerProgressive, 0, 0b1000_1111), true},
	} {
		want, wantErr := DecodeMean(c.file)
		got, err := EstimateMean(c.file)
		_, quick := jpegMean(c.file)
		near := func(a, b float64) bool { return math.Abs(a-b) < 1 }
		if err != nil || wantErr != nil || quick != c.quick || !slices.EqualFunc(got[:], want[:], near) {
			t.Errorf("%s: got %v, %v (quick: %v); want %v, %v", name, got, err, quick, want, wantErr)
		}
		if _, err := EstimateMean(c.file[:len(c.file)-4]); err == nil {
			t.Errorf("%s: a truncated file passed", name)
		}
	}
}

func BenchmarkMean(b *testing.B) {
	file := noisyJPEG(b, 512, 512, 90, false)
	for name, mean := range map[string]func([]byte) ([4]float64, error){"decoded": DecodeMean, "estimated": EstimateMean} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := mean(file); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
