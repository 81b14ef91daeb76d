package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/tool/pack"
)

func packCommand() command {
	return command{
		name:     "pack",
		operands: "BSP",
		summary:  "make a pk3 of a level and the assets that the base game lacks",
		details:  "The same files always give the same bytes. What is missing is named in a warning.",
		examples: []string{"gobsp pack maps/level.bsp -o level.pk3", "gobsp pack maps/level.bsp -o level.pk3 --include level.txt --strict"},
		findings: true,
		setup: func(flags *pflag.FlagSet) action {
			var r pack.Request
			flags.StringVarP(&r.Output, "output", "o", "", "write this `PK3`; in a folder, it gets the name that the game expects")
			version := flags.String("package-version", "0", "the `VERSION` in the name of a .dpk that -o leaves open")
			flags.StringArrayVar(&r.Base, "base", nil,
				"leave out what this `DIR_OR_PK3` holds, since players have it; repeats (default: the game's own archives)")
			flags.StringArrayVar(&r.Extra, "include", nil, "also pack the asset of this `NAME`, such as a readme; repeats")
			return func(s *session, operands []string) error {
				r.Level = operands[0]
				return runPack(s, r, *version)
			}
		},
	}
}

type packedFile struct {
	Name  string `json:"name"`
	Bytes int    `json:"bytes"`
}

func runPack(s *session, r pack.Request, version string) error {
	w, err := s.openGame(r.Level)
	if err != nil {
		return err
	}
	if version == "" || strings.ContainsAny(version, `_/\: `) {
		return usagef("--package-version must be like 1.2, with no underscore, space, slash or colon, not %q", version)
	}
	if r.Output != "" && (os.IsPathSeparator(r.Output[len(r.Output)-1]) || isFolder(r.Output)) {
		r.Output = filepath.Join(r.Output, pack.ArchiveName(r.Level, w.profile, version))
	}
	extensions := append([]string{".zip"}, w.profile.Archives...)
	if !slices.Contains(extensions, strings.ToLower(filepath.Ext(r.Output))) {
		return usagef("name a %s file for the archive with -o", w.profile.Archives[0])
	}
	r.Game, r.Assets, r.OnFind = w.profile, w.roots, s.guard.Protect
	if err := s.claim(typedFile(r.Output)); err != nil {
		return err
	}
	log := &diag.Log{File: r.Level}
	entries, err := pack.Gather(s.ctx, r, s.pool(), log)
	if err := cmp.Or(err, s.report(log.Messages())); err != nil {
		return err
	}
	write := func(out io.Writer) error { return pack.Write(s.ctx, out, entries, s.pool()) }
	if err := s.guard.WriteWith(typedFile(r.Output), write); err != nil {
		return err
	}
	var files []packedFile
	for _, entry := range entries {
		files = append(files, packedFile{entry.Name, len(entry.Data)})
	}
	s.result(struct {
		Output string       `json:"output"`
		Files  []packedFile `json:"files"`
	}{r.Output, files}, func(out io.Writer) {
		for _, file := range files {
			fmt.Fprintf(out, "%10d  %s\n", file.Bytes, diag.Plain(file.Name))
		}
		s.remarkf("%s: %d files", r.Output, len(files))
	})
	return nil
}
