package verify

import (
	"encoding/binary"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/query"
)

// checkAssets looks up what is drawn. The library itself warns of faults in those shaders.
func checkAssets(c *checker) {
	if c.Assets == nil {
		return
	}
	seen := map[string]bool{}
	for i := range c.Surfaces {
		s := &c.Surfaces[i]
		entry := c.Shaders[s.Shader]
		// "noshader" is what compilers write for a surface that has none.
		if !seen[entry.Name] && s.Type != bsp.Flare && !query.Flagged(c.File, s.Shader, bsp.SurfaceNoDraw) && entry.Name != "noshader" {
			seen[entry.Name] = true
			c.checkShader(c.Assets.Shader(entry.Name), c.surfaceSite(s))
		}
	}
}

func (c *checker) checkShader(s *shader.Shader, where site) {
	images := s.DrawnImages()
	if i := slices.IndexFunc(images, func(name string) bool { return c.Assets.Store().FindImage(name) == nil }); i >= 0 {
		c.fail("bsp-asset-missing", where, "the assets lack the image %s, so the engine cannot draw %s", images[i], s.Name)
	}
	if s.Rival != nil {
		where.notes = []diag.Note{
			{Place: diag.Line(s.File, s.Line), Text: "compilers take this one"},
			{Place: *s.Rival, Text: "the engine takes this one"},
		}
		c.fail("bsp-shader-conflict", where, "%s has two definitions that differ", s.Name)
	}
}

// ReadAAS returns the bot file beside a level, which may be in an archive, or nil if there is none.
func ReadAAS(levelPath string) ([]byte, error) {
	data, err := bsp.ReadBytes(strings.TrimSuffix(levelPath, filepath.Ext(levelPath)) + ".aas")
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

// AASChecksum returns the checksum of the level that a bot file was built for. It reports false for
// anything but a bot file.
func AASChecksum(aas []byte) (sum uint32, ok bool) {
	const headerSize, scrambledVersion = 124, 5
	if len(aas) < headerSize || string(aas[:4]) != "EAAS" {
		return 0, false
	}
	stored := [4]byte(aas[8:])
	if binary.LittleEndian.Uint32(aas[4:]) == scrambledVersion {
		for i := range stored {
			stored[i] ^= byte(119 * i)
		}
	}
	return binary.LittleEndian.Uint32(stored[:]), true
}

func checkBots(c *checker) {
	if c.AAS == nil {
		return
	}
	if got, ok := AASChecksum(c.AAS); !ok {
		c.fail("bsp-aas", nowhere(), "the .aas beside the level is not a bot file")
	} else if want := bsp.Checksum(c.Data); got != want {
		c.fail("bsp-aas", nowhere(), "the .aas was built for checksum %08x, and the level's is %08x, so bots will not load", got, want)
	}
}
