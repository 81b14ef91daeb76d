package vfs

import (
	"errors"
	"fmt"
	"io"
	"path"

	"github.com/gobsp/gobsp/internal/game"
)

// maxLinks bounds a chain of symbolic links, so that a circle ends, and maxLinkSize the name in one.
const (
	maxLinks    = 16
	maxLinkSize = 1024
)

// follow returns the file that a symbolic link in an archive leads to, under the link's name. DarkPlaces
// looks for it among all its files, and Dæmon in the same archive. A link that leads nowhere gives a file
// whose reading fails with the reason.
func (a *archive) follow(link *File) *File {
	target, err := a.target(link)
	if err != nil {
		link.open = func() (io.ReadCloser, error) { return nil, err }
	} else {
		link.open, link.size, link.target = target.open, target.size, target
	}
	return link
}

func (a *archive) target(file *File) (*File, error) {
	if a.engine != game.DarkPlaces && a.engine != game.Daemon {
		return nil, errors.New("it is a symbolic link, which this game's engine does not follow inside an archive")
	}
	for range maxLinks {
		text, err := file.Read(maxLinkSize)
		if err != nil {
			return nil, err
		}
		name, inside := clean(path.Join(path.Dir(file.Name), string(text)))
		layers := []layer{a}
		if a.engine == game.DarkPlaces {
			layers = a.whole.layers
		}
		file = nil
		for i := 0; inside && file == nil && i < len(layers); i++ {
			if packed, ok := layers[i].(*archive); ok {
				file = packed.entry(name)
			} else {
				file = layers[i].find(name)
			}
		}
		if file == nil {
			return nil, fmt.Errorf("it is a symbolic link to %q, which is absent", text)
		}
		if !file.isLink {
			return file, nil
		}
	}
	return nil, fmt.Errorf("it leads through more than %d symbolic links, or in a circle", maxLinks)
}
