package model

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/gobsp/gobsp/internal/geom"
)

// MDC is Wolfenstein's form of MD3. Only its base frames are whole; the others are a byte for each
// coordinate, which is added to a base frame.
const (
	mdcVersion = 2
	// mdcStep is the length of one step of such a byte, and mdcZero the byte that adds nothing.
	mdcStep, mdcZero = 0.05, 127
)

type mdcHeader struct {
	Magic                                             [4]byte
	Version                                           int32
	Name                                              [64]byte
	Flags, Frames, Tags, Surfaces, Skins              int32
	FramesAt, TagNamesAt, TagsAt, SurfacesAt, FileEnd int32
}

// mdcSurface has offsets that count from its own start. BasesAt and DeltasAt lead to a number for each
// frame: its base frame, and its compressed frame or -1.
type mdcSurface struct {
	Magic                                                        [4]byte
	Name                                                         [64]byte
	Flags, DeltaFrames, BaseFrames, Shaders, Vertices, Triangles int32
	TrianglesAt, ShadersAt, STAt, VerticesAt, DeltaVerticesAt    int32
	BasesAt, DeltasAt, End                                       int32
}

func readMDC(data []byte, frame int) ([]Mesh, error) {
	header, err := record[mdcHeader](data, 0)
	switch {
	case !bytes.HasPrefix(data, []byte("IDPC")):
		return nil, errors.New("the file is not an MDC")
	case err != nil:
		return nil, err
	case header.Version != mdcVersion:
		return nil, fmt.Errorf("the MDC has version %d, not %d", header.Version, mdcVersion)
	case frame < 0 || frame >= int(header.Frames):
		return nil, fmt.Errorf("there is no frame %d: the MDC has %d, counted from 0", frame, header.Frames)
	}
	return readSurfaces[mdcSurface](data, header.SurfacesAt, header.Surfaces, frame)
}

func (s mdcSurface) base() md3Surface {
	return md3Surface{
		Name: s.Name, Shaders: s.Shaders, Vertices: s.Vertices, Triangles: s.Triangles,
		TrianglesAt: s.TrianglesAt, ShadersAt: s.ShadersAt, STAt: s.STAt, VerticesAt: s.VerticesAt, End: s.End,
	}
}

// mesh keeps the normals of the base frame, from which no vertex strays by more than a few units.
func (s mdcSurface) mesh(data []byte, frame int) (Mesh, error) {
	base, err := record[int16](data, int64(s.BasesAt)+2*int64(frame))
	if err != nil || base < 0 || int32(base) >= s.BaseFrames {
		return Mesh{}, errDamaged
	}
	mesh, err := s.base().mesh(data, int(base))
	if err != nil || s.DeltaFrames <= 0 {
		return mesh, err
	}
	delta, err := record[int16](data, int64(s.DeltasAt)+2*int64(frame))
	if err != nil || delta < 0 {
		return mesh, err
	}
	type steps [4]uint8
	moves, err := records[steps](data, int64(s.DeltaVerticesAt)+int64(delta)*int64(s.Vertices)*int64(binary.Size(steps{})), s.Vertices)
	for i, move := range moves {
		v := &mesh.Vertices[i]
		v.Position = v.Position.AddScaled(geom.V(float64(move[0])-mdcZero, float64(move[1])-mdcZero, float64(move[2])-mdcZero), mdcStep)
	}
	return mesh, err
}
