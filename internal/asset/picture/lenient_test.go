package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
	"testing"
)

// flatBlocks returns a JPEG whose luma has the given sampling, and in which the nth block of luma is flat at
// 128 + n. There is a restart after each unit if restarts is true.
func flatBlocks(across, down, unitsX, unitsY int, restarts bool) []byte {
	// The code of a first coefficient is its count of bits, in four bits. The only other code is the block's end.
	counts := make([]byte, 16)
	counts[3] = 12
	out := slices.Concat([]byte(jpegMagic),
		jpegSegment(markerQuantizers, []byte{0}, bytes.Repeat([]byte{8}, 64)),
		jpegSegment(markerBaseline, []byte{8}, be16(8*down*unitsY-1), be16(8*across*unitsX-1),
			[]byte{3, 1, byte(across<<4 | down), 0, 2, 0x11, 0, 3, 0x11, 0}),
		jpegSegment(markerHuffman, []byte{0}, counts, []byte{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}),
		jpegSegment(markerHuffman, []byte{0x10, 1}, make([]byte, 16)))
	if restarts {
		out = append(out, jpegSegment(markerRestarts, be16(1))...)
	}
	var w bitWriter
	block := func(difference int) {
		size := 0
		for difference>>size != 0 {
			size++
		}
		for bit := 4 + size; bit >= 0; bit-- {
			w.put(byte((size<<size | difference) << 1 >> bit & 1))
		}
	}
	for unit, last := 0, 0; unit < unitsX*unitsY; unit++ {
		if restarts && unit > 0 {
			w.pad()
			w.data, last = append(w.data, 0xff, markerFirstRestart+byte(unit-1)%8), 0
		}
		for i := range across * down {
			block(unit*across*down + i - last)
			last = unit*across*down + i
		}
		block(0)
		block(0)
	}
	w.pad()
	return slices.Concat(out, jpegSegment(markerScan, []byte{3, 1, 0, 2, 0, 3, 0, 0, 63, 0}), w.data, []byte{0xff, markerEnd})
}

// 2x2 is read by image/jpeg itself, and so shows that the expectation is right.
func TestJPEGWithAnyChromaRatio(t *testing.T) {
	for _, ratio := range []image.Point{{2, 2}, {1, 4}, {3, 1}, {3, 2}} {
		for _, restarts := range []bool{false, true} {
			img, err := Decode(flatBlocks(ratio.X, ratio.Y, 3, 4, restarts))
			if err != nil || img.Rect.Dx() != 24*ratio.X-1 {
				t.Fatalf("%v: %v", ratio, err)
			}
			for y := range 4 * ratio.Y {
				for x := range 3 * ratio.X {
					want := uint8(128 + ((y/ratio.Y*3+x/ratio.X)*ratio.Y+y%ratio.Y)*ratio.X + x%ratio.X)
					if got := img.NRGBAAt(8*x+3, 8*y+3); got != (color.NRGBA{want, want, want, 255}) {
						t.Fatalf("%v, restarts %v: block %d, %d is %v, want %d", ratio, restarts, x, y, got, want)
					}
				}
			}
		}
	}
}

func TestPNGWithADamagedTextChunk(t *testing.T) {
	var out bytes.Buffer
	if err := png.Encode(&out, image.NewPaletted(image.Rect(0, 0, 3, 2), color.Palette{color.NRGBA{1, 2, 3, 4}})); err != nil {
		t.Fatal(err)
	}
	const afterHeader = 33
	data := slices.Insert(out.Bytes(), afterHeader, []byte("\x00\x00\x00\x03tEXta\x00bXXXX")...)
	if img, err := Decode(data); err != nil || img.NRGBAAt(2, 1) != (color.NRGBA{1, 2, 3, 4}) {
		t.Errorf("got %v, %v", img, err)
	}
	data[bytes.Index(data, []byte("PLTE"))+4]++
	if _, err := Decode(data); err == nil {
		t.Error("a damaged palette is read")
	}
}
