// Package gltf holds the part of glTF 2.0 that models are read from and levels are exported to.
package gltf

// Document is the JSON of a file. Its parts name each other by their index.
type Document struct {
	Asset              Asset        `json:"asset"`
	ExtensionsUsed     []string     `json:"extensionsUsed,omitempty"`
	ExtensionsRequired []string     `json:"extensionsRequired,omitempty"`
	Scene              int          `json:"scene"`
	Scenes             []Scene      `json:"scenes,omitempty"`
	Nodes              []Node       `json:"nodes,omitempty"`
	Meshes             []Mesh       `json:"meshes,omitempty"`
	Accessors          []Accessor   `json:"accessors,omitempty"`
	BufferViews        []BufferView `json:"bufferViews,omitempty"`
	Buffers            []Buffer     `json:"buffers,omitempty"`
	Materials          []Material   `json:"materials,omitempty"`
	Textures           []Texture    `json:"textures,omitempty"`
	Samplers           []Sampler    `json:"samplers,omitempty"`
	Images             []Image      `json:"images,omitempty"`
}

// Asset says what kind of file it is.
type Asset struct {
	Version   string `json:"version"`
	Generator string `json:"generator,omitempty"`
}

// Scene lists the roots of a tree of nodes.
type Scene struct {
	Nodes []int `json:"nodes,omitempty"`
}

// Node places a mesh and further nodes.
type Node struct {
	Name     string `json:"name,omitempty"`
	Children []int  `json:"children,omitempty"`
	Mesh     *int   `json:"mesh,omitempty"`
	// Matrix is in columns, and Rotation is a quaternion with its real part last.
	Matrix      *[16]float64 `json:"matrix,omitempty"`
	Translation [3]float64   `json:"translation,omitzero"`
	Rotation    *[4]float64  `json:"rotation,omitempty"`
	Scale       *[3]float64  `json:"scale,omitempty"`
}

// Mesh is what a node shows.
type Mesh struct {
	Name       string      `json:"name,omitempty"`
	Primitives []Primitive `json:"primitives"`
}

// Primitive is the part of a mesh that has one material. Its Attributes and Indices are accessors.
type Primitive struct {
	Attributes map[string]int `json:"attributes"`
	Indices    *int           `json:"indices,omitempty"`
	Material   *int           `json:"material,omitempty"`
	Mode       *int           `json:"mode,omitempty"`
}

// The modes of a primitive that make triangles. The others are points and lines.
const Triangles, Strip, Fan = 4, 5, 6

// ComponentType is a way to store a number.
type ComponentType int

// glTF takes these numbers from OpenGL.
const (
	Byte          ComponentType = 5120
	UnsignedByte  ComponentType = 5121
	Short         ComponentType = 5122
	UnsignedShort ComponentType = 5123
	UnsignedInt   ComponentType = 5125
	Float         ComponentType = 5126

	ArrayBuffer, ElementArrayBuffer = 34962, 34963
	Repeat, ClampToEdge             = 10497, 33071
)

// Accessor is an array of numbers or vectors.
type Accessor struct {
	Slice
	Type       string    `json:"type"`
	Count      int       `json:"count"`
	Normalized bool      `json:"normalized,omitempty"`
	Min        []float64 `json:"min,omitempty"`
	Max        []float64 `json:"max,omitempty"`
	// Sparse replaces some of the elements.
	Sparse *struct {
		Count   int   `json:"count"`
		Indices Slice `json:"indices"`
		Values  Slice `json:"values"`
	} `json:"sparse,omitempty"`
}

// Slice says where some numbers start.
type Slice struct {
	BufferView    *int          `json:"bufferView,omitempty"`
	ByteOffset    int           `json:"byteOffset,omitempty"`
	ComponentType ComponentType `json:"componentType,omitempty"`
}

// BufferView is a part of a buffer.
type BufferView struct {
	Buffer     int `json:"buffer"`
	ByteOffset int `json:"byteOffset"`
	ByteLength int `json:"byteLength"`
	ByteStride int `json:"byteStride,omitempty"`
	Target     int `json:"target,omitempty"`
}

// Buffer is some bytes. One without a URI lies in the GLB.
type Buffer struct {
	URI        string `json:"uri,omitempty"`
	ByteLength int    `json:"byteLength"`
}

// Material is how a primitive looks.
type Material struct {
	Name string `json:"name,omitempty"`
	PBR  struct {
		BaseColorTexture *TextureUse `json:"baseColorTexture,omitempty"`
		BaseColorFactor  []float64   `json:"baseColorFactor,omitempty"`
		MetallicFactor   *float64    `json:"metallicFactor,omitempty"`
	} `json:"pbrMetallicRoughness"`
	OcclusionTexture *TextureUse `json:"occlusionTexture,omitempty"`
	AlphaMode        string      `json:"alphaMode,omitempty"`
	DoubleSided      bool        `json:"doubleSided"`
	Extensions       struct {
		Glossy struct {
			DiffuseTexture *TextureUse `json:"diffuseTexture,omitempty"`
		} `json:"KHR_materials_pbrSpecularGlossiness"`
	} `json:"extensions,omitzero"`
}

// TextureUse lays a texture on one set of coordinates.
type TextureUse struct {
	Index      int `json:"index"`
	TexCoord   int `json:"texCoord,omitempty"`
	Extensions struct {
		Transform *struct {
			Offset   [2]float64  `json:"offset"`
			Rotation float64     `json:"rotation"`
			Scale    *[2]float64 `json:"scale,omitempty"`
			TexCoord *int        `json:"texCoord,omitempty"`
		} `json:"KHR_texture_transform"`
	} `json:"extensions,omitzero"`
}

// Texture is an image with a sampler.
type Texture struct {
	Source  *int `json:"source,omitempty"`
	Sampler *int `json:"sampler,omitempty"`
}

// Sampler says what lies beyond the edges of an image.
type Sampler struct {
	WrapS int `json:"wrapS,omitempty"`
	WrapT int `json:"wrapT,omitempty"`
}

// Image is a picture, at a URI or in a buffer view.
type Image struct {
	Name       string `json:"name,omitempty"`
	URI        string `json:"uri,omitempty"`
	MimeType   string `json:"mimeType,omitempty"`
	BufferView *int   `json:"bufferView,omitempty"`
}

// Add appends to one of a document's lists, and returns the index.
func Add[T any](list *[]T, item T) int {
	*list = append(*list, item)
	return len(*list) - 1
}
