package diag

import "sync"

// Feed shows the findings of a job while it runs, each ID and Text once. The job's Logs hand it every
// finding, and it shows them in sorted batches: before each long step, and on Flush. So the order does
// not depend on timing. It is safe for use from many goroutines, and a nil Feed does nothing.
type Feed struct {
	Policy Policy
	// Show gets findings at the levels of the Policy. Calls never overlap.
	Show func([]Message)

	mutex   sync.Mutex
	waiting []Message
	shown   map[[2]string]bool
}

func (f *Feed) add(m Message) {
	if f == nil {
		return
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.waiting = append(f.waiting, m)
}

// Flush shows all that has been found so far.
func (f *Feed) Flush() { f.showUpTo(Error) }

func (f *Feed) showUpTo(gravest Severity) {
	if f == nil {
		return
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	var due, later []Message
	for _, m := range f.waiting {
		switch {
		case m.Severity > gravest:
			later = append(later, m)
		case !f.shown[m.key()]:
			due = append(due, m)
		}
	}
	f.waiting = later
	if f.shown == nil {
		f.shown = map[[2]string]bool{}
	}
	for _, m := range due {
		f.shown[m.key()] = true
	}
	due, _ = f.Policy.Apply(ordered(due))
	if len(due) > 0 {
		f.Show(due)
	}
}
