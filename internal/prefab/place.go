package prefab

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/parse"
)

// The values of the angle key by which a mover goes straight up or down.
const angleUp, angleDown = -1, -2

// moved returns an entity of the instance's file where it stands in the world.
func (in *instance) moved(e parse.Entity, log *diag.Log) parse.Entity {
	keys, class := entity.ReadKeys(entity.EntityOf(&e), log), classOf(&e)
	e.Keys = slices.Clone(e.Keys)
	origin, hasOrigin := keys.Vector(entity.KeyOrigin)
	switch {
	case class == groupClass || class == "" && !hasOrigin:
		moveGeometry(&e, in.place, origin)
		set(&e, entity.KeyOrigin, "")
	case hasGeometry(&e) && !hasOrigin:
		moveGeometry(&e, in.place, geom.Vec{})
	default:
		// Any brushes are written about the origin.
		moveGeometry(&e, geom.Affine{Axes: in.place.Axes}, geom.Vec{})
		set(&e, entity.KeyOrigin, spell(in.place.Point(origin)))
	}
	if in.place.Axes == geom.Translation(geom.Vec{}).Axes {
		in.moveTerrain(&e, keys)
		return e
	}
	hasAngles := keys.Text(entity.KeyAngle+" "+entity.KeyAngles) != ""
	switch {
	case class == "misc_model":
		in.turnModel(&e, keys, log)
	case entity.IsLight(class):
		in.scaleSpot(&e, keys)
	case class == "func_door" || class == "func_button" || strings.HasPrefix(class, "trigger_") && hasAngles:
		in.turnDirection(&e, keys)
	case hasGeometry(&e) || entity.IsForCompiler(class) || class == "":
		in.moveTerrain(&e, keys)
	case isVertical(keys):
		in.turnDirection(&e, keys)
	default:
		setAngles(&e, in.turned(keys).Axes)
	}
	return e
}

func isVertical(keys entity.KeyReader) bool {
	angles := entity.AnglesOf(keys)
	return angles == geom.V(0, angleUp, 0) || angles == geom.V(0, angleDown, 0)
}

// turned returns the axes of an entity in the world, and how much the instance stretches each. A mirror
// makes the Y scale negative.
func (in *instance) turned(keys entity.KeyReader) (t geom.Transform) {
	angles := entity.AnglesOf(keys)
	axes := in.place.After(geom.NewTransform(geom.V(1, 1, 1), angles.X, angles.Y, angles.Z, geom.Vec{}).Affine()).Axes
	forward := axes[0].Unit()
	left := axes[2].Cross(forward).Unit()
	t.Axes = [3]geom.Vec{forward, left, forward.Cross(left)}
	t.Scale = geom.V(axes[0].Dot(t.Axes[0]), axes[1].Dot(t.Axes[1]), axes[2].Dot(t.Axes[2]))
	return t
}

func (in *instance) turnModel(e *parse.Entity, keys entity.KeyReader, log *diag.Log) {
	t, scale := in.turned(keys), entity.ModelScaleOf(keys)
	setAngles(e, t.Axes)
	set(e, entity.KeyModelScale, "")
	set(e, entity.KeyModelScaleVec, entity.Spell(t.Scale.Mul(scale)))
	// Without shear, the two maps stretch space by the same amount in all.
	const slack = 1e-6
	var total float64
	for _, axis := range in.place.Axes {
		total += axis.Dot(axis)
	}
	if t.Scale.Dot(t.Scale) < total*(1-slack) {
		log.Warnf("prefab-shear", keys.Place(), "scale the instance evenly, or turn the model by quarter turns",
			"an instance would shear a misc_model, which is only stretched along its own axes")
	}
}

// scaleSpot keeps the angle of a spot, whose radius is measured at its target.
func (in *instance) scaleSpot(e *parse.Entity, keys entity.KeyReader) {
	axes := in.place.Axes
	if scale := (axes[0].Len() + axes[1].Len() + axes[2].Len()) / 3; keys.Text(entity.KeyTarget) != "" && math.Abs(scale-1) > geom.Rounding {
		set(e, entity.KeyRadius, number(scale*keys.NumberOr(entity.KeyRadius, entity.DefaultSpotRadius)))
	}
}

// turnDirection is for an entity whose angles say which way it moves.
func (in *instance) turnDirection(e *parse.Entity, keys entity.KeyReader) {
	way := in.turned(keys).Axes[0]
	switch entity.AnglesOf(keys) {
	case geom.V(0, angleUp, 0):
		way = in.place.Axes[2].Unit()
	case geom.V(0, angleDown, 0):
		way = in.place.Axes[2].Unit().Neg()
	}
	left := geom.Axis(2).Cross(geom.SnapNormal(way)).Unit()
	if left != (geom.Vec{}) {
		setAngles(e, [3]geom.Vec{way, left, way.Cross(left)})
		return
	}
	set(e, entity.KeyAngles, "")
	set(e, entity.KeyAngle, number(angleUp))
	if way.Z < 0 {
		set(e, entity.KeyAngle, number(angleDown))
	}
}

// moveTerrain moves the corners of an index map, which always lies along the axes of the world.
func (in *instance) moveTerrain(e *parse.Entity, keys entity.KeyReader) {
	if keys.Text(entity.KeyIndexMap) == "" {
		return
	}
	low, hasLow := keys.Vector(entity.KeyTerrainMin)
	high, hasHigh := keys.Vector(entity.KeyTerrainMax)
	low, high = in.place.Point(low), in.place.Point(high)
	if hasLow && hasHigh {
		low, high = low.Min(high), low.Max(high)
	}
	if hasLow {
		set(e, entity.KeyTerrainMin, spell(low))
	}
	if hasHigh {
		set(e, entity.KeyTerrainMax, spell(high))
	}
}

// setAngles writes the pitch, yaw and roll that turn the world's axes into some others.
func setAngles(e *parse.Entity, axes [3]geom.Vec) {
	forward, left, up := axes[0], axes[1], axes[2]
	level := forward.With(2, 0).Len()
	pitch, yaw, roll := degrees(-forward.Z, level), degrees(forward.Y, forward.X), degrees(left.Z, up.Z)
	if level < geom.SameNormal {
		yaw, roll = degrees(-left.X, left.Y), 0
	}
	// A negative yaw could be taken for up or down.
	if yaw < 0 {
		yaw += 360
	}
	if pitch == 0 && roll == 0 {
		set(e, entity.KeyAngles, "")
		set(e, entity.KeyAngle, number(yaw))
	} else {
		set(e, entity.KeyAngle, "")
		set(e, entity.KeyAngles, spell(geom.V(pitch, yaw, roll)))
	}
}

func degrees(y, x float64) float64 { return rounded(geom.Atan2(y, x) * (180 / math.Pi)) }

// rounded drops the noise that a turn leaves in a number that should be whole.
func rounded(x float64) float64 { return math.Round(x*1e6) / 1e6 }

func number(x float64) string { return strconv.FormatFloat(rounded(x)+0, 'f', -1, 32) }

func spell(v geom.Vec) string { return number(v.X) + " " + number(v.Y) + " " + number(v.Z) }
