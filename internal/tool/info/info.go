// Package info describes a .bsp: its lumps, what it holds, and how near it is to an engine's limits.
package info

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/verify"
)

// Report is the description. Its JSON form is the command's.
type Report struct {
	Format   string  `json:"format"`
	Bytes    int     `json:"bytes"`
	Checksum string  `json:"checksum"`
	Counts   Counts  `json:"counts"`
	Lumps    []Lump  `json:"lumps"`
	Limits   []Limit `json:"limits"`
	// Entities holds the first value of each key.
	Entities []map[string]string `json:"entities"`
	Shaders  []Shader            `json:"shaders"`
	words    game.Words
	Bots     *Bots `json:"bots,omitempty"`
}

// Counts holds the numbers that no lump gives by its length.
type Counts struct {
	Clusters int `json:"clusters"`
	// Triangles leaves out patches, which the engine cuts up as it likes.
	Triangles int `json:"triangles"`
	Patches   int `json:"patches"`
	// VisibleShare is the share of all pairs of clusters that may see each other: 1 without vis.
	VisibleShare float64 `json:"visible_share"`
}

// Lump is one of the file's 17 or 18 parts.
type Lump struct {
	Name   string `json:"name"`
	Offset int    `json:"offset"`
	Bytes  int    `json:"bytes"`
	Count  int    `json:"count"`
}

// Limit is the use of one of the engine's limits.
type Limit struct {
	Name  string  `json:"name"`
	Used  int     `json:"used"`
	Max   int     `json:"max"`
	Share float64 `json:"share"`
}

// Shader is an entry of the shader lump, with the number of records that name it.
type Shader struct {
	Name     string           `json:"name"`
	Contents bsp.Contents     `json:"contents"`
	Flags    bsp.SurfaceFlags `json:"surface_flags"`
	Surfaces int              `json:"surfaces"`
	Sides    int              `json:"sides"`
}

// Describe reads a file, and measures it against a game's limits.
func Describe(data []byte, profile *game.Profile) (*Report, error) {
	lumps, err := bsp.Lumps(data)
	if err != nil {
		return nil, err
	}
	f, err := bsp.Read(data)
	if err != nil {
		return nil, err
	}
	entities, err := f.Entities()
	if err != nil {
		return nil, err
	}
	r := &Report{
		Format: f.Format.String(), words: profile.Naming(f.Format).Words(),
		Bytes: len(data), Checksum: fmt.Sprintf("%08x", bsp.Checksum(data)), Counts: count(f),
		Entities: make([]map[string]string, len(entities)), Shaders: shaders(f),
	}
	records := map[string]int{"entities": len(entities), "visibility": int(f.Visibility.Clusters)}
	for _, l := range lumps {
		if l.RecordSize > 1 {
			records[l.Name] = l.Count()
		}
		r.Lumps = append(r.Lumps, Lump{l.Name, l.Offset, l.Length, records[l.Name]})
	}
	for _, l := range verify.Limits(f, entities, profile.Limits) {
		r.Limits = append(r.Limits, Limit{l.Name, l.Used, l.Max, float64(l.Used) / float64(max(l.Max, 1))})
	}
	for i, e := range entities {
		r.Entities[i] = map[string]string{}
		// Backward, so that the first of two equal keys stands.
		for _, p := range slices.Backward(e) {
			r.Entities[i][p.Key] = p.Value
		}
	}
	return r, nil
}

func count(f *bsp.File) Counts {
	c := Counts{VisibleShare: 1}
	for _, leaf := range f.Leafs {
		c.Clusters = max(c.Clusters, int(leaf.Cluster)+1)
	}
	for i := range f.Surfaces {
		switch s := &f.Surfaces[i]; s.Type {
		case bsp.Patch:
			c.Patches++
		case bsp.Foliage:
			c.Triangles += int(s.Indices.Count) / 3 * int(s.PatchWidth)
		default:
			c.Triangles += int(s.Indices.Count) / 3
		}
	}
	if n := float64(f.Visibility.Clusters); n > 0 {
		visible := 0
		for _, b := range f.Visibility.Bits {
			visible += bits.OnesCount8(b)
		}
		c.VisibleShare = float64(visible) / n / n
	}
	return c
}

func shaders(f *bsp.File) []Shader {
	all := make([]Shader, len(f.Shaders))
	for i, s := range f.Shaders {
		all[i] = Shader{Name: s.Name, Contents: s.Contents, Flags: s.Flags}
	}
	for i := range f.Surfaces {
		all[f.Surfaces[i].Shader].Surfaces++
	}
	for _, side := range f.Sides {
		all[side.Shader].Sides++
	}
	return all
}
