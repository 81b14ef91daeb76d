package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/internal/build/cache"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/settings"
)

func cacheCommand() command {
	return command{
		name:    "cache",
		summary: "show or clear the build cache",
		details: "The cache is in $GOBSP_CACHE, or else in your cache folder. It keeps to $GOBSP_CACHE_SIZE\n" +
			"(default 1GB) by dropping what was used longest ago.",
		examples: []string{"gobsp cache", "gobsp cache --clear"},
		setup: func(flags *pflag.FlagSet) action {
			empty := flags.Bool("clear", false, "remove every entry")
			return func(s *session, _ []string) error { return runCache(s, *empty) }
		},
	}
}

func runCache(s *session, empty bool) error {
	store, err := s.openCache()
	if err != nil {
		return err
	}
	if store == nil {
		return errors.New("there is no cache folder; name one in GOBSP_CACHE")
	}
	if empty {
		if err := store.Clear(); err != nil {
			return err
		}
	}
	entries, err := store.Entries()
	if err != nil {
		return err
	}
	state := struct {
		Folder  string        `json:"folder"`
		Entries int           `json:"entries"`
		Bytes   settings.Size `json:"bytes"`
		Limit   settings.Size `json:"limit"`
	}{Folder: store.Dir, Entries: len(entries), Limit: settings.Size(store.Limit)}
	for _, entry := range entries {
		state.Bytes += settings.Size(entry.Bytes)
	}
	s.result(state, func(w io.Writer) {
		fmt.Fprintf(w, "%s: %d entries, %v of %v\n", diag.Plain(state.Folder), state.Entries, state.Bytes, state.Limit)
	})
	return nil
}

// openCache returns nil for a user who has no cache folder.
func (s *session) openCache() (*cache.Store, error) {
	store := &cache.Store{Dir: s.Getenv("GOBSP_CACHE"), Limit: cache.DefaultLimit}
	if text := s.Getenv("GOBSP_CACHE_SIZE"); text != "" {
		size, err := settings.ParseSize(text)
		if err != nil {
			return nil, usagef("GOBSP_CACHE_SIZE is %q; it must be %w", text, err)
		}
		store.Limit = max(int64(size), 1)
	}
	if store.Dir != "" {
		return store, nil
	}
	if folder, err := os.UserCacheDir(); err == nil {
		store.Dir = filepath.Join(folder, "gobsp")
		return store, nil
	}
	return nil, nil
}
