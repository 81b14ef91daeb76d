package model

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"strings"
)

// ImageFolder is the folder, beside the level, into which a build writes the images that its models
// hold. Engines load a surface's image only from a file of its own.
const ImageFolder = "embedded/"

// ImagePrefix starts the name by which the engine finds such an image.
const ImagePrefix = "maps/" + ImageFolder

// Image is a picture that lies inside a model's file.
type Image struct {
	// Name starts with ImagePrefix and a hash of the Data, and has an extension. So one name never stands for
	// two pictures, whichever maps, models and archives meet in a game.
	Name string
	Data []byte
}

// newImage reports false for a picture that is neither PNG nor JPEG. The name ends in the label, so
// that people and _remap can tell which it is.
func newImage(label string, data []byte) (Image, bool) {
	// The whole name must fit in the engine's 63 bytes.
	const hashBytes, longestLabel = 8, 24
	var extension string
	switch {
	case bytes.HasPrefix(data, []byte("\x89PNG")):
		extension = ".png"
	case bytes.HasPrefix(data, []byte("\xff\xd8")):
		extension = ".jpg"
	default:
		return Image{}, false
	}
	label = strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
			return r
		}
		return '_'
	}, strings.ToLower(withoutExtension(label)))
	sum := sha256.Sum256(data)
	name := fmt.Sprintf("%s%x_%s%s", ImagePrefix, sum[:hashBytes], label[max(0, len(label)-longestLabel):], extension)
	return Image{name, bytes.Clone(data)}, true
}
