// Package par runs indexed loops on several cores. A body writes only to the slot of its index, so
// the result never depends on which worker ran it.
package par

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Pool is a number of workers. The zero value uses every core.
type Pool struct {
	Threads int
	// Meter, unless nil, runs the loops on one goroutine and times their items.
	Meter *Meter
}

// MaxThreads bounds the scratch memory that a mistyped thread count can ask for.
const MaxThreads = 1024

// Workers returns the number of workers, from 1 to MaxThreads.
func (p Pool) Workers() int {
	if p.Threads > 0 {
		return min(p.Threads, MaxThreads)
	}
	return min(runtime.GOMAXPROCS(0), MaxThreads)
}

// For calls body for each index below n and waits for the calls to end. Once ctx ends it starts no
// more and returns ctx's error. A panic in body is raised again in the caller.
func (p Pool) For(ctx context.Context, n int, body func(index int)) error {
	return p.ForWorker(ctx, n, func(_, index int) { body(index) })
}

// ForWorker is For with the number of the calling worker, which is below Workers, for scratch
// memory that outlives one loop.
func (p Pool) ForWorker(ctx context.Context, n int, body func(worker, index int)) error {
	if p.Meter != nil {
		return p.Meter.loop(ctx, p.Workers(), n, body)
	}
	var next atomic.Int64
	var fault atomic.Pointer[Panic]
	done := ctx.Done()
	work := func(worker int) {
		defer keepPanic(&fault)
		for fault.Load() == nil {
			select {
			case <-done:
				return
			default:
			}
			index := int(next.Add(1) - 1)
			if index >= n {
				return
			}
			body(worker, index)
		}
	}
	var group sync.WaitGroup
	for worker := 1; worker < min(n, p.Workers()); worker++ {
		group.Go(func() { work(worker) })
	}
	work(0)
	group.Wait()
	if raised := fault.Load(); raised != nil {
		panic(raised)
	}
	return ctx.Err()
}

// Do runs a few different jobs side by side.
func (p Pool) Do(ctx context.Context, jobs ...func()) error {
	return p.For(ctx, len(jobs), func(index int) { jobs[index]() })
}

// ForScratch is For with one S per worker. An S starts as its zero value and is then reused.
func ForScratch[S any](ctx context.Context, p Pool, n int, body func(scratch *S, index int)) error {
	scratch := make([]*S, p.Workers())
	return p.ForWorker(ctx, n, func(worker, index int) {
		if scratch[worker] == nil {
			scratch[worker] = new(S)
		}
		body(scratch[worker], index)
	})
}

// ForSmall is ForScratch for items that take a microsecond or two, too little to hand out one by one.
func ForSmall[S any](ctx context.Context, p Pool, n int, body func(scratch *S, index int)) error {
	const run = 16
	return ForScratch(ctx, p, (n+run-1)/run, func(scratch *S, i int) {
		for index := i * run; index < min((i+1)*run, n); index++ {
			body(scratch, index)
		}
	})
}

// Both runs two short jobs side by side. It cannot be cancelled, so the caller can count on their results.
func (p Pool) Both(a, b func()) { _ = p.Do(context.Background(), a, b) }
