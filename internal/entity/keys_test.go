package entity

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
)

func TestTheManualListsEveryKeyAndNoOther(t *testing.T) {
	page, err := os.ReadFile("../../docs/entity-keys.md")
	if err != nil {
		t.Fatal(err)
	}
	listed := map[string][]Key{}
	for _, section := range strings.Split(string(page), "\n## ")[1:] {
		title, _, _ := strings.Cut(section, "\n")
		for _, row := range regexp.MustCompile("(?m)^\\| (`[^|]*`) \\|").FindAllStringSubmatch(section, -1) {
			listed[title] = append(listed[title], Key(strings.NewReplacer("`", "", ",", "").Replace(row[1])))
		}
	}
	titles := strings.NewReplacer(SurfaceOwners, "Anything with surfaces", BrushOwners, "Anything with brushes")
	for _, group := range KeyGroups() {
		title := titles.Replace(group.Classes[0])
		if got, want := slices.Sorted(slices.Values(listed[title])), slices.Sorted(slices.Values(group.Keys)); !slices.Equal(got, want) {
			t.Errorf("%s: the manual has %q, and the compiler reads %q", title, got, want)
		}
		delete(listed, title)
	}
	if len(listed) > 0 {
		t.Errorf("the compiler reads none of %q", listed)
	}
}

func TestNumbersAreReadAsFarAsTheyGo(t *testing.T) {
	for value, want := range map[string]struct {
		numbers []float64
		warns   bool
	}{
		" 1\t-2.5 3e2 ": {[]float64{1, -2.5, 300}, false},
		"1 2 3 4":       {[]float64{1, 2, 3}, false},
		"40,75 1":       {[]float64{40}, true},
		"12e":           {[]float64{12}, true},
		"nan":           {nil, true},
		"1e999":         {nil, true},
	} {
		log := &diag.Log{}
		got := ReadKeys(Entity{Keys: bsp.Entity{{Key: "B", Value: value}}}, log).Numbers("a b", 3)
		if !slices.Equal(got, want.numbers) || (len(log.Messages()) > 0) != want.warns {
			t.Errorf("%q gives %v and %v", value, got, log.Messages())
		}
	}
}
