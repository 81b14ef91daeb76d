package view_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

func TestPage(t *testing.T) {
	p := newPage(t)
	demo := t.TempDir()
	if err := os.CopyFS(demo, os.DirFS("../../../testmaps/demo")); err != nil {
		t.Fatal(err)
	}
	// Even so, a map that leaks must be shown.
	if err := os.WriteFile(filepath.Join(demo, "gobsp.toml"), []byte("strict = true\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	source := filepath.Join(demo, "maps", "demo.map")
	gobsp(t, "compile", source, "--preset=draft", "--no-cache")
	address, _ := serve(t, source)
	p.do(chromedp.Navigate(address))
	p.untilText("status", "draft built")
	p.step("looks like gobsp render", func(p page) { testLooksLikeRender(p, filepath.Join(demo, "maps", "demo.bsp")) })
	p.step("views", testViews)
	p.step("clicks", testClicks)
	p.step("moves", testMoves)
	p.step("relights", func(p page) { testRelights(p, source) })
	p.step("edits", func(p page) { testEdits(p, source) })
	p.step("no WebGL", testNoWebGL)
}

func testLooksLikeRender(p page, level string) {
	for _, flags := range [][]string{nil, {"--light-only"}} {
		file := filepath.Join(p.TempDir(), "view.png")
		p.press(fmt.Sprint("Digit", 1+len(flags)))
		gobsp(p.T, append([]string{"render", level, "-o", file, "--camera=" + p.camera(), fmt.Sprintf("--size=%dx%d", width, height)}, flags...)...)
		data, err := os.ReadFile(file)
		if err != nil {
			p.Fatal(err)
		}
		d := distance(p.picture(), decode(p.T, data))
		p.Log(flags, "distance", d)
		if d > 1.5 {
			p.Errorf("with %v the pictures differ by %.1f of 255", flags, d)
		}
	}
}

func testViews(p page) {
	seen := map[string]image.Image{}
	for i, id := range []string{"game", "light", "density", "structure", "volumes", "leaves", "heat"} {
		p.press(fmt.Sprint("Digit", i+1))
		p.until(`location.hash.endsWith("view=%s")`, id)
		if id == "leaves" {
			p.until(`canvas.dataset.overlays.includes("view")`)
		}
		if id == "volumes" {
			p.untilText("legend", "trigger") // apart from those brushes, it is the game's view
			continue
		}
		picture := p.picture()
		for other := range seen {
			if distance(picture, seen[other]) < 5 {
				p.Errorf("%s looks like %s", id, other)
			}
		}
		seen[id] = picture
	}
	p.press("Digit1")
}

func testClicks(p page) {
	p.do(chromedp.MouseClickXY(width/2, height-90))
	p.untilText("heading", "textures/demo/")
	p.untilText("facts", "Line")
	p.press("KeyT")
	p.do(chromedp.MouseClickXY(width/2, height-90))
	p.untilText("heading", "where the trace ends")
	p.do(chromedp.MouseClickXY(width-40, height-120))
	p.untilText("facts", "of the .bsp's brush")
	p.press("KeyT")
}

func testMoves(p page) {
	start := p.camera()
	p.press("KeyF")
	cluster := p.eval(`counts.innerText.match(/cluster \d+/)`)
	p.press("KeyN")
	if p.camera() == start || p.eval(`counts.innerText.match(/cluster \d+/)`) != cluster {
		p.Errorf("at the next spawn point with the PVS frozen at %s: %s", cluster, p.eval("counts.innerText"))
	}
	p.press("KeyF")
	for _, move := range []func(){
		func() { p.do(chromedp.DragAndDropXY(400, 300, 450, 300, 1)) },
		func() {
			before := p.eval("counts.innerText")
			p.key(input.DispatchKeyEventTypeKeyDown, "KeyW")
			p.until("counts.innerText !== %q", before)
			p.key(input.DispatchKeyEventTypeKeyUp, "KeyW")
		},
	} {
		before := p.camera()
		move()
		if p.camera() == before {
			p.Errorf("still at %s", before)
		}
	}
	var x, y, z int
	if _, err := fmt.Sscanf(start, "%d,%d,%d", &x, &y, &z); err != nil {
		p.Fatal(start, err)
	}
	p.eval(`location.hash = "camera=%d,%d,%d,0,0"`, x, y, z+20)
	p.untilText("counts", fmt.Sprint(x, y, z+20))
	p.press("KeyG")
	p.until(`Number(counts.innerText.split(" ")[2]) <= %d`, z)
	p.untilDrawn() // so the fall has ended
	p.press("KeyG")
}

// A new light must reach the picture without a second request for the level, and look as it does after one.
func testRelights(p page, source string) {
	const requests = `performance.getEntriesByType("resource").filter(({name}) => name.includes("api/%s")).length`
	original, err := os.ReadFile(source)
	if err != nil {
		p.Fatal(err)
	}
	before := p.picture()
	p.eval("performance.clearResourceTimings()")
	lamp := fmt.Sprintf("{\n\"classname\" \"light\"\n\"light\" \"2000\"\n\"origin\" %q\n}\n", strings.Join(strings.Split(p.camera(), ",")[:3], " "))
	if err := os.WriteFile(source, append(original, lamp...), 0o666); err != nil {
		p.Fatal(err)
	}
	p.until(requests+" > 0", "light")
	relit := p.picture()
	if levels := p.eval(requests, "level"); levels != "0" || distance(before, relit) < 5 {
		p.Errorf("the level was fetched %s times, and the picture changed by %.1f", levels, distance(before, relit))
	}
	p.do(chromedp.Reload())
	p.untilText("status", "draft built")
	if d := distance(relit, p.picture()); d > 0.5 {
		p.Errorf("the relit picture is %.1f from that of the whole level", d)
	}
}

func testEdits(p page, source string) {
	original, err := os.ReadFile(source)
	if err != nil {
		p.Fatal(err)
	}
	save := func(more string) {
		if err := os.WriteFile(source, []byte(string(original)+more), 0o666); err != nil {
			p.Fatal(err)
		}
	}
	spawn := func(origin string) string {
		return fmt.Sprintf("{\n\"classname\" \"info_player_deathmatch\"\n\"origin\" %q\n}\n", origin)
	}
	camera, spawns := p.camera(), p.eval("cameras.length")
	save(spawn(strings.Join(strings.Split(camera, ",")[:3], " ")))
	p.until("cameras.length === %s + 1", spawns)
	if p.camera() != camera {
		p.Errorf("the camera moved from %s to %s", camera, p.camera())
	}

	save("<b>bold</b>\n")
	p.untilText("findings", "<b>bold</b>")
	if p.eval(`document.querySelector("b")`) != "null" || p.eval("cameras.length") == "1" {
		p.Error("an error's text became markup, or the last level was dropped")
	}

	save(spawn("0 0 4000") + spawn("0 0 5000"))
	p.until("cameras.length === %s + 2", spawns)
	p.untilText("status", "failed")
	p.untilText("findings", "leak")
	p.until(`canvas.dataset.overlays.includes("paths")`)
}

func testNoWebGL(p page) {
	p.beforeLoad("HTMLCanvasElement.prototype.getContext = () => null")
	p.do(chromedp.Reload())
	p.untilText("trouble", "no WebGL 2")
}
