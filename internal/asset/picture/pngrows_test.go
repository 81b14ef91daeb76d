package picture

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image/png"
	"math/rand/v2"
	"slices"
	"testing"
)

func pngChunk(kind string, body []byte) []byte {
	chunk := append(append(binary.BigEndian.AppendUint32(nil, uint32(len(body))), kind...), body...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}

// filteredPNG has random rows, each under the filter that filterOf gives it, in two IDAT chunks.
func filteredPNG(random *rand.Rand, width, height, channels int, filterOf func(y int) byte) []byte {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	for y := range height {
		row := []byte{filterOf(y)}
		for range width * channels {
			// Small steps make the ties that the Paeth filter must break in order.
			row = append(row, byte(random.IntN(1<<(1+y%8))-1))
		}
		_, _ = w.Write(row)
	}
	_ = w.Close()
	header := []byte{0, 0, 0, byte(width), 0, 0, 0, byte(height), 8, byte(4*channels - 10), 0, 0, 0}
	return slices.Concat([]byte("\x89PNG\r\n\x1a\n"), pngChunk("IHDR", header),
		pngChunk("IDAT", packed.Next(1)), pngChunk("IDAT", packed.Bytes()), pngChunk("IEND", nil))
}

func TestPNGRowsAgreeWithTheStandardDecoder(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for trial := range 60 {
		data := filteredPNG(random, 1+trial, 1+random.IntN(60), 3+trial%2, func(int) byte { return byte(random.IntN(5)) })
		standard, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		open := func() plainPNG {
			plain, ok := openPlainPNG(data)
			if !ok {
				t.Fatalf("image %d is declined", trial)
			}
			return plain
		}
		want := flatten(standard)
		if got, ok := open().decode(); !ok || !bytes.Equal(got.Pix, want.Pix) {
			t.Errorf("image %d has other pixels", trial)
		}
		if got, ok := open().mean(); !ok || got != mean(want) {
			t.Errorf("image %d has the mean %v; want %v", trial, got, mean(want))
		}
		if got, ok := open().thumbnail(24); !ok || !bytes.Equal(got.Pix, thumbnail(want, 24).Pix) {
			t.Errorf("image %d has another thumbnail", trial)
		}
	}
}

func TestADamagedPNGIsRefusedRowByRowToo(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	sound := filteredPNG(random, 9, 9, 3, func(int) byte { return 0 })
	flipped := slices.Clone(sound)
	flipped[len(flipped)/2] ^= 1
	for name, data := range map[string][]byte{
		"an unknown filter": filteredPNG(random, 9, 9, 3, func(y int) byte { return byte(y) }),
		"cut short":         sound[:len(sound)/2],
		"a flipped bit":     flipped,
	} {
		_, meanErr := DecodeMean(data)
		if _, err := DecodeThumbnail(data, 4); err == nil || meanErr == nil {
			t.Errorf("%s: the errors are %v and %v", name, meanErr, err)
		}
	}
}
