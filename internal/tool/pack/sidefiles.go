package pack

import (
	"path"
	"strings"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/asset/picture"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/asset/vfs"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
)

// addSideFiles packs the files that games find by the level's name, from one place where they may lie.
// The stem is the level's path there, without its extension.
func (p *packer) addSideFiles(files *vfs.FS, stem string) {
	packed := "maps/" + p.name
	suffixes := strings.Fields(`.mapinfo .rtlights .lights .loc .cfg .sizes .navcfg .navcon _effectinfo.txt
		.waypoints .waypoints.cache .waypoints.hardwired .race.waypoints .race.waypoints.cache .race.waypoints.hardwired`)
	switch p.own.Game().Engine {
	case game.DarkPlaces: // it takes its entities from such a file
		suffixes = append(suffixes, ".ent")
	case game.ETLegacy:
		suffixes = append(suffixes, ".script", "_lms.script", ".objdata", "_lms.objdata", "_tracemap.tga", "_loc.dat")
	case game.IORTCW:
		suffixes = append(suffixes, ".script", ".ai")
	case game.OpenJK:
		suffixes = append(suffixes, ".siege", ".nav")
	}
	for _, suffix := range suffixes {
		p.copy(packed+suffix, files.Find(stem+suffix))
	}
	// Unvanquished's bots have these for each class, as NAME-CLASS. With a second hyphen, the file is another level's.
	for _, file := range append(files.List(path.Dir(stem), ".navcon"), files.List(path.Dir(stem), ".navmesh")...) {
		name := path.Base(file.Name)
		if i := strings.LastIndex(name, "-"); i >= 0 && strings.EqualFold(name[:i], path.Base(p.name)) {
			p.copy(packed+name[i:], file)
		}
	}
}

// addPages packs the external lightmaps that the surfaces need, and the others beside the level, which shaders may name.
func (p *packer) addPages(beside *asset.Store, stem string, needed int) {
	folder := "maps/" + p.name
	for _, extension := range picture.Extensions() {
		for _, page := range beside.Files().List(stem, extension) {
			if name := path.Base(page.Name); strings.HasPrefix(name, "lm_") && beside.EngineImage(page.Name) != nil {
				p.copy(folder+"/"+name, page)
			}
		}
	}
	for i := range needed {
		name := asset.PageName(folder, i)
		if page := beside.EngineImage(asset.PageName(stem, i)); page != nil {
			p.copy(name+path.Ext(page.Name), page)
		} else if !p.own.HasLoose(name) || !p.addImageAlone(name) {
			p.log.Warnf("pack-missing", diag.Place{}, "keep the folder of pages beside the .bsp, or light the level again",
				"the lightmap %s is missing, and the level's surfaces need it", name)
		}
	}
}

// addGameFiles packs the level's files in other folders, and what its side files name.
func (p *packer) addGameFiles() {
	for _, layout := range p.own.Files().List("layouts/"+p.name, ".dat") {
		p.supply(anyOf(layout.Name))
	}
	p.supply(anyOf("about/map-" + p.name + ".txt"))
	p.addScripted("minimaps/" + p.name + ".minimap")

	switch p.own.Game().Engine {
	case game.ETLegacy:
		p.addScripted("sound/scripts/" + p.name + ".sounds")
		p.addScripted("sound/maps/" + p.name + ".sps")
		p.addCommandMap()
	case game.OpenJK:
		p.supply(anyOf("botroutes/" + p.name + ".wnt"))
	}
	p.addNamedIn("maps/" + p.name + ".script")
	p.addNamedIn("maps/" + p.name + ".siege")

	p.addEntityFile("maps/" + p.name + ".ent")
	if lights := "maps/" + p.name + ".rtlights"; p.own.Game().Engine == game.DarkPlaces {
		p.addLightFilters(lights, p.textOf(lights))
	}

	info := "maps/" + p.name + ".mapinfo"
	p.addNamedIn(info)
	words := shader.Words(p.textOf(info))
	for i := 1; i < len(words); i++ {
		// A number is one of the game's own tracks.
		if track := words[i]; words[i-1] == "cdtrack" && strings.Trim(track, "0123456789") != "" {
			if !p.supply(anyOf(trackFiles(track)...)) {
				p.missing(diag.Place{}, "track", track, info)
			}
		}
	}
}

// addCommandMap packs Enemy Territory's plan of the level, which is an image and the shaders that draw it.
func (p *packer) addCommandMap() {
	plan := "levelshots/" + p.name + "_cc"
	p.addImageAlone(plan)
	for _, name := range []string{plan + "_automap", plan + "_trans"} {
		if p.own.Shader(name).Text != "" {
			p.addShader(name, diag.Place{}, "the command map")
		}
	}
}

// trackFiles returns the files that DarkPlaces tries for a named track, in its order.
func trackFiles(track string) (names []string) {
	for _, folder := range []string{"", "sound/", "sound/cdtracks/"} {
		names = append(names, folder+track, folder+track+".wav", folder+track+".ogg")
	}
	return append(names, "music/"+track+".ogg", "music/cdtracks/"+track+".ogg")
}
