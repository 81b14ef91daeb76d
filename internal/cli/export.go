package cli

import (
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/tool/export"
)

func exportCommand() command {
	return command{
		name:     "export",
		operands: "BSP",
		summary:  "write what a .bsp draws as a glTF, OBJ or ASE model",
		details:  "A .glb holds its textures and lightmaps. An .obj or .ase names its images, and --images copies them.",
		examples: []string{"gobsp export level.bsp -o level.glb --scale 0.03125", "gobsp export level.bsp -o level.obj --images"},
		setup: func(flags *pflag.FlagSet) action {
			var r exportRequest
			flags.StringVarP(&r.output, "output", "o", "", "write this .glb, .obj or .ase `FILE`")
			flags.Float64Var(&r.scale, "scale", 1, "multiply all positions by this `NUMBER`")
			flags.BoolVar(&r.images, "images", false, "copy the images of an .obj or .ase into a folder beside it")
			flags.BoolVar(&r.shaderNames, "shader-names", false, "give an .obj or .ase shaders for images, as a misc_model needs")
			flags.BoolVar(&r.lightmaps, "lightmaps", false, "paint an .obj or .ase with the lightmaps in place of the textures")
			return r.run
		},
	}
}

type exportRequest struct {
	output                         string
	scale                          float64
	images, shaderNames, lightmaps bool
}

func (r *exportRequest) options(level string) (export.Options, error) {
	options := export.Options{Level: level, Output: r.output, Scale: r.scale}
	format, known := export.FormatOf(r.output)
	usableScale := r.scale >= 1e-6 && r.scale <= 1e6
	switch {
	case !known:
		return options, usagef("name a .glb, .obj or .ase file for the model with -o")
	case !usableScale:
		return options, usagef("--scale must be from 0.000001 to 1000000, not %v", r.scale)
	case format == export.GLB && (r.images || r.shaderNames || r.lightmaps):
		return options, usagef("a .glb holds all its images, so it does not go with --images, --shader-names or --lightmaps")
	case r.images && r.shaderNames:
		return options, usagef("--images does not go with --shader-names")
	case r.images:
		options.Links = export.Copies
	case r.shaderNames:
		options.Links = export.ShaderNames
	}
	if r.lightmaps {
		options.Paint = export.Lightmaps
	}
	return options, nil
}

func (r *exportRequest) run(s *session, operands []string) error {
	options, err := r.options(operands[0])
	if err != nil {
		return err
	}
	w, err := s.open(options.Level)
	if err != nil {
		return err
	}
	for _, folder := range asset.ArtFolders(w.roots) {
		s.guard.Protect(folder)
	}
	if err := s.claim(export.Outputs(r.output)...); err != nil {
		return err
	}
	file, err := bsp.Open(options.Level)
	if err != nil {
		return err
	}
	if options.Pages, err = readLightBeside(s.ctx, options.Level, file, w.assets); err != nil {
		return err
	}
	log := &diag.Log{File: options.Level}
	options.Assets, options.Pool = w.assets.Library(log), s.pool()
	model, err := export.Model(s.ctx, file, options, log)
	if err := cmp.Or(err, s.report(log.Messages())); err != nil {
		return err
	}
	if err := s.guard.WriteAll(model.Files...); err != nil {
		return err
	}
	var paths []string
	for _, written := range model.Files {
		paths = append(paths, written.Path)
	}
	s.result(struct {
		Output    string   `json:"output"`
		Files     []string `json:"files"`
		Triangles int      `json:"triangles"`
		Materials int      `json:"materials"`
	}{r.output, paths, model.Triangles, model.Materials}, func(out io.Writer) {
		fmt.Fprintf(out, "%s: %d triangles, %d materials\n", diag.Plain(r.output), model.Triangles, model.Materials)
	})
	return nil
}
