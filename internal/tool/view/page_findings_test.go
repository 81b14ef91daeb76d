package view_test

import (
	"fmt"
	"strings"

	"github.com/chromedp/chromedp"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/render/drawable"
)

func testMissingSky(p page) {
	p.until(`list.querySelector(".warning")?.textContent.includes("env/stars")`)
}

func testHiddenFailure(p page, s site) {
	p.press("KeyH")
	defer p.press("KeyH")
	s.save(p, append(hall(false).Text(), "stray\n"...))
	p.until(`failure.checkVisibility() && failure.innerText.includes("stray")`)
	testMissingSky(p)
	s.save(p, hall(false).Text())
	p.until(`!failure.checkVisibility()`)
}

// follow clicks something in the list of findings, and returns the eye at the end of its flight.
func (p page) follow(selector string) (c drawable.Camera) {
	p.Helper()
	before := p.camera()
	p.do(chromedp.Click(selector))
	p.until(`!location.hash.includes(%q)`, before)
	if _, err := fmt.Sscanf(p.camera(), "%f,%f,%f,%f,%f", &c.Position[0], &c.Position[1], &c.Position[2], &c.Pitch, &c.Yaw); err != nil {
		p.Fatal(err)
	}
	return c
}

func faces(c drawable.Camera, target geom.Vec) bool {
	forward, _, _ := c.Axes()
	return forward.Dot(target.Sub(geom.FromArray(c.Position)).Unit()) > 0.999
}

func testLeak(p page, s site) {
	s.save(p, hall(true).Text())
	p.until(`list.querySelector(".error")?.innerText.includes("the map leaks") && progress.hidden`)
	if text := p.text("list"); strings.Contains(text, ".lin") || !strings.Contains(text, "red line") {
		p.Errorf("the way out is not where the message says:\n%s", text)
	}
	// Each line ends with the place that it is about, and its last link leads there.
	var places []geom.Vec
	for line := range strings.SplitSeq(p.eval(`Array.from(list.querySelectorAll(".error p"), (e) => e.firstChild.data).join("\n")`), "\n") {
		var at geom.Vec
		if _, err := fmt.Sscanf(line[max(0, strings.LastIndex(line, ", at ")):], ", at %f %f %f", &at.X, &at.Y, &at.Z); err == nil {
			places = append(places, at)
		}
	}
	if len(places) < 3 {
		p.Fatalf("no entity and two brushes in:\n%s", p.text("list"))
	}
	for i, place := range places[:3] {
		if c := p.follow(fmt.Sprintf("#list .error p:nth-child(%d) button:last-child", i+1)); !faces(c, place) {
			p.Errorf("link %d leads to %+v, which does not face %v", i, c, place)
		}
	}
	c := p.follow("#list .error p:first-child")
	inside := geom.Box{Min: geom.V(64, 0, 0), Max: geom.V(400, 256, 256)}
	if !inside.Contains(geom.FromArray(c.Position)) || !faces(c, geom.V(-8, 128, 144)) {
		p.Errorf("the gap cannot be seen from %+v", c)
	}
}

func testSelectFinding(p page) {
	p.look("256,128,64,0,0", "game")
	var x, y float64
	if _, err := fmt.Sscan(p.eval(`(findings.scrollTop = 0, [list.querySelector("p").getBoundingClientRect()].map(({x, y}) => x + " " + y))`), &x, &y); err != nil {
		p.Fatal(err)
	}
	p.do(chromedp.DragAndDropXY(x+1, y+8, x+150, y+8, 2))
	p.until(`String(getSelection()).length > 5 && list.innerText.includes(getSelection())`)
	p.wantCamera("256,128,64,0,0")
}
