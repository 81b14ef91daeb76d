package pack

import (
	"path"
	"strings"

	"github.com/gobsp/gobsp/internal/asset/picture"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/asset/vfs"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/savedtext"
)

// addSideFiles packs the files that games find by the level's name, from one place where they may lie.
// The stem is the level's path there, without its extension.
func (p *packer) addSideFiles(files *vfs.FS, stem string) {
	packed := "maps/" + p.name
	suffixes := strings.Fields(`.mapinfo .rtlights .lights .loc .cfg .sizes .navcfg .navcon _effectinfo.txt
		.waypoints .waypoints.cache .waypoints.hardwired .race.waypoints .race.waypoints.cache .race.waypoints.hardwired`)
	if p.own.Game().Engine == game.DarkPlaces { // it takes its entities from such a file
		suffixes = append(suffixes, ".ent")
	}
	for _, suffix := range suffixes {
		p.copy(packed+suffix, files.Find(stem+suffix))
	}
	// Unvanquished's bots have these for each class, as NAME-CLASS. With a second hyphen, the file is another level's.
	for _, file := range append(files.List(path.Dir(stem), ".navcon"), files.List(path.Dir(stem), ".navmesh")...) {
		name := path.Base(file.Name)
		if i := strings.LastIndex(name, "-"); i >= 0 && strings.EqualFold(name[:i], p.name) {
			p.copy(packed+name[i:], file)
		}
	}
}

// addPages packs the external lightmaps that lie beside the level.
func (p *packer) addPages(beside *vfs.FS, stem string) {
	for _, extension := range picture.Extensions() {
		for _, page := range beside.List(stem, extension) {
			if name := path.Base(page.Name); strings.HasPrefix(name, "lm_") {
				p.copy("maps/"+p.name+"/"+name, page)
			}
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

	info := "maps/" + p.name + ".mapinfo"
	p.addNamedIn(info)
	words := shader.Words(savedtext.Decode(p.entries[strings.ToLower(info)].Data))
	for i := 1; i < len(words); i++ {
		// A number is one of the game's own tracks.
		if track := words[i]; words[i-1] == "cdtrack" && strings.Trim(track, "0123456789") != "" {
			if !p.supply(anyOf(trackFiles(track)...)) {
				p.missing(diag.Place{}, "track", track, info)
			}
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
