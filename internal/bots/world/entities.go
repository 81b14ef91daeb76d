package world

import (
	"math"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
)

// Entities is what a level's entities mean to a player on the move. Lights and the like leave no trace in it.
type Entities struct {
	// Source is that of the world.
	Source        entity.Source
	Gravity       float64
	Spawns, Items []Spot
	Triggers      []Trigger
	Platforms     []Platform
	// IdlePads have no target above them, and IdleTeleporters none at all.
	IdlePads, IdleTeleporters []Model
	// Walls are solid for good, Doors open, and Hazards hurt.
	Walls, Doors, Hazards []Model
	// Machines are the solid models with which bots cannot plan, such as trains, and walls that some types of game lack.
	Machines []Model
}

// Spot is an entity at a point.
type Spot struct {
	entity.Source
	Class  string
	Origin geom.Vec
	// Suspended says that an item hangs in the air instead of dropping to the floor.
	Suspended bool
	// Prize marks an item that is worth a rocket jump, and Given one that another entity hands out.
	Prize, Given bool
}

// Model is an entity with brushes.
type Model struct {
	entity.Source
	Index  int
	Origin geom.Vec
	// Bounds is in the world.
	Bounds geom.Box
}

// Trigger is a jump pad or a teleporter.
type Trigger struct {
	Model
	// Push is the velocity that a pad gives. It is zero for a teleporter.
	Push geom.Vec
	// Exits are the destinations of a teleporter, of which the game picks one at random.
	Exits []Exit
}

// IsPad tells a jump pad from a teleporter.
func (t *Trigger) IsPad() bool { return t.Exits == nil }

// Exit is where a teleporter puts a player, and the way that the player then faces.
type Exit struct{ Origin, Facing geom.Vec }

// Platform is a lift or a bobbing platform.
type Platform struct {
	Model
	Lift bool
	// Stops are the shifts from Bounds to the two ends of its travel. A lift waits at the first.
	Stops [2]geom.Vec
	// Axis is the one that it moves along, and Seconds the time from one stop to the other.
	Axis    int
	Seconds float64
}

// ReadEntities resolves the entities of a level, which start with the world, as Quake III's game does.
func ReadEntities(file *bsp.File, all []entity.Entity, profile *game.Profile) Entities {
	r := reader{file: query.Compiled{File: file}, named: map[string][]entity.Entity{}}
	r.Source, r.Gravity = all[0].Source, number(all[0], "gravity", profile.Player.Gravity)
	for _, e := range all {
		if name := strings.ToLower(e.Keys.Value("targetname")); name != "" && isInGame(entity.ClassOf(e)) {
			r.named[name] = append(r.named[name], e)
		}
	}
	for _, e := range all[1:] {
		class := entity.ClassOf(e)
		spot := Spot{Source: e.Source, Class: e.Keys.Value("classname"), Origin: query.Origin(e.Keys)}
		switch index, _ := r.file.ModelOf(e.Keys); {
		case index > 0:
			bounds := query.Box(file.Models[index].Min, file.Models[index].Max).Moved(spot.Origin)
			r.addModel(e, Model{e.Source, index, spot.Origin, bounds})
		case slices.ContainsFunc(profile.SpawnClasses, func(c string) bool { return strings.EqualFold(c, class) }):
			r.Spawns = append(r.Spawns, spot)
		case isItem(class) && number(e, "notbot", 0) == 0:
			spot.Suspended, spot.Prize, spot.Given = hasFlag(e, 1), isPrize(class), e.Keys.Value("targetname") != ""
			r.Items = append(r.Items, spot)
		}
	}
	return r.Entities
}

type reader struct {
	Entities
	file  query.Compiled
	named map[string][]entity.Entity
}

func isItem(class string) bool {
	kind, _, _ := strings.Cut(class, "_")
	return slices.Contains([]string{"weapon", "ammo", "item", "holdable"}, kind) && class != "item_botroam" ||
		strings.HasPrefix(class, "team_ctf_") && strings.HasSuffix(class, "flag")
}

func isPrize(class string) bool {
	lesser := []string{"item_health", "item_health_small", "item_health_large", "item_armor_shard"}
	return !strings.HasPrefix(class, "ammo_") && !slices.Contains(lesser, class)
}

// isInGame is false for the classes that are gone by the time that a trigger looks for its target.
func isInGame(class string) bool {
	return class != "info_null" && !entity.IsLight(class) && !entity.IsForCompiler(class)
}

func isOnlyInSomeGames(e entity.Entity) bool {
	return e.Keys.Value("gametype") != "" || number(e, "notfree", 0) != 0 || number(e, "notteam", 0) != 0
}

func (r *reader) addModel(e entity.Entity, m Model) {
	const spectatorsOnly, startsOff = 1, 1
	switch entity.ClassOf(e) {
	case "func_static":
		r.Walls = append(r.Walls, m)
		if isOnlyInSomeGames(e) {
			r.Machines = append(r.Machines, m)
		}
	case "func_door":
		r.Doors = append(r.Doors, m)
	case "func_train", "func_rotating", "func_pendulum":
		r.Machines = append(r.Machines, m)
	case "func_plat":
		r.Platforms = append(r.Platforms, lift(e, m))
	case "func_bobbing":
		r.Platforms = append(r.Platforms, bobber(e, m))
	case "trigger_hurt":
		if !hasFlag(e, startsOff) {
			r.Hazards = append(r.Hazards, m)
		}
	case "trigger_push":
		r.addPad(m, r.arc(m.Bounds.Center(), e))
	case "trigger_teleport":
		if !hasFlag(e, spectatorsOnly) {
			r.addTeleporter(m, e)
		}
	case "trigger_multiple":
		r.addRelay(e, m)
	}
}

// addRelay adds a trigger that pushes, teleports or kills by way of its target.
func (r *reader) addRelay(e entity.Entity, m Model) {
	for _, target := range r.targets(e) {
		switch entity.ClassOf(target) {
		case "target_kill":
			r.Hazards = append(r.Hazards, m)
		case "target_teleporter":
			r.addTeleporter(m, target)
		case "target_push":
			if target.Keys.Value("target") != "" {
				r.addPad(m, r.arc(query.Origin(target.Keys), target))
			} else {
				r.addPad(m, pushDirection(target).Scale(number(target, "speed", 1000)))
			}
		}
	}
}

func (r *reader) targets(e entity.Entity) []entity.Entity {
	return r.named[strings.ToLower(e.Keys.Value("target"))]
}

// arc returns the velocity of a flight that peaks at an entity's target, or zero if there is none.
func (r *reader) arc(from geom.Vec, e entity.Entity) geom.Vec {
	targets := r.targets(e)
	if len(targets) == 0 {
		return geom.Vec{}
	}
	way := query.Origin(targets[0].Keys).Sub(from)
	if way.Z <= 0 || r.Gravity <= 0 {
		return geom.Vec{}
	}
	seconds := math.Sqrt(2 * way.Z / r.Gravity)
	return way.Scale(1/seconds).With(2, float64(seconds*r.Gravity))
}

func (r *reader) addPad(m Model, push geom.Vec) {
	if push == (geom.Vec{}) {
		r.IdlePads = append(r.IdlePads, m)
		return
	}
	r.Triggers = append(r.Triggers, Trigger{Model: m, Push: push})
}

func (r *reader) addTeleporter(m Model, aimed entity.Entity) {
	t := Trigger{Model: m}
	for _, target := range r.targets(aimed) {
		t.Exits = append(t.Exits, Exit{query.Origin(target.Keys), facing(angles(target))})
	}
	if t.Exits == nil {
		r.IdleTeleporters = append(r.IdleTeleporters, m)
		return
	}
	r.Triggers = append(r.Triggers, t)
}

func lift(e entity.Entity, m Model) Platform {
	// The engine pads a model's box by a unit on each side.
	height := number(e, "height", m.Bounds.Size().Z+2-number(e, "lip", 8))
	return Platform{Model: m, Lift: true, Axis: 2, Stops: [2]geom.Vec{{Z: -height}}, Seconds: math.Abs(height) / max(number(e, "speed", 200), 1)}
}

func bobber(e entity.Entity, m Model) Platform {
	p := Platform{Model: m, Axis: 2, Seconds: float64(math.Abs(number(e, "speed", 4)) / 2)}
	if hasFlag(e, 1) {
		p.Axis = 0
	} else if hasFlag(e, 2) {
		p.Axis = 1
	}
	swing := geom.Axis(p.Axis).Scale(number(e, "height", 32))
	p.Stops = [2]geom.Vec{swing.Neg(), swing}
	return p
}

func number(e entity.Entity, key string, usual float64) float64 {
	if v, count := query.Numbers(e.Keys.Value(key)); count > 0 {
		return v.X
	}
	return usual
}

func hasFlag(e entity.Entity, bit int) bool { return int(number(e, "spawnflags", 0))&bit != 0 }

// angles returns pitch, yaw and roll.
func angles(e entity.Entity) geom.Vec {
	if v, count := query.Numbers(e.Keys.Value("angles")); count > 0 {
		return v
	}
	return geom.Vec{Y: number(e, "angle", 0)}
}

func facing(angles geom.Vec) geom.Vec {
	down, level := geom.SinCosDegrees(angles.X)
	sin, cos := geom.SinCosDegrees(angles.Y)
	return geom.V(cos, sin, 0).Scale(level).With(2, -down)
}

// pushDirection reads the yaws of -1 and -2 as up and down.
func pushDirection(e entity.Entity) geom.Vec {
	switch angles(e) {
	case geom.Vec{Y: -1}:
		return geom.Vec{Z: 1}
	case geom.Vec{Y: -2}:
		return geom.Vec{Z: -1}
	}
	return facing(angles(e))
}
