package model

import (
	"encoding/base64"
	"errors"
	"fmt"
	"net/url"
	"path"
	"strings"

	"github.com/gobsp/gobsp/internal/gltf"
)

// maxGLTFBytes bounds a model's buffers and images together, since any number of them may name one file.
const maxGLTFBytes = 512 << 20

func (r *gltfReader) spend(bytes int) error {
	r.bytes += bytes
	if r.bytes > maxGLTFBytes {
		return fmt.Errorf("the glTF's buffers and images are over %d MiB", maxGLTFBytes>>20)
	}
	return nil
}

func isDataURI(uri string) bool { return strings.HasPrefix(uri, "data:") }

// unescaped returns the path in a URI. Some exporters write it as it is, percent signs and all.
func unescaped(uri string) string {
	if plain, err := url.PathUnescape(uri); err == nil {
		uri = plain
	}
	return slashed(uri)
}

// load returns the bytes that a URI holds, or those of the asset that it names beside the model.
func (r *gltfReader) load(uri string) (data []byte, err error) {
	if isDataURI(uri) {
		_, text, _ := strings.Cut(uri, ";base64,")
		data, err = base64.RawStdEncoding.DecodeString(strings.TrimRight(text, "="))
		if err != nil || text == "" {
			return nil, errors.New("a data URI of the glTF is not in base64")
		}
		return data, r.spend(len(data))
	}
	data, err = r.read(path.Join(path.Dir(r.name), unescaped(uri)))
	if err != nil {
		// The cause is not wrapped, or a missing buffer would pass for a missing model.
		return nil, errors.New("its buffer cannot be read: " + err.Error())
	}
	return data, r.spend(len(data))
}

// view returns the bytes of a buffer view, and the distance between its elements.
func (r *gltfReader) view(number int) (data []byte, stride int, err error) {
	view, err := gltfItem(r.BufferViews, number, "buffer view")
	if err != nil {
		return nil, 0, err
	}
	buffer, err := gltfItem(r.Buffers, view.Buffer, "buffer")
	if err != nil {
		return nil, 0, err
	}
	data, loaded := r.buffers[view.Buffer]
	switch {
	case buffer.URI == "":
		data = r.ownBuffer
	case !loaded:
		data, err = r.load(buffer.URI)
		r.buffers[view.Buffer] = data
	}
	if err != nil {
		return nil, 0, err
	}
	if min(view.ByteOffset, view.ByteLength) < 0 || view.ByteLength > len(data)-view.ByteOffset {
		return nil, 0, fmt.Errorf("buffer view %d reaches past the %d bytes of its buffer", number, len(data))
	}
	return data[view.ByteOffset:][:view.ByteLength], view.ByteStride, nil
}

func (r *gltfReader) locate(a *array, at gltf.Slice) error {
	if at.BufferView == nil {
		return nil
	}
	data, stride, err := r.view(*at.BufferView)
	if err != nil {
		return err
	}
	if a.locate(data, at.ByteOffset, stride) != nil {
		return fmt.Errorf("%d elements of component type %d do not fit in buffer view %d", a.count, a.kind, *at.BufferView)
	}
	return nil
}

// accessor returns an array whose elements have at least some numbers each.
func (r *gltfReader) accessor(number, leastWidth int) (array, error) {
	source, err := gltfItem(r.Accessors, number, "accessor")
	if err != nil {
		return array{}, err
	}
	width := map[string]int{"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4}[source.Type]
	if width < leastWidth {
		return array{}, fmt.Errorf("accessor %d has the type %.20q, which does not suit its use", number, source.Type)
	}
	if known, found := r.arrays[number]; found {
		return known, nil
	}
	a := array{kind: source.ComponentType, width: width, count: source.Count, normalized: source.Normalized}
	err = r.locate(&a, source.Slice)
	if err == nil && source.Sparse != nil {
		err = r.replaceSparse(&a, source)
	}
	r.arrays[number] = a
	return a, err
}

func (r *gltfReader) replaceSparse(a *array, source *gltf.Accessor) error {
	count := min(max(source.Sparse.Count, 0), maxPoints+1)
	r.sparse += count
	if r.sparse > maxPoints {
		return errTooLarge
	}
	indices := array{kind: source.Sparse.Indices.ComponentType, width: 1, count: count}
	values := array{kind: a.kind, width: a.width, count: count, normalized: a.normalized}
	if err := r.locate(&indices, source.Sparse.Indices); err != nil {
		return err
	}
	if err := r.locate(&values, source.Sparse.Values); err != nil {
		return err
	}
	a.replaced = map[int][4]float64{}
	for i := range count {
		index, ok := indexAt(&indices, i, a.count)
		if !ok {
			return errNoVertex
		}
		a.replaced[index] = values.at(i)
	}
	return nil
}

// indexAt returns an element of an array of indices, and whether it is one of a list of some length.
func indexAt(indices *array, i, length int) (int, bool) {
	if index := indices.at(i)[0]; index >= 0 && index < float64(min(length, 1<<30)) {
		return int(index), true
	}
	return 0, false
}
