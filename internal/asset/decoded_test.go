package asset

import "testing"

func TestALaterStoreTakesOverOnlyWhatIsUnchanged(t *testing.T) {
	const triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"
	tree, decoded := files{"scripts/a.shader": "t/lamp { q3map_surfacelight 100 }", "m.obj": triangle}, &Decoded{}
	read := func() (*scripts, any, float64) {
		library := tree.open(t, Config{Decoded: decoded}).Library(nil)
		m, err := library.Model("m.obj", 0)
		if err != nil {
			t.Fatal(err)
		}
		return library.store.scripts(), m, library.Shader("t/lamp").SurfaceLight
	}
	firstScripts, firstModel, _ := read()
	if again, model, _ := read(); again != firstScripts || model != firstModel {
		t.Error("unchanged files were read again")
	}
	tree["scripts/a.shader"], tree["m.obj"] = "t/lamp { q3map_surfacelight 200 }", triangle+"f 3 2 1\n"
	if _, model, light := read(); light != 200 || model == firstModel {
		t.Errorf("after an edit the light is %v, or the model is the old one", light)
	}
}

func TestASummaryServesWhileItsImageIsTheSame(t *testing.T) {
	tree := files{"t/Wall.png": greyPNG(4, 4, 50), "t/sky.png": greyPNG(4, 4, 60)}
	read := func(summaries []Summary) (mean float64, pixel uint8, made []Summary) {
		store := tree.open(t, Config{})
		store.Learn(summaries)
		library := store.Library(nil)
		small, _ := library.Thumbnail("t/sky", 2)
		mean = library.LightMean(library.Shader("t/wall"))[0]
		return mean, small.Pix[0], store.Summaries(library.Used())
	}
	mean, pixel, summaries := read(nil)
	if mean != 50 || pixel != 60 || len(summaries) != 2 {
		t.Fatalf("the mean is %v, the pixel %v and the summaries %v", mean, pixel, summaries)
	}
	// Forged values show that the images are not decoded.
	summaries[0].Thumbnail.Pix[0], summaries[1].Mean[0] = 1, 2
	if mean, pixel, _ := read(summaries); mean != 2 || pixel != 1 {
		t.Errorf("the mean is %v and the pixel %v; want those of the summaries", mean, pixel)
	}
	tree["t/Wall.png"], tree["t/sky.png"] = greyPNG(4, 4, 70), greyPNG(4, 4, 80)
	if mean, pixel, _ := read(summaries); mean != 70 || pixel != 80 {
		t.Errorf("after an edit the mean is %v and the pixel %v", mean, pixel)
	}
}
