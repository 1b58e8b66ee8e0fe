package poll

import (
	"sync/atomic"
	"time"
)

const (
	// switched is the length of a yield that let another thread run.
	switched = 3 * time.Microsecond
	// lostSlice is the length of a yield that gave a whole time slice away.
	lostSlice = 700 * time.Microsecond
	// relapse is how soon another such yield must come to show a crowd. A lone
	// one is a hiccup.
	relapse = 5 * time.Millisecond

	shortestRest = 2 * time.Millisecond
	longestRest  = 128 * time.Millisecond
)

// crowding decides when yielding does harm. A yield to a thread that never
// sleeps loses the core for a time slice, whereas a sleeper gets it back as soon
// as it is woken: beside two such threads on two cores, a round trip takes 2 ms
// with yields and under 0.1 ms without. So while yields keep losing slices, the
// process rests from them for longer and longer.
//
// Times are readings of clock. Threads may race to update it; any outcome will do.
type crowding struct {
	rest, restUntil atomic.Int64
	// shared says that the last yield found another thread wanting the core.
	shared atomic.Bool
}

func (c *crowding) crowded(now time.Duration) bool { return now < time.Duration(c.restUntil.Load()) }

// observe takes note of when a yield began and ended.
func (c *crowding) observe(began, ended time.Duration) {
	if shared := ended-began >= switched; shared != c.shared.Load() {
		c.shared.Store(shared)
	}
	if ended-began < lostSlice {
		return
	}
	var rest time.Duration
	if began-time.Duration(c.restUntil.Load()) < relapse {
		rest = min(max(4*time.Duration(c.rest.Load()), shortestRest), longestRest)
	}
	c.rest.Store(int64(rest))
	c.restUntil.Store(int64(ended + rest))
}
