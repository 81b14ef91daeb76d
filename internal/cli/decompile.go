package cli

import (
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/tool/decompile"
	"github.com/gobsp/gobsp/parse"
)

func decompileCommand() command {
	return command{
		name:     "decompile",
		operands: "BSP",
		summary:  "write a .bsp's brushes, patches and entities back as a .map",
		details:  "Texture alignment needs the game's images, except with --syntax primitives.",
		examples: []string{"gobsp decompile level.bsp -o recovered.map", "gobsp decompile pak0.pk3:maps/q3dm1.bsp -o q3dm1.map --syntax classic"},
		setup: func(flags *pflag.FlagSet) action {
			output := flags.StringP("output", "o", "", "write the map to `FILE` (required)")
			syntax := flags.String("syntax", "valve", "write brushes in the syntax `NAME`: classic, valve or primitives")
			return func(s *session, operands []string) error {
				chosen, ok := map[string]parse.Syntax{"classic": parse.Classic, "valve": parse.Valve220, "primitives": parse.Primitives}[*syntax]
				if !ok {
					return usagef("--syntax must be classic, valve or primitives, not %q", *syntax)
				}
				// The obvious default, level.map, would overwrite the level's true source.
				if *output == "" {
					return usagef("name the map to write with -o")
				}
				return runDecompile(s, operands[0], *output, chosen)
			}
		},
	}
}

func runDecompile(s *session, input, output string, syntax parse.Syntax) error {
	if err := s.claim(build.MapFile(output)); err != nil {
		return err
	}
	file, err := bsp.Open(input)
	if err != nil {
		return err
	}
	w, err := s.open(input)
	if err != nil {
		return err
	}
	log := &diag.Log{File: input}
	m, err := decompile.Map(s.ctx, file, decompile.Options{Syntax: syntax, Assets: w.assets.Library(log), Pool: s.pool()}, log)
	if err := cmp.Or(err, s.report(log.Messages())); err != nil {
		return fmt.Errorf("%s: %w", input, err)
	}
	if err := build.SaveMap(s.guard, output, m); err != nil {
		return err
	}
	result := struct {
		Output   string `json:"output"`
		Entities int    `json:"entities"`
		Brushes  int    `json:"brushes"`
		Patches  int    `json:"patches"`
	}{Output: output, Entities: len(m.Entities)}
	for _, e := range m.Entities {
		result.Brushes += len(e.Brushes)
		result.Patches += len(e.Patches)
	}
	s.result(result, func(out io.Writer) {
		fmt.Fprintf(out, "%s: %d entities, %d brushes, %d patches\n", diag.Plain(output), result.Entities, result.Brushes, result.Patches)
	})
	return nil
}
