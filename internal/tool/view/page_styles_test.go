package view_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

func TestPagePlaysAndSwitchesStyles(t *testing.T) {
	p := newPage(t)
	for game, style := range map[string]int{"quake3": 1, "ja": 32} {
		m := maptest.Room(0, 0, 0, 512, 256, 256, maptest.White)
		m.Key("_style1rgbGen", "wave square 0.5 0.5 0 0.5", "ls_1r", "aaaaaaaaaaaaaaaaaaaazzzzzzzzzzzzzzzzzzzz")
		m.Point("misc_model", 300, 128, 0, "model", maptest.BoxMD3)
		m.Light(128, 128, 200, 40)
		m.Light(384, 128, 128, map[string]float64{"quake3": 150, "ja": 400}[game]).Key("style", "1", "targetname", "lamp")
		source, file := m.Write(t), filepath.Join(t.TempDir(), "view.png")
		gobsp(t, "compile", source, "--preset=draft", "--no-cache", "--game="+game, "-o", filepath.Join(source, "../still.bsp"))
		gobsp(t, "render", filepath.Join(source, "../still.bsp"), "-o", file, "--camera=128,128,64,0,0", fmt.Sprintf("--size=%dx%d", width, height))
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		address, stop := serve(t, source, "--game="+game)
		p.do(chromedp.Navigate(address))
		p.untilText("switches", fmt.Sprint("tyle ", style))
		p.look("128,128,64,0,0", "game")
		for first, tries := p.picture(), 0; distance(first, p.picture()) < 5; tries++ {
			if tries == 500 {
				t.Fatalf("in %s the picture never changes", game)
			}
		}
		p.press("KeyP")
		still := p.picture()
		p.eval(`document.getElementById("style-%d").click()`, style)
		if like, off := distance(still, decode(t, data)), distance(still, p.picture()); like > 1.5 || off < 5 {
			t.Errorf("in %s the still picture is %.1f from that of gobsp render, and %.1f from that with the light off", game, like, off)
		}
		stop()
	}
}
