package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/internal/asset/vfs"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/tool/terrain"
)

func terrainCommand() command {
	return command{
		name:     "terrain",
		operands: "HEIGHTS.png",
		summary:  "make a map of brush terrain from a height map",
		details: "The map has a sealed sky box, a sun and a spawn point. Unless --shader and --sky both name your own, " +
			"a script with plain ones is written among the map's assets.",
		examples: []string{"gobsp terrain heights.png -o hills.map --cell 128 --height 768"},
		setup: func(flags *pflag.FlagSet) action {
			o := terrain.Defaults()
			output := flags.StringP("output", "o", "", "write this .map `FILE`")
			flags.IntVar(&o.Cell, "cell", o.Cell, "the `UNITS` from one point to the next")
			flags.IntVar(&o.Height, "height", o.Height, "the `UNITS` from black up to white")
			flags.IntVar(&o.Step, "step", o.Step, "use every `N`th pixel")
			flags.StringVar(&o.Shader, "shader", o.Shader, "the ground's shader `NAME`")
			flags.StringVar(&o.Sky, "sky", o.Sky, "the sky's shader `NAME`")
			return func(s *session, operands []string) error { return runTerrain(s, operands[0], *output, o) }
		},
	}
}

func runTerrain(s *session, input, output string, o terrain.Options) error {
	o.Shader, o.Sky = strings.TrimPrefix(o.Shader, "textures/"), strings.TrimPrefix(o.Sky, "textures/")
	if err := o.Check(); err != nil {
		return usageError{err}
	}
	if !strings.EqualFold(filepath.Ext(output), ".map") {
		return usagef("name a .map file for the terrain with -o")
	}
	if err := s.claim(build.MapFile(output)); err != nil {
		return err
	}
	data, err := os.ReadFile(input)
	if err != nil {
		return err
	}
	ground, err := terrain.Read(data, o)
	if err := cmp.Or(vfs.CheckNotPointer(data), err); err != nil {
		return fmt.Errorf("%s: %w", input, err)
	}
	level, err := ground.Map()
	if err != nil {
		return err
	}
	if err := build.SaveMap(s.guard, output, level); err != nil {
		return err
	}
	result := struct {
		Output  string `json:"output"`
		Script  string `json:"script,omitempty"`
		Columns int    `json:"columns"`
		Rows    int    `json:"rows"`
		Brushes int    `json:"brushes"`
	}{output, "", ground.Columns, ground.Rows, len(level.Entities[0].Brushes)}
	if plain := terrain.Defaults(); o.Shader == plain.Shader || o.Sky == plain.Sky {
		if result.Script, err = writeTerrainScript(s, output); err != nil {
			return err
		}
	}
	s.result(result, func(io.Writer) {
		s.remarkf("%s: %d by %d points, %d brushes", output, result.Columns, result.Rows, result.Brushes)
		if result.Script != "" {
			s.remarkf("%s: its shaders; ship it with the level", result.Script)
		}
	})
	return nil
}

// writeTerrainScript puts the default shaders in the last folder that a compile of the map reads,
// unless they are there already.
func writeTerrainScript(s *session, mapPath string) (string, error) {
	w, err := s.openGame(mapPath)
	if err != nil {
		return "", err
	}
	folder := filepath.Dir(mapPath)
	for _, root := range w.roots {
		if about, err := os.Stat(root); err == nil && about.IsDir() {
			folder = root
		}
	}
	path := filepath.Join(folder, w.profile.ShaderFolder, terrain.ScriptName)
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return path, err
	}
	return path, s.guard.Write(typedFile(path), []byte(terrain.Script))
}
