package cli

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/par"
)

func bspcCommand() command {
	return command{
		name:     "bspc",
		operands: "WORD...",
		summary:  "write an .aas file from bspc's command line",
		details:  "A copy of gobsp or a link to it that is named bspc or mbspc does the same. docs/bots.md lists the options.",
		examples: []string{"gobsp bspc -optimize -forcesidesvisible -bsp2aas maps/level.bsp"},
		foreign:  true,
		setup:    func(*pflag.FlagSet) action { return runBspc },
	}
}

func runBspc(s *session, words []string) error {
	if len(words) == 0 || slices.Contains([]string{"-h", "-help", "--help"}, words[0]) {
		return runHelp(s, []string{"bspc"})
	}
	values, log := map[string]string{}, &diag.Log{}
	var levels []string
	for ; len(words) > 0; words = words[1:] {
		switch option := strings.ToLower(words[0]); option {
		case "-bsp2aas", "-reach", "-cluster", "-aasopt", "-output", "-threads", "-cfg":
			if len(words) < 2 {
				return usagef("%s needs a value after it", option)
			}
			if !slices.Contains([]string{"-output", "-threads", "-cfg"}, option) {
				levels = append(levels, bspcLevel(words[1]))
			}
			values[option], words = words[1], words[1:]
		case "-optimize", "-forcesidesvisible", "-noverbose", "-breadthfirst", "-freetree", "-nocsg", "-nobrushmerge":
			// These work around bspc's own method, or ask for what gobsp always does.
		case "-grapplereach", "-capsule", "-noliquids":
			log.Warnf("bspc-option", diag.Place{}, "leave it out", "gobsp has nothing for %s, and goes on without it", option)
		case "-aasinfo", "-entlist", "-texinfo":
			return usagef("for %s, run gobsp info on the .bsp", option)
		case "-bsp2map", "-bsp2map220":
			return usagef("for %s, run gobsp decompile", option)
		default:
			return usagef("unknown option %q; the level goes after -bsp2aas", words[0])
		}
	}
	if _, given := values["-cfg"]; given {
		log.Warnf("bspc-option", diag.Place{}, "put the physics in the [player] table of a game profile, and name that in gobsp.toml", "gobsp does not read the file of -cfg")
	}
	if threads, given := values["-threads"]; given {
		var err error
		if s.threads, err = strconv.Atoi(threads); err != nil || s.threads < 0 || s.threads > par.MaxThreads {
			return usagef("-threads must be from 0 (all cores) to %d, not %q", par.MaxThreads, threads)
		}
	}
	if levels == nil {
		return usagef("name a level with -bsp2aas")
	}
	if err := s.report(log.Messages()); err != nil {
		return err
	}
	s.protectOperands(levels)
	return s.makeBots(expand(levels), values["-output"])
}

// bspcLevel returns the .bsp that an option names. Editors pass the name of the map, with any extension or
// none, and bspc reaches into an archive as into a folder.
func bspcLevel(path string) string {
	if slices.Contains([]string{".map", ".aas"}, strings.ToLower(filepath.Ext(path))) {
		path = build.Stem(path)
	}
	if !strings.EqualFold(filepath.Ext(path), ".bsp") {
		path += ".bsp"
	}
	if archive, member, inside := strings.Cut(filepath.ToSlash(path), ".pk3/"); inside && !isFolder(archive+".pk3") {
		return archive + ".pk3:" + member
	}
	return path
}
