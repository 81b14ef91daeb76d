package verify

import (
	"encoding/binary"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/shader"
)

// checkAssets looks up what is drawn. The library itself warns of faults in those shaders, and of
// second definitions that the engine would prefer.
func checkAssets(c *checker) {
	if c.Assets == nil {
		return
	}
	seen := map[string]bool{}
	for i := range c.Surfaces {
		s := &c.Surfaces[i]
		entry := c.Shaders[s.Shader]
		// "noshader" is what compilers write for a surface that has none.
		if seen[entry.Name] || s.Type == bsp.Flare || entry.Flags&bsp.SurfaceNoDraw != 0 || entry.Name == "noshader" {
			continue
		}
		seen[entry.Name] = true
		for _, image := range imagesOf(c.Assets.Shader(entry.Name)) {
			if c.Assets.Store().FindImage(image) == nil {
				c.fail("bsp-asset-missing", c.surfaceSite(s), "the assets lack the image %s, so the engine cannot draw %s", image, entry.Name)
				break
			}
		}
	}
}

func imagesOf(s *shader.Shader) []string {
	if s.Source == shader.Implicit {
		return []string{s.Name}
	}
	images := s.SkyImages()
	for i := range s.Stages {
		images = append(images, s.Stages[i].Images...)
	}
	return images
}

// ReadAAS returns the bot file beside a level, which may be in an archive, or nil if there is none.
func ReadAAS(levelPath string) ([]byte, error) {
	data, err := bsp.ReadBytes(strings.TrimSuffix(levelPath, filepath.Ext(levelPath)) + ".aas")
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

func checkBots(c *checker) {
	const headerSize, scrambled = 124, 5
	if c.AAS == nil {
		return
	}
	if len(c.AAS) < headerSize || string(c.AAS[:4]) != "EAAS" {
		c.fail("bsp-aas", nowhere(), "the .aas beside the level is not a bot file")
		return
	}
	stored := [4]byte(c.AAS[8:])
	if binary.LittleEndian.Uint32(c.AAS[4:]) == scrambled {
		for i := range stored {
			stored[i] ^= byte(119 * i)
		}
	}
	if got, want := binary.LittleEndian.Uint32(stored[:]), bsp.Checksum(c.Data); got != want {
		c.fail("bsp-aas", nowhere(), "the .aas was built for checksum %08x, and the level's is %08x, so bots will not load", got, want)
	}
}
