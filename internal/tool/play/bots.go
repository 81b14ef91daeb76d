package play

import (
	"strings"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/asset/vfs"
)

// BotNames returns the names in the game's list of bots, if the assets have it.
func BotNames(assets *vfs.FS) (names []string) {
	file := assets.Find("scripts/bots.txt")
	if file == nil {
		return nil
	}
	const largest = 1 << 20
	text, _ := file.Read(largest) // without names, the game chooses the bots
	words := shader.Words(string(text))
	for i := 1; i < len(words); i++ {
		if strings.EqualFold(words[i-1], "name") && isPlain(words[i]) {
			names = append(names, words[i])
		}
	}
	return names
}
