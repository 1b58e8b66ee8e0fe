package frontend

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"paragpu/internal/communicator/wire"
	"paragpu/internal/cuda"
	"paragpu/internal/plugins/spec"
)

// A Context is one of the driver's. The runtime works in the thread's current
// one, which is its device's primary context unless the program chooses another.
type Context struct {
	*Device
	id   uint64 // the program's handle
	slot uint16 // the channel's
	// home owns the memory that is made in it: itself, or for a green context the primary.
	home *Context

	// live says that the host has it. A primary context can live again.
	live atomic.Bool
	// serving says that the runtime has used it since it came to life, and so holds it.
	serving atomic.Bool
	mu      sync.Mutex // held while it starts or ends
	users   int        // as the driver counts them

	// issued counts queued work. Settled is its value when the default stream
	// was last seen to be idle, and drained when they all were.
	issued, settled, drained atomic.Uint64
	// state is a primary context's, as the host last told it. It is nil once that may have changed.
	state     atomic.Pointer[PrimaryState]
	lanes     lanePool
	scratch   *block // under the host heap's lock
	scratchMu sync.Mutex
}

// Handle is the context's CUcontext. A nil context's is null.
func (c *Context) Handle() uint64 {
	if c == nil {
		return 0
	}
	return c.id
}

func (c *Context) isPrimary() bool { return c == c.primary }

func (c *Context) name() wire.ContextName { return wire.NameContext(c.slot, c.index) }

// addContext needs the channel's contextsMu, once other threads can see the channel.
func (d *Device) addContext(slot uint16) *Context {
	ch := d.channel
	c := &Context{Device: d, id: ch.client.handles.newID(false), slot: slot}
	c.home, ch.contexts[slot] = c, c
	ch.client.handles.add(&object{id: c.id, kind: spec.Context, context: c})
	return c
}

// namedContext returns a context that the host has named. Unless the program
// has just made it, a new one is a green context's.
func (ch *channel) namedContext(name wire.ContextName, made bool) (*Context, error) {
	if int(name.Device()) >= len(ch.devices) {
		return nil, ch.fail(wire.ErrMalformed)
	}
	ch.contextsMu.Lock()
	defer ch.contextsMu.Unlock()
	c := ch.contexts[name.Slot()]
	if c == nil || !c.isPrimary() && !c.live.Load() {
		if c = ch.devices[name.Device()].addContext(name.Slot()); !made {
			c.home = c.primary
		}
		c.users = 1
	}
	c.setLive(true)
	return c, nil
}

// busyContexts returns those that have ever had work.
func (ch *channel) busyContexts() (busy []*Context) {
	ch.contextsMu.Lock()
	defer ch.contextsMu.Unlock()
	for _, c := range ch.contexts {
		if c.live.Load() && c.issued.Load() != 0 {
			busy = append(busy, c)
		}
	}
	return busy
}

// CurrentContext returns the thread's context, which may be nil or have ended.
func (t *Thread) CurrentContext() *Context { return t.context }

// Context returns the context that the call is to work in. For all but the
// driver's calls, that brings the device's primary context to life.
func (t *Thread) Context() (*Context, error) {
	c := t.context
	if c != nil && c.serving.Load() {
		return c, nil
	}
	if t.caller.Library.Driver {
		return c, c.check()
	}
	if c == nil {
		device, err := t.CurrentDevice()
		if err != nil {
			return nil, err
		}
		c = device.primary
	}
	if err := t.serve(c); err != nil {
		return nil, err
	}
	t.context, t.shared.context = c, c.id
	return c, nil
}

func (c *Context) check() error {
	if c == nil {
		return cuda.ErrInvalidContext
	} else if !c.live.Load() {
		return cuda.ErrContextDestroyed
	}
	return nil
}

// serve readies a context for the runtime.
func (t *Thread) serve(c *Context) error {
	if c.serving.Load() {
		return nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	err := t.start(c)
	c.serving.Store(err == nil)
	return err
}

// start needs c.mu.
func (t *Thread) start(c *Context) error {
	if c.live.Load() || !c.isPrimary() {
		return c.check()
	}
	_, err := t.call(place{Context: c}, wire.OpUseDevice, 0, nil, nil)
	c.setLive(err == nil)
	if cuda.Code(err).Sticky() && t.caller.Library.Runtime {
		return cuda.ErrDevicesUnavailable // a fault has outlasted a reset
	}
	return err
}

// FindContext returns the context with a handle, or for null the current one.
func (t *Thread) FindContext(handle uint64) (*Context, error) {
	if handle == 0 {
		return t.Context()
	}
	o, err := t.client.handles.find(spec.Context, handle)
	if err != nil {
		return nil, cuda.ErrInvalidContext
	}
	return o.context, nil
}

// PushContext makes a context the current one, until PopContext.
func (t *Thread) PushContext(c *Context) {
	if t.context != nil {
		t.stack = append(t.stack, t.context)
	}
	t.SetContext(c)
}

// SetContext replaces the current context.
func (t *Thread) SetContext(c *Context) {
	if t.context, t.shared.context = c, c.Handle(); c != nil {
		t.shared.device = c.ordinal
	}
}

// PopContext returns the current context, and goes back to the one before.
func (t *Thread) PopContext() *Context {
	popped := t.context
	if t.SetContext(nil); len(t.stack) > 0 {
		last := len(t.stack) - 1
		t.SetContext(t.stack[last])
		t.stack = t.stack[:last]
	}
	return popped
}

// NewContext makes a context, and pushes it.
func (t *Thread) NewContext(device *Device, flags uint32) (*Context, error) {
	ch := device.channel
	t.NoteFlags(uint64(flags))
	name, err := callFor[wire.ContextName](t, ch.nowhere, wire.OpNewContext, fixed(t, wire.NewContext{Device: uint32(device.index), Flags: flags}))
	if err != nil {
		return nil, err
	}
	c, err := ch.namedContext(name, true)
	if err == nil {
		t.PushContext(c)
	}
	return c, err
}

// Retain counts a user of a context, and starts a primary one.
func (t *Thread) Retain(c *Context) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	err := t.start(c)
	if err == nil {
		c.users++
	}
	return err
}

// Release undoes Retain, and ends the context with its last user.
func (t *Thread) Release(c *Context) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.users == 0 {
		return cuda.ErrInvalidContext
	}
	if c.users--; c.users > 0 || c.isPrimary() && c.serving.Load() {
		return nil
	}
	return t.end(c)
}

// EndContext destroys a context, or resets a primary one, with all that was made in it.
func (t *Thread) EndContext(c *Context) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return t.end(c)
}

// Made reports whether the program made the context itself, and so may destroy it.
func (c *Context) Made() bool { return !c.isPrimary() && c.home == c }

// end needs c.mu.
func (t *Thread) end(c *Context) error {
	if !c.live.Load() {
		return nil
	}
	ch, ending := c.channel, wire.Forget
	if c.isPrimary() {
		ending = wire.Reset
	} else if c.Made() {
		ending = wire.Destroy
	}
	if err := ch.keepToOneWorker(t.caller); err != nil {
		return err
	}
	_ = t.Synchronize(c) // ending it is the cure for a failure
	c.setLive(false)
	c.serving.Store(false)
	_, err := t.call(place{Context: c}, wire.OpEndContext, wire.Blocks, fixed(t, ending), nil)
	// If the fault outlasts the context, the next call finds that out.
	ch.sticky.Store(0)
	if t.waited = nil; len(ch.busyContexts()) == 0 {
		ch.deferred.Store(0)
	}
	ch.shapes.forget()
	ch.captures.endAllIn(c)
	t.client.kernels.forgetContext(t.client, c)
	if !c.isPrimary() {
		t.client.handles.remove(c.id)
		if t.stack = slices.DeleteFunc(t.stack, func(other *Context) bool { return other == c }); t.context == c {
			t.PopContext()
		}
	}
	return errors.Join(err, t.freeAllIn(c))
}

// GrantPeer lets the current context's device use another's allocations, as the driver has just agreed to.
func (t *Thread) GrantPeer(owner *Device) error {
	c, err := t.Context()
	if err == nil && owner != c.Device {
		_, err = t.call(place{Context: c}, wire.OpPeerAccess, 0, fixed(t, wire.ID{ID: uint64(owner.index)}), nil)
	}
	return err
}
