package atlas

import (
	"cmp"
	"context"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/level"
)

// Class is the rules of lighting that all the samples of a block have in common.
type Class struct {
	// Receive is the surface's _receiveshadows group.
	Receive int32
	// Vertex marks the samples of vertices, which a shader may exempt from the sun's shadows or from all.
	Vertex, NoSunShadows, NoShadows bool
	TwoSided                        bool
	// SampleOffset is how far the samples of a two-sided surface lie in front of it.
	SampleOffset float32
}

func classOf(s *level.Surface, vertex bool) Class {
	class := Class{Receive: int32(s.Note.ReceiveShadows), Vertex: vertex, TwoSided: s.Shader.TwoSided,
		NoSunShadows: vertex && s.Shader.ForceSunlight, NoShadows: vertex && s.Shader.NoVertexShadows}
	if class.TwoSided {
		class.SampleOffset = float32(s.Shader.SampleOffset)
	}
	return class
}

// Block is up to 64 samples that lie near each other and mostly face one way.
type Block struct {
	Class
	Samples []int32
	Bounds  geom.Box
	// LongestLink is the most that a neighbour of a sample lies from it along any axis. Select leaves it 0.
	LongestLink float32
	// section is the way that the block faces and the large cell of space that it lies in. No block joins samples of two
	// sections, so an edit changes the blocks of only those that it touches.
	section uint32
}

// A run is up to 64 consecutive samples of a batch, some of which are nodes. key is its place in the sort.
type run struct {
	class               Class
	first, count, nodes int32
	key                 uint64
	low, high           [3]float32
	longestLink         float32
}

// addRun records that a batch's samples from first up to end are a run.
func (b *batch) addRun(first, end int32, class Class) {
	r := run{class: class, first: first, count: end - first, low: b.samples[first].Position, high: b.samples[first].Position, longestLink: b.longestLink}
	var normals [3]int32
	for i := first; i < end; i++ {
		s := &b.samples[i]
		for axis, x := range s.Position {
			r.low[axis], r.high[axis] = geom.Lesser(x, r.low[axis]), geom.Greater(x, r.high[axis])
			normals[axis] += int32(s.normal[axis])
		}
		if s.between == 0 {
			r.nodes++
		}
	}
	r.key = sortKey(class, r.bounds().Center(), geom.FromArray(normals))
	b.runs = append(b.runs, r)
}

func (r *run) bounds() geom.Box {
	return geom.Box{Min: geom.FromArray(r.low), Max: geom.FromArray(r.high)}
}

// The low sectionBits of a key tell apart the places in a section, which is 1,024 units across.
const sectionBits = 15

// sortKey returns a number whose high bits say which of six ways a run faces, and whose low ones are its position on a
// Z-order curve.
func sortKey(class Class, center, normal geom.Vec) uint64 {
	const cell, bitsPerAxis = 32, 12
	axis := normal.MajorAxis()
	key := uint64(2 * axis)
	if normal.At(axis) < 0 {
		key++
	}
	if class.Vertex {
		key = 6
	}
	if class.TwoSided {
		key += 8
	}
	var cells [3]uint64
	for axis, x := range center.Array() {
		cells[axis] = uint64(max(0, min(2*geom.MaxCoord, x+geom.MaxCoord)) / cell)
	}
	for bit := bitsPerAxis - 1; bit >= 0; bit-- {
		key = key<<3 | cells[0]>>bit&1<<2 | cells[1]>>bit&1<<1 | cells[2]>>bit&1
	}
	return key
}

func widerThan(box geom.Box, width float64) bool {
	size := box.Size()
	return size.X > width || size.Y > width || size.Z > width
}

// makeBlocks sorts the runs so that neighbours which face the same way follow each other, and joins short ones. Full,
// tight blocks keep the vector kernels busy and let many lights be culled at once.
func (s *Samples) makeBlocks(ctx context.Context, pool par.Pool) error {
	const widest = 320
	type entry struct {
		key   uint64
		first int32
		*run
	}
	numbers := map[uint64]int{}
	var sections [][]entry
	for i := range s.batches {
		for r := range s.batches[i].runs {
			run := &s.batches[i].runs[r]
			number, known := numbers[run.key>>sectionBits]
			if !known {
				number, sections = len(sections), append(sections, nil)
				numbers[run.key>>sectionBits] = number
			}
			sections[number] = append(sections[number], entry{run.key, s.batches[i].first + run.first, run})
		}
	}
	slices.SortFunc(sections, func(a, b []entry) int { return cmp.Compare(a[0].key, b[0].key) })
	blocks := make([][]Block, len(sections))
	err := pool.For(ctx, len(sections), func(i int) {
		entries, total := sections[i], int32(0)
		slices.SortFunc(entries, func(a, b entry) int { return cmp.Or(cmp.Compare(a.key, b.key), cmp.Compare(a.first, b.first)) })
		for _, e := range entries {
			total += e.count
		}
		open := Block{Samples: make([]int32, 0, total), section: uint32(entries[0].key >> sectionBits)}
		for _, e := range entries {
			if joined := open.Bounds.Union(e.bounds()); len(open.Samples) == 0 || e.class != open.Class || len(open.Samples)+int(e.count) > ray.Size || widerThan(joined, widest) {
				blocks[i] = open.finish(blocks[i])
				open.Class, open.Bounds, open.LongestLink = e.class, e.bounds(), e.longestLink
			} else {
				open.Bounds, open.LongestLink = joined, max(open.LongestLink, e.longestLink)
			}
			for k := range e.count {
				open.Samples = append(open.Samples, e.first+k)
			}
		}
		blocks[i] = open.finish(blocks[i])
	})
	s.Blocks = slices.Concat(blocks...)
	return err
}

// LongestLink returns the most that two linked samples are apart along any axis.
func (s *Samples) LongestLink() (longest float64) {
	for i := range s.Blocks {
		longest = max(longest, float64(s.Blocks[i].LongestLink))
	}
	return longest
}

// finish appends a block to a list, unless it is empty, and starts the next in the rest of its memory.
func (b *Block) finish(blocks []Block) []Block {
	if len(b.Samples) > 0 {
		blocks = append(blocks, *b)
	}
	b.Samples = b.Samples[len(b.Samples):]
	return blocks
}

// Select returns new blocks of the samples for which keep holds. As those lie further apart, the blocks may be wider.
func (s *Samples) Select(ctx context.Context, pool par.Pool, keep func(sample int32) bool) ([]Block, error) {
	const widest = 640
	var starts []int
	for i := range s.Blocks {
		if i == 0 || s.Blocks[i].section != s.Blocks[i-1].section {
			starts = append(starts, i)
		}
	}
	blocks, starts := make([][]Block, len(starts)), append(starts, len(s.Blocks))
	err := par.ForScratch(ctx, pool, len(blocks), func(memory *[]int32, i int) {
		section := s.Blocks[starts[i]:starts[i+1]]
		kept, ends := (*memory)[:0], make([]int, len(section))
		for k := range section {
			for _, sample := range section[k].Samples {
				if keep(sample) {
					kept = append(kept, sample)
				}
			}
			ends[k] = len(kept)
		}
		*memory = kept
		open, k := Block{Samples: make([]int32, 0, len(kept))}, 0
		for n, sample := range kept {
			for n == ends[k] {
				k++
			}
			at := geom.FromArray(s.Points[sample].Position)
			if joined := open.Bounds.Add(at); n == 0 || len(open.Samples) == ray.Size || section[k].Class != open.Class || widerThan(joined, widest) {
				blocks[i] = open.finish(blocks[i])
				open.Class, open.Bounds = section[k].Class, geom.Box{Min: at, Max: at}
			} else {
				open.Bounds = joined
			}
			open.Samples = append(open.Samples, sample)
		}
		blocks[i] = open.finish(blocks[i])
	})
	return slices.Concat(blocks...), err
}
