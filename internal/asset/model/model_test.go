package model

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

func load(t *testing.T, name string, frame int, more ...maptest.Files) *Model {
	t.Helper()
	m, err := Read(name, frame, maptest.Assets(more...).ReadFile)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func bounds(mesh Mesh) geom.Box {
	box := geom.EmptyBox()
	for _, v := range mesh.Vertices {
		box = box.Add(v.Position)
	}
	return box
}

func windings(mesh Mesh) (all []geom.Winding) {
	for t := range slices.Chunk(mesh.Indexes, 3) {
		all = append(all, geom.Winding{mesh.Vertices[t[0]].Position, mesh.Vertices[t[1]].Position, mesh.Vertices[t[2]].Position})
	}
	return all
}

func TestEachFormatGivesTheSameBox(t *testing.T) {
	for _, name := range []string{maptest.BoxMD3, maptest.BoxASE, maptest.BoxOBJ, maptest.BoxGLTF, maptest.BoxIQM, maptest.BoxMDC} {
		mesh := load(t, name, 0).Meshes[0]
		if want := (geom.Box{Min: geom.V(-16, -8, 0), Max: geom.V(16, 8, 32)}); bounds(mesh) != want ||
			mesh.Name != "box" || mesh.Material != "textures/test/wall" || len(mesh.Vertices) != 24 || len(mesh.Indexes) != 36 {
			t.Fatalf("%s: %q in %q, %d vertices in %v", name, mesh.Name, mesh.Material, len(mesh.Vertices), bounds(mesh))
		}
		for i, w := range windings(mesh) {
			plane, _ := geom.PlaneThrough(w[0], w[1], w[2])
			v := mesh.Vertices[mesh.Indexes[3*i]]
			if plane.Distance(geom.V(0, 0, 16)) >= 0 || v.Normal.Dot(plane.Normal) < 0.999 {
				t.Errorf("%s: triangle %d faces %v, its corner %v", name, i, plane.Normal, v.Normal)
			}
			if v.Color != white() || v.Normal.Z == 0 && v.ST[1] != 1-v.Position.Z/32 {
				t.Errorf("%s: the texture is not upright and white at %+v", name, v)
			}
		}
	}
}

func TestMD3Frames(t *testing.T) {
	if top := bounds(load(t, maptest.BoxMD3, 1).Meshes[0]).Max.Z; top != 64 {
		t.Errorf("frame 1 is %v high, want 64", top)
	}
	if _, err := Read(maptest.BoxMD3, 2, maptest.Assets().ReadFile); err == nil || !strings.Contains(err.Error(), "no frame 2") {
		t.Errorf("frame 2: %v", err)
	}
}

func TestACompressedMDCFrameMovesItsBase(t *testing.T) {
	if top := bounds(load(t, maptest.BoxMDC, 1).Meshes[0]).Max.Z; top != 34 {
		t.Errorf("frame 1 is %v high, want 34", top)
	}
}

func TestAnASEBitmapIsTiledAndMoved(t *testing.T) {
	box, _ := maptest.Assets().ReadFile(maptest.BoxASE)
	text := strings.Replace(string(box), "*BITMAP", "*UVW_U_TILING 4.0\n*UVW_V_TILING 2.0\n*UVW_U_OFFSET 0.25\n*BITMAP", 1)
	tiled := load(t, "a.ase", 0, maptest.Files{"a.ase": text}).Meshes[0]
	for i, v := range load(t, maptest.BoxASE, 0).Meshes[0].Vertices {
		if got, want := tiled.Vertices[i].ST, [2]float64{4*v.ST[0] - 0.25, 2 * v.ST[1]}; got != want {
			t.Fatalf("%v has become %v, want %v", v.ST, got, want)
		}
	}
}

func TestShaderNames(t *testing.T) {
	for _, c := range []struct{ name, image, want string }{
		{"paint", "wood.tga", "models/a/wood"},
		{"paint", "", "models/a/paint"},
		{"", "", "models/a/DefaultMaterial"},
		{`Textures\base\glow`, "other.tga", "Textures/base/glow"},
		{"paint", `C:\Quake\baseq3\Models\b\skin.jpg`, "Models/b/skin"},
		{"paint", "../../textures/c/d.tga", "textures/c/d"},
		{"paint", "/home/art/d.tga", "models/a/d"},
		{"paint", "gfx/d.tga", "gfx/d"},
	} {
		if got := shaderName(material{c.name, c.image}.shader(), "models/a/m.ase"); got != c.want {
			t.Errorf("material %q with image %q: got %q, want %q", c.name, c.image, got, c.want)
		}
	}
}

func TestSkins(t *testing.T) {
	if a, b := SkinFile("m/a.md3", "red"), SkinFile("m/a.md3", "2"); a != "m/a_red.skin" || b != "m/a.md3_2.skin" {
		t.Errorf("skin files are %s and %s", a, b)
	}
	box := load(t, maptest.BoxMD3, 0)
	for text, want := range map[string]string{
		"tag_head,\r\nBOX,models/x/red.tga\r\n":   "models/x/red",
		"replace textures/test/wall models/x/red": "models/x/red",
		"lid,models/x/red":                        "",
		"// empty, so far\n":                      "textures/test/wall",
	} {
		got := ""
		for _, mesh := range box.Wearing(ParseSkin([]byte(text))).Meshes {
			got += mesh.Material
		}
		if got != want {
			t.Errorf("skin %q gives %q, want %q", text, got, want)
		}
	}
	if got := load(t, maptest.BoxMD3, 0, maptest.Files{"models/test/box_default.skin": "box,a/b.tga"}).Meshes[0].Material; got != "a/b" {
		t.Errorf("the default skin gives %q", got)
	}
}

func TestConcaveOBJFaceKeepsItsArea(t *testing.T) {
	const ell = "v 2 1 0 1 0 0\rv 1 1 0\rv 1 2 0\rv 0 2 0\rv 0 0 0\rv 2 0 0\rf 1 2 3 \\\r4 5 6 # an L\r"
	mesh := load(t, "a.obj", 0, maptest.Files{"a.obj": ell}).Meshes[0]
	area := 0.0
	for _, w := range windings(mesh) {
		area += w.Area()
	}
	red := slices.ContainsFunc(mesh.Vertices, func(v geom.Vertex) bool { return v.Color == [4]float64{255, 0, 0, 255} })
	if area != 3 || !red {
		t.Errorf("area %v, want 3; red corner: %v", area, red)
	}
}

const roofASE = `*MATERIAL_LIST {
*MATERIAL 0 {
 *MATERIAL_NAME "multi"
 *SUBMATERIAL 0 { *MATERIAL_NAME "textures/a/left" }
 *SUBMATERIAL 1 { *MAP_DIFFUSE { *BITMAP "right side.tga" } *MAP_BUMP { *BITMAP "bump.tga" } }
} }
*GEOMOBJECT { *MESH {
 *MESH_VERTEX_LIST { *MESH_VERTEX 0 0 0 1 *MESH_VERTEX 1 0 1 1 *MESH_VERTEX 2 -1 0 0 *MESH_VERTEX 3 1,0 0 0 }
 *MESH_FACE_LIST {
  *MESH_FACE 0: A:0 B:1 C:2 *MESH_SMOOTHING 1,2 *MESH_MTLID 0
  *MESH_FACE 1: A: 1 B: 0 C: 3 *MESH_SMOOTHING GROUP *MESH_MTLID 3
 }
 *MESH_CVERTLIST { *MESH_VERTCOL 0 0 1 0 }
 *MESH_MAPPINGCHANNEL 2 { *MESH_TVERTLIST { *MESH_TVERT 0 5 5 0 } }
} *MATERIAL_REF 0 }`

func TestASESubmaterialsAndSmoothing(t *testing.T) {
	for group, upright := range map[string]bool{"2": true, "3": false, "": false} {
		meshes := load(t, "m/a.ase", 0, maptest.Files{"m/a.ase": strings.Replace(roofASE, "GROUP", group, 1)}).Meshes
		if len(meshes) != 2 || meshes[0].Material != "textures/a/left" || meshes[1].Material != "m/right side" {
			t.Fatalf("got %+v", meshes)
		}
		ridge := meshes[1].Vertices[0]
		if (ridge.Normal == geom.V(0, 0, 1)) != upright || ridge.Color != [4]float64{0, 255, 0, 255} || ridge.ST != [2]float64{} {
			t.Errorf("in group %q the ridge is %+v", group, ridge)
		}
	}
}

func TestASENormals(t *testing.T) {
	const (
		byFace  = "*MESH_FACENORMAL 0 *MESH_VERTEXNORMAL 1 -3 0 4 *MESH_FACENORMAL 1 *MESH_VERTEXNORMAL 1 3 0 4"
		byPoint = "*MESH_FACENORMAL 0 *MESH_FACENORMAL 1 *MESH_VERTEXNORMAL 0 0 0 1 *MESH_VERTEXNORMAL 1 0 0 1"
		turned  = "*MESH_FACENORMAL 0 *MESH_VERTEXNORMAL 0 0 0 -1 *MESH_VERTEXNORMAL 1 0 0 -1"
	)
	for normals, want := range map[string]geom.Vec{byFace: geom.V(3, 0, 4), byPoint: geom.V(0, 0, 1), turned: geom.V(1, 0, 1)} {
		text := strings.Replace(roofASE, "*MESH_FACE_LIST", "*MESH_NORMALS { "+normals+" } *MESH_FACE_LIST", 1)
		if got := load(t, "a.ase", 0, maptest.Files{"a.ase": text}).Meshes[1].Vertices[0].Normal; got.Sub(want.Unit()).Len() > 1e-9 {
			t.Errorf("%s: got %v, want %v", normals, got, want.Unit())
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	md3, _ := maptest.Assets().ReadFile(maptest.BoxMD3)
	for _, c := range []struct{ name, content, want string }{
		{"a.md3", "hello", "not an MD3"},
		{"a.md3", string(md3[:len(md3)-1]), "cut short"},
		{"a.mdc", string(md3), "not an MDC"},
		{"a.iqm", "INTERQUAKEMODEL\x00", "cut short"},
		{"a.obj", "v 0 0 0\nv 1 x 0", `line 2: found "x"`},
		{"a.obj", "v 0 0 0\r\nf 1 1 2", `line 2: a face names vertex "2"`},
		{"a.obj", "v 0 0 0", "no triangles"},
		{"a.ase", roofASE[:len(roofASE)-1], "cut short"},
		{"a.ase", strings.Replace(roofASE, "C: 3", "C: 4", 1), "face 1 of object"},
		{"a.ase", strings.Replace(roofASE, "VERTEX 3", "VERTEX 9223372036854775807", 1), "line 8"},
		{"a.ase", strings.Replace(roofASE, "VERTEX 3", "VERTEX 999999999", 1), "more than"},
		{"a.lwo", "FORM", "only glTF, GLB"},
	} {
		_, err := Read(c.name, 0, maptest.Assets(maptest.Files{c.name: c.content}).ReadFile)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
	if _, err := Read("absent.md3", 0, maptest.Assets().ReadFile); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("an absent model gives %v", err)
	}
}
