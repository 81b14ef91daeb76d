package view_test

import (
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

func (p page) wantCamera(want string) {
	p.Helper()
	if got := p.camera(); got != want {
		p.Errorf("the camera is %s, want %s", got, want)
	}
}

func testSpawnPoints(p page, s site) {
	p.press("KeyN")
	p.wantCamera("160,128,58,0,0")
	more := hall(false)
	more.Spawn(288, 128, 32)
	listed := p.eval("cameras.length")
	s.save(p, more.Text())
	p.until("cameras.length > %s", listed)
	p.press("KeyN")
	p.wantCamera("224,128,58,0,0")

	// A list sends no event for the entry that it shows already, so it must not show one that the eye has left.
	p.look("300,100,100,0,0", "game")
	p.eval(`cameras.value === "spawn-3" || (cameras.value = "spawn-3", cameras.dispatchEvent(new Event("change")))`)
	p.wantCamera("224,128,58,0,0")
}

func testNoRoomToStand(p page) {
	p.look("256,4,64,0,90", "game")
	p.press("KeyG")
	p.untilText("remark", "cannot stand here")
	p.key(input.DispatchKeyEventTypeKeyDown, "KeyW")
	defer p.key(input.DispatchKeyEventTypeKeyUp, "KeyW")
	p.until(`remark.innerText === ""`)
}

func testFocusedControls(p page) {
	p.look("256,128,64,0,0", "game")
	defer p.eval("document.activeElement.blur()")
	p.do(chromedp.Focus("#freeze"))
	for _, want := range []bool{true, false} {
		p.press("Space")
		p.until("freeze.checked === %t", want)
	}
	p.do(chromedp.Focus("#view-game"))
	p.press("ArrowDown")
	p.until(`location.hash.endsWith("view=light")`)
	p.press("ArrowUp")
	p.until(`location.hash.endsWith("view=game")`)
	p.wantCamera("256,128,64,0,0")
	p.do(chromedp.Focus("#cameras"))
	p.press("ArrowDown")
	p.wantCamera("96,128,58,0,0")
}

// It runs with the findings open, and opens the details too.
func testPanelsApart(p page) {
	p.look("256,128,64,0,0", "heat")
	p.do(chromedp.MouseClickXY(width/2, height/3))
	p.untilText("facts", "Line")
	defer p.press("Escape")
	const faults = `((panels) => panels.flatMap((a, i) => {
		const box = a.getBoundingClientRect();
		if (box.height === 0 || box.right > innerWidth || box.bottom > innerHeight) return [a.id + " is out of sight"];
		return panels.slice(i + 1).filter((b) => {
			const other = b.getBoundingClientRect();
			return box.left < other.right && other.left < box.right && box.top < other.bottom && other.top < box.bottom;
		}).map((b) => a.id + " meets " + b.id);
	}))(Array.from(document.querySelectorAll("#left, #details, #findings, #counts")))`
	if found := p.eval(faults); found != "" {
		p.Error(found)
	}
}
