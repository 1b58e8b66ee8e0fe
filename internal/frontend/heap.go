package frontend

import (
	"errors"
	"slices"
	"sync"

	"paragpu/internal/communicator/control"
	"paragpu/internal/communicator/wire"
	"paragpu/internal/cuda"
	"paragpu/internal/memory"
)

const (
	// Alignment is that of every allocation, as with NVIDIA's allocator.
	Alignment = 512
	// Allocations up to this size share blocks. Larger ones have their own.
	largestShared = control.BlockAlignment / 2
)

// A heap carves one kind of memory from blocks. Only a new block needs the
// host, which is also the only place where running out can happen.
type heap struct {
	host bool

	mu     sync.Mutex // held while a block is mapped or unmapped, to keep their order
	space  *memory.Space
	shared []*block
	opened map[openKey]*Allocation
}

type block struct {
	memory.Range
	context *Context
	free    *memory.Space // nil unless shared
	users   int
	token   Token // once other clients can have it, or if it is another's
}

// Allocate gives a, which says what kind of memory it is, size bytes in the current context.
func (t *Thread) Allocate(size uint64, a *Allocation) error {
	c, err := t.Context()
	if err != nil {
		return err
	}
	ch := c.channel
	if sticky := ch.sticky.Load(); sticky != 0 {
		return cuda.Error(sticky)
	}
	if err := t.checkCaptureAllows(c); err != nil {
		return err
	}
	if size > ch.addresses.Size() {
		return cuda.ErrOutOfMemory
	}
	a.Context, a.Size = c.home, size
	if err := t.place(a); err != nil {
		return err
	}
	if t.client.enter(a); a.Managed {
		return t.WatchMirror(a)
	}
	return nil
}

// place finds an allocation its memory.
func (t *Thread) place(a *Allocation) (err error) {
	ch := a.channel
	if !a.Host && a.Size > largestSpare {
		t.dropAllSpares() // it may leave the GPU without room
	} else if !a.Host && a.Size > largestShared {
		if a.block = ch.takeSpare(a.Context, memory.RoundUp(a.Size, control.BlockAlignment)); a.block != nil {
			a.Start = a.block.Start
			return nil
		}
	}
	a.block, a.Start, err = ch.heapFor(a).take(t, a.Context, a.Size)
	if err != nil && cuda.Code(err) == cuda.ErrOutOfMemory && t.dropAllSpares() {
		a.block, a.Start, err = ch.heapFor(a).take(t, a.Context, a.Size)
	}
	return err
}

// Free waits for the device, as the real call does, and frees an allocation that is not foreign.
func (t *Thread) Free(a *Allocation) (err error) {
	ch := a.channel
	capturing := ch.captures.any()
	if !capturing {
		err = t.awaitUsers(a)
	} else if err = t.checkCaptureAllows(a.Context); err == nil && a.Origin == Registered {
		err = t.awaitDownloads(a)
	}
	if err != nil {
		return err
	}
	if a.Origin == Registered {
		return t.unregister(a)
	}
	if !t.client.addresses.remove(a) {
		return cuda.ErrInvalidValue
	}
	if capturing {
		ch.mirrors.unwatch(a)
		ch.captures.change(func() { ch.captures.freed = append(ch.captures.freed, a) })
		return t.releasePostponed(ch, nil) // the capture may be over by now
	}
	if kept, err := t.keepSpare(a); kept {
		return err
	}
	return t.release(a, place{Context: a.Context})
}

// awaitUsers waits for each of the channel's contexts, since any may be copying to or from a.
func (t *Thread) awaitUsers(a *Allocation) error {
	for _, c := range a.channel.busyContexts() {
		if c != a.Context {
			if err := t.Synchronize(c); err != nil {
				return err
			}
		}
	}
	return t.Synchronize(a.Context)
}

// release gives back an allocation that has left the address map.
func (t *Thread) release(a *Allocation, at place) error {
	if err := t.forgetMirror(a); err != nil {
		return err
	}
	if a.Origin == Registered {
		return t.queue(at, wire.OpDropTwin, 0, fixed(t, wire.Address{Address: a.Start}), nil)
	}
	return a.channel.heapFor(a).giveBack(t, a, at)
}

// freeAllIn releases the memory of a context that has ended.
func (t *Thread) freeAllIn(c *Context) (err error) {
	ch := c.channel
	_, err = t.dropSpares(ch)
	err = errors.Join(err, t.releasePostponed(ch, c))
	ch.twinning.Lock()
	defer ch.twinning.Unlock()
	for _, a := range t.client.addresses.within(memory.Everything) {
		if a.Context == c && !a.Foreign() && t.client.addresses.remove(a) {
			err = errors.Join(err, t.release(a, ch.nowhere))
		}
	}
	for _, h := range [...]*heap{&ch.deviceHeap, &ch.hostHeap} {
		h.mu.Lock()
		unused := slices.Clone(h.shared)
		if h.host {
			unused = append(unused, c.lanes.takeAll()...)
			if c.scratch != nil {
				unused, c.scratch = append(unused, c.scratch), nil
			}
		}
		for _, b := range unused {
			if b.context == c {
				err = errors.Join(err, h.unmap(t, b, ch.nowhere))
			}
		}
		h.mu.Unlock()
	}
	return err
}

func (ch *channel) heapFor(a *Allocation) *heap {
	if a.Host {
		return &ch.hostHeap
	}
	return &ch.deviceHeap
}

func (h *heap) take(t *Thread, c *Context, size uint64) (*block, uint64, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	size = memory.RoundUp(size, Alignment)
	for i := len(h.shared) - 1; i >= 0 && size <= largestShared; i-- {
		if b := h.shared[i]; b.context == c {
			if r, ok := b.free.Take(size); ok {
				b.users++
				return b, r.Start, nil
			}
		}
	}
	b, err := h.newBlock(t, wire.Block{Range: memory.Range{Size: size}}, c)
	if err != nil {
		return nil, 0, err
	}
	if size <= largestShared {
		b.free = memory.NewSpace(b.Range)
		b.free.Take(size)
		h.shared = append(h.shared, b)
	}
	return b, b.Start, nil
}

// newBlock places and maps a block of at least the request's size. It needs mu.
func (h *heap) newBlock(t *Thread, request wire.Block, c *Context) (*block, error) {
	r, ok := h.space.Take(memory.RoundUp(request.Size, control.BlockAlignment))
	if !ok {
		return nil, cuda.ErrOutOfMemory
	}
	ch := c.channel
	if h.host && memory.Back(r.Start, r.Size, ch.window, ch.addresses.WindowOffset(r.Start)) != nil {
		h.space.Return(r)
		return nil, cuda.ErrOutOfMemory
	}
	request.Range, request.Device = r, uint32(c.index)
	if _, err := t.call(place{Context: c}, wire.OpMap, 0, fixed(t, request), nil); err != nil {
		h.release(r)
		return nil, err
	}
	return &block{Range: r, context: c, users: 1}, nil
}

func (h *heap) release(r memory.Range) {
	if h.host {
		_ = memory.Unback(r.Start, r.Size) // the next block here replaces it anyway
	}
	h.space.Return(r)
}

func (h *heap) giveBack(t *Thread, a *Allocation, at place) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	b := a.block
	b.users--
	if b.free != nil {
		b.free.Return(memory.Range{Start: a.Start, Size: memory.RoundUp(a.Size, Alignment)})
		// One empty block stays, or a loop of small allocations would map one each time.
		otherEmpty := func(other *block) bool { return other != b && other.users == 0 && other.context == b.context }
		if b.users > 0 || !slices.ContainsFunc(h.shared, otherEmpty) {
			return nil
		}
	}
	return h.unmap(t, b, at)
}

// unmap needs mu.
func (h *heap) unmap(t *Thread, b *block, at place) error {
	h.shared = slices.DeleteFunc(h.shared, func(other *block) bool { return other == b })
	if key := (openKey{b.token, b.context}); h.opened[key] != nil && h.opened[key].block == b {
		delete(h.opened, key)
	}
	defer h.release(b.Range)
	return t.queue(at, wire.OpUnmap, 0, fixed(t, wire.Address{Address: b.Start}), nil)
}
