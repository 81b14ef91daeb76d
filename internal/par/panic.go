package par

import (
	"fmt"
	"runtime/debug"
	"sync/atomic"
)

// Panic carries a worker's panic, with its stack, to the goroutine that started the loop.
type Panic struct {
	Value any
	Stack []byte
}

func (p *Panic) Error() string { return fmt.Sprintf("%v\n%s", p.Value, p.Stack) }

func keepPanic(first *atomic.Pointer[Panic]) {
	switch value := recover().(type) {
	case nil:
	case *Panic:
		first.CompareAndSwap(nil, value)
	default:
		first.CompareAndSwap(nil, &Panic{value, debug.Stack()})
	}
}

// Catch calls job, and returns a panic in it as a *Panic.
func Catch(job func() error) (err error) {
	var fault atomic.Pointer[Panic]
	defer func() {
		if raised := fault.Load(); raised != nil {
			err = raised
		}
	}()
	defer keepPanic(&fault)
	return job()
}
