package main

import (
	"bytes"
	"image/jpeg"
	"os"
	"path/filepath"
	"testing"
)

func TestCommittedFilesAreCurrent(t *testing.T) {
	t.Parallel()
	for name, want := range files() {
		got, err := os.ReadFile(filepath.Join("..", "demo", name))
		if err != nil || !bytes.Equal(got, want) && (filepath.Ext(name) != ".jpg" || !lookAlike(t, got, want)) {
			t.Errorf("%s is out of date (%v): run go generate ./testmaps/...", name, err)
		}
	}
}

// lookAlike allows for the JPEG encoder, whose output differs a little between versions of Go.
func lookAlike(t *testing.T, fileA, fileB []byte) bool {
	t.Helper()
	a, errA := jpeg.Decode(bytes.NewReader(fileA))
	b, errB := jpeg.Decode(bytes.NewReader(fileB))
	if errA != nil || errB != nil || a.Bounds() != b.Bounds() {
		return false
	}
	size, difference := a.Bounds().Size(), 0
	for i := range size.X * size.Y {
		r0, g0, b0, _ := a.At(i%size.X, i/size.X).RGBA()
		r1, g1, b1, _ := b.At(i%size.X, i/size.X).RGBA()
		difference += int(max(r0, r1) - min(r0, r1) + max(g0, g1) - min(g0, g1) + max(b0, b1) - min(b0, b1))
	}
	const oneLevelPerChannel = 3 * 0x101
	return difference < oneLevelPerChannel*size.X*size.Y
}
