package pack

import (
	"context"
	"fmt"
	"path"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/lightscript"
	"github.com/gobsp/gobsp/internal/savedtext"
)

// packedName returns the name of a level in the archive. A subfolder of maps is usually just where somebody works, so it
// stays only where it matters: Raven's games keep their levels in mp, and generated shaders name their pages by it.
func (p *packer) packedName(levelPath string, level *bsp.File) string {
	name := p.own.LevelName(levelPath)
	if p.own.Game().Engine == game.OpenJK || lightscript.GeneratedFor(level) != "" {
		return name
	}
	return path.Base(name)
}

// addLevel packs the .bsp and the files that lie beside it under its name.
func (p *packer) addLevel(ctx context.Context, levelPath string, data []byte, pages int) error {
	store, stem, err := asset.OpenBeside(ctx, levelPath, p.own.Game())
	if err != nil {
		return err
	}
	defer store.Close()
	beside := store.Files()
	packed := "maps/" + p.name

	p.put(packed+".bsp", data)
	p.copy(packed+".aas", beside.Find(stem+".aas"))
	p.dropStaleBotFile(packed+".aas", bsp.Checksum(data))
	p.addPages(store, stem, pages)
	// The level may have been written far from its assets.
	script := build.ScriptPath(levelPath, p.name, p.own.Game().ShaderFolder)
	if text, err := build.ReadSource(script); err == nil {
		p.own.AddGenerated(script, text)
	}
	p.addSideFiles(beside, stem)
	p.addSideFiles(p.own.Files(), packed)
	return nil
}

func (p *packer) dropStaleBotFile(name string, checksum uint32) {
	entry, packed := p.entries[strings.ToLower(name)]
	if sum, err := aas.ChecksumOf(entry.Data); packed && (err != nil || sum != checksum) {
		delete(p.entries, strings.ToLower(name))
		p.log.Warnf("pack-stale-aas", diag.Place{}, "compile with --bots, or run gobsp bots on the level",
			"%s.aas was not built from this .bsp, so it is left out and bots will not load", p.name)
	}
}

// addMenuFiles packs what the games show of a level before it loads, each from its own place.
func (p *packer) addMenuFiles() {
	name, meta := p.name, "meta/"+p.name+"/"+p.name
	shotFile, listing := "levelshots/"+name+".jpg", p.arenaName()
	if p.own.Game().Engine == game.Daemon {
		shotFile, listing = meta+".jpg", meta+".arena"
	}
	shot := false
	for _, place := range []string{"levelshots/" + name, "maps/" + name, meta} {
		shot = p.addImageAlone(place) || shot
	}
	if !shot {
		p.log.Add(diag.Message{
			ID: "pack-no-levelshot", Text: fmt.Sprintf("there is no %s to show while the level loads", shotFile),
			Remedy: "draw one with gobsp render --levelshot",
		})
	}
	_, listed := p.entries[strings.ToLower("maps/"+name+".mapinfo")]
	if !p.supply(anyOf(p.arenaName(), meta+".arena")) && !listed && !p.addSharedArena() {
		p.log.Add(diag.Message{
			ID: "pack-no-arena", Text: fmt.Sprintf("there is no %s, so the game's menus will not list the level", listing),
			Remedy: fmt.Sprintf(`write one that holds { map "%s" longname "A title" type "ffa" }, with your game's types`, name),
		})
	}
	p.addImageAlone(shader.CleanName(path.Join("maps", fmt.Sprintf(p.own.Game().Minimap.Path, name))))
}

// flatName returns the level's name without slashes, for scripts, since the game does not search their subfolders.
func (p *packer) flatName() string { return strings.ReplaceAll(p.name, "/", "_") }

func (p *packer) arenaName() string { return "scripts/" + p.flatName() + ".arena" }

// addSharedArena packs the level's entry out of a file that lists several, and reports whether there is one.
func (p *packer) addSharedArena() (found bool) {
	files := p.own.Files()
	for _, file := range append(files.List("scripts", ".arena"), files.FindAll("scripts/arenas.txt")...) {
		data, _ := file.Read(largestScript) // one that cannot be read lists nothing
		if entry := arenaEntry(savedtext.Decode(data), p.name); entry != "" {
			if stock := p.base.Files().Find(file.Name); stock == nil || !sameContents(file, stock) {
				p.put(p.arenaName(), []byte(entry))
			}
			return true
		}
	}
	return false
}

// arenaEntry returns the block of keys and values whose map is the given one, or "".
func arenaEntry(text, name string) string {
	var entry strings.Builder
	matches := false
	for words := shader.Words(text); len(words) > 0; words = words[1:] {
		switch key := words[0]; {
		case key == "}" && matches:
			return "{\n" + entry.String() + "}\n"
		case key == "{" || key == "}":
			entry.Reset()
		case len(words) > 1:
			words = words[1:]
			matches = matches || strings.EqualFold(key, "map") && strings.EqualFold(words[0], name)
			entry.WriteString(key + " \"" + words[0] + "\"\n")
		}
	}
	return ""
}

func (p *packer) addExtras(names []string) {
	for _, name := range names {
		if file := p.own.Files().Find(name); file != nil {
			p.copy(file.Name, file)
		} else {
			p.log.Errorf("pack-include", diag.Place{}, "name it by its path inside an asset folder", "the assets have no file %s", name)
		}
	}
}
