package frontend

import (
	"sync/atomic"
	"unsafe"
)

// PrimaryState is what cuDevicePrimaryCtxGetState gives.
type PrimaryState struct{ Flags, Active uint32 }

// PrimaryStates is where C reads them, by ordinal, as guestlib/quick.h says. Zero is unknown.
type PrimaryStates [64]atomic.Uint64

// State returns a primary context's. Frameworks ask before almost every operation.
func (t *Thread) State(c *Context) (*PrimaryState, error) {
	if known := c.state.Load(); known != nil {
		return known, nil
	}
	s, live := new(PrimaryState), c.live.Load()
	err := t.Ask("cuDevicePrimaryCtxGetState", uintptr(c.ordinal), uintptr(unsafe.Pointer(&s.Flags)), uintptr(unsafe.Pointer(&s.Active)))
	if err == nil {
		// This stores before it looks, as setLive does, so a stale state cannot outlast both.
		if c.setState(s); live != c.live.Load() {
			c.setState(nil)
		}
	}
	return s, err
}

func (c *Context) setLive(live bool) {
	if c.live.Swap(live) != live && c.isPrimary() {
		c.setState(nil)
	}
}

func (c *Context) setState(s *PrimaryState) {
	const known = 1 << 63
	var word uint64
	if c.state.Store(s); s != nil {
		word = known | uint64(s.Active)<<32 | uint64(s.Flags)
	}
	if all := c.channel.client.primaryStates; uint(c.ordinal) < uint(len(all)) {
		all[c.ordinal].Store(word)
	}
}

// ChangeFlags forwards a call that may change some primary context's state. Its last argument is the flags.
func (t *Thread) ChangeFlags(args []uint64) error {
	err := t.Forward(args)
	if err == nil {
		t.NoteFlags(args[len(args)-1])
	}
	devices, _ := t.client.devices() // if there are none, the call has failed
	for _, d := range devices {
		d.primary.setState(nil)
	}
	return err
}

// NoteFlags is told of a context's flags, which say whether the program wants its waits to spin.
func (t *Thread) NoteFlags(flags uint64) {
	const blockingSync = 4
	t.client.sleeps.Store(flags&blockingSync != 0)
}
