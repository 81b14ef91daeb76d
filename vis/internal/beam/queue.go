package beam

import (
	"math"
	"math/bits"
)

// queue hands out portals roughly from the nearest to the farthest. In that order nearly all the ways to
// a portal are merged before it is passed, so few are passed twice.
type queue struct {
	// first holds the newest portal of each bucket plus one, or 0.
	first [buckets]int32
	// next links the portals of a bucket. It holds the complement of the previous value of first, so 0 means not queued.
	next []int32
	// filled has a bit for each bucket that holds a portal, and groups for each word of filled.
	filled [buckets / 64]uint64
	groups uint64
}

// A bucket is the exponent and the first four bits of the squared distance, so about 2% of the distance.
const buckets, bucketShift = 4096, 19

func newQueue(portals int) queue { return queue{next: make([]int32, portals)} }

// push adds a portal, unless it is waiting already.
func (q *queue) push(p int32, squaredDistance float32) {
	if q.next[p] != 0 {
		return
	}
	bucket := math.Float32bits(squaredDistance) >> bucketShift % buckets
	q.next[p], q.first[bucket] = ^q.first[bucket], p+1
	q.filled[bucket/64] |= 1 << (bucket % 64)
	q.groups |= 1 << (bucket / 64)
}

func (q *queue) pop() (p int32, ok bool) {
	if q.groups == 0 {
		return 0, false
	}
	group := bits.TrailingZeros64(q.groups) % 64
	bucket := group*64 + bits.TrailingZeros64(q.filled[group])%64
	p = q.first[bucket] - 1
	q.first[bucket], q.next[p] = ^q.next[p], 0
	filled, groups := q.filled[group], q.groups
	if q.first[bucket] == 0 {
		filled &= filled - 1
	}
	if filled == 0 {
		groups &= groups - 1
	}
	q.filled[group], q.groups = filled, groups
	return p, true
}
