package cache

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/gobsp/gobsp/internal/codec"
)

func TestADamagedEntryIsAMiss(t *testing.T) {
	store, key := &Store{Dir: t.TempDir()}, codec.KeyOf(1)
	if _, err := Get[[]byte](store, "vis", key); !errors.Is(err, ErrAbsent) {
		t.Errorf("before Put, the error is %v", err)
	}
	if err := store.Put("vis", key, []byte("rows")); err != nil {
		t.Fatal(err)
	}
	good, _ := os.ReadFile(store.path("vis", key))
	for _, bad := range [][]byte{nil, good[:len(good)-1], bytes.Replace(good, []byte("rows"), []byte("raws"), 1)} {
		if err := os.WriteFile(store.path("vis", key), bad, 0o666); err != nil {
			t.Fatal(err)
		}
		if _, err := Get[[]byte](store, "vis", key); !errors.Is(err, ErrDamaged) {
			t.Errorf("for %q, the error is %v", bad, err)
		}
	}
}

func TestTrimKeepsWhatWasUsedLastAndClearSparesOtherFiles(t *testing.T) {
	store := &Store{Dir: t.TempDir(), Limit: 2500}
	stranger := filepath.Join(store.Dir, "level.map")
	err := os.WriteFile(stranger, make([]byte, 5000), 0o666)
	for i := range 4 {
		err = errors.Join(err, store.Put("vis", codec.KeyOf(i), make([]byte, 1000)),
			os.Chtimes(store.path("vis", codec.KeyOf(i)), time.Time{}, time.Unix(1e9+int64(i)*60, 0)))
	}
	_, missed := Get[[]byte](store, "vis", codec.KeyOf(0))
	if err = errors.Join(err, missed, store.Trim()); err != nil {
		t.Fatal(err)
	}
	for i, kept := range []bool{true, false, false, true} {
		if _, err := Get[[]byte](store, "vis", codec.KeyOf(i)); (err == nil) != kept {
			t.Errorf("entry %d: %v", i, err)
		}
	}
	err = store.Clear()
	if left, _ := filepath.Glob(filepath.Join(store.Dir, "*")); err != nil || len(left) != 1 || left[0] != stranger {
		t.Errorf("Clear left %v, error %v", left, err)
	}
}

func TestReadersNeverSeeHalfAnEntry(t *testing.T) {
	store, key := &Store{Dir: t.TempDir()}, codec.KeyOf("shared")
	var group sync.WaitGroup
	for worker := range 4 {
		group.Go(func() {
			for range 10 {
				// Another worker's Clear may take the file away under a Put.
				_ = store.Put("light", key, bytes.Repeat([]byte{byte(worker)}, 100_000))
				data, err := Get[[]byte](store, "light", key)
				if errors.Is(err, ErrDamaged) || err == nil && bytes.Count(data, data[:1]) != 100_000 {
					t.Errorf("read %d bytes, error %v", len(data), err)
				}
				if worker == 0 {
					_ = store.Clear()
				}
			}
		})
	}
	group.Wait()
}
