package q3map2

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/settings"
)

// parsed applies the general options and then those of one stage.
func parsed(t *testing.T, line string, table func(*run) []option) *run {
	t.Helper()
	r := &run{log: &diag.Log{}, Console: Console{MaxThreads: 64, Getenv: func(string) string { return "" }}}
	words, err := take(strings.Fields(line), r.generalOptions(), r.log)
	if err == nil {
		err = r.loadGame()
	}
	if err == nil {
		err = takeAll(words, table(r), r.log)
	}
	if err != nil {
		t.Fatal(line, ": ", err)
	}
	return r
}

func TestShadeAloneAndFaster(t *testing.T) {
	if o := parsed(t, "-shade -fast", (*run).lightOptions).settings.Light; o.ShadeAngle != 0 || o.AreaAsPoints || o.ExactArea {
		t.Errorf("-shade -fast gives %+v", o)
	}
	if o := parsed(t, "-faster", (*run).lightOptions).settings.Light; !o.AreaAsPoints || o.ExactArea {
		t.Errorf("-faster gives %+v", o)
	}
}

func TestSamplesAreNotCappedInSilence(t *testing.T) {
	for line, warnings := range map[string]int{"-samples 8": 0, "-super 9": 1} {
		if r := parsed(t, line, (*run).lightOptions); r.settings.Light.Samples != 8 || len(r.log.Messages()) != warnings {
			t.Errorf("%s gives %d samples, with %v", line, r.settings.Light.Samples, r.log.Messages())
		}
	}
}

func TestUsualLinesAreThePresets(t *testing.T) {
	for line, want := range map[string]settings.Light{
		"-fast -patchshadows":                             settings.Normal(),
		"-FAST -patchshadows -samplescale 4":              settings.Draft(),
		"-fast -patchshadows -samples 3 -bounce 8 -dirty": settings.Final(),
	} {
		if got := parsed(t, line, (*run).lightOptions).settings.Light; got != want {
			t.Errorf("%s gives %+v; want %+v", line, got, want)
		}
	}
}

func TestLightOptionsCombine(t *testing.T) {
	r := parsed(t, "-point 2 -spot 3 -threads 3 -super 2 -samples +4 -shadeangle 60 -shade -lightmapsize 256 512 -dirtdepth 0 -game xonotic -nosRGBtex", (*run).lightOptions)
	o := r.settings.Light
	if o.PointScale != 2 || o.SpotScale != 6 || o.Samples != 4 || o.ShadeAngle != 60 || o.PageSize != 512 || o.DirtDepth != 128 ||
		!o.ExactArea || !o.PatchShadows || !o.SRGBLight || o.SRGBTextures || r.pool.Threads != 3 || len(r.log.Messages()) > 0 {
		t.Errorf("got %+v on %d threads, and %v", o, r.pool.Threads, r.log.Messages())
	}
}

func TestOptionsWithoutEffectSwallowTheirValues(t *testing.T) {
	r := parsed(t, "-thresh 0.5 -debugaxis -lightmapsize 256 -fill -bonuce -gamma 2", (*run).lightOptions)
	var got []string
	for _, m := range r.log.Messages() {
		got = append(got, m.ID)
	}
	slices.Sort(got)
	if o := r.settings.Light; !slices.Equal(got, []string{"unknown-option", "unsupported-option"}) || o.Gamma != 2 || o.PageSize != 256 {
		t.Errorf("got %v and %+v", r.log.Messages(), o)
	}
}

func TestBspOptionsReachTheProfile(t *testing.T) {
	r := parsed(t, "-meta -mv 2000 -mi 9000 -subdivisions 2 -samplesize 8 -leaktest -nodetail", (*run).bspOptions)
	if l, o := r.profile.Limits, r.settings.Geometry; l.PlanarVertices != 2000 || l.SoupVertices != 2000 || l.Indices != 9000 ||
		r.profile.PatchError != 2 || o.SampleSize != 8 || o.AllowLeak || !o.NoDetail {
		t.Errorf("got %+v and %+v", r.profile, o)
	}
}

func TestRootsPutModsOverTheGameAndHomeOverBase(t *testing.T) {
	t.Chdir(t.TempDir())
	want := []string{"extra", "b/baseq3", "a/baseq3", "home/baseq3", "b/mod", "home/mod"}
	for i, folder := range append(want, "a/banned") {
		if err := os.MkdirAll(folder, 0o777); err != nil {
			t.Fatal(err)
		}
		if i < len(want) {
			want[i] = filepath.FromSlash(folder)
		}
	}
	r := parsed(t, "-fs_basepath a/ -fs_basepath b -fs_game mod -fs_game banned -fs_forbiddenpath BAN* -fs_homepath home -fs_pakpath extra", (*run).visOptions)
	if got := r.roots(); !slices.Equal(got, want) {
		t.Errorf("got %v; want %v", got, want)
	}
}

func TestFileMayHaveAnyExtension(t *testing.T) {
	for file, want := range map[string]string{"a.MAP": "a.MAP", "a.bsp": "a.map", "a.reg": "a.reg", "a": "a.map", "a-1.2": "a-1.2.map"} {
		if got := (&run{file: file}).mapPath(); got != want {
			t.Errorf("%s is compiled from %s; want %s", file, got, want)
		}
	}
}

func TestManualListsEveryOption(t *testing.T) {
	page, err := os.ReadFile("../../../docs/q3map2.md")
	if err != nil {
		t.Fatal(err)
	}
	r := parsed(t, "", (*run).visOptions)
	options := r.generalOptions()
	for _, s := range r.stages() {
		options = append(options, s.options()...)
	}
	for _, o := range options {
		for name := range strings.FieldsSeq(o.names) {
			if !strings.Contains(string(page), "`"+name+"`") {
				t.Errorf("the manual lacks %s", name)
			}
		}
	}
}

func TestLightOptionsWithUnusualValues(t *testing.T) {
	r := parsed(t, "-backsplash 2 -999 -novertex 0.5 -extrawide -gridambientdirectionality 0.6 -griddirectionality 0.4 "+
		"-lightanglehl 1 -wolf -contrast -300 -samples 8 -fastlightmapsearch", (*run).lightOptions)
	o := r.settings.Light
	if o.BacksplashScale != 2 || o.BacksplashDistance != 23 || o.FlatVertexLight != 0.5 || !o.Filter || o.GridAmbientDirectionality != 0.4 ||
		!o.HalfLambert || !o.WolfLights || o.Contrast != -255 || o.Samples != 8 || o.Check() != nil || len(r.log.Messages()) > 0 {
		t.Errorf("got %+v, and %v", o, r.log.Messages())
	}
	if o := parsed(t, "-novertex -wolf -q3", (*run).lightOptions).settings.Light; o.FlatVertexLight != 1 || o.WolfLights {
		t.Errorf("got %+v", o)
	}
}
