package worker

import (
	"slices"
	"sync"

	"paragpu/internal/communicator/wire"
	"paragpu/internal/cuda"
	"paragpu/internal/memory"
)

// mirrors is what must go back to a guest that shares no memory with the host.
type mirrors struct {
	mu        sync.Mutex // taken after outbox.mu and arena.mu
	downloads []download // in the order of their copies
	watched   memory.Map[*memory.Shadow]
	marks     map[uint16]*marks // by context; the turn's
}

type download struct {
	id   uint64
	rows wire.Rows // none if the copy failed
	done mark      // none if it has finished
}

const (
	patchBytes    = 1 << 20
	mostDownloads = 1 << 20 // far beyond what a guest lets pile up
)

func (t *thread) mirror(r memory.Range) ([]byte, error) {
	if !t.arena.isHost(r) {
		return nil, cuda.ErrInvalidValue
	}
	return r.Bytes(), nil
}

func (t *thread) writeMirror(payload []byte) ([]byte, error) { return nil, t.applyChange(payload) }

// applyChange needs no turn.
func (w *Worker) applyChange(payload []byte) error {
	change, err := wire.TakeChange(payload)
	if err != nil {
		return err
	}
	if !w.changeMirror(change.Range(), func() memory.Change {
		change.Apply()
		return change
	}) {
		return cuda.ErrInvalidValue
	}
	return nil
}

// changeMirror has store make the guest's change to r, unless that is not the guest's memory.
func (w *Worker) changeMirror(r memory.Range, store func() memory.Change) bool {
	w.arena.mu.RLock()
	defer w.arena.mu.RUnlock()
	if !w.arena.isHost(r) {
		return false
	}
	w.mirrors.mu.Lock()
	defer w.mirrors.mu.Unlock()
	change := store()
	for _, shadow := range w.mirrors.watched.Within(r) {
		shadow.Agree(change)
	}
	return true
}

func (t *thread) readMirror(payload []byte) ([]byte, error) {
	r, _, err := wire.Take[memory.Range](payload)
	if err != nil {
		return nil, err
	}
	if r.Size > wire.MaxPayload {
		return nil, malformed("a read of %d bytes is too long for a reply", r.Size)
	}
	return t.mirror(r)
}

func (t *thread) watch(payload []byte) ([]byte, error) {
	r, _, err := wire.Take[memory.Range](payload)
	if err != nil {
		return nil, err
	}
	if _, err := t.mirror(r); err != nil {
		return nil, err
	}
	return nil, t.mirrors.watch(r, memory.NewShadow)
}

func (m *mirrors) watch(r memory.Range, start func(memory.Range) *memory.Shadow) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if r.Size == 0 || m.watched.Overlaps(r) {
		return malformed("cannot watch %d bytes at %#x", r.Size, r.Start)
	}
	m.watched.Add(r, start(r))
	return nil
}

func (t *thread) unwatch(payload []byte) ([]byte, error) {
	at, _, err := wire.Take[wire.Address](payload)
	if err == nil {
		t.mirrors.forget(memory.Range{Start: at.Address, Size: 1})
	}
	return nil, err
}

// forget leaves nothing that would read r.
func (m *mirrors) forget(r memory.Range) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.watched.RemoveOverlapping(r)
	for i := range m.downloads {
		if r.Contains(memory.Range{Start: m.downloads[i].rows.Start, Size: 1}) {
			m.downloads[i].rows = wire.Rows{}
		}
	}
}

// expectDownload arranges for rows to go back once the record's work, which
// may have finished or failed, is done. Even after a failure the guest is
// told, so that it stops expecting them.
func (t *thread) expectDownload(id uint64, rows wire.Rows, finished bool, err error) error {
	if id == 0 {
		return err
	}
	d := download{id: id}
	if err == nil && !finished {
		d.done, err = t.mark()
	}
	if err == nil {
		d.rows = rows
	}
	t.mirrors.mu.Lock()
	defer t.mirrors.mu.Unlock()
	if t.mirrors.downloads = append(t.mirrors.downloads, d); len(t.mirrors.downloads) > mostDownloads {
		return malformed("%d downloads and no wait", mostDownloads)
	}
	return err
}

// sendBackMirrors sends each finished download, once, and what kernels have
// changed. It needs outbox.mu.
func (s *session) sendBackMirrors() {
	m := &s.mirrors
	m.mu.Lock()
	defer m.mu.Unlock()
	m.downloads = slices.DeleteFunc(m.downloads, func(d download) bool {
		if !d.done.collect() {
			return false
		}
		for run := range d.rows.Runs() {
			s.sendRun(run)
		}
		s.send(wire.Message{Kind: wire.Delivered}, wire.View(&wire.ID{ID: d.id}), nil)
		return true
	})
	for _, shadow := range m.watched.All() {
		for change := range shadow.Changes(patchBytes) {
			s.sendPatch(change)
		}
	}
}

func (s *session) sendRun(run memory.Range) {
	set := s.bulk.forSize(run.Size)
	if set == nil {
		for change := range memory.Unmasked(run.Start, run.Bytes(), patchBytes) {
			s.sendPatch(change)
		}
		return
	}
	for change := range memory.Unmasked(run.Start, run.Bytes(), wire.StripedBytes) {
		s.outbox.scratch = wire.AppendChange(s.outbox.scratch[:0], change)
		s.sendStriped(set, wire.Message{Kind: wire.StripedPatch, Size: uint32(len(s.outbox.scratch))}, s.outbox.scratch, change.Data)
	}
}

func (s *session) sendPatch(change memory.Change) {
	s.outbox.scratch = wire.AppendChange(s.outbox.scratch[:0], change)
	s.send(wire.Message{Kind: wire.Patch}, s.outbox.scratch, change.Data)
}
