package shader

import (
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/game"
)

func copyOfText(text string, light StageLight) (*Shader, string) {
	profile, _ := game.Lookup("et")
	catalog := NewCatalog(profile)
	catalog.Add(Scan("a.shader", text))
	body := catalog.Read("a/b").Copy(light, profile.Engine)
	catalog.Add(Scan("copy.shader", "a/copy\n"+body))
	return catalog.Read("a/copy"), body
}

func TestACopyDrawsItsLightFromImages(t *testing.T) {
	light := StageLight{Page: "maps/m/lm_0000.tga", Styles: []StyleStage{{Style: 1, Image: "maps/m/lm_0001.tga", RGBGen: "identity"}}}
	for _, c := range []struct {
		text, images string
		equalDepths  int
	}{
		{"", "maps/m/lm_0000 white maps/m/lm_0001 a/b", 0},
		{"a/b { implicitMap - }", "maps/m/lm_0000 white maps/m/lm_0001 a/b", 0},
		{"a/b {\nimplicitMask a/c.jpg\n}", "a/c maps/m/lm_0000 white maps/m/lm_0001 a/c", 4},
		{"a/b { // $lightmap\n{ map a/c }\n{ map $LightMap\nblendFunc filter }\nq3map_styleMarker2\n}", "a/c maps/m/lm_0000 white maps/m/lm_0001", 1},
		// Doubling would brighten the texture under an added lightmap too.
		{"a/b {\n{ map a/c }\n{ map $lightmap\nblendFunc add }\n}", "a/c maps/m/lm_0000", 0},
	} {
		s, body := copyOfText(c.text, light)
		var images []string
		for _, stage := range s.Stages {
			if images = append(images, append(stage.Images, "white")[0]); strings.Contains(images[len(images)-1], "lm_") != (stage.TCGen == "lightmap") {
				t.Errorf("a stage has the wrong coordinates in:\n%s", body)
			}
		}
		if strings.Join(images, " ") != c.images || strings.Count(body, "depthFunc equal") != c.equalDepths || s.Original != "a/b" || s.Findings != nil {
			t.Errorf("the copy of %q draws %v, with the findings %v:\n%s", c.text, images, s.Findings, body)
		}
	}
}

func FuzzCopy(f *testing.F) {
	f.Add("a/b {\n{ map $lightmap\nblendFunc filter\ndepthFunc equal }\nq3map_styleMarker\nimplicitBlend -\n}")
	f.Fuzz(func(t *testing.T, text string) {
		if _, body := copyOfText(text, StageLight{Page: "p", Styles: []StyleStage{{Image: "s", RGBGen: "identity"}}}); body == "" {
			t.Error("the copy is empty")
		}
	})
}
