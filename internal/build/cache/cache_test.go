package cache

import (
	"bytes"
	"errors"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"sync"
	"testing"
	"time"
)

type sample struct {
	Name    string
	Number  *int
	Points  [][3]float64
	Bytes   []byte
	Visible bool
}

func TestValuesComeBackExactly(t *testing.T) {
	want := sample{"caf\xe9", new(0), [][3]float64{{1.5, math.Copysign(0, -1), -3}}, []byte{0, 255}, true}
	var out bytes.Buffer
	if err := encode(&out, want); err != nil {
		t.Fatal(err)
	}
	data := out.Bytes()
	got, err := decode[sample](data)
	if err != nil || !reflect.DeepEqual(got, want) || !math.Signbit(got.Points[0][1]) {
		t.Errorf("got %+v, error %v", got, err)
	}
	for cut := range data {
		if _, err := decode[sample](data[:cut]); !errors.Is(err, ErrDamaged) {
			t.Errorf("cut at byte %d, the error is %v", cut, err)
		}
	}
}

func TestKeysTellValuesApart(t *testing.T) {
	keys := map[Key]bool{}
	for _, values := range [][]any{{"ab", "c"}, {"a", "bc"}, {sample{}}, {sample{Number: new(0)}}, {map[string]int{"a": 1, "b": 2}}} {
		for range 5 {
			keys[KeyOf(values...)] = true
		}
	}
	if len(keys) != 5 {
		t.Errorf("five values have %d keys", len(keys))
	}
}

func TestADamagedEntryIsAMiss(t *testing.T) {
	store, key := &Store{Dir: t.TempDir()}, KeyOf(1)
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
		err = errors.Join(err, store.Put("vis", KeyOf(i), make([]byte, 1000)),
			os.Chtimes(store.path("vis", KeyOf(i)), time.Time{}, time.Unix(1e9+int64(i)*60, 0)))
	}
	_, missed := Get[[]byte](store, "vis", KeyOf(0))
	if err = errors.Join(err, missed, store.Trim()); err != nil {
		t.Fatal(err)
	}
	for i, kept := range []bool{true, false, false, true} {
		if _, err := Get[[]byte](store, "vis", KeyOf(i)); (err == nil) != kept {
			t.Errorf("entry %d: %v", i, err)
		}
	}
	err = store.Clear()
	if left, _ := filepath.Glob(filepath.Join(store.Dir, "*")); err != nil || len(left) != 1 || left[0] != stranger {
		t.Errorf("Clear left %v, error %v", left, err)
	}
}

func TestReadersNeverSeeHalfAnEntry(t *testing.T) {
	store, key := &Store{Dir: t.TempDir()}, KeyOf("shared")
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
