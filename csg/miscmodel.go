package csg

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/asset/model"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// A placement is a misc_model whose triangles have not been copied into place yet.
type placement struct {
	entity int
	parts  []modelPart
}

type modelPart struct {
	mesh   model.Mesh
	shader *shader.Shader
	solid  bool
}

// placeMiscModels counts all the triangles first, and places none if they are too many.
func (b *builder) placeMiscModels() {
	var placements []placement
	for i := range b.entities {
		if b.entities[i].Model == nil {
			continue
		}
		if source := b.loadModel(&b.entities[i]); source != nil {
			p := b.newPlacement(i, source)
			if !b.countTriangles(p) {
				return
			}
			placements = append(placements, p)
		}
	}
	hosts := b.namesBy(func(e *part) string {
		if e.placed.Model == 0 {
			return ""
		}
		return e.Name
	})
	for _, p := range placements {
		b.placeModel(p, b.hostOf(&b.entities[p.entity], hosts))
	}
}

func (b *builder) newPlacement(i int, source *model.Model) placement {
	p, asked := placement{entity: i}, b.entities[i].Model
	for _, mesh := range source.Meshes {
		s := b.assets.Shader(asked.ShaderFor(mesh.Material))
		solid := asked.Solid && s.Compile.Has(game.Solid) || s.ClipModel
		p.parts = append(p.parts, modelPart{mesh, s, solid})
	}
	return p
}

// countTriangles reports whether the map is still within its limits with one more model.
func (b *builder) countTriangles(p placement) bool {
	for _, part := range p.parts {
		// Vertices that no triangle uses take memory too.
		b.triangles += max(len(part.mesh.Indexes), len(part.mesh.Vertices)) / 3
		if part.solid {
			b.solidTriangles += len(part.mesh.Indexes) / 3
		}
	}
	e := &b.entities[p.entity]
	switch {
	case b.triangles > scene.MaxTriangles:
		scene.RefuseTriangles(b.log, e.Place(), fmt.Sprintf("this copy of %.80s", e.Model.File),
			"place fewer or simpler models, or join one to a brush entity and share that with _clone")
	case b.solidTriangles > scene.MaxSolidTriangles:
		b.log.Errorf("too-much-collision", e.Place(), "take spawnflag 2 or q3map_clipModel off the detailed models, and put clip brushes around them",
			"with this copy of %.80s the models have over %d solid triangles, which is the limit", e.Model.File, scene.MaxSolidTriangles)
	default:
		return true
	}
	return false
}

func (b *builder) loadModel(e *part) *model.Model {
	const remedy = "check the name, or give the folder or pk3 that holds it with --assets"
	name := e.Model.File
	source, err := b.assets.Model(name, e.Model.Frame)
	switch {
	case name == "":
		b.log.Warnf("missing-model", e.Place(), "set its model key, or delete it", "a misc_model names no model")
		return nil
	case errors.Is(err, fs.ErrNotExist):
		b.log.Warnf("missing-model", e.Place(), remedy, "the model %s is not found, so it is left out", name)
		return nil
	case err != nil:
		b.log.Warnf("bad-model", e.Place(), "export it as glTF 2, in a .glb or .gltf file", "the model %s is left out: %v", name, err)
		return nil
	}
	if strings.EqualFold(path.Ext(name), ".obj") && cmp.Or(b.scene.Options.OBJUp, b.scene.Game.OBJUp) == "z" {
		source = source.Unturned()
	}
	if skin := e.Model.Skin; skin != "" {
		file := model.SkinFile(name, skin)
		text, err := b.assets.ReadFile(file)
		if err != nil {
			b.log.Warnf("missing-skin", e.Place(), remedy, "the skin %s cannot be read, so the model keeps its own shaders", file)
		}
		source = source.Wearing(model.ParseSkin(text))
	}
	return source
}

// hostOf returns the model that a misc_model joins: that of its target, or the world.
func (b *builder) hostOf(e *part, hosts names) int {
	target := e.Model.Host
	if target == "" {
		return 0
	}
	if j, found := hosts[target]; found {
		return b.entities[j].placed.Model
	}
	b.log.Warnf("missing-target", e.Place(), "give the brush entity that targetname, or remove the key",
		"no brush entity is named %.60q, so a misc_model that targets it joins the world", target)
	return 0
}

func (b *builder) placeModel(p placement, host int) {
	e, into := &b.entities[p.entity], &b.scene.Models[host]
	asked := e.Model
	transform := geom.NewTransform(asked.Scale, asked.Angles.X, asked.Angles.Y, asked.Angles.Z, e.placed.Origin.Sub(into.Origin))
	owner := b.newOwner(p.entity, host == 0, into.Owner)
	for _, part := range p.parts {
		mesh := placeMesh(part.mesh, transform, asked.ColorToAlpha)
		if !b.checkBounds(geom.Grid{Vertices: mesh.Vertices}.Bounds(), "model", e.Place) {
			return
		}
		mesh.Owner, mesh.Shader = owner, part.shader
		b.checkShader(mesh.Shader, e.Place())
		mesh.Lightmapped = asked.Lightmapped || mesh.Shader.ForceMeta
		into.Meshes = append(into.Meshes, mesh)
		if part.solid {
			b.addCollision(host, &mesh, asked.ClipDepth)
		}
	}
}

func placeMesh(part model.Mesh, transform geom.Transform, colorToAlpha bool) scene.Mesh {
	var mesh scene.Mesh
	mesh.Vertices, mesh.Indices = part.Placed(transform)
	for i := 0; colorToAlpha && i < len(mesh.Vertices); i++ {
		v := &mesh.Vertices[i]
		grey := geom.V(v.Color[0], v.Color[1], v.Color[2]).Dot(geom.V(0.299, 0.587, 0.114))
		v.Color = [4]float64{255, 255, 255, grey}
	}
	return mesh
}

// addCollision puts a thin brush behind each triangle.
func (b *builder) addCollision(host int, mesh *scene.Mesh, depth float64) {
	// The brushes hide nothing: only their fronts are drawn, and by the mesh.
	like := scene.Brush{Owner: mesh.Owner, Shader: mesh.Shader, Compile: game.Detail | game.SeeThrough}
	for corners := range slices.Chunk(mesh.Indices, 3) {
		top := geom.Winding{mesh.Vertices[corners[0]].Position, mesh.Vertices[corners[1]].Position, mesh.Vertices[corners[2]].Position}
		if top.Area() > float64(geom.OnPlane*top.Perimeter())/2 {
			b.generate(host, like, prism(top, top.AreaVector().Unit().Scale(-depth)))
		}
	}
}
