// Package crew shares a short job, such as part of a copy, among several cores.
//
// Waking a thread can take longer than its share of such a job. So helpers
// poll for the next job for a moment before they end, and whoever is awake
// takes the tasks that others have not begun.
package crew

import (
	"sync"
	"sync/atomic"

	"paragpu/internal/communicator/poll"
)

// Most is how many threads a job should ask for: enough to fill a GPU's bus.
const Most = 8

var (
	// idle counts the helpers that are polling and that no job has claimed.
	idle atomic.Int32
	// offers has a job for each helper that has been claimed.
	offers = make(chan *job, Most)
)

type job struct {
	task       func(int)
	tasks      int32
	next, done atomic.Int32
	finished   sync.WaitGroup
}

// Do runs task(0) to task(tasks-1), which begin in that order, and returns when all have.
func Do(tasks int, task func(int)) {
	if tasks == 1 {
		task(0)
		return
	}
	j := &job{task: task, tasks: int32(tasks)}
	j.finished.Add(tasks)
	for range tasks - 1 {
		if claimHelper() {
			offers <- j
		} else {
			go help(j)
		}
	}
	j.work()
	poll.Until(func() bool { return j.done.Load() == j.tasks })
	j.finished.Wait()
}

func (j *job) work() {
	for i := j.next.Add(1) - 1; i < j.tasks; i = j.next.Add(1) - 1 {
		j.task(int(i))
		j.finished.Done()
		j.done.Add(1)
	}
}

func claimHelper() bool {
	for n := idle.Load(); n > 0; n = idle.Load() {
		if idle.CompareAndSwap(n, n-1) {
			return true
		}
	}
	return false
}

func help(j *job) {
	offered := func() bool {
		select {
		case j = <-offers:
			return true
		default:
			return false
		}
	}
	for {
		j.work()
		if idle.Add(1); poll.Until(offered) {
			continue
		}
		// It may end only by claiming itself. Otherwise an offer is on its way.
		if claimHelper() {
			return
		}
		j = <-offers
	}
}
