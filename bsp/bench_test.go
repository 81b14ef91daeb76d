package bsp_test

import (
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/writer"
)

func BenchmarkEncodeAndRead(b *testing.B) {
	f := &bsp.File{
		Shaders: make([]bsp.Shader, 200), Planes: make([]bsp.Plane, 50_000), Leafs: make([]bsp.Leaf, 10_000), Models: make([]bsp.Model, 1),
		Nodes: []bsp.Node{{Children: [2]int32{-1, -2}}}, Sides: make([]bsp.Side, 100_000), Vertices: make([]bsp.Vertex, 200_000),
		Indices: make([]int32, 400_000), Lightmaps: make([]bsp.Lightmap, 50), LightGrid: make([]bsp.GridCell, 200_000),
	}
	for b.Loop() {
		data, err := writer.Encode(f)
		if err != nil {
			b.Fatal(err)
		}
		if _, err := bsp.Read(data); err != nil {
			b.Fatal(err)
		}
	}
}
