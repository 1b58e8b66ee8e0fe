package frontend

import (
	"bytes"
	"cmp"
	"errors"
	"slices"

	"paragpu/internal/communicator/wire"
	"paragpu/internal/cuda"
	"paragpu/internal/memory"
	"paragpu/internal/plugins/codec"
	"paragpu/internal/plugins/spec"
)

// A forwarding is one call on its way through Forward. Each thread has one.
type forwarding struct {
	*Thread
	codec.Call
	passage
}

// A passage is the part of a forwarding that each call starts afresh.
type passage struct {
	args   []uint64 // as the program gave them
	at     place
	flags  wire.Flags
	kept   int // how many pieces of memory its results have needed
	staged []stagedArgument
	// ownShape is how much of the shape is free of the handles that the call changes.
	ownShape int
}

// Forward serves the call in progress as its spec line says.
func (t *Thread) Forward(args []uint64) error { return t.forward(t.caller, args) }

// ForwardSized is Forward for a line with lengths of ?, which it gives in order.
func (t *Thread) ForwardSized(args []uint64, lengths ...uint64) error {
	t.given = lengths
	return t.Forward(args)
}

// NameNext chooses the value of the next handle that the thread makes, for an object that lives in the program's memory.
func (t *Thread) NameNext(handle uint64) { t.nextHandle = handle }

// HasHandle reports whether a value is a live handle.
func (t *Thread) HasHandle(handle uint64) bool { return t.client.handles.get(handle) != nil }

// Ask forwards a call to another function, on behalf of the call
// in progress. A pointer to Go memory must be converted in the call itself, as
// uintptr(unsafe.Pointer(p)): that keeps it alive and still.
//
//go:uintptrescapes
func (t *Thread) Ask(name string, args ...uintptr) error { return t.AskWords(name, words(args)...) }

// AskDevice is Ask for a function that needs no context, so that the runtime makes none for it.
//
//go:uintptrescapes
func (t *Thread) AskDevice(name string, args ...uintptr) error {
	return t.forward(t.named(name), words(args))
}

// AskWords is Ask for arguments that are not in Go's memory.
func (t *Thread) AskWords(name string, args ...uint64) error {
	function := t.named(name)
	if !t.caller.Library.Driver && function.Library.Driver {
		if _, err := t.Context(); err != nil {
			return err
		}
	}
	return t.forward(function, args)
}

func words(args []uintptr) []uint64 {
	all := make([]uint64, len(args))
	for i, arg := range args {
		all[i] = uint64(arg)
	}
	return all
}

func (t *Thread) forward(function *spec.Function, args []uint64) error {
	f := &t.forwarding
	f.passage = passage{args: args}
	f.Reset(function, t.words[:copy(t.words[:], args)], cuda.GuestVersion)
	f.Given = t.given
	if function == t.caller {
		f.Call.Release = t.builtFor
	}
	t.given, t.inMemory = nil, t.inMemory[:0]
	if err := f.choosePlace(); err != nil {
		return err
	}
	if len(function.Variants) > 0 {
		f.Function = function.Choose(args, func(arg, setting int) uint64 { return f.objects[arg].settingAt(setting) })
	}
	err := f.perform()
	for _, s := range f.staged {
		err = cmp.Or(err, t.unstageArgument(s, err == nil))
	}
	return err
}

func (f *forwarding) perform() error {
	t, function := f.Thread, f.Function
	for i := range function.Roles.Gets.All {
		return f.answerSetting(i)
	}
	if err := f.at.channel.load(function.Library); err != nil {
		return err
	}
	if err := f.encode(); err != nil {
		return err
	}
	f.describeShape()
	reply, err := f.run()
	if err != nil {
		return f.explain(reply, err)
	}
	f.commit()
	if function.Returns == spec.ReturnsString {
		t.result = t.client.staticString(reply)
		return nil
	}
	if function.Returns == spec.ReturnsValue {
		value := max(len(reply)-16, 0)
		if function.Name == t.caller.Name {
			copy(memory.Bytes(t.valueAt, uint64(function.Result.Size)), reply[value:])
		}
		reply = reply[:value]
	}
	if err = f.deliver(reply); function.Work {
		return t.afterWork(f.at, err)
	}
	return err
}

// deliver copies a reply whose links may take further calls to follow.
func (f *forwarding) deliver(reply []byte) error {
	if f.Function.Roles.Linked != 0 && f.Function.Library.Driver {
		reply = bytes.Clone(reply)
	}
	return f.Deliver(reply)
}

func (f *forwarding) explain(reply []byte, err error) error {
	if len(reply) > 0 {
		err = cmp.Or(f.deliver(reply), err)
	}
	// The host was told of no context, where the thread's has ended.
	if errors.Is(err, cuda.ErrInvalidContext) && f.at == f.at.channel.nowhere && f.context != nil && !f.context.live.Load() {
		return cuda.ErrContextDestroyed
	}
	return err
}

// choosePlace looks the handles up. They choose the channel, and for all but
// the driver the first of them chooses the context too.
func (f *forwarding) choosePlace() (err error) {
	var first *Context
	var ch *channel
	library := f.Function.Library
	clear(f.objects[:len(f.args)])
	for i := range (f.Function.Roles.Handles | f.Function.Roles.Devices).All {
		arg, word, home := &f.Function.Args[i], f.args[i], (*Context)(nil)
		switch {
		case arg.Kind == spec.Device:
			home, err = f.placeDevice(i)
		case arg.Kind == spec.New, arg.Handle == spec.Callback:
			continue
		case word < arg.Handle.Special:
			if first == nil && !library.Driver && (arg.Handle == spec.Stream || !library.Runtime && !arg.Handle.Lasting) {
				home, err = f.Context()
			}
		default:
			if named := f.channelOf(arg.Handle, word); named != nil {
				ch = cmp.Or(ch, named)
			} else if isCode(arg.Handle) {
				continue
			} else if f.objects[i], err = f.client.handles.find(arg.Handle, word); err == nil {
				if home = f.objects[i].context; arg.Handle.Lasting {
					home, ch = nil, cmp.Or(ch, home.channel)
				}
			} else if arg.Handle == spec.Context {
				err = cuda.ErrInvalidContext
			}
		}
		if err != nil {
			return err
		}
		if first = cmp.Or(first, home); home != nil && home.channel != first.channel {
			return f.acrossChannels(first.Device, home.Device)
		}
	}
	if first != nil {
		ch = first.channel
	}
	f.at, err = f.placeOn(ch, first)
	return err
}

func isCode(kind *spec.Handle) bool {
	return kind == spec.CodeLibrary || kind == spec.Module || kind == spec.Kernel || kind == spec.KernelFunction
}

// channelOf returns the channel of a handle that has no object: the host has
// named it, and checks it. A library's kernel can go to any channel.
func (f *forwarding) channelOf(kind *spec.Handle, word uint64) *channel {
	if isCode(kind) && f.client.kernels.isPortable(word) {
		return nil
	}
	return f.client.addresses.channelAt(word)
}

// placeDevice returns a stand-in for the context of a call that only names a device.
func (f *forwarding) placeDevice(i int) (*Context, error) {
	device, err := f.DeviceAt(int32(f.args[i]))
	if err != nil {
		return nil, err
	}
	f.Args[i] = uint64(device.index)
	return device.anywhere, nil
}

// placeOn chooses the context, given any that the arguments have chosen and any channel that they need.
func (f *forwarding) placeOn(ch *channel, chosen *Context) (place, error) {
	function := f.Function
	if ch == nil && (function.Library.Driver || function.Returns == spec.ReturnsString) {
		device, err := f.CurrentDevice()
		if err != nil {
			return place{}, err
		}
		ch, chosen = device.channel, device.anywhere
	}
	switch c := f.context; {
	case function.Library.Driver && c.check() == nil && c.channel == ch:
		return place{Context: c}, nil
	case function.Library.Driver:
		return ch.nowhere, nil // the real driver knows which calls need a context
	case chosen != nil:
		return place{Context: chosen}, nil
	case c == nil && !function.Library.Runtime && needsNoContext(function):
		device, err := f.CurrentDevice()
		if err != nil {
			return place{}, err
		}
		return cmp.Or(ch, device.channel).anywhere, nil
	}
	c, err := f.Context()
	if err == nil && ch != nil && c.channel != ch {
		c = ch.devices[0].primary
		err = f.serve(c)
	}
	return place{Context: c}, err
}

// needsNoContext reports whether a library's function is only a query, or only about descriptors.
func needsNoContext(f *spec.Function) bool {
	return !f.Work && (f.Cached || slices.ContainsFunc(f.Args, func(arg spec.Arg) bool { return arg.Handle != nil && arg.Handle.Lasting }))
}

func (f *forwarding) answerSetting(i int) error {
	arg, subject := &f.Function.Args[i], f.objects[f.Function.Subject()]
	if subject == nil {
		return cuda.ErrInvalidHandle
	}
	if f.args[i] == 0 {
		return cuda.ErrInvalidValue
	}
	store(f.args[i], arg.Type.Scalar.Size, subject.settings[arg.Setting])
	return nil
}

// store writes the low bytes of a word to the program's memory.
func store(address uint64, size int, word uint64) {
	copy(memory.Bytes(address, uint64(size)), wire.View(&word))
}

// encode makes the request, and readies any pinned memory that the call's work may use.
func (f *forwarding) encode() (err error) {
	roles := &f.Function.Roles
	for i := range (roles.Handles | roles.Memory).All {
		if err := f.prepareArgument(i); err != nil {
			return err
		}
	}
	if f.payload, err = f.AppendRequest(f.payload[:0]); err != nil {
		return err
	}
	// The driver's structs hold addresses too.
	if f.Function.Library.Core() {
		if err := f.watchMirrorsIn(f.at.channel, f.payload[8*(1+len(f.args)):]); err != nil {
			return err
		}
	}
	for i := range roles.Addresses.All {
		if err := f.watchMirrorsIn(f.at.channel, wire.ViewAll(f.Addresses(i))); err != nil {
			return err
		}
	}
	if f.Function.Blocks || len(f.staged) > 0 {
		f.flags |= wire.Blocks
	}
	if !f.Function.Work {
		return nil
	}
	if f.flags |= wire.Works; f.HasResults() {
		f.flags |= wire.Blocks
	}
	return f.reconcile(f.at.channel, false)
}

// prepareArgument chooses a new handle, or applies a pointer mode.
func (f *forwarding) prepareArgument(i int) (err error) {
	arg, word := &f.Function.Args[i], f.args[i]
	if arg.Mode >= 0 && f.objects[arg.Mode].setting(spec.SettingPointerMode) != 0 {
		f.OnDevice |= 1 << i
	}
	switch {
	case arg.Kind == spec.New && word == 0:
		return cuda.ErrInvalidValue
	case arg.Kind == spec.New:
		if f.Args[i], f.nextHandle = f.nextHandle, 0; f.Args[i] == 0 {
			f.Args[i] = f.client.handles.newID(arg.Handle.Int)
		}
	case arg.Kind == spec.Large && word != 0:
		return f.stageArgument(i)
	case arg.Kind == spec.Dev || f.OnDevice>>i&1 != 0:
		return f.watchIfMirrored(f.at.channel, word)
	case arg.Handle == spec.Stream:
		f.Args[i] = cmp.Or(word, f.defaultStream)
		f.at.stream = f.Args[i]
	case f.objects[i] != nil && f.at.stream == 0 && arg.Handle.Setting(spec.SettingStream) >= 0:
		f.at.stream = f.objects[i].setting(spec.SettingStream)
	case arg.Handle != nil && word != 0:
		f.Args[i], f.objects[i], err = f.export(arg.Handle, word, f.objects[i])
	}
	return err
}

// run waits for the host only if the call must, or has not been seen to succeed.
func (f *forwarding) run() (reply []byte, err error) {
	function, ch := f.Function, f.at.channel
	queueable := function.Async && f.flags&wire.Blocks == 0 && !ch.captures.any()
	logged := f.client.logs.wanted.Load() && !function.Library.Core()
	if function.Cached && !logged {
		if reply, ok := ch.shapes.find(f.shape); ok {
			return reply, nil
		}
	}
	if queueable && !logged && ch.shapes.has(f.shape) {
		err = f.queue(f.at, function.Opcode, f.flags|laziness(function), f.payload, nil)
	} else if reply, err = f.call(f.at, function.Opcode, f.flags, f.payload, nil); err == nil && (queueable || function.Cached) {
		ch.shapes.add(f.shape, reply)
	}
	if function.Async && !function.Work {
		f.at.issued.Add(1)
	}
	return reply, err
}

// laziness is Lazy for a call that only changes a library's descriptors or settings.
func laziness(f *spec.Function) wire.Flags {
	if f.Work || f.Library.Core() || f.Library.Digest != "" {
		return 0
	}
	for i := range f.Roles.Lifetimes.All {
		if arg := &f.Args[i]; arg.Kind == spec.Free && !arg.Handle.Lasting {
			return 0 // it may hold some of the device's memory
		}
	}
	return wire.Lazy
}

// commit records what a successful call has done to handles.
func (f *forwarding) commit() {
	for i := range f.Function.Roles.Lifetimes.All {
		arg, word := &f.Function.Args[i], f.args[i]
		if arg.Kind == spec.New {
			f.objects[i] = f.newObject(f.Args[i], arg.Handle, f.at.Context)
			f.objects[i].reshape(0, f.shape)
			f.client.handles.add(f.objects[i])
			store(word, arg.Handle.Size(), f.Args[i])
		} else if o := f.client.handles.remove(word); arg.Handle == spec.Stream {
			f.endCaptureOf(word)
		} else if o != nil && arg.Handle.Lasting && !f.Function.Library.Core() {
			f.recycle(o)
		}
	}
	for i := range f.Function.Roles.Sets.All {
		if arg, subject := &f.Function.Args[i], f.objects[f.Function.Subject()]; subject != nil {
			value := f.Setting(i)
			if arg.Kind == spec.Use {
				value = f.args[i] // as the program will want it back
			}
			subject.settings[arg.Setting] = value
		}
	}
	if f.Function.Shapes {
		f.reshapeChanged()
	}
}
