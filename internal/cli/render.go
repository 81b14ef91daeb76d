package cli

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/render"
	"github.com/gobsp/gobsp/internal/render/drawable"
)

func renderCommand() command {
	return command{
		name:     "render",
		operands: "BSP",
		summary:  "draw a picture of a .bsp, without a GPU",
		details:  "The view is from the intermission camera, or else from the first spawn point, unless a flag says otherwise.",
		examples: []string{
			"gobsp render level.bsp -o view.png --camera spawn-2",
			"gobsp render level.bsp -o plan.png --plan",
			"gobsp render level.bsp -o levelshots/level.jpg --levelshot",
		},
		setup: func(flags *pflag.FlagSet) action {
			var r renderRequest
			flags.StringVarP(&r.output, "output", "o", "", "write this .png or .jpg `FILE`")
			flags.StringVar(&r.camera, "camera", "", "look from this `PLACE`: intermission, spawn-N, or X,Y,Z,PITCH,YAW")
			flags.BoolVar(&r.plan, "plan", false, "draw the whole level from above")
			flags.BoolVar(&r.levelShot, "levelshot", false, "draw the loading picture: a 4:3 view, squeezed to 256x256")
			flags.StringVar(&r.size, "size", "", "the picture's size, as `WIDTHxHEIGHT` (default 1280x720)")
			flags.Float64Var(&r.fov, "fov", render.DefaultFOV, "the `DEGREES` from the left edge to the right")
			flags.BoolVar(&r.lightOnly, "light-only", false, "draw the light without the textures")
			return r.run
		},
	}
}

type renderRequest struct {
	output, camera, size       string
	plan, levelShot, lightOnly bool
	fov                        float64
	width, height              int
}

const largestPicture = 8192

func (r *renderRequest) check(flags *pflag.FlagSet) error {
	r.width, r.height = 1280, 720
	if r.size != "" {
		width, height, _ := strings.Cut(strings.ToLower(r.size), "x")
		r.width, _ = strconv.Atoi(width)
		r.height, _ = strconv.Atoi(height)
	}
	switch usableFOV := r.fov >= 1 && r.fov <= 170; {
	case pictureEncoder(r.output) == nil:
		return usagef("name a .png or .jpg file for the picture with -o")
	case min(r.width, r.height) < 1 || max(r.width, r.height) > largestPicture:
		return usagef("--size must be like 1280x720, with sides from 1 to %d, not %q", largestPicture, r.size)
	case !usableFOV:
		return usagef("--fov must be from 1 to 170 degrees, not %v", r.fov)
	case r.plan && (r.levelShot || r.camera != "" || flags.Changed("fov")):
		return usagef("--plan has its own view, so it does not go with --camera, --fov or --levelshot")
	}
	return nil
}

func (r *renderRequest) run(s *session, operands []string) error {
	if err := r.check(s.flags); err != nil {
		return err
	}
	w, err := s.open(operands[0])
	if err != nil {
		return err
	}
	if err := s.claimPictures(w, r.output); err != nil {
		return err
	}
	log := &diag.Log{File: operands[0]}
	scene, err := openScene(s.ctx, operands[0], w.assets, log)
	if err != nil {
		return err
	}
	view, err := r.view(scene)
	if err != nil {
		return err
	}
	picture, err := render.New(scene, s.pool()).Draw(s.ctx, view)
	if err := cmp.Or(err, s.report(log.Messages())); err != nil {
		return err
	}
	if err := s.writePicture(r.output, picture); err != nil {
		return err
	}
	s.result(struct {
		Output string          `json:"output"`
		Width  int             `json:"width"`
		Height int             `json:"height"`
		Camera drawable.Camera `json:"camera"`
	}{r.output, view.Width, view.Height, view.Camera}, func(io.Writer) {
		s.remarkf("%s: %dx%d, %s", r.output, view.Width, view.Height, view.Camera.Name)
	})
	return nil
}

func (r *renderRequest) view(scene *drawable.Scene) (render.View, error) {
	camera, err := findCamera(scene, r.camera)
	view := render.View{Camera: camera, Width: r.width, Height: r.height}
	switch {
	case r.levelShot && r.size == "":
		view = render.LevelShot(camera)
	case r.levelShot:
		view.Aspect = render.LevelShot(camera).Aspect
	}
	view.FOV = r.fov
	if r.plan {
		view = render.Plan(scene, r.width, r.height)
	}
	view.LightOnly = r.lightOnly
	return view, err
}

func findCamera(scene *drawable.Scene, place string) (drawable.Camera, error) {
	if place == "" {
		return scene.BestCamera(), nil
	}
	if !strings.Contains(place, ",") {
		var names []string
		for _, c := range scene.Cameras {
			names = append(names, c.Name)
		}
		if i := slices.Index(names, place); i >= 0 {
			return scene.Cameras[i], nil
		}
		return drawable.Camera{}, fmt.Errorf("the level has no camera %q; it has %s", place, strings.Join(names, ", "))
	}
	var numbers []float64
	words := strings.Split(place, ",")
	for _, word := range words {
		if x, err := strconv.ParseFloat(strings.TrimSpace(word), 64); err == nil && math.Abs(x) <= 2*geom.MaxCoord {
			numbers = append(numbers, x)
		}
	}
	if len(words) != 5 || len(numbers) != 5 {
		return drawable.Camera{}, usagef("--camera needs five numbers, X,Y,Z,PITCH,YAW, within ±%d, not %q", 2*geom.MaxCoord, place)
	}
	return drawable.Camera{Name: "given", Position: [3]float64(numbers), Pitch: numbers[3], Yaw: numbers[4]}, nil
}
