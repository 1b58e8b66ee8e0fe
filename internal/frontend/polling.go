package frontend

import (
	"time"

	"paragpu/internal/communicator/wire"
)

// A program may poll memory that the GPU writes, or set a flag that a kernel
// polls, with no call that would reconcile a mirror. So a channel with mirrors
// in use also reconciles them when the program has long been silent. That keeps
// it from hanging, but cannot keep the order of the writes, so it is told.

const (
	firstRefresh = 500 * time.Millisecond
	nextRefresh  = 5 * time.Millisecond
	lastRefresh  = 8 * time.Second
)

// activity changes whenever the program queues work. Busy says that some work may be unfinished.
func (ch *channel) activity() (count uint64, busy bool) {
	for _, c := range ch.busyContexts() {
		issued := c.issued.Load()
		count, busy = count+issued, busy || issued != c.drained.Load()
	}
	return count, busy
}

func (ch *channel) refreshWhenSilent() {
	t := ch.backgroundThread()
	var seen, waits uint64
	for pause, silent := firstRefresh, time.Duration(0); ch.link.Err() == nil; {
		step := min(pause, firstRefresh)
		time.Sleep(step)
		count, busy := ch.activity()
		if silent += step; count != seen || !busy || !ch.mirrors.inUse() {
			seen, waits, pause, silent = count, ch.waitsEnded.Load(), firstRefresh, 0
		} else if silent >= pause {
			began := time.Now()
			if pause, silent = min(2*pause, lastRefresh), 0; t.refresh(ch, waits) {
				pause = nextRefresh
			}
			pause = max(pause, 10*time.Since(began)) // large mirrors are slow to compare
		}
	}
}

// refresh reports whether either side had written anything. It is given the count of
// waits when the silence began.
func (t *Thread) refresh(ch *channel, waits uint64) bool {
	m := &ch.mirrors
	received, sent, unattended := m.patches.Load(), m.changes.Load(), ch.waitsBegun.Load() == waits
	record := wire.Record{Opcode: wire.OpUseDevice, Thread: t.id, Context: wire.AnyContext, Flags: wire.Blocks}
	if t.reconcile(ch, false) != nil || ch.link.Call(&t.waiter, &record, nil, nil) != nil {
		return false
	}
	t.endOnHost(ch)
	if m.patches.Load() != received && unattended && m.anyWatched.Load() {
		ch.client.tell("the GPU has written to mirrored host memory and the program has not waited for it; " +
			"if it polls that memory, writes arrive late and in any order, so wait on an event or a stream instead")
	}
	return m.patches.Load() != received || m.changes.Load() != sent
}
