package maptest

import (
	"bytes"
	"encoding/base64"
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
	var file packed
	put := file.put
	put([]byte("IDP3"), int32(15), name("box"), []int32{0, frames, 0, 1, 0, headerSize, surfaceAt, surfaceAt, surfaceAt + end})
	put(make([]byte, frames*frameSize))
	put([]byte("IDP3"), name("box"), []int32{0, frames, 1, vertices, triangles, trianglesAt, headerSize, stAt, verticesAt, end})
	file.putSurface(frames)
	return string(file)
}

// packed is a binary file under construction.
type packed []byte

func (p *packed) put(values ...any) {
	for _, value := range values {
		*p, _ = binary.Append(*p, binary.LittleEndian, value) // Every value has a fixed size.
	}
}

func name(text string) []byte { return append([]byte(text), make([]byte, 64-len(text))...) }

// putSurface writes the lists that MD3 and MDC have in common.
func (p *packed) putSurface(frames int) {
	p.put(name("textures/"+Wall+".tga"), int32(0))
	for _, t := range boxTriangles() {
		p.put(t[0], t[2], t[1])
	}
	for _, c := range boxCorners() {
		p.put(float32(c.s), float32(c.t))
	}
	// A normal is its angle from straight up, then its bearing, in 256ths of a turn.
	normals := [][2]uint8{West: {64, 128}, East: {64, 0}, South: {64, 192}, North: {64, 64}, Bottom: {128, 0}, Top: {0, 0}}
	for frame := range frames {
		for _, c := range boxCorners() {
			at := c.position.Scale(float64(64 * (1 + frame)))
			p.put(int16(at.X), int16(at.Y), int16(at.Z), normals[c.facing])
		}
	}
}

func boxMDC() string {
	const (
		vertices, triangles     = 24, 12
		headerSize, surfaceSize = 112, 124
		trianglesAt             = surfaceSize + 68
		stAt                    = trianglesAt + triangles*12
		verticesAt              = stAt + vertices*8
		deltasAt                = verticesAt + vertices*8
		framesAt                = deltasAt + vertices*4
		end                     = framesAt + 8
	)
	var file packed
	file.put([]byte("IDPC"), int32(2), name("box"), []int32{0, 2, 0, 1, 0, headerSize, headerSize, headerSize, headerSize, headerSize + end})
	file.put([]byte("IDPC"), name("box"), []int32{0, 1, 1, 1, vertices, triangles, trianglesAt, surfaceSize, stAt, verticesAt, deltasAt, framesAt, framesAt + 4, end})
	file.putSurface(1)
	file.put(bytes.Repeat([]byte{127, 127, 167, 0}, vertices), []int16{0, 0, -1, 0})
	return string(file)
}

func boxIQM() string {
	const (
		text                = "\x00box\x00textures/" + Wall + "\x00"
		vertices, triangles = 24, 12
		meshAt              = 124
		arraysAt            = meshAt + 24
		trianglesAt         = arraysAt + 2*20
		positionsAt         = trianglesAt + triangles*12
		stAt                = positionsAt + vertices*12
		textAt              = stAt + vertices*8
		size                = int32(len(text))
	)
	var file packed
	file.put([]byte("INTERQUAKEMODEL\x00"), []int32{2, textAt + size, 0, size, textAt, 1, meshAt, 2, vertices, arraysAt, triangles, trianglesAt}, [15]int32{})
	file.put([]int32{1, 5, 0, vertices, 0, triangles}, []int32{0, 0, 7, 3, positionsAt}, []int32{1, 0, 7, 2, stAt})
	for _, t := range boxTriangles() {
		file.put(t[0], t[2], t[1])
	}
	for _, c := range boxCorners() {
		file.put(c.position.Array32())
	}
	for _, c := range boxCorners() {
		file.put(float32(c.s), float32(c.t))
	}
	return string(file) + text
}

// BoxInGLTF returns the text of the model box. Unless png is empty, that image lies in the file and covers the box.
func BoxInGLTF(png string) string {
	var buffer packed
	for _, c := range boxCorners() {
		buffer.put(geom.V(c.position.X, c.position.Z, -c.position.Y).Array32(), float32(c.s), float32(c.t))
	}
	buffer.put(boxTriangles())
	image := "../../textures/" + Wall + ".png"
	if png != "" {
		image = "data:image/png;base64," + base64.StdEncoding.EncodeToString([]byte(png))
	}
	return fmt.Sprintf(`{
"asset": {"version": "2.0"},
"scenes": [{"nodes": [0]}],
"nodes": [{"mesh": 0}],
"meshes": [{"name": "box", "primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "indices": 2, "material": 0}]}],
"materials": [{"name": "paint", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
"textures": [{"source": 0}],
"images": [{"uri": %q}],
"accessors": [
	{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 24},
	{"bufferView": 0, "byteOffset": 12, "componentType": 5126, "type": "VEC2", "count": 24},
	{"bufferView": 1, "componentType": 5125, "type": "SCALAR", "count": 36}],
"bufferViews": [{"buffer": 0, "byteLength": 480, "byteStride": 20}, {"buffer": 0, "byteOffset": 480, "byteLength": 144}],
"buffers": [{"byteLength": 624, "uri": "data:application/octet-stream;base64,%s"}]
}
`, image, base64.StdEncoding.EncodeToString(buffer))
}
