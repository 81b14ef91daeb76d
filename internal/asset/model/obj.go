package model

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/savedtext"
)

// objReader reads Wavefront OBJ. Its meshes carry material names until the libraries are read.
type objReader struct {
	wordReader
	welder
	points           []geom.Vertex
	normals          []geom.Vec
	sts              [][2]float64
	object, material string
	libraries        []string
	triangles        int
}

// maxLibraries bounds the files that one model can make us read.
const maxLibraries = 64

func readOBJ(text, name string, read ReadFile) ([]Mesh, error) {
	var r objReader
	for number, line := range numberedLines(text) {
		r.line, r.words = number, append(r.words, strings.Fields(line)...)
		if last := len(r.words) - 1; last >= 0 && r.words[last] == `\` {
			r.words = r.words[:last]
			continue
		}
		r.statement()
		r.limit(r.triangles, max(len(r.points), len(r.normals), len(r.sts)))
		if r.err != nil {
			return nil, r.err
		}
		r.words = nil
	}
	images := materialImages(name, r.libraries, read)
	for i := range r.meshes {
		mesh := &r.meshes[i]
		mesh.Material = material{mesh.Material, images[mesh.Material]}.shader()
	}
	return r.meshes, nil
}

func (r *objReader) statement() {
	switch r.word() {
	case "v":
		point := geom.Vertex{Position: zUp(r.vec()), Color: white()}
		if len(r.words) >= 3 && r.words[0][0] != '#' {
			point.Color = r.color()
		}
		r.points = append(r.points, point)
	case "vn":
		r.normals = append(r.normals, zUp(r.vec()))
	case "vt":
		st := [2]float64{r.number(), 1}
		if len(r.words) > 0 {
			st[1] -= r.number()
		}
		r.sts = append(r.sts, st)
	case "f":
		r.face()
	case "o", "g":
		r.object = strings.Join(r.words, " ")
	case "usemtl":
		r.material = strings.Join(r.words, " ")
	case "mtllib":
		if len(r.libraries) < maxLibraries {
			r.libraries = append(r.libraries, strings.Join(r.words, " "))
		}
	}
}

// zUp turns from OBJ's usual frame, in which Y is up.
func zUp(v geom.Vec) geom.Vec { return geom.V(v.X, 0-v.Z, v.Y) }

// Unturned returns a copy of an OBJ model with the coordinates of its file, for one that was saved with Z up.
func (m *Model) Unturned() *Model {
	back := func(v geom.Vec) geom.Vec { return geom.V(v.X, v.Z, 0-v.Y) }
	meshes := slices.Clone(m.Meshes)
	for i := range meshes {
		vertices := slices.Clone(meshes[i].Vertices)
		for j, v := range vertices {
			vertices[j].Position, vertices[j].Normal = back(v.Position), back(v.Normal)
		}
		meshes[i].Vertices = vertices
	}
	return &Model{Meshes: meshes, Images: m.Images}
}

func (r *objReader) face() {
	corners := make([]geom.Vertex, 0, 4)
	for word := r.word(); word != "" && word[0] != '#' && r.err == nil; word = r.word() {
		point, rest, _ := strings.Cut(word, "/")
		st, normal, _ := strings.Cut(rest, "/")
		corner := objElement(r, r.points, point, "vertex")
		if st != "" {
			corner.ST = objElement(r, r.sts, st, "texture coordinate")
		}
		if normal != "" {
			corner.Normal = objElement(r, r.normals, normal, "normal")
		}
		corners = append(corners, corner)
		if len(corners) > maxCorners {
			r.failf("a face has more than %d corners", maxCorners)
		}
	}
	for _, t := range triangulate(corners) {
		r.add(r.object, r.material, t)
		r.triangles++
	}
}

// objElement looks up a number that counts from 1, or back from -1.
func objElement[T any](r *objReader, list []T, word, kind string) (element T) {
	n, err := strconv.Atoi(word)
	if n < 0 {
		n += len(list) + 1
	}
	if err != nil || n < 1 || n > len(list) {
		r.failf("a face names %s %.40q, of %d so far", kind, word, len(list))
		return element
	}
	return list[n-1]
}

// materialImages reads each material's diffuse image from the libraries. Where none of them is
// there, it tries the one named after the model.
func materialImages(modelName string, libraries []string, read ReadFile) map[string]string {
	images := map[string]string{}
	found := false
	for _, library := range libraries {
		if data, err := read(path.Join(path.Dir(modelName), slashed(library))); err == nil {
			found = true
			readMTL(savedtext.Decode(data), images)
		}
	}
	if !found {
		if data, err := read(withoutExtension(modelName) + ".mtl"); err == nil {
			readMTL(savedtext.Decode(data), images)
		}
	}
	return images
}

func readMTL(text string, images map[string]string) {
	name := ""
	for _, line := range numberedLines(text) {
		switch words := strings.Fields(line); {
		case len(words) < 2:
		case words[0] == "newmtl":
			name = strings.Join(words[1:], " ")
		case !strings.EqualFold(words[0], "map_Kd"):
		case strings.Count(line, `"`) == 2:
			images[name] = strings.Split(line, `"`)[1]
		case words[1][0] == '-':
			// Options, such as "-s 1 1 1", come before the file.
			images[name] = words[len(words)-1]
		default:
			images[name] = strings.Join(words[1:], " ")
		}
	}
}
