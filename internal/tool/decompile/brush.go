package decompile

import (
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/parse"
)

// maxSides is far above any real brush with its bevels, and bounds the time for one.
const maxSides = 1024

// brush returns a stored brush moved by shift, or one with no sides if it has no volume.
func (d *decompiler) brush(stored *bsp.Brush, drawn *triangleSet, shift geom.Vec, inWorld bool) parse.Brush {
	faces := d.facesOf(stored)
	brush := parse.Brush{Syntax: d.Syntax}
	if len(faces) < 4 {
		d.log.Warnf("not-recovered", diag.Place{}, "", "a brush with no volume, or with over %d sides, is left out", maxSides)
		return brush
	}
	// Where faces rank alike, the first gives the brush its contents.
	contents := d.file.Shaders[stored.Shader]
	if i := slices.IndexFunc(faces, func(f face) bool { return f.shader.Name == contents.Name }); i > 0 {
		faces[0], faces[i] = faces[i], faces[0]
	}
	detail := inWorld && !slices.ContainsFunc(faces, d.isStructuralByShader) && d.isDetail(faces)
	for i := range faces {
		f := &faces[i]
		shown := drawn.claim(f)
		side := parse.Side{Points: f.points(shift), Shader: d.mapName(f.shader), Texture: d.texture(f, shown, shift)}
		if shown == nil && d.changesKind(f, contents, inWorld && !detail) {
			side.Shader = d.Assets.Game().Tool("caulk")
			if contents.Contents&bsp.ContentsSolid == 0 {
				side.Shader = d.mapName(contents)
			}
		}
		if d.MarkUndrawn && shown == nil && !isTool(side.Shader) {
			side.Shader = "common/WTF"
		}
		if detail {
			side.SetDetail()
		}
		brush.Sides = append(brush.Sides, side)
	}
	return brush
}

func isTool(shader string) bool {
	folder, _, _ := strings.Cut(strings.ToLower(shader), "/")
	return folder == "common" || folder == "system"
}

func (d *decompiler) facesOf(stored *bsp.Brush) []face {
	if stored.Sides.Count > maxSides {
		return nil
	}
	var faces []face
	for _, side := range d.file.Sides[stored.Sides.First:stored.Sides.End()] {
		if plane := planeOf(d.file.Planes[side.Plane]); plane.Normal != (geom.Vec{}) {
			faces = append(faces, face{Plane: plane, shader: d.file.Shaders[side.Shader]})
		}
	}
	return withoutBevels(faces)
}

// changesKind reports whether a side would now give its brush other contents, or stop it sealing.
// Older compilers went by the first side alone, so their maps have any shader on hidden sides.
func (d *decompiler) changesKind(f *face, contents bsp.Shader, structural bool) bool {
	own, brush := d.Assets.Shader(f.shader.Name), d.Assets.Shader(contents.Name)
	outranks := d.Assets.Game().Mixed.ContentsFace([]game.Flags{brush.Flags, own.Flags}, d.Assets.Game().Format) == 1
	return outranks || structural && own.Compile.Has(game.SeeThrough) && !brush.Compile.Has(game.SeeThrough)
}

func (d *decompiler) isStructuralByShader(f face) bool {
	return f.shader.Contents&d.file.Format.Contents(bsp.ContentsStructural) != 0 || d.Assets.Shader(f.shader.Name).Compile.Has(game.Structural)
}

func (d *decompiler) originBrush(origin geom.Vec) parse.Brush {
	const half = 8
	var faces []face
	for axis := range 3 {
		faces = append(faces, face{Plane: geom.Plane{Normal: geom.Axis(axis), Dist: half}}, face{Plane: geom.Plane{Normal: geom.Axis(axis).Neg(), Dist: half}})
	}
	brush := parse.Brush{Syntax: d.Syntax}
	for _, f := range outlined(faces, 0) {
		brush.Sides = append(brush.Sides, parse.Side{Points: f.points(origin), Shader: d.Assets.Game().Tool("origin"), Texture: d.texture(&f, nil, origin)})
	}
	return brush
}
