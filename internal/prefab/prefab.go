// Package prefab puts the contents of other maps in place of func_instance and misc_external_map
// entities. What it returns is an ordinary map, whose parts remember the files that they are written in.
package prefab

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/parse"
)

const instanceClass, externalClass, groupClass = "func_instance", "misc_external_map", "func_group"

// ReadMap is entity.ReadMap followed by Expand.
func ReadMap(log *diag.Log, text []byte, files Files) (*parse.Map, error) {
	m, err := entity.ReadMap(log, text)
	if err != nil {
		return nil, err
	}
	return Expand(m, files, log)
}

// Expand takes a map from entity.Checked, which it does not change. The error is diag.ErrReported.
func Expand(m *parse.Map, files Files, log *diag.Log) (*parse.Map, error) {
	if !slices.ContainsFunc(m.Entities, func(e parse.Entity) bool { return fileKey(&e) != "" }) {
		return m, nil
	}
	l := &loader{files: files, log: log, loaded: map[string]*file{}}
	top := &file{entities: m.Entities}
	if !l.loadPrefabs(top) {
		return nil, diag.ErrReported
	}
	x := &expander{log: log}
	entities := x.expand(nil, top, &instance{surfaceKeys: surfaceKeysOf(&m.Entities[0])})
	if x.text > maxText {
		return nil, diag.ErrReported
	}
	return &parse.Map{Entities: entities}, nil
}

func classOf(e *parse.Entity) string { return strings.ToLower(e.Value("classname")) }

// fileKey returns the key in which an entity names its prefab, or "" if it is of another class.
func fileKey(e *parse.Entity) entity.Key {
	switch classOf(e) {
	case instanceClass:
		return entity.KeyInstanceFile
	case externalClass:
		return entity.KeyExternalMap
	}
	return ""
}

// An instance is one copy of a file.
type instance struct {
	// outer is the instance that this one lies in. It is nil for the map that is being compiled.
	outer *instance
	// place goes from the file's space to the world.
	place geom.Affine
	naming
	// surfaceKeys are those that the brushes of the file's world get.
	surfaceKeys []parse.Key
}

type expander struct {
	log *diag.Log
	// text counts the bytes of the values that have been rewritten.
	text int
}

// expand appends a file's entities. Those of its prefabs follow the entity that takes them in.
func (x *expander) expand(out []parse.Entity, f *file, in *instance) []parse.Entity {
	instances := 0
	for i, e := range f.entities {
		if i == 0 && in.outer != nil {
			// Of a prefab's world, only the brushes and patches count.
			e.Keys = nil
			out = append(out, in.moved(e, x.log))
			continue
		}
		if x.text > maxText {
			break
		}
		if in.outer != nil {
			e.Keys = x.substituted(&e, in)
		}
		switch classOf(&e) {
		case instanceClass:
			instances++
			out = x.addInstance(out, e, f.prefabs[i], in, instances)
		case externalClass:
			out = append(out, x.external(e, f.prefabs[i], in))
		default:
			out = append(out, x.placed(e, in))
		}
	}
	return out
}

func (x *expander) placed(e parse.Entity, in *instance) parse.Entity {
	if in.outer == nil {
		e.Brushes, e.Patches = slices.Clip(e.Brushes), slices.Clip(e.Patches) // adopt appends to them
		return e
	}
	x.rename(&e, in)
	return in.moved(e, x.log)
}

// inner returns an instance that is moved to an entity's origin, and turned and scaled by some of its keys.
func (in *instance) inner(keys entity.KeyReader, angle, angles, scale entity.Key) *instance {
	origin, _ := keys.Vector(entity.KeyOrigin)
	turn, given := keys.Vector(angles)
	if !given {
		turn.Y = keys.NumberOr(angle, 0)
	}
	size, given := keys.Scales(scale)
	const least, most = 1.0 / 1024, 1024
	if s := size.Abs(); !given || min(s.X, s.Y, s.Z) < least || max(s.X, s.Y, s.Z) > most {
		size = geom.V(1, 1, 1)
		if given {
			keys.WarnOfValue(scale, "1", "give a scale from 1/1024 to 1024, or a negative one to mirror")
		}
	}
	place := geom.NewTransform(size, turn.X, turn.Y, turn.Z, origin).Affine()
	if in.outer != nil {
		place = in.place.After(place)
	}
	return &instance{outer: in, place: place}
}

// addInstance turns a func_instance into a group that holds the brushes of the prefab's world.
func (x *expander) addInstance(out []parse.Entity, e parse.Entity, f *file, in *instance, ordinal int) []parse.Entity {
	keys := entity.ReadKeys(entity.EntityOf(&e), x.log)
	inner := in.inner(keys, entity.KeyAngle, entity.KeyAngles, entity.KeyInstanceScale)
	inner.naming = readNaming(&e, keys, fmt.Sprint("instance", ordinal), x.log)
	inner.surfaceKeys = firstOfEach(surfaceKeysOf(&e), surfaceKeysOf(&f.entities[0]), in.surfaceKeys)
	e.Keys = append([]parse.Key{{Line: e.Line, Name: "classname", Value: groupClass}}, inner.surfaceKeys...)
	first := len(out)
	out = x.expand(out, f, inner)
	group := x.placed(e, in)
	adopt(&group, &out[first])
	out[first] = group
	return out
}

// external turns a misc_external_map into an entity that holds all the brushes and patches of the prefab.
func (x *expander) external(e parse.Entity, f *file, in *instance) parse.Entity {
	keys := entity.ReadKeys(entity.EntityOf(&e), x.log)
	inner := in.inner(keys, entity.KeyExternalAngle, entity.KeyExternalAngles, entity.KeyExternalScale)
	class := cmp.Or(keys.Text(entity.KeyExternalClass), groupClass)
	// Quake's compilers make detail by this class, and Quake III's by a flag.
	detail := strings.EqualFold(class, "func_detail")
	if detail || strings.EqualFold(class, "worldspawn") {
		class = groupClass
	}
	e.Keys = slices.DeleteFunc(slices.Clone(e.Keys), func(key parse.Key) bool {
		name := strings.ToLower(key.Name)
		return name == string(entity.KeyOrigin) || strings.HasPrefix(name, string(entity.KeyExternalMap))
	})
	set(&e, "classname", class)
	e = x.placed(e, in)
	own := len(e.Brushes)
	for _, part := range x.expand(nil, f, inner) {
		if origin, given := quietKeys(&part).Vector(entity.KeyOrigin); given && hasGeometry(&part) {
			moveGeometry(&part, geom.Translation(origin), geom.Vec{})
		}
		adopt(&e, &part)
	}
	if detail {
		for _, brush := range e.Brushes[own:] {
			for i := range brush.Sides {
				brush.Sides[i].SetDetail()
			}
		}
	}
	return e
}

// adopt gives an entity the brushes and patches of one from a prefab.
func adopt(e, part *parse.Entity) {
	from := &parse.Prefab{File: part.File, Entity: part.Number}
	for _, brush := range part.Brushes {
		brush.From = cmp.Or(brush.From, from)
		e.Brushes = append(e.Brushes, brush)
	}
	for _, patch := range part.Patches {
		patch.From = cmp.Or(patch.From, from)
		e.Patches = append(e.Patches, patch)
	}
}

func hasGeometry(e *parse.Entity) bool { return len(e.Brushes)+len(e.Patches) > 0 }

func quietKeys(e *parse.Entity) entity.KeyReader {
	return entity.ReadKeys(entity.EntityOf(e), &diag.Log{})
}
