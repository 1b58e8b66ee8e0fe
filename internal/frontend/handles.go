package frontend

import (
	"cmp"
	"math"
	"sync"
	"sync/atomic"

	"paragpu/internal/cuda"
	"paragpu/internal/memory"
	"paragpu/internal/plugins/jit"
	"paragpu/internal/plugins/spec"
)

// An object is what the guest knows of a handle. As with the real libraries,
// the program must not change one while another thread uses it.
type object struct {
	id      uint64
	kind    *spec.Handle
	context *Context
	// digest stands for the calls that made the object what it is, in the
	// shape of each call that uses it.
	digest   uint64
	aspects  []aspect
	settings [spec.MaxSettings]uint64

	options *jit.Given // of a link
	token   *Token     // of an event that has been shared
}

// handleTable chooses handles, so that making an object needs no reply. A
// handle is not used again, and so a stale one is always caught.
type handleTable struct {
	// placed holds an object at a place that its ID gives, if that is free.
	// Descriptors come and go by the thousand, and seldom need the lock or the map.
	placed      [1024]handlePlace
	lastPointer atomic.Uint64
	anyKept     atomic.Bool

	mu      sync.RWMutex
	others  map[uint64]*object
	lastInt uint64
	// kept is memory that the program has been given pointers to, by the handle that it goes with.
	kept map[uint64]map[int][]byte
}

// A handlePlace has its own copy of the ID, since another's object may be in the midst of being recycled.
type handlePlace struct {
	id     atomic.Uint64 // zero while it is free
	object atomic.Pointer[object]
}

const pointerStep = 16

func (h *handleTable) place(id uint64) *handlePlace {
	return &h.placed[(id/pointerStep+id%pointerStep*64)%uint64(len(h.placed))]
}

// newID returns a value that looks like an int, or like an aligned pointer.
func (h *handleTable) newID(isInt bool) uint64 {
	const pointerBase = 1 << 40
	if !isInt {
		return pointerBase + h.lastPointer.Add(pointerStep)
	}
	for {
		h.mu.Lock()
		h.lastInt = h.lastInt%math.MaxInt32 + 1
		id := h.lastInt
		if h.mu.Unlock(); h.get(id) == nil {
			return id
		}
	}
}

// add needs an ID that no object has.
func (h *handleTable) add(o *object) {
	if place := h.place(o.id); place.id.CompareAndSwap(0, o.id) {
		place.object.Store(o)
		return
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.others == nil {
		h.others = map[uint64]*object{}
	}
	h.others[o.id] = o
}

// remove returns the object, to only one caller, or nil.
func (h *handleTable) remove(id uint64) *object {
	place := h.place(id)
	o := place.object.Load()
	if id == 0 || !place.id.CompareAndSwap(id, 0) {
		o = nil
	} else if !h.anyKept.Load() {
		return o
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	o = cmp.Or(o, h.others[id])
	delete(h.others, id)
	delete(h.kept, id)
	return o
}

// newObject prefers one that the thread has done with, which is in the cache and makes no garbage.
func (t *Thread) newObject(id uint64, kind *spec.Handle, c *Context) (o *object) {
	if last := len(t.recycled) - 1; last >= 0 {
		o, t.recycled = t.recycled[last], t.recycled[:last]
	} else {
		o = new(object)
	}
	*o = object{id: id, kind: kind, context: c, settings: kind.Defaults(), aspects: o.aspects[:0]}
	return o
}

// recycle takes a library's descriptor, which nothing but the table refers to.
func (t *Thread) recycle(o *object) {
	const most = 32
	if len(t.recycled) < most {
		t.recycled = append(t.recycled, o)
	}
}

// keep returns the address of a copy of data, in one of a handle's numbered
// places. Go's heap does not move, and asking again gives the same address if it can.
func (h *handleTable) keep(owner uint64, place int, data []byte) uint64 {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.kept == nil {
		h.kept = map[uint64]map[int][]byte{}
		h.anyKept.Store(true)
	}
	if h.kept[owner] == nil {
		h.kept[owner] = map[int][]byte{}
	}
	room := h.kept[owner][place]
	if room == nil || len(room) < len(data) {
		room = memory.Aligned(data)
		h.kept[owner][place] = room
	}
	copy(room, data)
	return memory.Address(room)
}

func (h *handleTable) get(id uint64) *object {
	if place := h.place(id); id != 0 && place.id.Load() == id {
		return place.object.Load()
	}
	h.mu.RLock()
	defer h.mu.RUnlock()
	return h.others[id]
}

// find goes by the kind's name, since libraries of one plugin may each declare it.
func (h *handleTable) find(kind *spec.Handle, id uint64) (*object, error) {
	if o := h.get(id); o != nil && (o.kind == kind || o.kind.Name == kind.Name) {
		return o, nil
	}
	return nil, cuda.ErrInvalidHandle
}

// settingAt is zero for a special handle, which has no object.
func (o *object) settingAt(index int) uint64 {
	if o == nil || index < 0 {
		return 0
	}
	return o.settings[index]
}

func (o *object) setting(name string) uint64 {
	if o == nil {
		return 0
	}
	return o.settingAt(o.kind.Setting(name))
}
