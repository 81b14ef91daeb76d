package model

import (
	"errors"
	"strconv"
	"strings"
)

// aseReader reads 3ds Max's ASCII export: statements of a *KEYWORD and its values, some of which
// open a block.
type aseReader struct {
	wordReader
	// blocks holds the keyword of each open block, and keyword that of the latest statement.
	blocks    []string
	keyword   string
	materials []aseMaterial
	objects   []aseObject
	// normalFace is the face whose corners the next normals are for.
	normalFace        int
	triangles, points int
}

type aseMaterial struct {
	material
	bitmap asePlacement
	subs   []aseMaterial
}

const maxBlockDepth = 64

func readASE(text string) ([]Mesh, error) {
	if !strings.Contains(text, "*GEOMOBJECT") {
		return nil, errors.New("the file has no *GEOMOBJECT, so it is not an ASE model")
	}
	var r aseReader
	for number, line := range numberedLines(text) {
		for r.line, r.words = number, aseWords(line); len(r.words) > 0 && r.err == nil; {
			r.step(r.word())
		}
		r.limit(r.triangles, r.points)
		if r.err != nil {
			return nil, r.err
		}
	}
	if len(r.blocks) > 0 {
		return nil, errors.New("the ASE is cut short: a block has no closing }")
	}
	var w welder
	for i := range r.objects {
		if err := r.objects[i].weld(&w, r.materials); err != nil {
			return nil, err
		}
	}
	return w.meshes, nil
}

// aseWords splits a line. A quoted word keeps its opening quote, so it is never taken for a keyword.
func aseWords(line string) []string {
	words := make([]string, 0, 8)
	for {
		line = strings.TrimLeft(line, " \t")
		if line == "" {
			return words
		}
		var word string
		if line[0] == '"' {
			text, rest, _ := strings.Cut(line[1:], `"`)
			word, line = line[:1+len(text)], rest
		} else if end := strings.IndexAny(line, " \t:"); end == 0 {
			line = line[1:]
			continue
		} else if end > 0 {
			word, line = line[:end], line[end:]
		} else {
			word, line = line, ""
		}
		words = append(words, word)
	}
}

func (r *aseReader) step(word string) {
	switch {
	case word == "{":
		r.blocks = append(r.blocks, r.keyword)
		if len(r.blocks) > maxBlockDepth {
			r.failf("blocks nest more than %d deep", maxBlockDepth)
		}
	case word == "}" && len(r.blocks) > 0:
		r.blocks = r.blocks[:len(r.blocks)-1]
	case word[0] != '*':
	case word == "*GEOMOBJECT":
		r.keyword = word
		r.objects = append(r.objects, aseObject{material: -1})
		r.points++
	default:
		r.keyword = word
		r.materialStatement()
		if len(r.objects) > 0 {
			r.objectStatement(&r.objects[len(r.objects)-1])
		}
	}
}

// within reports whether the innermost open blocks are these.
func (r *aseReader) within(blocks ...string) bool {
	start := len(r.blocks) - len(blocks)
	for i, block := range blocks {
		if start < 0 || r.blocks[start+i] != block {
			return false
		}
	}
	return true
}

func (r *aseReader) text() string { return strings.TrimPrefix(r.word(), `"`) }

func (r *aseReader) index() int {
	word := r.word()
	n, err := strconv.ParseUint(word, 10, 30)
	if err != nil {
		r.failf("found %.40q after %s, expected a count from 0", word, r.keyword)
		return 0
	}
	return int(n)
}

func (r *aseReader) materialStatement() {
	if r.keyword == "*MATERIAL" {
		r.materials = append(r.materials, aseMaterial{})
		r.points++
	}
	if len(r.materials) == 0 {
		return
	}
	top := &r.materials[len(r.materials)-1]
	// The statement belongs to a material or a submaterial if these blocks are the open ones inside it.
	owner := func(inner ...string) *aseMaterial {
		if r.within(append([]string{"*MATERIAL"}, inner...)...) {
			return top
		}
		if len(top.subs) > 0 && r.within(append([]string{"*MATERIAL", "*SUBMATERIAL"}, inner...)...) {
			return &top.subs[len(top.subs)-1]
		}
		return &aseMaterial{}
	}
	switch r.keyword {
	case "*SUBMATERIAL":
		if r.within("*MATERIAL") {
			top.subs = append(top.subs, aseMaterial{})
			r.points++
		}
	case "*MATERIAL_NAME":
		owner().name = r.text()
	case "*BITMAP":
		if image := r.text(); image != "None" {
			owner("*MAP_DIFFUSE").image = image
		}
	default:
		if strings.HasPrefix(r.keyword, "*UVW_") {
			owner("*MAP_DIFFUSE").bitmap.read(r)
		}
	}
}

// objectStatement leaves aside animated copies of the mesh and its further mapping channels.
func (r *aseReader) objectStatement(o *aseObject) {
	switch {
	case r.within("*GEOMOBJECT") && r.keyword == "*NODE_NAME":
		o.name = r.text()
	case r.within("*GEOMOBJECT") && r.keyword == "*MATERIAL_REF":
		o.material = r.index()
	case len(r.blocks) >= 3 && r.blocks[len(r.blocks)-3] == "*GEOMOBJECT" && r.blocks[len(r.blocks)-2] == "*MESH":
		r.listStatement(o)
		r.faceStatement(o)
	}
}

func (r *aseReader) listStatement(o *aseObject) {
	switch r.keyword {
	case "*MESH_VERTEX":
		*aseSlot(r, &o.points, &r.points) = r.vec()
	case "*MESH_TVERT":
		*aseSlot(r, &o.sts, &r.points) = [2]float64{r.number(), 1 - r.number()}
	case "*MESH_VERTCOL":
		*aseSlot(r, &o.colors, &r.points) = r.color()
	case "*MESH_FACE":
		face := aseSlot(r, &o.faces, &r.triangles)
		for i := range face.points {
			r.word() // The corner's letter.
			face.points[i] = r.index()
		}
	}
}

// aseSlot returns the item of a list that the statement's first number names, growing the list if need be.
// The growth counts against the model's limits.
func aseSlot[T any](r *aseReader, list *[]T, count *int) *T {
	n := r.index()
	if more := n + 1 - len(*list); more > 0 {
		*count += more
		if r.limit(r.triangles, r.points); r.err != nil {
			return new(T)
		}
		*list = append(*list, make([]T, more)...)
	}
	return &(*list)[n]
}

func (r *aseReader) faceStatement(o *aseObject) {
	face := func(n int) *aseFace {
		if n < 0 || n >= len(o.faces) {
			r.failf("%s is for face %d, of %d", r.keyword, n, len(o.faces))
			return &aseFace{}
		}
		return &o.faces[n]
	}
	switch r.keyword {
	case "*MESH_SMOOTHING":
		face(len(o.faces) - 1).smoothing = r.smoothingGroups()
	case "*MESH_MTLID":
		face(len(o.faces) - 1).material = r.index()
	case "*MESH_TFACE":
		face(r.index()).sts = [3]int{r.index(), r.index(), r.index()}
	case "*MESH_CFACE":
		face(r.index()).colors = [3]int{r.index(), r.index(), r.index()}
	case "*MESH_FACENORMAL":
		r.normalFace = r.index()
	case "*MESH_VERTEXNORMAL":
		o.setNormal(r.normalFace, r.index(), r.vec())
		r.points++
	}
}

// smoothingGroups reads a list such as "1,4", which may be absent, as bits.
func (r *aseReader) smoothingGroups() (groups uint64) {
	for len(r.words) > 0 && r.words[0][0]-'0' <= 9 {
		for word := range strings.SplitSeq(r.word(), ",") {
			if n, err := strconv.ParseUint(word, 10, 6); err == nil {
				groups |= 1 << n
			}
		}
	}
	return groups
}
