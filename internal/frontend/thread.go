package frontend

import (
	"errors"
	"slices"
	"unsafe"

	"paragpu/internal/communicator/wire"
	"paragpu/internal/cuda"
	"paragpu/internal/memory"
	"paragpu/internal/plugins/spec"
	"paragpu/internal/stats"
)

// A Thread is one of the program's threads, and is used by that one only. It
// keeps its buffers, so that a queued call allocates nothing.
type Thread struct {
	client   *Client
	id       uint32
	shared   *Shared
	context  *Context
	stack    []*Context // below the current one
	channels []*channel // that have a host thread for it

	// The call in progress.
	caller        *spec.Function
	given         []uint64 // lengths for the next forwarding
	nextHandle    uint64
	valueAt       uint64 // where a number that is returned goes
	builtFor      cuda.Version
	mustWait      bool
	counters      *stats.Counters
	defaultStream uint64   // what stream 0 means
	result        uint64   // of a function that returns no status
	waited        *channel // for the GPU

	forwarding            forwarding
	record                wire.Record
	waiter                wire.Waiter
	fixed, payload, shape []byte
	words                 [spec.MaxArgs]uint64
	inMemory              []inMemory
	objects               [spec.MaxArgs]*object
	recycled              []*object
}

// Shared is the part of a thread's state that C reads, in its thread-local
// storage. guestlib/core/host.h has the same layout.
type Shared struct {
	context uint64 // the current one's handle
	device  int32
}

// NewThread returns a new thread's state.
func (c *Client) NewThread(shared *Shared) *Thread {
	t := &Thread{client: c, id: c.lastThread.Add(1), shared: shared}
	t.forwarding.Thread, t.forwarding.Links = t, &t.forwarding
	return t
}

// backgroundThread returns a thread that is not counted among the program's.
func (ch *channel) backgroundThread() *Thread {
	t := ch.client.NewThread(new(Shared))
	t.channels = []*channel{ch}
	return t
}

// End ends the thread's counterparts on the hosts.
func (t *Thread) End() {
	for _, ch := range t.channels {
		ch.threads.Add(-1)
		t.endOnHost(ch)
	}
}

func (t *Thread) endOnHost(ch *channel) {
	t.record = wire.Record{Opcode: wire.OpEndThread, Thread: t.id, Context: wire.AnyContext}
	_ = ch.link.Queue(&t.record, nil, nil) // a failed link has no threads left
}

// Dispatch serves a call whose argument words are at an address, and returns
// what the C function is to return.
func (t *Thread) Dispatch(op spec.Opcode, args uint64) uint64 {
	result := t.dispatch(op, args)
	t.client.logs.deliver(t.client.program)
	return result
}

func (t *Thread) dispatch(op spec.Opcode, args uint64) uint64 {
	t.defaultStream = cuda.StreamDefault
	if op&spec.PerThread != 0 {
		op, t.defaultStream = op&^spec.PerThread, cuda.StreamPerThread
	}
	if t.builtFor = cuda.GuestVersion; op&spec.Older != 0 {
		op, t.builtFor = op&^spec.Older, cuda.OlderVersion
	}
	e := &t.client.catalogue(op.Library()).entries[op.Number()]
	t.caller, t.counters, t.result, t.waited, t.mustWait = e.function, t.client.stats.Row(op), 0, nil, false
	if t.nextHandle, t.valueAt = 0, 0; e.function.Returns == spec.ReturnsValue && !e.function.Native {
		t.valueAt = *memory.At[uint64](args + 8*uint64(len(e.function.Args)))
	}
	err := t.admit()
	if err == nil {
		err = e.rule(t, unsafe.Slice(memory.At[uint64](args), len(e.function.Args)))
	}
	if t.waited != nil && (err == nil || errors.Is(err, cuda.ErrNotReady)) {
		if deferred := t.waited.deferred.Swap(0); deferred != 0 {
			err = cuda.Error(deferred)
		}
	}
	if err == nil {
		return t.result
	}
	if refusal, ok := errors.AsType[*cuda.Refusal](err); ok {
		t.client.tell(refusal.Reason)
	}
	if e.function.Returns != spec.ReturnsStatus {
		return 0
	}
	if status, ok := errors.AsType[cuda.LibraryStatus](err); ok {
		return uint64(status)
	}
	return uint64(e.function.Library.Status(cuda.Code(err)))
}

// admit refuses a call that comes too early, or that the channel's placement rules out.
func (t *Thread) admit() error {
	f := t.caller
	if f.Library.Driver && !f.Early && !t.client.initialised.Load() {
		return cuda.ErrInitialization
	}
	if !f.Library.Driver && !t.client.initialised.Load() {
		t.client.initialised.Store(true)
	}
	// A soname that both releases use says nothing of the program's, nor do natives.
	if needs := &t.client.needs; needs.Load() < int32(t.builtFor) && !f.Native && f.Library.Soname != f.Library.OlderSoname {
		needs.Store(int32(t.builtFor))
	}
	if f.Memory {
		t.dropAllSpares()
	}
	if !f.Together {
		return nil
	}
	device, err := t.CurrentDevice()
	if err != nil {
		return err
	}
	return device.channel.keepToOneWorker(f)
}

// Initialise is cuInit. It starts no worker.
func (t *Thread) Initialise() error {
	_, err := t.client.devices()
	if err == nil {
		t.client.initialised.Store(true)
	}
	return err
}

// Called is the function that the program has called.
func (t *Thread) Called() *spec.Function { return t.caller }

// BuiltFor is the release that the caller was built for.
func (t *Thread) BuiltFor() cuda.Version { return t.builtFor }

// Returned is where the call in progress stores a number that it returns.
func (t *Thread) Returned() uint64 { return t.valueAt }

// Tell prints a line for the user, once.
func (t *Thread) Tell(line string) { t.client.tell(line) }

// WaitForStatus keeps the call in progress from being queued.
func (t *Thread) WaitForStatus() { t.mustWait = true }

// fixed returns the bytes of a record's fixed part, valid until the next is made.
func fixed[T any](t *Thread, part T) []byte {
	t.fixed = append(t.fixed[:0], wire.View(&part)...)
	return t.fixed
}

func (t *Thread) prepare(at place, op spec.Opcode, flags wire.Flags) error {
	ch := at.channel
	if !slices.Contains(t.channels, ch) {
		if err := ch.open(); err != nil {
			return err
		}
		t.channels = append(t.channels, ch)
		ch.threads.Add(1)
	}
	if ch.captures.any() {
		flags |= wire.Capturing
	}
	t.record = wire.Record{Opcode: op, Thread: t.id, Context: at.slot, Flags: flags, Stream: at.stream}
	return nil
}

func (t *Thread) sent() uint64 { return uint64(unsafe.Sizeof(t.record)) + uint64(t.record.Size) }

// queue sends a record without waiting, unless there is reason to doubt that it is valid.
func (t *Thread) queue(at place, op spec.Opcode, flags wire.Flags, fixed, data []byte) error {
	if ch := at.channel; t.mustWait || ch.sticky.Load() != 0 || ch.captures.any() || ch.callbacks.mustWait(len(fixed)+len(data)) {
		_, err := t.call(at, op, flags, fixed, data)
		return err
	}
	return t.send(at, op, flags, fixed, data)
}

// post never waits, so it can be used with a lock that a callback needs.
func (t *Thread) post(ch *channel, op spec.Opcode, fixed, data []byte) error {
	return t.send(ch.anywhere, op, 0, fixed, data)
}

func (t *Thread) send(at place, op spec.Opcode, flags wire.Flags, fixed, data []byte) error {
	if err := t.prepare(at, op, flags); err != nil {
		return err
	}
	if at.channel.link.Queue(&t.record, fixed, data) != nil {
		return at.channel.lost()
	}
	t.counters.Add(0, t.sent(), 0)
	return nil
}

// call sends a record and waits for its reply, which is valid until the next.
// A failure has one only if the call explains itself.
func (t *Thread) call(at place, op spec.Opcode, flags wire.Flags, fixed, data []byte) ([]byte, error) {
	if err := t.prepare(at, op, flags); err != nil {
		t.waiter.Into = nil
		return nil, err
	}
	ch := at.channel
	if flags&wire.Blocks != 0 && op != wire.OpNextCallback {
		ch.waitsBegun.Add(1)
		defer ch.waitsEnded.Add(1)
	}
	if ch.link.Call(&t.waiter, &t.record, fixed, data) != nil {
		return nil, ch.lost()
	}
	ch.output.flush(t.client.program)
	t.counters.Add(1, t.sent(), t.waiter.Received)
	if flags&wire.Blocks != 0 {
		t.waited = ch
	}
	reply := t.waiter.Message
	switch code := cuda.Error(reply.Status); {
	case reply.Kind == wire.Refusal:
		ch.noteSticky(code)
		return nil, &cuda.Refusal{Code: code, Reason: string(t.waiter.Payload)}
	case code == 0:
		return t.waiter.Payload, nil
	case op.Library() == 0 || t.forwarding.Function.Library.Core():
		ch.noteSticky(code)
		return t.waiter.Payload, code
	}
	return t.waiter.Payload, cuda.LibraryStatus(reply.Status)
}

// callFor is call for an operation whose reply is a fixed part.
func callFor[T any](t *Thread, at place, op spec.Opcode, fixed []byte) (result T, _ error) {
	reply, err := t.call(at, op, 0, fixed, nil)
	if err != nil {
		return result, err
	}
	if result, _, err = wire.Take[T](reply); err != nil {
		return result, at.channel.fail(err)
	}
	return result, nil
}

func (ch *channel) noteSticky(code cuda.Error) {
	if code.Sticky() {
		ch.sticky.CompareAndSwap(0, int32(code))
	}
}
