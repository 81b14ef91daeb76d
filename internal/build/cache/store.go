// Package cache keeps the results of stages in a folder, under keys made from their inputs. It needs
// no lock: an entry appears whole by a rename, and one that is damaged or gone is only a miss.
package cache

import (
	"bytes"
	"cmp"
	"errors"
	"hash"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/gobsp/gobsp/internal/atomicfile"
	"github.com/gobsp/gobsp/internal/codec"
)

// DefaultLimit is the size, in bytes, that a Store keeps to unless it is given another.
const DefaultLimit = 1 << 30

// Store is a cache folder. Any number of goroutines and processes may share one.
type Store struct {
	Dir string
	// Limit is the most bytes that Trim leaves; 0 means DefaultLimit.
	Limit int64
}

// The reasons for a miss.
var (
	ErrAbsent  = errors.New("not in the cache")
	ErrDamaged = errors.New("the cache entry was damaged")
)

func (s *Store) path(kind string, key codec.Key) string {
	return filepath.Join(s.Dir, kind+"-"+key.String()+".gobsp")
}

// newChecksum starts with the key, so that an entry under the wrong name counts as damaged.
func newChecksum(key codec.Key) hash.Hash {
	sum := crc32.NewIEEE()
	sum.Write(key[:])
	return sum
}

// Get returns the value of an entry, or ErrAbsent or ErrDamaged. Its kind is a word in lower case.
func Get[T any](s *Store, kind string, key codec.Key) (value T, err error) {
	path := s.path(kind, key)
	data, err := os.ReadFile(path)
	if err != nil {
		return value, ErrAbsent
	}
	end, sum := max(0, len(data)-crc32.Size), newChecksum(key)
	sum.Write(data[:end])
	if !bytes.Equal(sum.Sum(nil), data[end:]) {
		return value, ErrDamaged
	}
	// The time decides what Trim keeps. A read-only cache serves without it.
	_ = os.Chtimes(path, time.Time{}, time.Now())
	if value, err = codec.Decode[T](data[:end]); err != nil {
		return value, ErrDamaged
	}
	return value, nil
}

// Put stores a value that package codec can encode, and holds no map.
func (s *Store) Put(kind string, key codec.Key, value any) error {
	if err := os.MkdirAll(s.Dir, 0o777); err != nil {
		return err
	}
	return atomicfile.WriteUnsynced(s.path(kind, key), func(w io.Writer) error {
		sum := newChecksum(key)
		if err := codec.Encode(io.MultiWriter(w, sum), value); err != nil {
			return err
		}
		_, err := w.Write(sum.Sum(nil))
		return err
	})
}

// Entry describes one file of the cache.
type Entry struct {
	// Kind is empty for a file that is being written, or that a killed process left.
	Kind  string
	Bytes int64
	Used  time.Time
	path  string
}

// ownName matches only what a Store writes, so that a cache in the wrong folder deletes nothing else.
var ownName = regexp.MustCompile(`^(?:([a-z]+)-[0-9a-f]{64}\.gobsp|\.gobsp-\w+\.tmp)$`)

// Entries lists the cache, the most recently used first.
func (s *Store) Entries() ([]Entry, error) {
	files, err := os.ReadDir(s.Dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var entries []Entry
	for _, file := range files {
		match := ownName.FindStringSubmatch(file.Name())
		if match == nil {
			continue
		}
		if info, err := file.Info(); err == nil {
			entries = append(entries, Entry{match[1], info.Size(), info.ModTime(), filepath.Join(s.Dir, file.Name())})
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return b.Used.Compare(a.Used) })
	return entries, nil
}

// Trim removes the entries that were used longest ago, until the rest fit the limit.
func (s *Store) Trim() error { return s.keep(cmp.Or(s.Limit, DefaultLimit)) }

// Clear removes every entry.
func (s *Store) Clear() error { return s.keep(-1) }

func (s *Store) keep(room int64) error {
	entries, err := s.Entries()
	for _, entry := range entries {
		room -= entry.Bytes
		if room >= 0 {
			continue
		}
		if failure := os.Remove(entry.path); !errors.Is(failure, fs.ErrNotExist) {
			err = cmp.Or(err, failure)
		}
	}
	return err
}
