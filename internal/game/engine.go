package game

import "github.com/gobsp/gobsp/bsp"

// Engine names a family of engines.
type Engine string

// The engines whose loaders are known.
const (
	IOQuake3   Engine = "ioquake3"
	DarkPlaces Engine = "darkplaces"
	Daemon     Engine = "daemon"
	IORTCW     Engine = "iortcw"
	ETLegacy   Engine = "etlegacy"
	OpenJK     Engine = "openjk"
	Qfusion    Engine = "qfusion"
)

func engines() []Engine {
	return []Engine{IOQuake3, DarkPlaces, Daemon, IORTCW, ETLegacy, OpenJK, Qfusion}
}

// Loads reports whether the game's engine reads a format, which may be another than the game's own.
func (p *Profile) Loads(format bsp.Format) bool {
	switch p.Engine {
	case Qfusion:
		return true
	case DarkPlaces, Daemon:
		return format == p.Format || !format.HasStyles()
	}
	return format == p.Format
}

// DrawsFoliage reports whether the engine knows surfaces of the type bsp.Foliage.
func (e Engine) DrawsFoliage() bool { return e == ETLegacy || e == Qfusion }

// TakesFogWithoutBrush reports whether the engine loads such a fog, which then fills the world.
func (e Engine) TakesFogWithoutBrush() bool { return e != IOQuake3 && e != IORTCW }

// WantsFogWithoutBrush reports whether only such a fog is the world's own, which the game's scripts change and
// which also colours the sky.
func (e Engine) WantsFogWithoutBrush() bool { return e == ETLegacy || e == OpenJK }

// LastStyle is the highest number of a light style.
const LastStyle = 254

// DrawsScriptedPages reports whether a stage of a shader can draw a lightmap from an image, in place of the engine's own.
func (e Engine) DrawsScriptedPages() bool { return e == IOQuake3 || e == IORTCW || e == ETLegacy }

// PlaysStyles reports whether the game's light can flicker: by its format, or by stages that add to a lightmap.
// The games of DarkPlaces have neither.
func (p *Profile) PlaysStyles() bool { return p.Format.HasStyles() || p.Engine != DarkPlaces }
