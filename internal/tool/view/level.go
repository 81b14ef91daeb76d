package view

import (
	"encoding/binary"
	"encoding/json"
	"image"
	"io"
	"math"
	"net/http"
	"slices"
	"sync"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/internal/render/drawable"
	"github.com/gobsp/gobsp/parse"
)

// Snapshot is one build of a map, ready to be served.
type Snapshot struct {
	*drawable.Scene
	// source returns nil for a level that came without its map.
	source func() *scene.Scene
	// drawn and written hold the triangles of the level and of its source, for picking.
	drawn   func() targets[int32]
	written func() targets[origin]
	// outlineText and shape are worked out when a page first asks.
	outlineText func() ([]byte, error)
	shape       func() string
	// undrawn lists the clip, trigger and hint brushes and their like.
	undrawn    func() []volume
	navigation func() navigation
}

// NewLevel takes a level and the map that it was made from, which may be nil.
// The level's assets must stay open while it is shown.
func NewLevel(drawn *drawable.Scene, source *parse.Map) *Snapshot {
	l := &Snapshot{Scene: drawn, source: sync.OnceValue(func() *scene.Scene { return shapesOf(source, drawn.Assets.Store()) })}
	l.drawn, l.written = sync.OnceValue(l.drawnTargets), sync.OnceValue(l.writtenTargets)
	l.outlineText = sync.OnceValues(func() ([]byte, error) { return json.Marshal(l.outline()) })
	l.shape = sync.OnceValue(l.sumOfShape)
	l.undrawn = sync.OnceValue(l.findVolumes)
	l.navigation = sync.OnceValue(l.findNavigation)
	return l
}

// outline is the part of a level that is sent as JSON. web/api.js describes it for the page.
type outline struct {
	Materials []drawable.Material `json:"materials"`
	// Surfaces holds the first index, the count of indices and the material of each.
	Surfaces [][3]int32        `json:"surfaces"`
	Leafs    []outlineLeaf     `json:"leafs"`
	Images   []outlineImage    `json:"images"`
	Cameras  []drawable.Camera `json:"cameras"`
	Styles   []drawable.Style  `json:"styles"`
	// InView is the number of triangles in each cluster's PVS.
	InView   []int `json:"inView"`
	RowBytes int32 `json:"rowBytes"`
}

type outlineLeaf struct {
	Cluster  int32   `json:"cluster"`
	Surfaces []int32 `json:"surfaces,omitempty"`
}

type outlineImage struct {
	Name string `json:"name"`
	// Sum lets the page keep an image from one build to the next.
	Sum string `json:"sum"`
}

func (l *Snapshot) outline() outline {
	o := outline{
		Materials: append([]drawable.Material{}, l.Materials...), Surfaces: [][3]int32{}, Images: []outlineImage{}, Cameras: l.Cameras,
		InView: append([]int{}, query.TrianglesInView(l.File)...), RowBytes: l.Visibility.RowBytes, Styles: append([]drawable.Style{}, l.Styles...),
	}
	for _, s := range l.Surfaces {
		o.Surfaces = append(o.Surfaces, [3]int32{s.Indices.First, s.Indices.Count, s.Material})
	}
	for i, leaf := range l.Leafs {
		o.Leafs = append(o.Leafs, outlineLeaf{leaf.Cluster, l.LeafSurfaces[i]})
	}
	for i, name := range l.Images {
		o.Images = append(o.Images, outlineImage{name, l.ImageSum(i)})
	}
	return o
}

// serve sends a level as parts: the outline, the vertices, their colours, the indices, the nodes, the PVS, the atlas and
// the layers of the styles.
func (l *Snapshot) serve(w http.ResponseWriter, _ *http.Request) {
	outline, err := l.outlineText()
	if err != nil {
		http.Error(w, "the level holds a number that is not finite: "+err.Error(), http.StatusInternalServerError)
		return
	}
	vertices := make([]byte, 0, 40*len(l.Vertices))
	for i := range l.Vertices {
		v := &l.Vertices[i]
		vertices = appendFloats(vertices, v.Position[:], v.ST[:], v.Lightmap[:], v.Normal[:])
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set(shapeHeader, l.shape())
	writeParts(w, outline, vertices, l.colorBytes(), l.indexBytes(), l.nodeBytes(), l.Visibility.Bits, imageBytes(l.Atlas), l.layerBytes())
}

// writeParts puts each part after its length, and pads it to a whole word.
func writeParts(w io.Writer, parts ...[]byte) {
	for _, part := range parts {
		for _, piece := range [][]byte{binary.LittleEndian.AppendUint32(nil, uint32(len(part))), part, make([]byte, -len(part)&3)} {
			_, _ = w.Write(piece) // a page that has gone needs no answer
		}
	}
}

func (l *Snapshot) colorBytes() []byte {
	colors := make([]byte, 0, 4*len(l.Vertices))
	for i := range l.Vertices {
		colors = append(colors, l.Vertices[i].Color[:]...)
	}
	return colors
}

// layerBytes gives each vertex, for each of its three layers, two coordinates and a colour.
func (l *Snapshot) layerBytes() []byte {
	layers := make([]byte, 0, 60*len(l.Layers))
	for i := range l.Layers {
		for n, c := range l.Layers[i].Color {
			layers = appendFloats(layers, l.Layers[i].Lightmap[n][:], []float32{float32(c[0]) / 255, float32(c[1]) / 255, float32(c[2]) / 255})
		}
	}
	return layers
}

func (l *Snapshot) indexBytes() []byte {
	indices := make([]byte, 0, 4*len(l.Indices))
	for _, index := range l.Indices {
		indices = binary.LittleEndian.AppendUint32(indices, index)
	}
	return indices
}

func (l *Snapshot) nodeBytes() (nodes []byte) {
	for _, node := range l.Nodes {
		nodes = appendNode(nodes, node, l.Planes[node.Plane])
	}
	return nodes
}

// appendNode writes two RGBA texels, as the page's shader walks the tree too.
func appendNode(out []byte, node bsp.Node, plane bsp.Plane) []byte {
	return appendFloats(out, plane.Normal[:], []float32{plane.Dist, float32(node.Children[0]), float32(node.Children[1]), 0, 0})
}

func appendFloats(out []byte, runs ...[]float32) []byte {
	for _, run := range runs {
		for _, x := range run {
			out = binary.LittleEndian.AppendUint32(out, math.Float32bits(x))
		}
	}
	return out
}

// serveImage sends one of the images that the level draws, and no other file.
func (l *Snapshot) serveImage(w http.ResponseWriter, r *http.Request) {
	index := slices.Index(l.Images, r.URL.Query().Get("name"))
	if index < 0 {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	_, _ = w.Write(imageBytes(l.Image(index)))
}

// imageBytes gives the width, the height and the RGBA pixels. Over loopback, compressing would only cost time.
func imageBytes(img *image.NRGBA) []byte {
	width, height := img.Rect.Dx(), img.Rect.Dy()
	out := make([]byte, 0, 8+4*width*height)
	out = binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(out, uint32(width)), uint32(height))
	for y := range height {
		out = append(out, img.Pix[y*img.Stride:][:4*width]...)
	}
	return out
}
