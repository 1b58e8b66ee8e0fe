package frontend

import (
	"encoding/binary"
	"hash/maphash"
	"slices"
	"sync/atomic"

	"paragpu/internal/communicator/wire"
	"paragpu/internal/plugins/spec"
)

// A descriptor's contents stay on the host. The guest knows it by a digest of
// the calls that made it what it is, so that two which were built alike have
// one shape, and whatever succeeded with one can be queued for the other.

var digestSeed = maphash.MakeSeed()

// varied counts the calls that wrote device data into a descriptor, which is then like no other.
var varied atomic.Uint64

// An aspect is a part of an object's state, with a hash of the last call that set it.
type aspect struct{ key, hash uint64 }

// reshape records a call. One that sets an aspect again replaces the last, so a
// descriptor that is used over and over has the same few digests. The order
// counts, since different functions can set the same thing.
func (o *object) reshape(key uint64, call []byte) {
	if i := slices.IndexFunc(o.aspects, func(a aspect) bool { return a.key == key }); i >= 0 {
		o.aspects = slices.Delete(o.aspects, i, i+1)
	}
	o.aspects = append(o.aspects, aspect{key, maphash.Bytes(digestSeed, call)})
	o.digest = maphash.Bytes(digestSeed, wire.ViewAll(o.aspects))
}

// inMemory is a handle in one of a call's arrays.
type inMemory struct {
	*object
	changed bool
}

func (o *object) appendShape(shape []byte) []byte {
	shape = binary.LittleEndian.AppendUint64(shape, o.digest)
	for i := range o.kind.Settings {
		if o.kind.Settings[i].Name != spec.SettingStream {
			shape = binary.AppendUvarint(shape, o.settings[i])
		}
	}
	return shape
}

// describeShape completes the codec's shape with the context and the handles. Those that the call changes come last.
func (f *forwarding) describeShape() {
	f.shape = binary.AppendUvarint(f.AppendShape(f.shape[:0]), uint64(f.at.slot))
	f.appendHandles(false)
	if f.ownShape = len(f.shape); f.Function.Shapes {
		f.appendHandles(true)
	}
}

func (f *forwarding) appendHandles(changed bool) {
	roles := &f.Function.Roles
	chosen := (roles.Handles | roles.Devices) &^ roles.Changed
	if changed {
		chosen = roles.Handles & roles.Changed
	}
	for i := range chosen.All {
		switch o, arg := f.objects[i], &f.Function.Args[i]; {
		case o != nil && arg.Kind == spec.Free && arg.Handle.Lasting: // whatever it holds, it can be destroyed
		case o != nil:
			f.shape = o.appendShape(f.shape)
		case arg.Kind != spec.New:
			f.shape = binary.LittleEndian.AppendUint64(f.shape, f.Args[i]) // nothing more is known of it
		}
	}
	for _, o := range f.inMemory {
		if o.changed == changed {
			f.shape = o.appendShape(f.shape)
		}
	}
}

func (f *forwarding) reshapeChanged() {
	function, call := f.Function, f.shape[:f.ownShape]
	key := uint64(function.Opcode) << 32
	if function.Aspect >= 0 {
		key |= uint64(uint32(f.args[function.Aspect]))
	}
	if function.Varies {
		call = binary.AppendUvarint(call, varied.Add(1))
	}
	// Each of several results is a different thing.
	change := func(o *object, position int) { o.reshape(key, binary.AppendUvarint(call, uint64(position))) }
	for i := range function.Roles.Changed.All {
		if o := f.objects[i]; o != nil {
			change(o, i)
		}
	}
	for i, o := range f.inMemory {
		if o.changed {
			change(o.object, spec.MaxArgs+i)
		}
	}
}
