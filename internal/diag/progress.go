package diag

import "sync/atomic"

// Progress says how far a step of a stage is.
type Progress struct {
	// Step is a short name for people, such as "vis" or "light grid".
	Step        string
	Done, Total int
}

// Task counts the finished parts of one step.
type Task struct {
	log   *Log
	step  string
	total int64
	done  atomic.Int64
	shown int64
}

// Start announces a step of total parts. It first shows the warnings and remarks found so far, since the
// step may be long. Errors are held back until the end.
func (l *Log) Start(step string, total int) *Task {
	l.Feed.showUpTo(Warning)
	t := &Task{log: l, step: step, total: int64(total), shown: -1}
	t.report(0)
	return t
}

// Advance counts n more parts as done. It is safe from many goroutines, and reports once per
// hundredth of the whole.
func (t *Task) Advance(n int) {
	done := t.done.Add(int64(n))
	if t.total > 0 && done*100/t.total != (done-int64(n))*100/t.total {
		t.report(min(done, t.total))
	}
}

func (t *Task) report(done int64) {
	if t.log.OnProgress == nil {
		return
	}
	t.log.progress.Lock()
	defer t.log.progress.Unlock()
	if done > t.shown {
		t.shown = done
		t.log.OnProgress(Progress{t.step, int(done), int(t.total)})
	}
}
