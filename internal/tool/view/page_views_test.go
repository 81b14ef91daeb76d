package view_test

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/chromedp/chromedp"

	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

func testLegends(p page) {
	row := regexp.MustCompile(`^.+: ([\d,]+ \w+|none in this level|none here)$`)
	want := map[string][]string{
		"game":      {"missing image: 6 images"},
		"light":     {"from the vertices: none in this level"},
		"density":   {"4 units per texel: none in this level", "no lightmap: none in this level"},
		"structure": {"detail, patch or entity: 7 surfaces"},
		"volumes":   {"clip: 1 brush", "trigger: 1 brush", "hint: 1 brush", "area portal: none in this level"},
		"leaves":    {"each cluster: 2 clusters", "this leaf: 1 portal"},
		"bots":      {"avoided: 1 area", "teleport: none in this level"},
		"heat":      {": 2 clusters"},
	}
	for id := range strings.SplitSeq(p.eval(`Array.from(views.querySelectorAll("input"), ({id}) => id.slice("view-".length))`), ",") {
		p.look("256,128,64,0,0", id)
		rows := p.eval(`Array.from(legend.querySelectorAll("span[style] + p"), (e) => e.innerText).join("\n")`)
		for text := range strings.SplitSeq(rows, "\n") {
			if !row.MatchString(text) {
				p.Errorf("%s has a colour without a count: %q", id, text)
			}
		}
		for _, text := range want[id] {
			if !strings.Contains(rows, text) {
				p.Errorf("%s lacks %q:\n%s", id, text, rows)
			}
		}
	}
}

// The hall's patch is drawn with another number of triangles than the budget counts.
func testTriangleCount(p page) {
	p.look("256,128,64,0,0", "heat")
	corner := p.eval(`counts.innerText.match(/([\d,]+) triangles/)[1]`)
	if legend := p.text("legend"); !strings.Contains(legend, "about "+corner+": 2 clusters") {
		p.Errorf("the corner counts %s triangles, and the legend says:\n%s", corner, legend)
	}
}

// clickFrom clicks the middle of the picture, with the eye in the middle of the hall.
func (p page) clickFrom(yaw int, view string) {
	p.Helper()
	p.look(fmt.Sprint("256,128,64,0,", yaw), view)
	p.do(chromedp.MouseClickXY(width/2, height/2))
}

func (p page) fact(name string) string {
	p.Helper()
	return p.eval(`Array.from(facts.children).find((e) => e.innerText === %q)?.nextSibling.innerText`, name)
}

func testPickVolumes(p page) {
	for yaw, shader := range map[int]string{90: "common/clip", 270: "common/trigger"} {
		p.clickFrom(yaw, "volumes")
		p.untilText("heading", shader)
		if line, brace := p.fact("Line"), fmt.Sprint(lineOf(shader)-1); line != brace {
			p.Errorf("%s is on line %s, want %s", shader, line, brace)
		}
		p.clickFrom(yaw, "game")
		p.untilText("heading", maptest.Wall)
	}
}

func testTraceMeetsDoor(p page) {
	p.press("KeyT")
	defer p.press("KeyT")
	p.clickFrom(180, "game")
	p.untilText("heading", "where the trace ends")
	p.look("450,128,64,0,0", "game")
	p.do(chromedp.MouseClickXY(width/2, height/2))
	p.untilText("facts", "func_door")
	// The line runs from 1 to 512, and the engine stops an eighth of a unit before the door.
	got := [...]string{p.fact("To"), p.fact("Fraction"), p.fact("Line")}
	if want := [...]string{"512 128 64", fmt.Sprintf("%.4f", (400-0.125-1)/511), fmt.Sprint(lineOf(maptest.Red))}; got != want {
		p.Errorf("the end, the fraction and the line are %q, want %q", got, want)
	}
}

func testRoute(p page) {
	p.look("100,128,64,89,0", "bots")
	p.untilText("legend", "floor")
	p.do(chromedp.MouseClickXY(width/2, height/2))
	p.untilText("heading", "where the route ends")
	p.look("470,128,64,89,0", "bots")
	p.do(chromedp.MouseClickXY(width/2, height/2))
	p.untilText("heading", "Route")
	if links := p.fact("Links"); !strings.HasSuffix(links, ": walk") {
		p.Errorf("the route has the links %q", links)
	}
	p.press("Escape")
}
