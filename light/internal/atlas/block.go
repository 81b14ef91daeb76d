package atlas

import (
	"cmp"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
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
}

// A run is up to 64 consecutive samples of a batch. normals is the sum of theirs.
type run struct {
	class        Class
	first, count int32
	bounds       geom.Box
	normals      geom.Vec
}

func (b *batch) add(s Sample, class Class, newRun bool) {
	if last := len(b.runs) - 1; newRun || last < 0 || b.runs[last].count == ray.Size {
		b.runs = append(b.runs, run{class: class, first: int32(len(b.samples)), bounds: geom.EmptyBox()})
	}
	r := &b.runs[len(b.runs)-1]
	r.count, r.bounds, r.normals = r.count+1, r.bounds.Add(geom.FromArray(s.Position)), r.normals.Add(geom.FromArray(s.Normal))
	b.samples = append(b.samples, s)
}

// makeBlocks sorts the runs so that neighbours which face the same way follow each other, and joins short ones. Full,
// tight blocks keep the vector kernels busy and let many lights be culled at once.
func makeBlocks(batches []batch, samples int) (blocks []Block) {
	const widest = 320
	type entry struct {
		key   uint64
		first int32
		*run
	}
	var entries []entry
	for i := range batches {
		for r := range batches[i].runs {
			run := &batches[i].runs[r]
			entries = append(entries, entry{run.key(), batches[i].first + run.first, run})
		}
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Or(cmp.Compare(a.key, b.key), cmp.Compare(a.first, b.first)) })
	all := make([]int32, 0, samples)
	var open entry
	var bounds geom.Box
	start := 0
	for _, e := range entries {
		joined := bounds.Union(e.bounds)
		size := joined.Size()
		if open.run == nil || e.class != open.class || e.key>>placeBits != open.key>>placeBits ||
			len(all)-start+int(e.count) > ray.Size || max(size.X, size.Y, size.Z) > widest {
			blocks, start, open, joined = append(blocks, Block{}), len(all), e, e.bounds
		}
		for s := range e.count {
			all = append(all, e.first+s)
		}
		blocks[len(blocks)-1], bounds = Block{e.class, all[start:], joined}, joined
	}
	return blocks
}

const placeBits = 36

// key is a run's place in the sort. Its high bits say which of six ways it faces, and the low placeBits are its
// position on a Z-order curve.
func (r *run) key() uint64 {
	const cell = 32
	axis := r.normals.MajorAxis()
	key := uint64(2 * axis)
	if r.normals.At(axis) < 0 {
		key++
	}
	if r.class.Vertex {
		key = 6
	}
	var cells [3]uint64
	for axis, x := range r.bounds.Center().Array() {
		cells[axis] = uint64(max(0, min(2*geom.MaxCoord, x+geom.MaxCoord)) / cell)
	}
	for bit := placeBits/3 - 1; bit >= 0; bit-- {
		key = key<<3 | cells[0]>>bit&1<<2 | cells[1]>>bit&1<<1 | cells[2]>>bit&1
	}
	return key
}
