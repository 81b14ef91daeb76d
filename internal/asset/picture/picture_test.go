package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/color/palette"
	"image/jpeg"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
)

func tga(kind, bits, descriptor byte, width, height uint16, body ...byte) []byte {
	header := make([]byte, tgaHeaderSize)
	header[2], header[16], header[17] = kind, bits, descriptor
	binary.LittleEndian.PutUint16(header[12:], width)
	binary.LittleEndian.PutUint16(header[14:], height)
	return append(header, body...)
}

func indexedTGA() []byte {
	data := tga(tgaIndexed, 8, 0, 2, 1, 'i', 'd', 1, 2, 3, 4, 5, 6, 8, 7)
	data[0], data[1], data[3], data[5], data[7] = 2, 1, 7, 2, 24
	return data
}

func dds(width, height uint32, format [7]uint32, body ...byte) []byte {
	header := make([]byte, ddsHeaderSize)
	copy(header, "DDS ")
	binary.LittleEndian.PutUint32(header[12:], height)
	binary.LittleEndian.PutUint32(header[16:], width)
	for i, word := range format {
		binary.LittleEndian.PutUint32(header[80+4*i:], word)
	}
	return append(header, body...)
}

func coded(code string) [7]uint32 {
	return [7]uint32{ddsFourCC, binary.LittleEndian.Uint32([]byte(code))}
}

// redToBlue is a block of colours whose first row holds the four of its palette.
const redToBlue = "\x00\xf8\x1f\x00\xe4\x00\x00\x00"

type sample struct{ file, pixels []byte }

func ownSamples() map[string]sample {
	return map[string]sample{
		"bottom row first":  {tga(2, 24, 0, 1, 2, 1, 2, 3, 4, 5, 6), []byte{6, 5, 4, 255, 3, 2, 1, 255}},
		"top row first":     {tga(2, 24, tgaTopFirst, 1, 2, 1, 2, 3, 4, 5, 6), []byte{3, 2, 1, 255, 6, 5, 4, 255}},
		"right to left":     {tga(2, 24, tgaRightToLeft, 2, 1, 1, 2, 3, 4, 5, 6), []byte{6, 5, 4, 255, 3, 2, 1, 255}},
		"undeclared alpha":  {tga(2, 32, 0, 1, 1, 1, 2, 3, 4), []byte{3, 2, 1, 4}},
		"sixteen bits":      {tga(2, 16, 0, 1, 1, 0x1f, 0x7c), []byte{255, 0, 255, 255}},
		"grey with alpha":   {tga(3, 16, 0, 1, 1, 9, 8), []byte{9, 9, 9, 8}},
		"palette":           {indexedTGA(), []byte{6, 5, 4, 255, 3, 2, 1, 255}},
		"runs across a row": {tga(11, 8, tgaTopFirst, 1, 3, 0x81, 7, 0x00, 9), []byte{7, 7, 7, 255, 7, 7, 7, 255, 9, 9, 9, 255}},
		"run past the end":  {tga(11, 8, 0, 1, 1, 0xff, 7), []byte{7, 7, 7, 255}},
		"DXT1": {
			dds(4, 1, coded("DXT1"), []byte(redToBlue)...),
			[]byte{255, 0, 0, 255, 0, 0, 255, 255, 170, 0, 85, 255, 85, 0, 170, 255},
		},
		"DXT1 cut out": {dds(2, 1, coded("DXT1"), 0x1f, 0, 0, 0xf8, 0x0e, 0, 0, 0), []byte{127, 0, 127, 255, 0, 0, 0, 0}},
		"DXT3":         {dds(2, 1, coded("DXT3"), []byte("\x1f\x00\x00\x00\x00\x00\x00\x00"+redToBlue)...), []byte{255, 0, 0, 255, 0, 0, 255, 17}},
		"DXT5":         {dds(2, 1, coded("DXT5"), []byte("\x46\x00\x11\x00\x00\x00\x00\x00"+redToBlue)...), []byte{255, 0, 0, 0, 0, 0, 255, 60}},
		"plain DDS":    {dds(1, 1, [7]uint32{ddsRGB, 0, 24, 0xff0000, 0xff00, 0xff}, 1, 2, 3), []byte{3, 2, 1, 255}},
	}
}

func TestPixels(t *testing.T) {
	for name, s := range ownSamples() {
		img, err := Decode(s.file)
		if err != nil || !bytes.Equal(img.Pix, s.pixels) {
			t.Errorf("%s: got %v, %v; want %v", name, img, err, s.pixels)
		}
		if _, err := Decode(s.file[:len(s.file)-1]); !errors.Is(err, errTruncated) {
			t.Errorf("%s, one byte short: %v", name, err)
		}
	}
}

func TestLibraryFormats(t *testing.T) {
	orange := image.NewPaletted(image.Rect(0, 0, 16, 8), color.Palette{color.NRGBA{250, 120, 10, 255}})
	veil := image.NewPaletted(orange.Rect, color.Palette{color.NRGBA{250, 120, 10, 0}})
	var asJPEG, asPNG bytes.Buffer
	if err := errors.Join(jpeg.Encode(&asJPEG, orange, nil), png.Encode(&asPNG, veil)); err != nil {
		t.Fatal(err)
	}
	const clearWebP = "RIFF\x1a\x00\x00\x00WEBPVP8L\x0d\x00\x00\x00\x2f\x00\x00\x00\x10\x07\x10\x11\x11\x88\x88\xfe\x07\x00"
	for name, c := range map[string]struct {
		file []byte
		mean [4]float64
	}{
		"JPEG": {asJPEG.Bytes(), [4]float64{250, 120, 10, 255}},
		"PNG":  {asPNG.Bytes(), [4]float64{250, 120, 10, 0}},
		"WebP": {[]byte(clearWebP), [4]float64{}},
	} {
		got, err := DecodeMean(c.file)
		if err != nil || !slices.EqualFunc(got[:], c.mean[:], func(a, b float64) bool { return math.Abs(a-b) <= 2 }) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func sizeOnlySamples() [][]byte {
	padding := func(n int) string { return strings.Repeat("\x00", n) }
	return [][]byte{
		dds(512, 256, coded("DX10")),
		[]byte("Hx" + padding(10) + "\x02\x00\x01\x00"),
		[]byte("\xabKTX 11\xbb\r\n\x1a\n\x01\x02\x03\x04" + padding(20) + "\x00\x02\x00\x00\x00\x01\x00\x00"),
		[]byte("\xabKTX 11\xbb\r\n\x1a\n\x04\x03\x02\x01" + padding(20) + "\x00\x00\x02\x00\x00\x00\x01\x00"),
		[]byte("\xabKTX 20\xbb\r\n\x1a\n" + padding(8) + "\x00\x02\x00\x00\x00\x01\x00\x00" + padding(16)),
	}
}

func TestFormatsThatGiveOnlyTheirSize(t *testing.T) {
	for _, file := range sizeOnlySamples() {
		size, err := Size(bytes.NewReader(file))
		if _, decodeErr := Decode(file); err != nil || size != image.Pt(512, 256) || !errors.Is(decodeErr, ErrSizeOnly) {
			t.Errorf("%q: got %v, %v, %v", file[:8], size, err, decodeErr)
		}
	}
}

func TestRefusals(t *testing.T) {
	for want, file := range map[string][]byte{
		"over the limit":   tga(10, 32, 0, 16000, 16000),
		"before the last":  tga(10, 32, 0, 8000, 8000, 0xff, 1, 2, 3, 4),
		"is empty":         tga(2, 24, 0, 0, 5),
		"not a known kind": []byte("version https://git-lfs.github.com/spec/v1"),
		"no image header":  nil,
	} {
		if _, err := Decode(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func pcx() []byte {
	header := make([]byte, pcxHeaderSize)
	header[0], header[2], header[3], header[65] = pcxMagic, 1, 8, 1
	header[8], header[10], header[66] = 2, 1, 4
	return append(header, 1, 2, pcxRun|1, 200, 0, pcxRun|4, 7)
}

func TestIndexImages(t *testing.T) {
	var asBMP bytes.Buffer
	source := &image.Paletted{Pix: []byte{1, 2, 200, 7, 7, 7}, Stride: 3, Rect: image.Rect(0, 0, 3, 2), Palette: palette.Plan9}
	if err := bmp.Encode(&asBMP, source); err != nil {
		t.Fatal(err)
	}
	for _, file := range [][]byte{pcx(), asBMP.Bytes()} {
		img, err := DecodeIndexed(file)
		if err != nil || img.Rect != source.Rect || img.ColorIndexAt(2, 0) != 200 || img.ColorIndexAt(0, 1) != 7 {
			t.Errorf("%q: got %v, %v", file[:2], img, err)
		}
		if _, err := DecodeIndexed(file[:len(file)-2]); err == nil {
			t.Errorf("%q: a truncated file passed", file[:2])
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, s := range ownSamples() {
		f.Add(s.file)
	}
	for _, file := range sizeOnlySamples() {
		f.Add(file)
	}
	f.Add(pcx())
	f.Add(noisyJPEG(f, 16, 16, 20, false))
	f.Add(blockJPEG(markerProgressive, 0x01, 0b1010_0111))
	f.Fuzz(func(t *testing.T, file []byte) {
		if len(file) >= len(jpegMagic) {
			jpegMean(file)
		}
		if img, err := DecodeIndexed(file); err == nil {
			img.At(img.Rect.Dx()-1, img.Rect.Dy()-1)
		}
		size, err := Size(bytes.NewReader(file))
		if err != nil || size.X*size.Y > 1<<16 {
			return
		}
		if img, err := Decode(file); err == nil && (img.Rect.Size() != size || len(img.Pix) != 4*size.X*size.Y) {
			t.Errorf("the header says %v, and the pixels are %v", size, img.Rect)
		}
	})
}
