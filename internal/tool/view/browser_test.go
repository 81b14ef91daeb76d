package view_test

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/gobsp/gobsp/internal/cli"
)

const width, height = 640, 480

// page is a browser that shows gobsp view. An error in its console fails the test.
type page struct {
	*testing.T
	ctx context.Context
}

func findBrowser(t *testing.T) string {
	if testing.Short() {
		t.Skip("browser tests are slow")
	}
	for _, name := range []string{os.Getenv("GOBSP_TEST_BROWSER"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("GOBSP_REQUIRE_TOOLS") != "" {
		t.Fatal("no Chromium is installed")
	}
	t.Skip("no Chromium is on PATH or in GOBSP_TEST_BROWSER, so the viewer's page is not tested")
	return ""
}

func newPage(t *testing.T) page {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findBrowser(t)),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, closeBrowser := chromedp.NewExecAllocator(t.Context(), options...)
	t.Cleanup(closeBrowser)
	return page{t, ctx}.newTab()
}

// newTab opens a blank tab in the same browser, until the test ends.
func (p page) newTab() page {
	t := p.T
	ctx, closePage := chromedp.NewContext(p.ctx)
	console, ended := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(ended)
		for m, err := range console {
			// The browser itself notes each request to a server that has stopped.
			failed := m.Type == "error" && !strings.Contains(m.Text, "net::ERR_")
			if err == nil && t.Context().Err() == nil && (failed || m.Type == chromedp.ConsoleException) {
				t.Error("console:", m)
			}
		}
	}()
	t.Cleanup(func() {
		closePage()
		<-ended
	})
	tab := page{t, ctx}
	tab.do(chromedp.EmulateViewport(width, height))
	return tab
}

// step runs a subtest in the same tab. Later steps build on it, so a failure ends the test.
func (p page) step(name string, run func(p page)) {
	if !p.Run(name, func(t *testing.T) { run(page{t, p.ctx}) }) {
		p.FailNow()
	}
}

// command runs gobsp in this process, and returns its exit status and what it has said.
func command(ctx context.Context, stdout io.Writer, words ...string) (int, string) {
	var stderr strings.Builder
	system := cli.System{Stdout: stdout, Stderr: &stderr, Getenv: func(string) string { return "" }}
	return cli.Run(ctx, append([]string{"gobsp"}, words...), system), stderr.String()
}

func gobsp(t *testing.T, words ...string) {
	if status, said := command(t.Context(), io.Discard, words...); status != 0 {
		t.Errorf("gobsp %v: exit status %d\n%s", words, status, said)
	}
}

// serve runs gobsp view until it is stopped or the test ends.
func serve(t *testing.T, words ...string) (address string, stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	reader, writer := io.Pipe()
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		if status, said := command(ctx, writer, append([]string{"view", "--port=0", "--no-cache", "--preset=draft"}, words...)...); status != 0 {
			t.Errorf("gobsp view: exit status %d\n%s", status, said)
		}
		_ = writer.Close()
	}()
	stop = func() {
		cancel()
		<-ended
	}
	t.Cleanup(stop)
	line, err := bufio.NewReader(reader).ReadString('\n')
	if err != nil {
		t.Fatal("gobsp view printed no address")
	}
	return strings.TrimSpace(line), stop
}

func (p page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

func get[T any](p page, action chromedp.Action[T]) T {
	p.Helper()
	value, err := chromedp.Run(p.ctx, action)
	if err != nil {
		p.Fatal(err)
	}
	return value
}

func (p page) eval(format string, args ...any) string {
	p.Helper()
	return get(p, chromedp.Evaluate[string]("String("+fmt.Sprintf(format, args...)+")"))
}

// until waits for an expression to hold. In it, an element's id names the element.
func (p page) until(format string, args ...any) {
	p.Helper()
	for deadline := time.Now().Add(time.Minute); p.eval("Boolean("+format+")", args...) != "true"; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.Fatalf("never true: %s\n%s", fmt.Sprintf(format, args...), p.eval(`[location, ...Array.from(document.querySelectorAll("#status, #details, #findings, #counts, #legend, #remark, #trouble"), (e) => e.innerText)]`))
		}
	}
}

func (p page) untilText(id, text string) {
	p.Helper()
	p.until("document.getElementById(%q).innerText.includes(%q)", id, text)
}

func (p page) text(id string) string {
	p.Helper()
	return p.eval("document.getElementById(%q).innerText", id)
}

// beforeLoad runs a script in each document that the tab loads from now on.
func (p page) beforeLoad(script string) {
	p.Helper()
	if _, err := chromedp.Call(p.ctx, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: script}); err != nil {
		p.Fatal(err)
	}
}

// look puts the eye at five numbers, in a view.
func (p page) look(camera, view string) {
	p.Helper()
	p.eval(`location.hash = "camera=%s&view=%s"`, camera, view)
	p.until(`location.hash.startsWith("#map=") && legend.children.length > 0`)
}

func (p page) untilDrawn() {
	p.Helper()
	p.until(`canvas.ariaBusy === "false"`)
}

func (p page) key(kind input.DispatchKeyEventType, code string) {
	p.Helper()
	// The browser's own controls go by the key's name and number, and the page by its code.
	event := input.DispatchKeyEventParams{Type: kind, Code: code, Key: code}
	event.WindowsVirtualKeyCode = map[string]int64{"Space": 32, "ArrowUp": 38, "ArrowDown": 40}[code]
	if code == "Space" {
		event.Key, event.Text = " ", " "
	}
	if _, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, event); err != nil {
		p.Fatal(err)
	}
}

func (p page) press(code string) {
	p.Helper()
	p.key(input.DispatchKeyEventTypeKeyDown, code)
	p.key(input.DispatchKeyEventTypeKeyUp, code)
}

// camera returns the five numbers in the address, once the eye rests.
func (p page) camera() string {
	p.Helper()
	p.untilDrawn()
	return p.eval(`new URLSearchParams(location.hash.slice(1)).get("camera")`)
}

// picture returns the canvas without the panels over it.
func (p page) picture() image.Image {
	p.Helper()
	p.untilDrawn()
	p.press("KeyH")
	defer p.press("KeyH")
	return decode(p.T, get(p, chromedp.CaptureScreenshot()))
}

func decode(t *testing.T, data []byte) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// distance is the mean difference of two pictures' channels, out of 255. It compares
// blocks of 8 by 8 pixels, since no two renderers filter textures alike.
func distance(a, b image.Image) float64 {
	const block = 8
	sums := make([][3]int, width/block*height/block)
	for i := range width * height {
		x, y := i%width, i/width
		r0, g0, b0, _ := a.At(x, y).RGBA()
		r1, g1, b1, _ := b.At(x, y).RGBA()
		for channel, step := range [3]int{int(r0) - int(r1), int(g0) - int(g1), int(b0) - int(b1)} {
			sums[y/block*(width/block)+x/block][channel] += step
		}
	}
	total := 0
	for _, sum := range sums {
		for _, step := range sum {
			total += max(step, -step)
		}
	}
	return float64(total) / (3 * width * height * 257)
}
