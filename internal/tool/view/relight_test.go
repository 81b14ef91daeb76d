package view

import (
	"bytes"
	"net/http"
	"testing"

	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

func TestOnlyLightIsSentWhileTheShapeStays(t *testing.T) {
	t.Parallel()
	const home = "http://127.0.0.1:8046"
	s := NewServer("test.map")
	s.Show(Outcome{Level: levelOf(t, room())})
	whole := send(s, "GET", home+"/api/level", "")
	light := home + "/api/light?shape=" + whole.Header().Get(shapeHeader)

	relit, color := levelOf(t, room()), [4]uint8{1, 2, 3, 4}
	relit.Vertices[0].Color, relit.Vertices[0].Lightmap = color, [2]float32{0.25, 0.75}
	s.Show(Outcome{Level: relit})
	w := send(s, "GET", light, "")
	if w.Code != http.StatusOK || !bytes.Contains(w.Body.Bytes(), color[:]) || w.Body.Len() > whole.Body.Len()/2 {
		t.Errorf("after a change of light: %d, with %d bytes of the level's %d", w.Code, w.Body.Len(), whole.Body.Len())
	}

	furnished := room()
	furnished.Add(maptest.Box(100, 100, 0, 132, 132, 32).Detail())
	s.Show(Outcome{Level: levelOf(t, furnished)})
	if w := send(s, "GET", light, ""); w.Code != http.StatusNoContent {
		t.Errorf("after a new brush: %d", w.Code)
	}
}
