package worker

import (
	"os"
	"slices"
	"sync"
	"sync/atomic"

	"paragpu/internal/communicator/stripes"
	"paragpu/internal/communicator/wire"
	"paragpu/internal/cuda"
	"paragpu/internal/memory"
)

// bulk is the hub's connections for bulk data, if the guest has opened any.
type bulk struct {
	mu    sync.Mutex
	given [stripes.Most]*os.File
	set   atomic.Pointer[stripes.Set] // once the guest has said that it has them all
}

// Stripe implements pluginrpc.Worker.
func (w *Worker) Stripe(index int, stripe *os.File) error {
	w.bulk.mu.Lock()
	defer w.bulk.mu.Unlock()
	w.bulk.given[index] = stripe
	return nil
}

// start serves OpStripe.
func (b *bulk) start(payload []byte) error {
	count, _, err := wire.Take[wire.ID](payload)
	b.mu.Lock()
	defer b.mu.Unlock()
	if err != nil || count.ID == 0 || count.ID > stripes.Most || slices.Contains(b.given[:count.ID], nil) {
		return malformed("the guest would use %d stripes that it has not opened", count.ID)
	}
	set, err := stripes.New(b.given[:count.ID])
	b.set.Store(set)
	clear(b.given[:])
	return err
}

// forSize returns the stripes if data of some size should go by them, or nil.
func (b *bulk) forSize(size uint64) *stripes.Set {
	if size < stripes.Least {
		return nil
	}
	return b.set.Load()
}

// receiveStriped is applyChange for data that is still on the stripes, which it reads straight into the mirror.
func (w *Worker) receiveStriped(payload []byte) error {
	r, err := wire.TakeStriped(payload)
	set := w.bulk.set.Load()
	if err != nil || set == nil {
		return malformed("a striped change of %d bytes", r.Size)
	}
	read := func(data []byte) {
		if err := set.Read(data); err != nil {
			exit(err)
		}
	}
	if !w.changeMirror(r, func() memory.Change {
		read(r.Bytes())
		return memory.Change{Start: r.Start, Data: r.Bytes()}
	}) {
		read(make([]byte, r.Size))
		return cuda.ErrInvalidValue
	}
	return nil
}

// sendStriped sends a message whose data goes by the stripes. It needs outbox.mu.
func (s *session) sendStriped(set *stripes.Set, m wire.Message, fixed, data []byte) {
	s.outbox.header = m
	err := wire.WriteAll(s.conn, wire.View(&s.outbox.header), fixed)
	if err == nil {
		err = s.conn.Flush()
	}
	if err == nil {
		err = set.Write(data)
	}
	if err != nil {
		exit(err)
	}
}
