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
	ctx, closePage := chromedp.NewContext(ctx)
	console, ended := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(ended)
		for m, err := range console {
			if err == nil && t.Context().Err() == nil && (m.Type == "error" || m.Type == chromedp.ConsoleException) {
				t.Error("console:", m)
			}
		}
	}()
	t.Cleanup(func() {
		closePage()
		closeBrowser()
		<-ended
	})
	p := page{t, ctx}
	p.do(chromedp.EmulateViewport(width, height))
	return p
}

// gobsp runs the command in this process.
func gobsp(t *testing.T, stdout io.Writer, words ...string) {
	var stderr strings.Builder
	system := cli.System{Stdout: stdout, Stderr: &stderr, Getenv: func(string) string { return "" }}
	if status := cli.Run(t.Context(), append([]string{"gobsp"}, words...), system); status != 0 {
		t.Errorf("gobsp %v: exit status %d\n%s", words, status, &stderr)
	}
}

// serve runs gobsp view until the test ends, and returns its address.
func serve(t *testing.T, words ...string) string {
	reader, writer := io.Pipe()
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		gobsp(t, writer, append([]string{"view", "--port=0", "--no-cache"}, words...)...)
		_ = writer.Close()
	}()
	t.Cleanup(func() { <-ended })
	url, err := bufio.NewReader(reader).ReadString('\n')
	if err != nil {
		t.Fatal("gobsp view printed no address")
	}
	return strings.TrimSpace(url)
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
			p.Fatalf("never true: %s\n%s", fmt.Sprintf(format, args...), p.eval(`[location, ...Array.from(document.querySelectorAll("#status, #details, #findings, #counts"), (e) => e.innerText)]`))
		}
	}
}

func (p page) untilText(id, text string) {
	p.Helper()
	p.until("document.getElementById(%q).innerText.includes(%q)", id, text)
}

func (p page) untilDrawn() {
	p.Helper()
	p.until(`canvas.ariaBusy === "false"`)
}

func (p page) key(kind input.DispatchKeyEventType, code string) {
	p.Helper()
	if _, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: code}); err != nil {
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
