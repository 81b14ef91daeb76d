package q3map2

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/tool/minimap"
)

// generalOptions may stand anywhere, in any stage.
func (r *run) generalOptions() []option {
	p := &r.paths
	one := func(names string, field *string) option { return text(names, func(value string) { *field = value }) }
	each := func(names string, list *[]string) option {
		return text(names, func(value string) { *list = append(*list, value) })
	}
	return append(r.fileOptions(),
		sets("-fs_nobasepath", true, &p.noBase), sets("-fs_nohomepath", true, &p.noHome), sets("-fs_nomagicpath", true, &p.noGuess),
		sets("-werror", true, &r.strict),
		one("-game", &r.gameName), each("-fs_basepath", &p.bases), each("-fs_game", &p.mods), one("-fs_basegame", &p.baseGame),
		one("-fs_homepath", &p.homePath), one("-fs_home", &p.home), one("-fs_homebase", &p.homeBase),
		each("-fs_pakpath", &p.extra), each("-fs_forbiddenpath", &p.forbidden),
		numbers("-threads", 1, func(x []float64) { r.pool.Threads = min(int(x[0]), r.MaxThreads) }),
		atLeast("-subdivisions", 1, &r.patchError), sets("-v", true, &r.verbose),
		needless("-force -tmpin -tmpout", 0), needless("-maxmapdrawsurfs", 1),
	)
}

// settingOptions returns those options of a stage that the table of settings holds.
func (r *run) settingOptions(stage string) (options []option) {
	for _, alias := range r.settings.Aliases(stage) {
		o := numbers(alias.Names, alias.Values, func(x []float64) {
			if alias.Most > 0 && x[0] > alias.Most {
				r.log.Warnf("unsupported-option", diag.Place{}, "give a lower number",
					"gobsp takes %s up to %v, and uses that in place of %v", strings.ReplaceAll(alias.Names, " ", ", "), alias.Most, x[0])
			}
			alias.Apply(x)
		})
		o.spare = alias.Spare
		options = append(options, o)
	}
	return options
}

func (r *run) bspOptions() []option {
	o := &r.settings.Geometry
	o.AllowLeak = true
	return slices.Concat(r.settingOptions("-bsp"), limitOptions(&r.profile.Limits), []option{
		text("-tempname", func(path string) { r.tempName = path }), text("-celshader", func(name string) { o.CelShader = name }),
		sets("-onlyents", true, &r.onlyEntities),
		numbers("-noob", 0, func([]float64) { r.profile.EverySurface |= r.profile.Parms["noob"].Set.Surface }),
		{names: "-globalflag", values: 1, apply: r.flagEverySurface},
		needless("-bsp -meta -fastmeta -maxarea -skyfix -custinfoparms -verboseentities -altsplit -deep -nobrushsnap", 0),
		needless("-shaderasbitmap", 0), // -convert's option, which Unvanquished's menus give to this stage
		needless("-metaadequatescore -metagoodscore -metamaxbboxdistance -texrange -ne -de", 1),
		lacking("-debugsurfaces -debuginset -debugportals -debugclip -fakemap", 0),
	})
}

func (r *run) flagEverySurface(values []string) error {
	flags := r.profile.Parms[strings.ToLower(values[0])].Set.Surface
	if flags == 0 {
		return fmt.Errorf("takes a surfaceparm that sets a surface flag, such as slick, not %q", values[0])
	}
	r.profile.EverySurface |= flags
	return nil
}

func limitOptions(l *game.Limits) []option {
	return []option{
		numbers("-mv -maxlightmapvertices", 1, func(x []float64) {
			l.PlanarVertices = max(int(x[0]), 4)
			l.SoupVertices = max(l.SoupVertices, l.PlanarVertices)
		}),
		atLeast("-maxsurfacevertices", 4, &l.SoupVertices), atLeast("-mi -maxsurfaceindexes", 6, &l.Indices),
	}
}

func (r *run) visOptions() []option {
	return append(r.settingOptions("-vis"),
		sets("-saveprt", true, &r.keepPortals), needless("-merge -mergeportals -hint -nopassage -passageOnly -nosort", 0))
}

func (r *run) lightOptions() []option {
	o := &r.settings.Light
	o.ExactArea, o.PatchShadows = true, r.profile.Light.PatchShadows
	return slices.Concat(r.settingOptions("-light"), []option{
		needless("-shade -randomsamples -fastbounce -fastgrid -fastallocate -fastlightmapsearch -slowallocate -nocollapse -nolightmapsearch "+
			"-nobouncestore -fill -cheap -cheapgrid -lomem -custinfoparms -nofastpoint -lowquality -trianglecheck -extravisnudge", 0),
		needless("-thresh -approx -dirtmode -samplesize -minsamplesize -lightmapsearchpower -lightmapsearchblocksize "+
			"-samplessearchboxsize -rawlightmapsizelimit", 1),
		lacking("-debug -debugaxis -debugcluster -debugdeluxe -debugdirt -dirtdebug -debugnormals -debugorigin -debugsamplesize "+
			"-debugsurface -debugsurfaces -debugunused -border -dump -fillpink -normalmap", 0),
		sets("-export", true, &r.exportPages),
	})
}

func (r *run) minimapOptions() []option {
	o := &r.minimap
	*o = minimap.Defaults(r.profile.Minimap)
	return []option{
		text("-o", func(path string) { r.output = path }), number("-size", &o.Size), number("-samples -random", &o.Samples),
		numbers("-minmax", 6, func(x []float64) {
			o.Bounds = geom.Box{Min: geom.V(x[0], x[1], x[2]), Max: geom.V(x[3], x[4], x[5])}
		}),
		number("-border", &o.Border), sets("-keepaspect", true, &o.Square), sets("-nokeepaspect", false, &o.Square),
		number("-boost", &o.Boost), sets("-autolevel", true, &o.AutoLevel), sets("-noautolevel", false, &o.AutoLevel),
		number("-contrast", &o.Contrast), number("-brightness", &o.Brightness), number("-sharpen", &o.Sharpen),
		sets("-gray", minimap.Grey, &o.Ink), sets("-black", minimap.Black, &o.Ink), sets("-white", minimap.White, &o.Ink),
	}
}

func (r *run) convertOptions() []option {
	return append(r.modelOptions(),
		text("-format", func(name string) { r.format = name }),
		sets("-readbsp", true, &r.readBSP), sets("-wtf", true, &r.markUndrawn), needless("-fast -modelclip", 0), needless("-ne -de", 1),
	)
}
