package worker

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"paragpu/internal/backend/driver"
	"paragpu/internal/cuda"
	"paragpu/internal/plugins/spec"
)

// maxHandles bounds a client's objects in one worker.
const maxHandles = 1 << 22

// nameStep parts the names that the host gives. They start at half of it, so none is a block's address.
const nameStep = 32

// A handle is the real object behind one of the guest's numbers.
type handle struct {
	kind  *spec.Handle
	value uint64
	// owner is the ID of the object that this is part of, and context the slot that it was made in.
	owner   uint64
	context uint16
	// settings follow the real ones, such as the pointer mode, so that the guest
	// cannot have a number of its own taken for a host pointer.
	settings *[spec.MaxSettings]uint64

	function *driver.Function // once it has been described
	module   *driver.Module   // if the guest loaded it
	link     *driver.Link
}

// setting is zero for a special handle.
func (h *handle) setting(index int) uint64 {
	if h.settings == nil {
		return 0
	}
	return h.settings[index]
}

type realObject struct {
	kind  *spec.Handle
	value uint64
}

// handleTable has its own lock, since a blocking call may free a handle.
//
// The guest chooses the IDs of what it makes without waiting. The host names
// the rest, with numbers from the channel's addresses, so that they too are
// unique among a client's channels.
type handleTable struct {
	mu       sync.RWMutex
	handles  map[uint64]handle
	ids      map[realObject]uint64
	parts    map[uint64]map[uint64]struct{}
	lastName uint64
	graphs   uint64   // and executable graphs
	dropped  []uint64 // that the guest has yet to hear of
}

func newHandleTable() *handleTable {
	return &handleTable{handles: map[uint64]handle{}, ids: map[realObject]uint64{}, parts: map[uint64]map[uint64]struct{}{}}
}

// get returns a handle of any kind, or of none.
func (h *handleTable) get(id uint64) handle {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return h.handles[id]
}

// function returns one that has been described, or nil.
func (h *handleTable) function(id uint64) *driver.Function {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return h.handles[id].function
}

// root returns what a library's module is part of, or else the ID itself.
func (h *handleTable) root(id uint64) uint64 { return cmp.Or(h.get(id).owner, id) }

func (h *handleTable) find(kind *spec.Handle, id uint64) (handle, error) {
	if id < kind.Special {
		return handle{kind: kind, value: id}, nil
	}
	if found := h.get(id); found.kind == kind || found.kind != nil && found.kind.Name == kind.Name {
		return found, nil
	}
	return handle{}, cuda.ErrInvalidHandle
}

func (h *handleTable) checkRoom() error {
	h.mu.RLock()
	defer h.mu.RUnlock()
	if len(h.handles) >= maxHandles {
		return cuda.Refuse(cuda.ErrOutOfMemory, "the program has %d streams, events and other handles, which is the limit; destroy those that it has done with", maxHandles)
	}
	return nil
}

func (h *handleTable) set(id uint64, to handle) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.delete(id)
	h.insert(id, to)
}

// name returns a real object's ID, which is new unless it has one.
func (h *handleTable) name(object handle) uint64 {
	h.mu.Lock()
	defer h.mu.Unlock()
	id, known := h.ids[realObject{object.kind, object.value}]
	if !known {
		h.lastName += nameStep
		id = h.lastName
		h.insert(id, object)
	}
	return id
}

func (h *handleTable) update(id uint64, change func(*handle)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if found, ok := h.handles[id]; ok {
		change(&found)
		h.handles[id] = found
	}
}

func (h *handleTable) insert(id uint64, object handle) {
	h.handles[id], h.ids[realObject{object.kind, object.value}] = object, id
	if object.kind == spec.Graph || object.kind == spec.GraphExec {
		h.graphs++
	}
	if object.owner != 0 {
		if h.parts[object.owner] == nil {
			h.parts[object.owner] = map[uint64]struct{}{}
		}
		h.parts[object.owner][id] = struct{}{}
	}
}

// delete takes an object's parts with it.
func (h *handleTable) delete(id uint64) {
	object, ok := h.handles[id]
	if !ok {
		return
	}
	delete(h.handles, id)
	// A blocking call may be slower to free an object than another is to get its address.
	if key := (realObject{object.kind, object.value}); h.ids[key] == id {
		delete(h.ids, key)
	}
	delete(h.parts[object.owner], id)
	if object.kind == spec.Graph || object.kind == spec.GraphExec {
		h.graphs--
	}
	for part := range h.parts[id] {
		h.delete(part)
		h.dropped = append(h.dropped, part)
	}
	delete(h.parts, id)
}

// unname is for an object that is about to be freed without the turn. Another
// may be made at its address at once, and must not be taken for it.
func (h *handleTable) unname(id uint64) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for left := []uint64{id}; len(left) > 0; left = left[1:] {
		object := h.handles[left[0]]
		delete(h.ids, realObject{object.kind, object.value})
		left = slices.AppendSeq(left, maps.Keys(h.parts[left[0]]))
	}
}

func (h *handleTable) remove(id uint64) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.delete(id)
}

// drop removes an object that the guest does not know has gone.
func (h *handleTable) drop(id uint64) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.delete(id)
	h.dropped = append(h.dropped, id)
}

func (h *handleTable) takeDropped() (ids []uint64) {
	h.mu.Lock()
	defer h.mu.Unlock()
	ids, h.dropped = h.dropped, nil
	return ids
}

// madeIn returns the objects that end with a context.
func (h *handleTable) madeIn(slot uint16) (ids []uint64) {
	h.mu.RLock()
	defer h.mu.RUnlock()
	for id, object := range h.handles {
		if object.context == slot && !object.kind.Lasting {
			ids = append(ids, id)
		}
	}
	return ids
}

func (h *handleTable) countGraphs() uint64 {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return h.graphs
}

// forget removes an object that the guest has destroyed.
func (w *Worker) forget(id uint64) {
	w.handles.remove(id)
	w.shares.withdraw(id)
}

// find looks a handle up. A satellite makes its own stream for each of the
// hub's, the first time that it hears of one.
func (t *thread) find(kind *spec.Handle, id uint64) (handle, error) {
	found, err := t.handles.find(kind, id)
	if err == nil || t.hub == nil || kind != spec.Stream {
		return found, err
	}
	if err := t.handles.checkRoom(); err != nil {
		return found, err
	}
	// Some libraries mix their handle's stream with the legacy one, and rely on the order.
	stream, err := t.driver.NewBlockingStream()
	if err == nil {
		found = handle{kind: kind, value: uint64(stream)}
		t.handles.set(id, found)
	}
	return found, err
}

// stream returns the record's.
func (t *thread) stream() (driver.Stream, error) {
	if t.record.Stream < spec.Stream.Special {
		return driver.Stream(t.record.Stream), nil
	}
	found, err := t.find(spec.Stream, t.record.Stream)
	return driver.Stream(found.value), err
}
