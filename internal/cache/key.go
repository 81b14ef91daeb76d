package cache

import (
	"crypto/sha256"
	"encoding/hex"
	"reflect"
)

// Key names an entry by all that went into it.
type Key [sha256.Size]byte

func (k Key) String() string { return hex.EncodeToString(k[:]) }

// KeyOf returns the key of some plain values; see Marshal. It is the same on every machine.
func KeyOf(values ...any) Key {
	hash := sha256.New()
	out := encoder{sink: hash}
	for _, value := range values {
		out.value(reflect.ValueOf(value))
	}
	out.flush()
	return Key(hash.Sum(nil))
}
