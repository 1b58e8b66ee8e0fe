// Package poll waits for something that is about to happen, without the cost of
// a sleep and a wake-up, and without starving whoever is to make it happen.
package poll

import (
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// patience is how long a waiter usually polls before it sleeps.
	patience = 200 * time.Microsecond
	// burst is how long it spins between yields. A system call in each turn would
	// add half its length to every wait.
	burst = 10 * time.Microsecond

	shortestSleep = 16 * time.Microsecond
	longestSleep  = time.Millisecond
)

var (
	start = time.Now()
	cores crowding
	// With one core, nothing happens while a waiter spins. With few, a long
	// poll would keep the process's other goroutines from running.
	oneCore, fewCores = runtime.NumCPU() == 1, runtime.GOMAXPROCS(0) < 4
)

func clock() time.Duration { return time.Since(start) }

// yield offers the core to another thread, unless the deadline has passed or
// the cores are crowded. It reports whether it did.
func yield(deadline time.Duration) bool {
	before := clock()
	if before >= deadline || cores.crowded(before) {
		return false
	}
	// Not RawSyscall: Go's scheduler must not wait for a thread that is off its core.
	_, _, _ = unix.Syscall(unix.SYS_SCHED_YIELD, 0, 0, 0)
	cores.observe(before, clock())
	return true
}

// pause tells the core that this thread is spinning, which lets its sibling run faster.
func pause()

// spin polls for one burst, unless another thread wants the core.
func spin(ready func() bool) bool {
	if oneCore || cores.shared.Load() {
		return false
	}
	for end := clock() + burst; clock() < end; {
		for range 8 {
			if pause(); ready() {
				return true
			}
		}
	}
	return false
}

// Until calls ready until it returns true, yielding now and then. It gives up
// and returns false after about 200 µs, or sooner while the cores are crowded.
func Until(ready func() bool) bool { return For(patience, ready) }

// For is Until with a limit of the caller's, which holds only where cores are plentiful.
func For(limit time.Duration, ready func() bool) bool {
	if ready() || spin(ready) {
		return true
	}
	if fewCores {
		limit = min(limit, patience)
	}
	for deadline := clock() + limit; yield(deadline); {
		if ready() || spin(ready) {
			return true
		}
	}
	return false
}

// A Backoff paces a loop that nothing will wake. Its zero value is ready; use a
// new one for each wait.
type Backoff struct {
	yieldUntil time.Duration
	sleep      time.Duration
}

// Wait yields at first. Later calls sleep for longer and longer, up to 1 ms.
func (b *Backoff) Wait() {
	if b.yieldUntil == 0 {
		b.yieldUntil = clock() + patience
	}
	if yield(b.yieldUntil) {
		return
	}
	b.sleep = min(max(2*b.sleep, shortestSleep), longestSleep)
	// Go's timers would hand the thread to the scheduler and round up to a
	// millisecond. A signal that cuts the sleep short does no harm.
	length := unix.NsecToTimespec(int64(b.sleep))
	_ = unix.Nanosleep(&length, nil)
}
