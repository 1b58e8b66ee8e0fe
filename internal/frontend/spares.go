package frontend

import (
	"errors"
	"slices"
	"sync"
	"time"
	"unsafe"

	"paragpu/internal/communicator/wire"
)

// Mapping and unmapping a block each take far longer than filling it, and more
// again when satellites must follow. So a few freed device blocks are kept for
// the next allocation of their size.
//
// The program must not be able to tell. A spare is zeroed, as fresh memory is.
// None is kept unless the GPU has room, and all go back before any call that
// reports or takes free memory, before a larger allocation or when one fails, and after a second unused.
type spares struct {
	mu     sync.Mutex // taken before the heap's, and held until what goes back has been sent
	blocks []*block   // oldest first
	bytes  uint64
	// roomy says, for some devices, whether they had room. Any new block may change that.
	roomy   map[*Device]bool
	expires time.Time
	expiry  *time.Timer // while there are spares
}

const (
	mostSpareBytes = 128 << 20
	largestSpare   = mostSpareBytes / 4
	leastRoom      = 16 * mostSpareBytes
	spareLife      = time.Second
)

// takeSpare returns a block of exactly a size. If there is none, it expects a new one to be made.
func (ch *channel) takeSpare(c *Context, size uint64) *block {
	s := &ch.spares
	s.mu.Lock()
	defer s.mu.Unlock()
	i := slices.IndexFunc(s.blocks, func(b *block) bool { return b.context == c && b.Size == size })
	if i < 0 {
		clear(s.roomy)
		return nil
	}
	b := s.blocks[i]
	s.blocks, s.bytes = slices.Delete(s.blocks, i, i+1), s.bytes-size
	return b
}

// keepSpare reports whether it has kept the block of an allocation that nothing is using.
func (t *Thread) keepSpare(a *Allocation) (kept bool, err error) {
	b, c := a.block, a.Context
	if a.Host || a.Origin != Carved || b.free != nil || b.token != (Token{}) || b.Size > largestSpare || t.context != c || !t.hasRoom(c) {
		return false, nil
	}
	fill := wire.Fill{Dst: wire.Contiguous(b.Start, b.Size), Size: 1}
	if t.queue(place{Context: c}, wire.OpFill, 0, fixed(t, fill), nil) != nil {
		return false, nil
	}
	// The next user's stream need not wait for this one.
	if _, err := t.settle(place{Context: c}, wire.OpSyncStream, nil, nil); err != nil {
		return false, nil //nolint:nilerr // the block is unmapped instead, and the next wait meets the failure
	}
	ch, s := c.channel, &c.channel.spares
	s.mu.Lock()
	defer s.mu.Unlock()
	for s.bytes+b.Size > mostSpareBytes {
		err = errors.Join(err, t.dropOldestSpare(ch))
	}
	s.blocks, s.bytes, s.expires = append(s.blocks, b), s.bytes+b.Size, time.Now().Add(spareLife)
	if s.expiry == nil {
		s.expiry = time.AfterFunc(spareLife, ch.expireSpares)
	}
	return true, err
}

// hasRoom is for the current context.
func (t *Thread) hasRoom(c *Context) bool {
	s := &c.channel.spares
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, known := s.roomy[c.Device]; !known {
		var free, total uint64
		err := t.Ask("cuMemGetInfo_v2", uintptr(unsafe.Pointer(&free)), uintptr(unsafe.Pointer(&total)))
		s.roomy[c.Device] = err == nil && free >= leastRoom
	}
	return s.roomy[c.Device]
}

// dropOldestSpare needs spares.mu.
func (t *Thread) dropOldestSpare(ch *channel) error {
	s, h := &ch.spares, &ch.deviceHeap
	b := s.blocks[0]
	s.blocks, s.bytes = slices.Delete(s.blocks, 0, 1), s.bytes-b.Size
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.unmap(t, b, ch.nowhere) // its own context may have ended, or faulted
}

// dropSpares reports whether there were any.
func (t *Thread) dropSpares(ch *channel) (had bool, err error) {
	s := &ch.spares
	s.mu.Lock()
	defer s.mu.Unlock()
	clear(s.roomy)
	for had = len(s.blocks) > 0; len(s.blocks) > 0; {
		err = errors.Join(err, t.dropOldestSpare(ch))
	}
	return had, err
}

// dropAllSpares is for a call that reports or takes free memory. Channels may share
// a GPU. One that has failed says so at its own next call.
func (t *Thread) dropAllSpares() (had bool) {
	for _, ch := range t.client.addresses.allChannels() {
		some, _ := t.dropSpares(ch)
		had = had || some
	}
	return had
}

func (ch *channel) expireSpares() {
	s := &ch.spares
	s.mu.Lock()
	if left := time.Until(s.expires); left > 0 {
		s.expiry.Reset(left)
		s.mu.Unlock()
		return
	}
	s.expiry = nil
	s.mu.Unlock()
	t := ch.backgroundThread()
	if had, _ := t.dropSpares(ch); had { // the program's next call meets any failure
		t.endOnHost(ch)
	}
}
