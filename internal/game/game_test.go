package game

import (
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/bsp"
)

func flagsOf(p *Profile, parms ...string) Flags {
	flags := Plain()
	for _, name := range parms {
		flags = flags.Apply(p.Parms[name])
	}
	return flags
}

func TestBuiltInProfilesAreSound(t *testing.T) {
	want := strings.Fields(`quake3 openarena nexuiz xonotic urbanterror unvanquished tremulous wop smokinguns reaction ef darkplaces
		et wolf quakelive ja jk2 sof2 qfusion`)
	if !slices.Equal(Names(), want) {
		t.Errorf("the games are %v", Names())
	}
	for _, p := range builtIn() {
		if err := p.check(); err != nil {
			t.Errorf("%s: %v", p.Name, err)
		}
	}
}

func TestBuiltInShadersUseKnownParms(t *testing.T) {
	for p, shaders := range map[*Profile]map[string]string{Quake3(): commonShaders(), wolfenstein(): wolfTools(), jediAcademy(): ravenTools()} {
		for name, parms := range shaders {
			for parm := range strings.FieldsSeq(parms) {
				if _, ok := p.Parms[parm]; !ok {
					t.Errorf("%s lacks the parm %s of %s", p.Name, parm, name)
				}
			}
		}
	}
	parms, ok := jediOutcast().CommonParms("textures/common/clusterportal")
	if want := strings.Fields("nodraw nonsolid trans nomarks nonopaque"); !ok || !slices.Equal(parms, want) {
		t.Errorf("Jedi Outcast's clusterportal has %v", parms)
	}
}

func TestLookup(t *testing.T) {
	if p, err := Lookup("Unvanquished"); err != nil || flagsOf(p, "nobuild", "nohumanbuildsurface") != (Flags{0x4001, 0x100000, Solid}) {
		t.Errorf("got %+v, %v", p, err)
	}
	if _, err := Lookup("doom"); err == nil || !strings.Contains(err.Error(), "xonotic") {
		t.Errorf("an unknown game gave %v", err)
	}
}

func TestNonSolidStillSeals(t *testing.T) {
	if got := flagsOf(Quake3(), "nonsolid"); got != (Flags{Surface: bsp.SurfaceNonSolid}) {
		t.Errorf("got %+v", got)
	}
}

func TestMixedFaces(t *testing.T) {
	p := Quake3()
	faces := []Flags{Plain(), flagsOf(p, "nonsolid"), flagsOf(p, "playerclip"), flagsOf(p, "fog"), flagsOf(p, "water")}
	for i := range faces {
		if got := MixedByRank.ContentsFace(slices.Concat(faces[:i+1], faces[:i+1]), bsp.IBSP46); got != i {
			t.Errorf("of the first %d kinds, face %d won", i+1, got)
		}
	}
	if got := MixedFirstFace.ContentsFace(faces, bsp.IBSP46); got != 0 {
		t.Errorf("the first-face rule took face %d", got)
	}
}

func manual(t testing.TB, name string) string {
	page, err := os.ReadFile("../../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(page), "\r\n", "\n")
}

func manualExample(t testing.TB) string {
	_, rest, _ := strings.Cut(manual(t, "games.md"), "```toml\n")
	example, _, _ := strings.Cut(rest, "```")
	return example
}

func TestManualListsEveryName(t *testing.T) {
	page := manual(t, "games.md") + manual(t, "surfaceparms.md")
	names := slices.Concat(Names(), compileNames(), fileKeys(reflect.TypeFor[profileFile]()))
	for _, p := range builtIn() {
		for parm := range p.Parms {
			names = append(names, strings.TrimPrefix(parm, MaterialPrefix))
		}
	}
	for _, shaders := range []map[string]string{commonShaders(), wolfTools(), ravenTools()} {
		names = slices.AppendSeq(names, maps.Keys(shaders))
	}
	for _, name := range names {
		if !strings.Contains(page, "`"+name+"`") {
			t.Errorf("the manual lacks %s", name)
		}
	}
}

func TestProfileFileChangesItsBase(t *testing.T) {
	want, _ := Lookup("openarena")
	want.Name, want.BaseFolder, want.Mixed = "moonbase", "basemoon", MixedFirstFace
	want.SpawnClasses = []string{"info_player_deathmatch", "info_moon_spawn"}
	want.Limits.Fogs, want.Light.Gamma = 64, 1.4
	want.Parms["gravel"] = surface(0x100000, 0)
	want.Parms["vacuum"] = volume(0x80, SeeThrough|Detail)
	example := manualExample(t)
	for _, text := range []string{example, "\ufeff" + strings.ReplaceAll(example, "\n", "\r\n")} {
		path := filepath.Join(t.TempDir(), "moonbase.TOML")
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		if got, err := Load(path); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

func TestCompileNamesFollowTheBits(t *testing.T) {
	if got, err := parseCompile([]string{"solid", "sky", "liquid", "nomarks"}); err != nil || got != Solid|Sky|Liquid|NoMarks {
		t.Errorf("got %b, %v", got, err)
	}
}

func TestFaultsInAProfileFile(t *testing.T) {
	for text, want := range map[string]string{
		"\n[light]\ngama = 2":                    "g.toml:3: a profile has no key light.gama; did you mean gamma?",
		"[light]\ngamma = 1,5":                   "g.toml:2: ",
		"[light]\ngamma = nan":                   "light.gamma is NaN; it must be from 0.1 to 10",
		"[light]\nlightmap-size = 300":           "power of two",
		"[limits]\nindices = 0":                  "limits.indices is 0",
		"[minimap]\npath = \"%d\"":               "must hold %s once",
		"\n":                                     "the profile is empty",
		`extends = "doom"`:                       "it must be one of quake3",
		`archives = ["pk3"]`:                     "lower-case extensions",
		`mixed-faces = "last"`:                   `"rank" or "first"`,
		"[surfaceparms.a]\ncompile = [\"soft\"]": `surfaceparm a: "soft" is not one of solid`,
	} {
		if _, err := parse("g.toml", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}

func FuzzProfileFile(f *testing.F) {
	f.Add(manualExample(f))
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := parse("g.toml", text); err == nil && p.check() != nil {
			t.Errorf("accepted %+v", p)
		}
	})
}
