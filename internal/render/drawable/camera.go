package drawable

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
)

// EyeHeight is how far a standing player's eye is above the player's origin.
const EyeHeight = 26

// Camera is a place to look from.
type Camera struct {
	// Name is "intermission", "spawn-1" and so on, or "overview" in a level that has neither.
	Name     string     `json:"name"`
	Position [3]float64 `json:"position"`
	// Pitch looks down and Yaw turns from +X toward +Y, in degrees, as in the engine.
	Pitch float64 `json:"pitch"`
	Yaw   float64 `json:"yaw"`
}

// Axes returns the directions of the view.
func (c Camera) Axes() (forward, right, up geom.Vec) {
	sinPitch, cosPitch := geom.SinCosDegrees(c.Pitch)
	sinYaw, cosYaw := geom.SinCosDegrees(c.Yaw)
	forward = geom.V(cosYaw, sinYaw, 0).Scale(cosPitch).With(2, -sinPitch)
	right = geom.V(sinYaw, -cosYaw, 0)
	return forward, right, right.Cross(forward)
}

func (c *Camera) lookAt(target geom.Vec) {
	const degrees = 180 / math.Pi
	to := target.Sub(geom.FromArray(c.Position))
	c.Pitch, c.Yaw = geom.Atan2(-to.Z, to.With(2, 0).Len())*degrees, geom.Atan2(to.Y, to.X)*degrees
}

// BestCamera returns the intermission camera, which the mapper chose for its view, or else the first.
func (s *Scene) BestCamera() Camera {
	return s.Cameras[max(0, slices.IndexFunc(s.Cameras, func(c Camera) bool { return c.Name == "intermission" }))]
}

// findCameras returns the spawn points in the order of the file, then the intermission camera.
func (s *Scene) findCameras() (cameras []Camera) {
	for _, e := range s.Entities {
		switch e.Value("classname") {
		case "info_player_deathmatch", "info_player_start", "team_CTF_redspawn", "team_CTF_bluespawn", "team_CTF_redplayer", "team_CTF_blueplayer":
			c := cameraOf(e, "spawn-"+strconv.Itoa(len(cameras)+1))
			c.Position[2] += EyeHeight
			cameras = append(cameras, c)
		}
	}
	if e := s.entityWith("classname", "info_player_intermission"); e != nil {
		c := cameraOf(e, "intermission")
		if target := s.entityWith("targetname", e.Value("target")); target != nil {
			c.lookAt(query.Origin(target))
		}
		cameras = append(cameras, c)
	}
	if len(cameras) > 0 {
		return cameras
	}
	world := query.Box(s.Models[0].Min, s.Models[0].Max)
	c := Camera{Name: "overview", Position: world.Center().AddScaled(geom.V(-0.4, -0.4, 0.4), world.Size().Len()).Array()}
	c.lookAt(world.Center())
	return []Camera{c}
}

func (s *Scene) entityWith(key, value string) bsp.Entity {
	if i := slices.IndexFunc(s.Entities, func(e bsp.Entity) bool { return strings.EqualFold(e.Value(key), value) }); i >= 0 && value != "" {
		return s.Entities[i]
	}
	return nil
}

func cameraOf(e bsp.Entity, name string) Camera {
	angles, _ := query.Numbers(cmp.Or(e.Value("angles"), "0 "+e.Value("angle")))
	return Camera{Name: name, Position: query.Origin(e).Array(), Pitch: angles.X, Yaw: angles.Y}
}
