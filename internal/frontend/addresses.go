package frontend

import (
	"errors"
	"sync"
	"sync/atomic"

	"golang.org/x/sys/unix"

	"paragpu/internal/communicator/control"
	"paragpu/internal/cuda"
	"paragpu/internal/memory"
	"paragpu/internal/plugins/linked"
)

// reserveAddresses finds a channel its slice, and keeps the guest's own
// mappings out of it, so that an address means one thing.
func reserveAddresses(gpuBytes uint64) (control.Addresses, error) {
	const gib, tib = 1 << 30, 1 << 40
	gpuBytes = memory.RoundUp(max(gpuBytes, 1), gib)
	for _, try := range []struct{ from, to, step, device, host uint64 }{
		// Above AddressSanitizer's shadow and below a worker's own mappings.
		// The spare device addresses make up for fragmentation.
		{17 * tib, 42 * tib, 128 * gib, max(2*gpuBytes, 64*gib), 256 * gib},
		// For kernels with 39 bits of addresses.
		{32 * gib, 512 * gib, 16 * gib, gpuBytes, 16 * gib},
	} {
		a := control.Addresses{Base: try.from, DeviceBytes: try.device, HostBytes: try.host}
		for ; a.Base+a.Size() <= try.to; a.Base += try.step {
			if memory.Reserve(a.Base, a.Size()) == nil {
				return a, nil
			}
		}
	}
	return control.Addresses{}, errors.New("cannot reserve addresses for the GPU's memory; lift the limit on virtual memory with `ulimit -v unlimited`")
}

// An Allocation is memory that the GPU can use.
type Allocation struct {
	memory.Range
	// Context was current when it was made.
	*Context
	Origin Origin
	Host   bool
	// Flags are those that pinned memory was asked for with.
	Flags uint32
	// Managed memory is host memory that the program sees as managed.
	Managed bool
	// Serial tells it from every other allocation, before and since.
	Serial uint64
	// Pool is the handle of the pool that it came from, if the program named one.
	Pool uint64
	// SyncMemops is the pointer attribute.
	SyncMemops atomic.Bool
	Hints      Hints

	block  *block         // if Carved or Opened
	lent   []memory.Range // what graphs had borrowed when it was registered
	shadow *memory.Shadow // once a mirror is watched; under its channel's mirrors.mu
}

// An Origin says where an allocation came from.
type Origin uint8

// The origins. From ModuleVariable on, the driver chose the address.
const (
	Carved     Origin = iota // from a block
	Opened                   // another client's block
	Registered               // the program's own memory
	ModuleVariable
	Pooled
	Mapped // by the program, in addresses that it reserved
	// Unknown stands for addresses that are the driver's, where only the host can tell what there is.
	Unknown
)

// Foreign reports whether the driver chose the address, and so knows all about it.
func (a *Allocation) Foreign() bool { return a.Origin >= ModuleVariable }

// mirrored reports whether the host has a copy of a, rather than a itself.
func (a *Allocation) mirrored() bool { return a.Host && (a.block == nil || a.channel.window == nil) }

// addressMap says what every address is, unless it is the program's ordinary memory.
type addressMap struct {
	channels atomic.Pointer[[]*channel] // that have their slices; replaced under mu

	mu          sync.RWMutex
	allocations memory.Map[*Allocation]
	// adopted is reserved for good, round addresses that the driver chose. Its allocations are Unknown.
	adopted    memory.Map[*Allocation]
	lastSerial uint64
}

func (m *addressMap) addSlice(ch *channel) {
	m.mu.Lock()
	defer m.mu.Unlock()
	all := append([]*channel{ch}, m.allChannels()...)
	m.channels.Store(&all)
}

func (m *addressMap) allChannels() []*channel {
	if all := m.channels.Load(); all != nil {
		return *all
	}
	return nil
}

// channelAt returns the channel whose slice holds an address, or a handle that a host has named.
func (m *addressMap) channelAt(address uint64) *channel {
	for _, ch := range m.allChannels() {
		if address-ch.addresses.Base < ch.addresses.Size() {
			return ch
		}
	}
	return nil
}

// enter adds an allocation whose address is not the driver's.
func (c *Client) enter(a *Allocation) {
	c.addresses.mu.Lock()
	defer c.addresses.mu.Unlock()
	c.addresses.add(a)
}

func (m *addressMap) add(a *Allocation) {
	m.lastSerial++
	a.Serial = m.lastSerial
	m.allocations.Add(a.Range, a)
	a.count(1)
}

// count keeps its channel's totals.
func (a *Allocation) count(change int32) {
	if a.Host {
		a.channel.pinned.Add(change)
	}
	if a.Host && a.block == nil {
		a.channel.twins.Add(change)
	}
}

// remove reports whether a was there, so that only one of two frees goes on.
func (m *addressMap) remove(a *Allocation) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	if _, found, _ := m.allocations.Find(a.Start); found != a {
		return false
	}
	m.allocations.Remove(a.Start)
	a.count(-1)
	return true
}

func (m *addressMap) within(r memory.Range) (all []*Allocation) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	for _, a := range m.allocations.Within(r) {
		all = append(all, a)
	}
	return all
}

// holding returns the allocation that holds all of r, or nil for the program's
// ordinary memory. It fails for a range that is neither.
func (m *addressMap) holding(r memory.Range) (*Allocation, error) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	_, a, ok := m.allocations.Find(r.Start)
	if ok && a.Contains(r) {
		return a, nil
	}
	if _, unknown, adopted := m.adopted.Find(r.Start); adopted && (!ok || !a.Host) {
		return unknown, nil
	}
	if ok || r.Start == 0 || m.channelAt(r.Start) != nil {
		return nil, cuda.ErrInvalidValue
	}
	return nil, nil
}

// AllocationAt returns the allocation that holds an address, or nil.
func (t *Thread) AllocationAt(address uint64) *Allocation {
	a, _ := t.client.addresses.holding(memory.Range{Start: address, Size: 1})
	return a
}

// InArena reports whether an address is one of those that paragpu allocates from.
func (t *Thread) InArena(address uint64) bool { return t.client.addresses.channelAt(address) != nil }

// Adopt lets the program use memory whose address the driver chose. That
// address must be kept from meaning anything else here.
func (t *Thread) Adopt(a *Allocation) error {
	if a.Size > 0 && !t.client.addresses.adopt(a) {
		return cuda.Refuse(cuda.ErrNotSupported, "the server put memory at %#x, which this process uses for something else; run the program again, with one endpoint", a.Start)
	}
	return nil
}

// AdoptResult is Adopt for the memory that a forwarded call has just made.
func (t *Thread) AdoptResult(r memory.Range, origin Origin, pool uint64) error {
	at := t.forwarding.at
	if at.channel.captures.any() {
		origin = Unknown // it may be a graph's, which comes and goes with that
		at.channel.graphsAllocate.Store(true)
	}
	return t.Adopt(&Allocation{Range: r, Context: at.home, Origin: origin, Pool: pool})
}

// AdoptNode is AdoptResult for a graph's allocation.
func (t *Thread) AdoptNode(n *linked.AllocationNode) error {
	t.forwarding.at.channel.graphsAllocate.Store(true)
	return t.AdoptResult(memory.Range{Start: n.Address, Size: n.Size}, Unknown, 0)
}

// Disown forgets the allocations in a range that the driver has freed or unmapped.
func (t *Thread) Disown(r memory.Range) {
	for _, a := range t.client.addresses.within(r) {
		if a.Origin == Pooled || a.Origin == Mapped {
			t.client.addresses.remove(a)
		}
	}
}

func (m *addressMap) adopt(a *Allocation) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	if _, found, _ := m.allocations.Find(a.Start); found == a {
		return true
	}
	region := a.Aligned(control.BlockAlignment)
	for _, other := range m.adopted.Within(region) {
		if other.channel != a.channel {
			return false
		}
	}
	for _, gap := range m.adopted.Gaps(region) {
		// An address past this kernel's reach is as safe as a reserved one.
		if err := memory.Reserve(gap.Start, gap.Size); errors.Is(err, unix.EEXIST) {
			return false
		}
		m.adopted.Add(gap, &Allocation{Range: gap, Context: a.Context, Origin: Unknown})
	}
	// Whatever was there has gone, since the driver has used its address again.
	if m.allocations.RemoveOverlapping(a.Range); a.Origin != Unknown {
		m.add(a)
	}
	return true
}
