package frontend

import (
	"cmp"
	"os"
	"runtime"
	"sync"

	"paragpu/internal/communicator"
	"paragpu/internal/communicator/control"
	"paragpu/internal/communicator/stripes"
	"paragpu/internal/communicator/wire"
	"paragpu/internal/memory"
)

// largeCopy is the size at which a channel with no window opens its stripes.
const largeCopy = 1 << 20

// widen opens more connections for bulk data, once. Without them the one serves.
// A VM's sockets all share one queue, so vsock would gain nothing.
func (t *Thread) widen(ch *channel) {
	if ch.window != nil || ch.endpoint.Scheme == communicator.Vsock {
		return
	}
	ch.widening.Do(func() {
		set, err := ch.dialStripes()
		if err == nil {
			err = t.prepare(ch.anywhere, wire.OpStripe, 0)
		}
		if err == nil {
			ch.striped.Store(ch.link.Stripe(set, &t.record) == nil)
		} else if ch.link.Err() == nil {
			ch.client.tell("large copies will be slower, with only one connection: " + err.Error())
		}
	})
}

func (ch *channel) dialStripes() (*stripes.Set, error) {
	// Over loopback each stripe keeps a core busy at both ends.
	count := min(max(runtime.GOMAXPROCS(0)/2, 2), stripes.Most)
	response, err := ch.ask(control.Request{Stripes: count})
	if err != nil {
		return nil, err
	}
	if len(response.Stripes) != count {
		return nil, ch.fail(wire.ErrMalformed)
	}
	files, errs := make([]*os.File, count), make([]error, count)
	var dialling sync.WaitGroup
	for i, ticket := range response.Stripes {
		dialling.Go(func() { files[i], _, errs[i] = ch.dial(ticket, false) })
	}
	dialling.Wait()
	if err := cmp.Or(errs...); err != nil {
		for _, file := range files {
			_ = file.Close() // nil where it failed
		}
		return nil, err
	}
	return stripes.New(files)
}

// writeStriped is writeMirror by the stripes.
func (t *Thread) writeStriped(ch *channel, address uint64, data []byte) error {
	for change := range memory.Unmasked(address, data, wire.StripedBytes) {
		if err := t.send(ch.anywhere, wire.OpWriteMirror, wire.Striped, fixed(t, change.Range()), change.Data); err != nil {
			return err
		}
		t.counters.Add(0, uint64(len(change.Data)), 0)
	}
	return nil
}

// patchStriped is patch for data that is still on the stripes.
func (ch *channel) patchStriped(r memory.Range) error {
	if done, err := ch.patchInPlace(r); done {
		return err
	}
	ch.noticeBuffer = memory.Resize(ch.noticeBuffer, int(r.Size))
	err := ch.link.ReadStripes(ch.noticeBuffer)
	if err == nil {
		ch.patch(memory.Change{Start: r.Start, Data: ch.noticeBuffer})
	}
	return err
}

// patchInPlace reads straight into an allocation that has no shadow to keep up.
// It must be in a block, which cannot be unmapped while mirrors.mu is held.
func (ch *channel) patchInPlace(r memory.Range) (done bool, _ error) {
	m := &ch.mirrors
	m.mu.Lock()
	defer m.mu.Unlock()
	a, _ := ch.client.addresses.holding(r)
	if a == nil || !a.Host || a.channel != ch || a.block == nil || a.shadow != nil || m.sources.Overlaps(r) {
		return false, nil
	}
	m.patches.Add(1)
	return true, ch.link.ReadStripes(r.Bytes())
}
