package frontend

import (
	"encoding/binary"
	"errors"
	"math"

	"paragpu/internal/communicator/wire"
	"paragpu/internal/cuda"
	"paragpu/internal/plugins/linked"
)

// A Launch is any of the program's launches.
type Launch struct {
	// Function is a registered address, a kernel or a function.
	Function       uint64
	Grid, Block    [3]uint32
	Shared, Stream uint64
	// Pointers and Packed are the two forms of linked.AppendArguments.
	Pointers, Packed uint64
	Attributes       []linked.Attribute
}

// fits reports whether a launch's grid and block are within the function's limits.
func (d *description) fits(l *wire.Launch) bool {
	threads := uint64(1)
	for i := range 3 {
		// Zero wraps round, and so fails too.
		if l.Grid[i]-1 >= d.limits.Grid[i] || l.Block[i]-1 >= d.limits.Block[i] {
			return false
		}
		threads *= uint64(l.Block[i])
	}
	return threads <= uint64(d.limits.Threads)
}

// admits reports whether a launch cannot fail.
func (d *description) admits(l *wire.Launch) bool {
	for i, size := range d.limits.Cluster {
		if size > 1 && l.Grid[i]%size != 0 {
			return false
		}
	}
	return d.fits(l) && l.DynamicShared <= d.limits.DynamicShared
}

// Launch runs a kernel. It waits only for a kernel's first launch, and for one
// that looks wrong, so that the error is the real one and comes at once.
func (t *Thread) Launch(l *Launch) error {
	current, err := t.Context()
	if err != nil {
		return err
	}
	at, err := t.placeOf(l.Stream, nil)
	if err != nil {
		return err
	}
	if at.Device != current.Device && t.caller.Library.Runtime {
		return cuda.ErrInvalidHandle
	}
	f, d, err := t.findFunction(l.Function, at.Context)
	if err != nil {
		return err
	}
	if l.Shared > math.MaxUint32 {
		return cuda.ErrInvalidValue
	}
	attributes, err := t.encodeLaunch(at.channel, l, d.signature)
	if err != nil {
		return err
	}
	launch := wire.Launch{Function: f.id, Grid: l.Grid, Block: l.Block, DynamicShared: uint32(l.Shared), Attributes: uint32(len(l.Attributes))}
	switch {
	case len(l.Attributes) > 0 || f.context != at.Context:
		err = t.launchByShape(at, l, d, fixed(t, launch), attributes)
	case d.launched.Load() && d.admits(&launch):
		err = t.queue(at, wire.OpLaunch, 0, fixed(t, launch), t.payload)
	default:
		if _, err = t.call(at, wire.OpLaunch, 0, fixed(t, launch), t.payload); err == nil {
			d.launched.Store(true)
		}
	}
	if err != nil && t.builtFor == cuda.OlderVersion && errors.Is(err, cuda.ErrInvalidValue) && !d.fits(&launch) {
		err = cuda.ErrInvalidConfiguration // as that runtime calls it
	}
	return t.afterWork(at, err)
}

// encodeLaunch fills the payload, and returns the part of it that is attributes.
func (t *Thread) encodeLaunch(ch *channel, l *Launch, signature wire.Signature) (attributes []byte, err error) {
	t.payload = t.payload[:0]
	for i := range l.Attributes {
		attribute, err := l.Attributes[i].Clean()
		if err != nil {
			return nil, err
		}
		t.payload = append(t.payload, wire.View(&attribute)...)
	}
	size := len(t.payload)
	if t.payload, err = linked.AppendArguments(t.payload, signature, l.Pointers, l.Packed); err != nil {
		return nil, err
	}
	if err := t.watchMirrorsIn(ch, t.payload[size:]); err != nil {
		return nil, err
	}
	return t.payload[:size], t.reconcile(ch, false)
}

// launchByShape is for launches that only the driver can judge. One is queued
// if just such a launch has succeeded.
func (t *Thread) launchByShape(at place, l *Launch, d *description, launch, attributes []byte) error {
	shapes := &at.channel.shapes
	t.shape = binary.LittleEndian.AppendUint32(t.shape[:0], uint32(wire.OpLaunch))
	t.shape = binary.AppendUvarint(binary.AppendUvarint(t.shape, d.digest), uint64(at.slot))
	t.shape = append(append(t.shape, launch...), attributes...)
	if shapes.has(t.shape) {
		return t.queue(at, wire.OpLaunch, 0, launch, t.payload)
	}
	node, err := t.call(at, wire.OpLaunch, 0, launch, t.payload)
	if err == nil && len(node) == 0 {
		shapes.add(t.shape, nil)
	}
	for i := range l.Attributes {
		if a := &l.Attributes[i]; a.ID == linked.DeviceUpdatable {
			copy(wire.View(&a.Value[1]), node)
		}
	}
	return err
}
