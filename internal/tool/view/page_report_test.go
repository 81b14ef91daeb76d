package view_test

import (
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// leastContrast gives the lowest ratio of luminance between the report's small or coloured texts and its background.
const leastContrast = `Math.min(...Array.from(document.querySelectorAll("figcaption, footer, .failed"), (element) => {
	const [a, b] = [getComputedStyle(element).color, getComputedStyle(document.documentElement).backgroundColor].map((color) => {
		const [red, green, blue] = color.match(/\d+/g).map((x) => x <= 10 ? x / 255 / 12.92 : ((x / 255 + 0.055) / 1.055) ** 2.4);
		return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
	});
	return Math.max(a / b, b / a);
}))`

func testReport(p page) {
	sound := maptest.Room(0, 0, 0, 128, 128, 128).Write(p.T, maptest.Files{"maps/torn.map": string(hall(true).Text())})
	folder := filepath.Dir(sound)
	report := filepath.Join(folder, "report.html")
	_, said := command(p.Context(), io.Discard, "compile", sound, filepath.Join(folder, "torn.map"), "--preset=draft", "--no-cache", "--report", report)
	if _, err := os.Stat(report); err != nil {
		p.Fatal(err, said)
	}
	p.do(chromedp.Navigate("file:///" + strings.TrimPrefix(filepath.ToSlash(report), "/")))
	p.untilText("summary", "1 of 2 maps failed")
	p.until(`/torn.map\s+failed: the map leaks/.test(summary.querySelector("tr").innerText)`)
	p.until(`document.querySelector(summary.querySelector("a").hash + " h1").innerText.endsWith("torn.map")`)
	p.until(`document.querySelector("figcaption")`)
	for _, scheme := range []string{"light", "dark"} {
		media := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}
		if _, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, media); err != nil {
			p.Fatal(err)
		}
		const needed = 4.5 // by WCAG 2, for small text
		if ratio, _ := strconv.ParseFloat(p.eval(leastContrast), 64); ratio < needed {
			p.Errorf("in the %s scheme, some text has a contrast of %.1f", scheme, ratio)
		}
	}
}
