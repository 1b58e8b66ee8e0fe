package frontend

import (
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"paragpu/internal/communicator/wire"
	"paragpu/internal/cuda"
)

// callbacks runs the program's host functions, on a thread that a channel
// starts when it first meets one. While that waits for the host it reads every
// thread's replies, which slows them, so it waits only if a callback may come.
type callbacks struct {
	start   func() error
	started atomic.Bool
	// queued counts bytes since a call last waited. The host holds them all while a callback runs.
	queued atomic.Uint64

	mu      sync.Mutex
	changed sync.Cond
	// expected has what streams have yet to run: each host function with how
	// many times, and each stream's callback by its ID.
	expected map[wire.Callback]int
	pending  map[uint64]streamCallback
	// unforeseen says that a graph or a user object has a function, which may run at any time.
	unforeseen bool
	// graphMayRun says that a graph has been launched since then, and the device not waited for.
	graphMayRun bool
}

type streamCallback struct{ function, stream, data uint64 }

const mostQueued = 32 << 20

func (c *callbacks) prepare(start func() error) {
	c.start, c.changed.L = sync.OnceValue(start), &c.mu
	c.expected, c.pending = map[wire.Callback]int{}, map[uint64]streamCallback{}
}

// mustWait reports whether a record of some size is to wait for those before it.
func (c *callbacks) mustWait(size int) bool {
	if !c.started.Load() || c.queued.Add(uint64(size)+64) < mostQueued {
		return false
	}
	c.queued.Store(0)
	return true
}

// change does nothing before there is a thread, which has every caller skip it cheaply.
func (c *callbacks) change(edit func()) {
	if c.started.Load() {
		c.mu.Lock()
		defer c.mu.Unlock()
		edit()
		c.changed.Broadcast()
	}
}

// expect counts a callback that a stream has been given, or with -1 one that has run or been refused.
func (c *callbacks) expect(callback wire.Callback, count int) {
	callback.Status = 0
	c.change(func() {
		if c.expected[callback] += count; c.expected[callback] <= 0 {
			delete(c.expected, callback)
		}
	})
}

// ahead reports whether a callback may yet run before work that is queued now.
func (c *callbacks) ahead() (may bool) {
	if c.started.Load() {
		c.mu.Lock()
		defer c.mu.Unlock()
		may = len(c.expected) > 0 || c.graphMayRun
	}
	return may
}

func (c *callbacks) take(id uint64) (callback streamCallback, ok bool) {
	c.change(func() {
		callback, ok = c.pending[id]
		delete(c.pending, id)
	})
	return callback, ok
}

// await returns once a callback may come. If that is not yet so, it first calls idle.
func (c *callbacks) await(idle func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.expected) > 0 || c.unforeseen {
		return
	}
	c.mu.Unlock()
	idle()
	for c.mu.Lock(); len(c.expected) == 0 && !c.unforeseen; {
		c.changed.Wait()
	}
}

func (ch *channel) startListener() error {
	t := ch.client.NewThread(new(Shared))
	t.counters = ch.client.stats.Row(0)
	if err := t.prepare(ch.anywhere, wire.OpNextCallback, 0); err != nil {
		return err
	}
	ch.callbacks.started.Store(true)
	go t.runCallbacks(ch)
	return nil
}

func (t *Thread) runCallbacks(ch *channel) {
	runtime.LockOSThread() // the program's functions may keep state for their thread
	c, program := &ch.callbacks, t.client.program
	for {
		c.await(func() { _ = t.post(ch, wire.OpNextCallback, nil, nil) }) // the call below meets any failure
		reply, err := t.call(ch.anywhere, wire.OpNextCallback, wire.Blocks, nil, nil)
		next, _, short := wire.Take[wire.Callback](reply)
		if err != nil || short != nil {
			break
		}
		if next.Function != 0 {
			program.CallBack(next.Function, next.Data, 0, 0)
		} else if callback, ok := c.take(next.Data); ok {
			program.CallBack(callback.function, callback.stream, next.Status, callback.data)
		}
		if t.afterCallback(ch, next) != nil {
			break
		}
	}
	// A stream's callback runs once whatever happens, and the program may be waiting for it.
	var ids []uint64
	c.change(func() { ids = slices.Sorted(maps.Keys(c.pending)) })
	for _, id := range ids {
		if callback, ok := c.take(id); ok {
			program.CallBack(callback.function, callback.stream, uint64(cuda.ErrDevicesUnavailable), callback.data)
		}
	}
}

// afterCallback sends what a callback wrote, for later work in its stream to see.
func (t *Thread) afterCallback(ch *channel, callback wire.Callback) error {
	m := &ch.mirrors
	m.updating.Lock()
	defer m.updating.Unlock()
	err := t.sendChanges(ch, m.changesIn(&m.borrowed, &m.sources))
	ch.callbacks.expect(callback, -1)
	ch.dropSources()
	return err
}

// callLater readies the channel for a function that the host is about to be given.
func (f *forwarding) callLater() error {
	c := &f.at.channel.callbacks
	if err := c.start(); err != nil {
		return err
	}
	if !f.Function.Work {
		c.change(func() { c.unforeseen = true })
	}
	return nil
}

// LaunchHostFunction forwards a call that takes a stream, a function and its data.
func (t *Thread) LaunchHostFunction(args []uint64) error {
	at, err := t.placeOf(args[0], nil)
	if err != nil || args[1] == 0 {
		return t.Forward(args)
	}
	c, callback := &at.channel.callbacks, wire.Callback{Function: args[1], Data: args[2]}
	if err := c.start(); err != nil {
		return err
	}
	if t.isCapturing(at) {
		c.change(func() { c.unforeseen = true })
		return t.Forward(args)
	}
	c.expect(callback, 1)
	if err = t.Forward(args); err != nil {
		c.expect(callback, -1)
	}
	return err
}

// AddCallback has a function called with its stream, the stream's status and some data.
func (t *Thread) AddCallback(stream, function, data uint64) error {
	at, err := t.placeOf(stream, nil)
	if err != nil {
		return err
	}
	c, id := &at.channel.callbacks, t.client.handles.newID(false)
	if err := c.start(); err != nil {
		return err
	}
	c.change(func() { c.pending[id] = streamCallback{function, stream, data} })
	c.expect(wire.Callback{Data: id}, 1)
	if err = t.reconcile(at.channel, false); err == nil {
		err = t.queue(at, wire.OpAddCallback, 0, fixed(t, wire.ID{ID: id}), nil)
	}
	if err != nil {
		c.take(id)
		c.expect(wire.Callback{Data: id}, -1)
	}
	return t.afterWork(at, err)
}

// Evaluate calls a function of the program's, on its own thread.
func (t *Thread) Evaluate(function, argument uint64) uint64 {
	return t.client.program.CallBack(function, argument, 0, 0)
}
