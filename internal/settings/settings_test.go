package settings

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/game"
)

func TestAChoiceBeatsThePresetAndTheGameEvenIfItIsZero(t *testing.T) {
	xonotic, _ := game.Lookup("xonotic")
	s, err := Resolve(xonotic, Choices{"bounces": "0", "deluxe": "false"}.Over(Choices{"preset": "final", "bounces": "2", "max-file-size": "1.5MB"}))
	if err != nil || s.Light.Bounces != 0 || s.Light.Deluxe || !s.Light.Dirty || !s.Light.SRGBLight || s.Budget.FileSize != 3<<19 {
		t.Fatalf("got %+v, error %v", s, err)
	}
	if got, want := s.Flags(xonotic), "--game=xonotic --preset=final --bounces=0 --deluxe=false"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBadChoicesAreExplained(t *testing.T) {
	for choice, want := range map[[2]string]string{
		{"bounce", "2"}: "did you mean bounces?", {"bounces", "two"}: "a whole number", {"gamma", "1,5"}: "such as 1.5",
		{"gamma", "NaN"}: "such as 1.5", {"samples", "99"}: "from 1 to", {"preset", "best"}: "draft, normal, final",
		{"dirt", "yes"}: "true or false", {"max-file-size", "big"}: "8MB",
	} {
		if err := Check(choice[0], choice[1]); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", choice, err, want)
		}
	}
}

// GatherEveryTexel has none, as it is only there for tests to compare with. Two more follow the settings of other stages.
func TestEveryLightOptionHasASetting(t *testing.T) {
	var s Settings
	named := map[any]bool{}
	for _, setting := range s.Table() {
		named[setting.field] = true
	}
	options := reflect.ValueOf(&s.Light).Elem()
	for _, field := range reflect.VisibleFields(options.Type()) {
		if !field.Anonymous && !slices.Contains([]string{"GatherEveryTexel", "FinestTexel", "MostPages"}, field.Name) && !named[options.FieldByIndex(field.Index).Addr().Interface()] {
			t.Errorf("Light.%s is not in the table", field.Name)
		}
	}
}

func TestTheManualListsEverySetting(t *testing.T) {
	page, err := os.ReadFile("../../docs/settings.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range Names() {
		if !strings.Contains(string(page), "`"+name+"`") {
			t.Errorf("docs/settings.md lacks %s", name)
		}
	}
}

func TestFineTexelsTakeTheirBoundsFromOtherSettings(t *testing.T) {
	s, err := Resolve(game.Quake3(), Choices{"preset": "release", "min-sample-size": "8", "max-lightmap-pages": "12"})
	if err != nil || s.Light.FinestTexel != 8 || s.Light.MostPages != 12 || !strings.Contains(s.Flags(game.Quake3()), "pages=12") {
		t.Errorf("got %+v and %v", s.Light.Quality, err)
	}
}
