package csg

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/asset/model"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// The spawnflags of a misc_model.
const (
	spawnSolid        = 2
	spawnLightmapped  = 4
	spawnColorToAlpha = 32
	// spawnExtrusions are q3map2's other ways to thicken triangles into brushes.
	spawnExtrusions = 8 | 16 | 128 | 256 | 512 | 1024 | 2048 | 4096
)

// A placement is a misc_model whose triangles have not been copied into place yet.
type placement struct {
	entity, flags int
	parts         []modelPart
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
		if b.entities[i].class != "misc_model" {
			continue
		}
		if source := b.loadModel(b.keys(i)); source != nil {
			p := b.newPlacement(i, source)
			if !b.countTriangles(p) {
				return
			}
			placements = append(placements, p)
		}
	}
	hosts := b.namesBy(entity.KeyTargetName, func(i int) bool { return b.entities[i].model > 0 })
	for _, p := range placements {
		b.placeModel(p, b.hostOf(p.entity, hosts))
	}
}

func (b *builder) newPlacement(i int, source *model.Model) placement {
	p, remaps := placement{entity: i, flags: int(b.keys(i).NumberOr(entity.KeySpawnFlags, 0))}, b.remapsOf(i)
	for _, mesh := range source.Meshes {
		s := b.assets.Shader(remaps.apply(mesh.Material))
		solid := p.flags&(spawnSolid|spawnExtrusions) != 0 && s.Compile.Has(game.Solid) || s.ClipModel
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
	keys := b.keys(p.entity)
	switch {
	case b.triangles > scene.MaxTriangles:
		scene.RefuseTriangles(b.log, keys.Place(), fmt.Sprintf("this copy of %.80s", keys.Text(entity.KeyModel)),
			"place fewer or simpler models, or join one to a brush entity and share that with _clone")
	case b.solidTriangles > scene.MaxSolidTriangles:
		b.log.Errorf("too-much-collision", keys.Place(), "take spawnflag 2 or q3map_clipModel off the detailed models, and put clip brushes around them",
			"with this copy of %.80s the models have over %d solid triangles, which is the limit", keys.Text(entity.KeyModel), scene.MaxSolidTriangles)
	default:
		return true
	}
	return false
}

func (b *builder) loadModel(keys entity.KeyReader) *model.Model {
	const remedy = "check the name, or give the folder or pk3 that holds it with --assets"
	name := keys.Text(entity.KeyModel)
	source, err := b.assets.Model(name, int(keys.NumberOr(entity.KeyFrame, 0)))
	switch {
	case name == "":
		b.log.Warnf("missing-model", keys.Place(), "set its model key, or delete it", "a misc_model names no model")
		return nil
	case errors.Is(err, fs.ErrNotExist):
		b.log.Warnf("missing-model", keys.Place(), remedy, "the model %s is not found, so it is left out", name)
		return nil
	case err != nil:
		b.log.Warnf("bad-model", keys.Place(), "export it again as MD3, ASE or OBJ", "the model %s is left out: %v", name, err)
		return nil
	}
	if skin := keys.Text(entity.KeySkin); skin != "" {
		file := model.SkinFile(name, skin)
		text, err := b.assets.ReadFile(file)
		if err != nil {
			b.log.Warnf("missing-skin", keys.Place(), remedy, "the skin %s cannot be read, so the model keeps its own shaders", file)
		}
		source = source.Wearing(model.ParseSkin(text))
	}
	return source
}

// hostOf returns the model that a misc_model joins: that of its target, or the world.
func (b *builder) hostOf(i int, hosts names) int {
	target := b.keys(i).Text(entity.KeyTarget)
	if target == "" {
		return 0
	}
	if j, found := hosts.find(target); found {
		return b.entities[j].model
	}
	b.log.Warnf("missing-target", b.keys(i).Place(), "give the brush entity that targetname, or remove the key",
		"no brush entity is named %.60q, so a misc_model that targets it joins the world", target)
	return 0
}

func (b *builder) placeModel(p placement, host int) {
	keys, into := b.keys(p.entity), &b.scene.Models[host]
	scale, given := keys.Vector(entity.KeyModelScaleVec)
	if !given {
		scale = geom.V(1, 1, 1).Scale(keys.NumberOr(entity.KeyModelScale, 1))
	}
	if scale.X*scale.Y*scale.Z == 0 {
		b.log.Warnf("bad-key-value", keys.Place(), "remove the key", "a misc_model has a scale of 0, which is taken as 1")
		scale = geom.V(1, 1, 1)
	}
	origin, _ := keys.Vector(entity.KeyOrigin)
	transform := transformOf(keys, scale, origin.Sub(into.Origin))
	if p.flags&spawnExtrusions != 0 {
		b.log.Warnf("unsupported-key", keys.Place(), "use spawnflag 2 with _clipdepth, or clip brushes",
			"a misc_model asks for a special kind of collision, and gets the plain kind, which thickens each triangle")
	}
	owner := b.newOwner(p.entity, host == 0, into.Owner)
	for _, part := range p.parts {
		mesh := placeMesh(part.mesh, transform, p.flags&spawnColorToAlpha != 0)
		if !b.checkBounds(geom.Grid{Vertices: mesh.Vertices}.Bounds(), "model", keys.Place) {
			return
		}
		mesh.Owner, mesh.Shader = owner, part.shader
		b.checkShader(mesh.Shader, keys.Place())
		mesh.Lightmapped = p.flags&spawnLightmapped != 0 || mesh.Shader.ForceMeta
		into.Meshes = append(into.Meshes, mesh)
		if part.solid {
			const defaultDepth, leastDepth = 2, 0.25
			b.addCollision(host, &mesh, keys.NumberWithin(entity.KeyClipDepth, defaultDepth, leastDepth, unbounded))
		}
	}
}

func placeMesh(part model.Mesh, transform geom.Transform, colorToAlpha bool) scene.Mesh {
	mesh := scene.Mesh{Vertices: slices.Clone(part.Vertices), Indices: slices.Clone(part.Indexes)}
	for i := range mesh.Vertices {
		v := &mesh.Vertices[i]
		v.Position, v.Normal = transform.Point(v.Position), transform.Normal(v.Normal)
		if colorToAlpha {
			grey := geom.V(v.Color[0], v.Color[1], v.Color[2]).Dot(geom.V(0.299, 0.587, 0.114))
			v.Color = [4]float64{255, 255, 255, grey}
		}
	}
	if transform.Mirrors() {
		slices.Reverse(mesh.Indices)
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

// remaps holds pairs of a material's ending, or "*" for any, and the shader that replaces it.
type remaps [][2]string

func (b *builder) remapsOf(i int) remaps {
	var all remaps
	// Editors let a mapper repeat this key, so it is read from the source.
	for _, key := range b.source.Entities[i].Keys {
		if !strings.HasPrefix(strings.ToLower(key.Name), string(entity.KeyRemap)) {
			continue
		}
		if from, to, _ := strings.Cut(strings.ReplaceAll(key.Value, `\`, "/"), ";"); from != "" && to != "" {
			all = append(all, [2]string{strings.ToLower(from), to})
		} else {
			b.log.Warnf("bad-key-value", b.keys(i).Place(), "write the old shader, a semicolon and the new one",
				"%s is %.80q, which names no two shaders, so it is ignored", key.Name, key.Value)
		}
	}
	return all
}

// apply lets the longest match win.
func (r remaps) apply(material string) string {
	result, longest := material, 0
	for _, remap := range r {
		if from := remap[0]; from == "*" && longest == 0 {
			result = remap[1]
		} else if len(from) > longest && strings.HasSuffix(strings.ToLower(material), from) {
			result, longest = remap[1], len(from)
		}
	}
	return result
}
