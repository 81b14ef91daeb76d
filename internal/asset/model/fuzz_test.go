package model

import (
	"math"
	"slices"
	"testing"

	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

func FuzzMD3(f *testing.F) { fuzz(f, maptest.BoxMD3) }

func FuzzMDC(f *testing.F) { fuzz(f, maptest.BoxMDC) }

func FuzzIQM(f *testing.F) { fuzz(f, maptest.BoxIQM) }

func FuzzGLTF(f *testing.F) {
	fuzz(f, maptest.BoxGLTF, boxGLB(), maptest.BoxInGLTF("\x89PNG"), editedBox(`{"mesh": 0}`, nestedNodes), editedBox(`"VEC3", "count": 24`, sparsePositions))
}

func FuzzASE(f *testing.F) { fuzz(f, maptest.BoxASE, roofASE) }

func FuzzOBJ(f *testing.F) {
	fuzz(f, maptest.BoxOBJ, "mtllib a\nnewmtl a\nmap_Kd -s 1 b\nusemtl a\nv 0 0 0 1 1 1\nv 1 0 0\nv 0 1 0\nvn 0 0 1\nf 1//1 2//1 3//1")
}

// fuzz gives the same bytes for the model and for its skin or its materials.
func fuzz(f *testing.F, name string, seeds ...string) {
	f.Add(maptest.Assets()[name].Data)
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := Read(name, 0, func(string) ([]byte, error) { return data, nil })
		if err != nil {
			return
		}
		for _, mesh := range m.Meshes {
			if len(mesh.Indexes)%3 != 0 || slices.Min(mesh.Indexes) < 0 || int(slices.Max(mesh.Indexes)) >= len(mesh.Vertices) {
				t.Fatalf("bad indexes in %+v", mesh)
			}
			for _, v := range mesh.Vertices {
				if sum := v.Position.Len() + v.Normal.Len() + v.ST[0] + v.ST[1]; math.IsNaN(sum) || math.IsInf(sum, 0) {
					t.Fatalf("bad vertex %+v", v)
				}
			}
		}
	})
}
