package diag

import "testing"

func TestNearest(t *testing.T) {
	known := []string{"game", "assets", "preset", "_lightmapscale"}
	for word, want := range map[string]string{
		"gmae": "game", "asset": "assets", "PRESET": "preset", "lightmap_scale": "_lightmapscale", "colour": "", "": "",
	} {
		if got := Nearest(word, known); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", word, got, want)
		}
	}
}
