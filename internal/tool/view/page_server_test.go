package view_test

import (
	"net/url"

	"github.com/chromedp/chromedp"

	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// A browser opens six connections to a server, so a sixth tab could load nothing if each held one.
func testManyTabs(p page, s site) {
	tabs := []page{p}
	for range 5 {
		tab := p.newTab()
		tab.beforeLoad("requestAnimationFrame = () => {}") // drawing in software is slow
		tab.do(chromedp.Navigate(s.address))
		tab.until("cameras.length > 1")
		tabs = append(tabs, tab)
	}
	// The first tab gives up the stream, and another must take it over.
	p.do(chromedp.Reload())
	more := hall(false)
	more.Spawn(288, 128, 32)
	s.save(p, more.Text())
	for _, tab := range tabs {
		tab.until(`cameras.innerHTML.includes("spawn-4")`)
	}
}

// An uncaught error would fail the test by way of the console.
func testStoppedServer(p page, s site) {
	s.stop()
	p.untilText("status", "has stopped")
	p.press("Digit6")
	p.untilText("remark", "does not answer")
	for _, ask := range []func(){func() { p.do(chromedp.MouseClickXY(width/2, height/2)) }, func() { p.press("KeyG") }} {
		p.press("Escape")
		p.until(`remark.innerText === ""`)
		ask()
		p.untilText("remark", "does not answer")
	}
	p.press("Digit1")
}

// The other map has the same name, in another folder.
func testAnotherMap(p page, s site) {
	address, err := url.Parse(s.address)
	if err != nil {
		p.Fatal(err)
	}
	serve(p.T, maptest.Room(1000, 0, 0, 1256, 256, 256).Write(p.T), "--port="+address.Port())
	p.until(`location.hash.includes("camera=1032,32,58,")`)
}
