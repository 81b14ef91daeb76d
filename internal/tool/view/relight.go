package view

import (
	"crypto/sha256"
	"encoding/hex"
	"net/http"
)

// shapeHeader comes with a level. It is the same for two levels that differ only in their light.
const shapeHeader = "Gobsp-Shape"

// sumOfShape hashes all that is sent of a level but for its light.
func (l *Snapshot) sumOfShape() string {
	outline, _ := l.outlineText() // serve reports the error
	places := make([]byte, 0, 32*len(l.Vertices))
	for i := range l.Vertices {
		v := &l.Vertices[i]
		places = appendFloats(places, v.Position[:], v.ST[:], v.Normal[:])
	}
	hash := sha256.New()
	writeParts(hash, outline, places, l.indexBytes(), l.nodeBytes(), l.Visibility.Bits)
	return hex.EncodeToString(hash.Sum(nil))
}

// serveLight sends the lightmap coordinates, the vertex colours, the atlas and the layers to a page that has
// the rest. A page with another shape gets nothing, and asks for the whole level.
func (l *Snapshot) serveLight(w http.ResponseWriter, r *http.Request) {
	if r.URL.Query().Get("shape") != l.shape() {
		w.WriteHeader(http.StatusNoContent)
		return
	}
	coordinates := make([]byte, 0, 8*len(l.Vertices))
	for i := range l.Vertices {
		coordinates = appendFloats(coordinates, l.Vertices[i].Lightmap[:])
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	writeParts(w, coordinates, l.colorBytes(), imageBytes(l.Atlas), l.layerBytes())
}
