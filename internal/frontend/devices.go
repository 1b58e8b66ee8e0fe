package frontend

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"paragpu/internal/communicator/wire"
	"paragpu/internal/cuda"
	"paragpu/internal/guestconfig"
	"paragpu/internal/plugins/spec"
)

// A Device is one of the program's GPUs.
type Device struct {
	channel *channel
	index   uint16 // among the channel's
	ordinal int32  // among the program's, or -1 if it is hidden

	primary *Context
	// anywhere stands in for the context of a call that needs none.
	anywhere *Context
}

// Ordinal is the device's number in the program.
func (d *Device) Ordinal() int32 { return d.ordinal }

// Primary is the device's primary context, which may not have started.
func (d *Device) Primary() *Context { return d.primary }

// Reaches reports whether two devices are on one channel, without which they cannot work together.
func (d *Device) Reaches(other *Device) bool { return d.channel == other.channel }

func (d *Device) standIn(slot uint16) *Context {
	return &Context{Device: d, slot: slot, home: d.primary}
}

// addDevices gives a server that is down one device, where every call fails.
func (ch *channel) addDevices() {
	for index := range uint16(max(len(ch.gpus), 1)) {
		d := &Device{channel: ch, index: index, ordinal: -1}
		d.primary = d.addContext(index)
		d.anywhere, ch.devices = d.standIn(wire.AnyContext), append(ch.devices, d)
	}
	ch.anywhere.Context, ch.nowhere.Context = ch.devices[0].anywhere, ch.devices[0].standIn(wire.NoContext)
}

// A place is where a record runs.
type place struct {
	*Context
	stream uint64
}

// discover makes a channel for each endpoint and lists their GPUs in order.
func (c *Client) discover() ([]*Device, error) {
	endpoints, _, err := guestconfig.Endpoints(c.getenv)
	if err != nil {
		return nil, cuda.Refuse(cuda.ErrNoDevice, "%v", err)
	}
	channels := make([]*channel, len(endpoints))
	var connecting sync.WaitGroup
	for i, endpoint := range endpoints {
		connecting.Go(func() { channels[i] = connect(c, endpoint) })
	}
	connecting.Wait()

	if !slices.ContainsFunc(channels, func(ch *channel) bool { return ch.unusable == nil }) {
		for _, ch := range channels {
			c.tell(ch.unusable.Error())
		}
		return nil, channels[0].unusable
	}
	var devices []*Device
	var uuids []string
	for _, ch := range channels {
		devices = append(devices, ch.devices...)
		for _, gpu := range ch.gpus {
			uuids = append(uuids, gpu.UUID)
		}
		if len(ch.gpus) == 0 {
			uuids = append(uuids, "")
		}
	}
	if setting, set := c.program.LookupEnv("CUDA_VISIBLE_DEVICES"); set {
		chosen, err := visible(setting, uuids)
		if err != nil {
			return nil, err
		}
		all := devices
		devices = nil
		for _, index := range chosen {
			devices = append(devices, all[index])
		}
	}
	for ordinal, device := range devices {
		device.ordinal = int32(ordinal)
	}
	return devices, nil
}

// DeviceCount returns how many devices the program has. It starts no worker.
func (t *Thread) DeviceCount() (int, error) {
	devices, err := t.client.devices()
	return len(devices), err
}

// DeviceAt returns the device with an ordinal.
func (t *Thread) DeviceAt(ordinal int32) (*Device, error) {
	devices, err := t.client.devices()
	if err != nil {
		return nil, err
	}
	if ordinal < 0 || int(ordinal) >= len(devices) {
		return nil, cuda.ErrInvalidDevice
	}
	return devices[ordinal], nil
}

// CurrentDevice returns the thread's device.
func (t *Thread) CurrentDevice() (*Device, error) { return t.DeviceAt(t.shared.device) }

// SetDevice makes a device the thread's own, and like the real call makes its context.
func (t *Thread) SetDevice(ordinal int32) error {
	device, err := t.DeviceAt(ordinal)
	if err != nil {
		return err
	}
	if err = t.serve(device.primary); err == nil {
		t.SetContext(device.primary)
	}
	return err
}

// StartDevice makes a device's primary context, without making it the thread's.
func (t *Thread) StartDevice(device *Device) error { return t.serve(device.primary) }

// PreferDevice chooses the device of a thread that has no context yet.
func (t *Thread) PreferDevice(device *Device) {
	if t.context == nil {
		t.shared.device = device.ordinal
	}
}

// Synchronize waits until a context has done all its work.
func (t *Thread) Synchronize(c *Context) error {
	ch, issued := c.channel, c.issued.Load()
	if _, err := t.settle(place{Context: c}, wire.OpSyncDevice, nil, nil); err != nil {
		return err
	}
	if c.drained.Store(issued); ch.callbacks.ahead() {
		ch.mirrors.updating.Lock()
		if _, busy := ch.activity(); !busy {
			ch.callbacks.change(func() { ch.callbacks.graphMayRun = false })
		}
		ch.dropSources()
		ch.mirrors.updating.Unlock()
	}
	return t.giveBackUnused(c)
}

// SynchronizeStream waits until a stream has done all its work, unless it is capturing.
func (t *Thread) SynchronizeStream(stream uint64) error {
	at, err := t.placeOf(stream, nil)
	if err == nil && !t.isCapturing(at) {
		_, err = t.settle(at, wire.OpSyncStream, nil, nil)
	}
	return err
}

// CheckStream fails unless a stream can be given work.
func (t *Thread) CheckStream(stream uint64) error {
	_, err := t.placeOf(stream, nil)
	return err
}

// IsLegacy reports whether a stream is the one that all blocking streams wait for.
func (t *Thread) IsLegacy(stream uint64) bool {
	return cmp.Or(stream, t.defaultStream) <= cuda.StreamLegacy
}

// settle runs an operation that waits for its stream, or for the whole device.
func (t *Thread) settle(at place, op spec.Opcode, fixed, data []byte) ([]byte, error) {
	// A wake-up would add up to 100 µs, which after this long is no more than 1%.
	// The real call spins too, unless the program has asked that it should not.
	const patience = 10 * time.Millisecond
	if !t.client.sleeps.Load() {
		t.waiter.Patience = patience
	}
	issued := at.issued.Load()
	reply, err := t.call(at, op, wire.Blocks, fixed, data)
	if err == nil && at.stream <= cuda.StreamLegacy {
		at.settled.Store(issued)
	}
	return reply, err
}

// placeOf returns where work on a stream runs. A default stream is the current
// context's, unless the work is on memory that only another channel can reach.
func (t *Thread) placeOf(stream uint64, owner *Context) (place, error) {
	var c *Context
	if stream > cuda.StreamPerThread {
		object, err := t.client.handles.find(spec.Stream, stream)
		if err != nil {
			return place{}, err
		}
		c = object.context
	}
	if c == nil || c.slot >= wire.NoContext {
		current, err := t.Context()
		if err != nil {
			return place{}, err
		}
		if c = current; stream <= cuda.StreamPerThread && owner != nil && owner.channel != c.channel {
			c = owner
		}
	}
	if owner != nil && owner.channel != c.channel {
		return place{}, t.acrossChannels(owner.Device, c.Device)
	}
	return place{c, cmp.Or(stream, t.defaultStream)}, nil
}

// afterWork counts work that has been queued, and under CUDA_LAUNCH_BLOCKING waits for it.
func (t *Thread) afterWork(at place, err error) error {
	if at.issued.Add(1); err == nil && t.client.launchesBlock && !t.isCapturing(at) {
		_, err = t.settle(at, wire.OpSyncStream, nil, nil)
	}
	return err
}

func (t *Thread) acrossChannels(a, b *Device) error {
	return cuda.Refuse(cuda.ErrNotSupported,
		"%s cannot join devices %d and %d, which are on different endpoints; go through host memory, and wait on the CPU",
		t.caller.Name, a.ordinal, b.ordinal)
}
