package cache

import (
	"crypto/sha256"
	"encoding/hex"
)

// Key names an entry by all that went into it.
type Key [sha256.Size]byte

func (k Key) String() string { return hex.EncodeToString(k[:]) }

// KeyOf returns the key of some plain values: no interfaces, functions or unexported fields. It is
// the same on every machine.
func KeyOf(values ...any) Key {
	hash := sha256.New()
	_ = encode(hash, values...) // a hash never fails
	return Key(hash.Sum(nil))
}
