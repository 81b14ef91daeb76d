package bsp

import (
	"archive/zip"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"
)

// Open reads the level at a path, which may name a member of an archive as [ReadBytes] describes.
func Open(path string) (*File, error) {
	data, err := ReadBytes(path)
	if err != nil {
		return nil, err
	}
	f, err := Read(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

// ReadBytes returns the bytes of a file or, for a path such as "pak0.pk3:maps/x.bsp", of a member
// of an archive. As in the game, a member's name ignores case and the kind of slash.
func ReadBytes(path string) ([]byte, error) {
	archive, member := SplitPath(path)
	if archive == "" {
		return os.ReadFile(path)
	}
	data, err := readMember(archive, member)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return data, nil
}

// SplitPath splits "pak0.pk3:maps/x.bsp" at its colon. For a plain path, archive is "" and name is
// the path.
func SplitPath(path string) (archive, name string) {
	const suffix = len(".pk3")
	for i := suffix; i < len(path); i++ {
		if path[i] == ':' && slices.Contains([]string{".pk3", ".dpk", ".zip"}, strings.ToLower(path[i-suffix:i])) {
			return path[:i], path[i+1:]
		}
	}
	return "", path
}

func readMember(archive, name string) ([]byte, error) {
	z, err := zip.OpenReader(archive)
	if err != nil {
		return nil, err
	}
	defer func() { _ = z.Close() }()
	fold := func(s string) string { return strings.ToLower(strings.ReplaceAll(s, `\`, "/")) }
	for _, member := range z.File {
		if fold(member.Name) != fold(name) {
			continue
		}
		if member.UncompressedSize64 > math.MaxInt32 {
			return nil, damaged("header", "the member takes %d bytes, and a .bsp holds at most 2 GiB", member.UncompressedSize64)
		}
		r, err := member.Open()
		if err != nil {
			return nil, err
		}
		defer func() { _ = r.Close() }()
		// The buffer grows with the bytes that arrive, not with the size that the archive claims.
		return io.ReadAll(r)
	}
	return nil, fmt.Errorf("%w in the archive", fs.ErrNotExist)
}
