package maptest

import (
	"encoding/binary"
	"fmt"
	"strings"

	"github.com/gobsp/gobsp/internal/geom"
)

// boxCorner is a corner of one face of the model box.
type boxCorner struct {
	position geom.Vec
	facing   Direction
	s, t     float64
}

// boxCorners returns four corners for each face, anticlockwise from its bottom left.
func boxCorners() []boxCorner {
	var corners []boxCorner
	for d := West; d <= Top; d++ {
		up := geom.Axis(2)
		if d >= Bottom {
			up = geom.Axis(1)
		}
		right := up.Cross(d.Normal())
		for _, st := range [][2]float64{{0, 1}, {1, 1}, {1, 0}, {0, 0}} {
			unit := d.Normal().AddScaled(right, 2*st[0]-1).AddScaled(up, 1-2*st[1])
			corners = append(corners, boxCorner{unit.Mul(geom.V(16, 8, 16)).Add(geom.V(0, 0, 16)), d, st[0], st[1]})
		}
	}
	return corners
}

// boxTriangles returns anticlockwise triangles over boxCorners.
func boxTriangles() (triangles [][3]int32) {
	for i := int32(0); i < 24; i += 4 {
		triangles = append(triangles, [3]int32{i, i + 1, i + 2}, [3]int32{i, i + 2, i + 3})
	}
	return triangles
}

func boxOBJ() string {
	var b strings.Builder
	b.WriteString("mtllib box.mtl\no box\nusemtl paint\n")
	for i, c := range boxCorners() {
		fmt.Fprintln(&b, "v", c.position.X, c.position.Z, -c.position.Y)
		fmt.Fprintln(&b, "vt", c.s, 1-c.t)
		if i%4 == 3 {
			b.WriteString("f -4/-4 -3/-3 -2/-2 -1/-1\n")
		}
	}
	return b.String()
}

func boxASE() string {
	var points, sts, faces, stFaces string
	for i, c := range boxCorners() {
		points += fmt.Sprintln("*MESH_VERTEX", i, c.position.X, c.position.Y, c.position.Z)
		sts += fmt.Sprintln("*MESH_TVERT", i, c.s, 1-c.t, 0)
	}
	for i, t := range boxTriangles() {
		faces += fmt.Sprintf("*MESH_FACE %d: A: %d B: %d C: %d AB: 1 BC: 1 CA: 1 *MESH_SMOOTHING %d *MESH_MTLID 0\n", i, t[0], t[1], t[2], 1+i/2)
		stFaces += fmt.Sprintln("*MESH_TFACE", i, t[0], t[1], t[2])
	}
	return "*3DSMAX_ASCIIEXPORT 200\n*MATERIAL_LIST {\n*MATERIAL_COUNT 1\n*MATERIAL 0 {\n*MATERIAL_NAME \"paint\"\n" +
		"*MAP_DIFFUSE {\n*MAP_CLASS \"Bitmap\"\n*BITMAP \"C:\\game\\textures\\test\\wall.png\"\n}\n}\n}\n" +
		"*GEOMOBJECT {\n*NODE_NAME \"box\"\n*MESH {\n*MESH_NUMVERTEX 24\n*MESH_NUMFACES 12\n" +
		"*MESH_VERTEX_LIST {\n" + points + "}\n*MESH_FACE_LIST {\n" + faces + "}\n" +
		"*MESH_NUMTVERTEX 24\n*MESH_TVERTLIST {\n" + sts + "}\n*MESH_NUMTVFACES 12\n*MESH_TFACELIST {\n" + stFaces + "}\n" +
		"}\n*MATERIAL_REF 0\n}\n"
}

func boxMD3() string {
	const (
		frames, vertices, triangles = 2, 24, 12
		headerSize, frameSize       = 108, 56
		surfaceAt                   = headerSize + frames*frameSize
		trianglesAt                 = headerSize + 68
		stAt                        = trianglesAt + triangles*12
		verticesAt                  = stAt + vertices*8
		end                         = verticesAt + frames*vertices*8
	)
	var file []byte
	put := func(values ...any) {
		for _, value := range values {
			file, _ = binary.Append(file, binary.LittleEndian, value) // Every value has a fixed size.
		}
	}
	name := func(text string) []byte { return append([]byte(text), make([]byte, 64-len(text))...) }
	put([]byte("IDP3"), int32(15), name("box"), []int32{0, frames, 0, 1, 0, headerSize, surfaceAt, surfaceAt, surfaceAt + end})
	put(make([]byte, frames*frameSize))
	put([]byte("IDP3"), name("box"), []int32{0, frames, 1, vertices, triangles, trianglesAt, headerSize, stAt, verticesAt, end})
	put(name("textures/"+Wall+".tga"), int32(0))
	for _, t := range boxTriangles() {
		put(t[0], t[2], t[1])
	}
	for _, c := range boxCorners() {
		put(float32(c.s), float32(c.t))
	}
	// A normal is its angle from straight up, then its bearing, in 256ths of a turn.
	normals := [][2]uint8{West: {64, 128}, East: {64, 0}, South: {64, 192}, North: {64, 64}, Bottom: {128, 0}, Top: {0, 0}}
	for frame := range frames {
		for _, c := range boxCorners() {
			p := c.position.Scale(float64(64 * (1 + frame)))
			put(int16(p.X), int16(p.Y), int16(p.Z), normals[c.facing])
		}
	}
	return string(file)
}
