package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/atomicfile"
	"github.com/gobsp/gobsp/internal/bots"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/diag"
)

func botsCommand() command {
	return command{
		name:     "bots",
		operands: "BSP...",
		summary:  "write the .aas file by which bots find their way",
		details: "The level may be anybody's. Its .aas goes beside it, or into the current folder if it lies in an archive.\n" +
			"Items out of reach, pits, and jump pads and teleporters that fail are reported. compile --bots does the same.",
		examples: []string{"gobsp bots maps/level.bsp", "gobsp bots pak0.pk3:maps/q3dm1.bsp -o maps/"},
		findings: true,
		setup: func(flags *pflag.FlagSet) action {
			output := flags.StringP("output", "o", "", "write the .aas to `PATH`: a file if it ends in .aas, and otherwise a folder")
			return func(s *session, operands []string) error { return s.makeBots(expand(operands), *output) }
		},
	}
}

func (s *session) makeBots(levels []string, output string) error {
	files, levelOf := map[string]atomicfile.Output{}, map[string]string{}
	for _, level := range levels {
		if strings.EqualFold(filepath.Ext(level), ".map") {
			return usagef("%s is a map's source; give its .bsp, or run gobsp compile --bots", level)
		}
		file := botsFile(level, output)
		if other, taken := levelOf[file.Path]; taken {
			return usagef("%s and %s would both be written to %s", other, level, file.Path)
		}
		if err := s.claim(file); err != nil {
			return err
		}
		files[level], levelOf[file.Path] = file, level
	}
	return s.checkEach(levels, func(file *checkedFile, out io.Writer) error { return s.bots(file, files[file.File], out) })
}

func botsFile(level, output string) atomicfile.Output {
	archive, name := bsp.SplitPath(level)
	file := build.Bots.Beside(name)
	switch {
	case strings.EqualFold(filepath.Ext(output), ".aas"):
		file.Path = output
	case output != "" || archive != "":
		file.Path = filepath.Join(output, filepath.Base(file.Path))
	}
	return file
}

func (s *session) bots(level *checkedFile, to atomicfile.Output, out io.Writer) error {
	data, err := bsp.ReadBytes(level.File)
	if err != nil {
		return err
	}
	w, err := s.openGame(onDisk(level.File))
	if err != nil {
		return err
	}
	log := &diag.Log{File: level.File}
	file, err := bots.CompileBytes(s.ctx, data, w.profile, log, s.pool())
	if err != nil && !errors.Is(err, diag.ErrReported) {
		return fmt.Errorf("%s: %w", level.File, err)
	}
	if err := cmp.Or(s.report(log.Messages()), err); err != nil {
		return err
	}
	if data, err = file.Encode(); err != nil {
		return err
	}
	if err := s.guard.Write(to, data); err != nil {
		return err
	}
	level.Checksum = fmt.Sprintf("%08x", file.Checksum)
	fmt.Fprintf(out, "%s: areas %d, links %d, clusters %d\n", diag.Plain(to.Path), len(file.Areas)-1, len(file.Links)-1, len(file.Clusters)-1)
	return nil
}
