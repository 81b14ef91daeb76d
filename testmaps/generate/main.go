// Generate writes the demo level and its images to testmaps/demo. Run it with go generate ./testmaps/...
package main

//go:generate go run . ../demo

import (
	"bytes"
	"image"
	"image/jpeg"
	"log"
	"os"
	"path/filepath"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate FOLDER")
	}
	for name, content := range files() {
		path := filepath.Join(os.Args[1], name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(path, content, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// files returns what is generated, by path within the demo's folder.
func files() map[string][]byte {
	all := map[string][]byte{"maps/demo.map": build().Text()}
	for name, paint := range textures() {
		all["textures/"+name+".jpg"] = encode(picture(textureSize, paint))
	}
	for side, paint := range skyBox() {
		all["env/demo/dusk_"+side+".jpg"] = encode(picture(skySize, paint))
	}
	return all
}

func encode(picture image.Image) []byte {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: 85}); err != nil {
		panic(err)
	}
	return file.Bytes()
}
