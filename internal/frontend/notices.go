package frontend

import (
	"cmp"
	"fmt"
	"io"
	"sync"
	"sync/atomic"

	"paragpu/internal/communicator/wire"
	"paragpu/internal/cuda"
	"paragpu/internal/memory"
	"paragpu/internal/plugins"
)

// notice handles what the host sends ahead of a reply. It runs on whichever
// thread is reading the link.
func (ch *channel) notice(m wire.Message, link io.Reader) error {
	ch.noticeBuffer = memory.Resize(ch.noticeBuffer, int(m.Size))
	payload := ch.noticeBuffer
	if _, err := io.ReadFull(link, payload); err != nil {
		return err
	}
	switch m.Kind {
	case wire.Patch:
		change, err := wire.TakeChange(payload)
		if err == nil {
			ch.patch(change)
		}
		return err
	case wire.StripedPatch:
		r, err := wire.TakeStriped(payload)
		if err == nil {
			err = ch.patchStriped(r)
		}
		return err
	case wire.Delivered:
		download, _, err := wire.Take[wire.ID](payload)
		ch.mirrors.delivered(download.ID)
		return err
	case wire.Output:
		ch.output.add(int(m.Status), string(payload))
		return nil
	case wire.LogText, wire.LogCall:
		return ch.client.logs.add(m, payload)
	case wire.Dropped:
		ids, err := wire.TakeAll[uint64](payload)
		for _, id := range ids {
			ch.client.handles.remove(id)
			ch.client.kernels.drop(ch.client, id)
		}
		return err
	case wire.Failed:
		failure, reason, err := wire.Take[wire.Failure](payload)
		if err == nil {
			ch.failed(failure, m.Status, string(reason))
		}
		return err
	}
	return fmt.Errorf("%w of unknown kind %d", wire.ErrMalformed, m.Kind)
}

// output holds what kernels have printed until a reply is returned. The link's
// reader must not print it, since a thread that waits may have the stream locked.
type output struct {
	any   atomic.Bool
	mu    sync.Mutex
	parts []printed
}

type printed struct {
	stream int
	text   string
}

func (o *output) add(stream int, text string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.parts = append(o.parts, printed{stream, text})
	o.any.Store(true)
}

func (o *output) flush(program Program) {
	if !o.any.Load() {
		return
	}
	o.mu.Lock()
	parts := o.parts
	o.parts = nil
	o.any.Store(false)
	o.mu.Unlock()
	for _, p := range parts {
		program.Print(p.stream, p.text)
	}
}

// failed deals with a queued call that failed after the program was told that
// it had succeeded.
func (ch *channel) failed(failure wire.Failure, status int32, reason string) {
	name, code := "a copy or a fill", cuda.Error(status)
	if failure.Opcode == wire.OpLaunch {
		name = "a kernel launch"
	}
	if f := plugins.Function(failure.Opcode); f != nil {
		if name = f.Name; !f.Library.Core() && failure.Refused == 0 {
			code = cuda.ErrUnknown // the next wait cannot speak another library's terms
		}
	}
	// After a fault everything fails, as it does natively, and the wait says so itself.
	if ch.noteSticky(code); code.Sticky() {
		ch.client.tell(reason)
		return
	}
	ch.client.tell(fmt.Sprintf("%s was queued and then failed (%s); the next wait reports it",
		name, cmp.Or(reason, fmt.Sprintf("status %d", status))))
	ch.deferred.CompareAndSwap(0, int32(code))
	ch.shapes.forget()
}
