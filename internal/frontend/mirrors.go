package frontend

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	"paragpu/internal/communicator/stripes"
	"paragpu/internal/communicator/wire"
	"paragpu/internal/memory"
)

// The host keeps a mirror of each twin, and without a window of each pinned allocation.
//
// Copies keep a mirror up to date: an upload first sends its source, and a
// download comes back with the first wait that could reveal that it is done.
// Once kernels may use an allocation directly it is watched instead: each side
// sends what it has changed, the guest before work and the host at waits.
type mirrors struct {
	// mu is taken by the link's reader, so nothing is sent with it held.
	mu           sync.Mutex
	downloads    map[uint64]wire.Rows // not yet delivered
	lastDownload uint64
	watched      []*Allocation
	anyWatched   atomic.Bool
	// borrowed is pageable memory that graphs copy. It is reconciled only when one may run.
	borrowed    memory.Map[*memory.Shadow]
	anyBorrowed atomic.Bool
	// sources are those of uploads that are behind a callback, which may yet write to them.
	sources     memory.Map[*memory.Shadow]
	sourceBytes uint64

	// patches and changes count what has come from the host, and what has been found here.
	patches, changes atomic.Uint64
	// startRefreshing is called when a mirror is first used.
	startRefreshing func()

	// updating is held while changes are found and sent, so that no launch
	// overtakes changes which another thread has taken but not yet sent.
	// A callback needs it, so nothing waits for the host with it held.
	updating sync.Mutex
}

const (
	// mirrorRecord keeps other threads from waiting long for the link.
	mirrorRecord = 1 << 20
	// mostDownloads bounds what both sides keep for a program that never waits.
	mostDownloads = 4096
)

func (t *Thread) writeMirror(ch *channel, address uint64, data []byte) error {
	if len(data) >= stripes.Least && ch.striped.Load() {
		return t.writeStriped(ch, address, data)
	}
	for change := range memory.Unmasked(address, data, mirrorRecord) {
		if err := t.sendChange(ch, change); err != nil {
			return err
		}
	}
	return nil
}

func (t *Thread) sendChange(ch *channel, change memory.Change) error {
	t.fixed = wire.AppendChange(t.fixed[:0], change)
	return t.post(ch, wire.OpWriteMirror, t.fixed, change.Data)
}

// sendRows sends rows to their mirror, except where a download is on its way:
// there the mirror has, or will have, the newer bytes.
func (t *Thread) sendRows(ch *channel, rows wire.Rows) error {
	extent, _ := rows.Extent()
	skip := ch.mirrors.undelivered(extent)
	for run := range rows.Runs() {
		for start := run.Start; start < run.End(); {
			for len(skip) > 0 && skip[0].End() <= start {
				skip = skip[1:]
			}
			end := run.End()
			if len(skip) > 0 && skip[0].Start <= start {
				start = skip[0].End()
				continue
			} else if len(skip) > 0 {
				end = min(end, skip[0].Start)
			}
			if err := t.writeMirror(ch, start, memory.Bytes(start, end-start)); err != nil {
				return err
			}
			start = end
		}
	}
	return nil
}

// undelivered returns, in order, the runs of the downloads that may touch r.
func (m *mirrors) undelivered(r memory.Range) (runs []memory.Range) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, rows := range m.downloads {
		if extent, _ := rows.Extent(); extent.Start < r.End() && r.Start < extent.End() {
			runs = slices.AppendSeq(runs, rows.Runs())
		}
	}
	slices.SortFunc(runs, func(a, b memory.Range) int { return cmp.Compare(a.Start, b.Start) })
	return runs
}

func (m *mirrors) inUse() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return len(m.watched)+len(m.downloads) > 0
}

func (m *mirrors) isWatched(a *Allocation) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return a.shadow != nil
}

// refreshMirror readies the source of an upload.
func (t *Thread) refreshMirror(at place, a *Allocation, rows wire.Rows) error {
	if extent, _ := rows.Extent(); extent.Size <= smallCopy {
		if err := t.watchMirrorsIn(at.channel, extent.Bytes()); err != nil {
			return err
		}
	}
	if at.channel.callbacks.ahead() && !t.rememberSource(at.channel, a, rows) {
		if err := t.WatchMirror(a); err != nil {
			return err
		}
	}
	if at.channel.mirrors.isWatched(a) {
		return t.reconcile(at.channel, false)
	}
	return t.sendRows(at.channel, rows)
}

// rememberSource has callbacks' writes to an upload's source sent on. It fails if too much is remembered already.
func (t *Thread) rememberSource(ch *channel, a *Allocation, rows wire.Rows) bool {
	const mostBytes, overhead = 1 << 30, 64 << 10
	m := &ch.mirrors
	m.updating.Lock()
	defer m.updating.Unlock()
	m.mu.Lock()
	defer m.mu.Unlock()
	if a.shadow != nil || !ch.callbacks.ahead() {
		return true
	}
	extent, _ := rows.Extent()
	// The upload is about to send these bytes as they are now.
	for _, shadow := range m.sources.Within(extent) {
		for run := range rows.Runs() {
			shadow.Agree(memory.Change{Start: run.Start, Data: run.Bytes()})
		}
	}
	for _, gap := range m.sources.Gaps(extent) {
		if m.sourceBytes+gap.Size > mostBytes {
			return false
		}
		m.sourceBytes += gap.Size + overhead
		m.sources.Add(gap, memory.NewShadow(gap))
	}
	return true
}

// dropSources forgets them if no callback is left to write to them. It needs updating.
func (ch *channel) dropSources() {
	m := &ch.mirrors
	m.mu.Lock()
	defer m.mu.Unlock()
	if !ch.callbacks.ahead() {
		m.sources, m.sourceBytes = memory.Map[*memory.Shadow]{}, 0
	}
}

// expectDownload readies the target of a download, and returns its ID if the
// host is to send it back. With a backlog, the copy should wait.
func (t *Thread) expectDownload(at place, a *Allocation, rows wire.Rows) (id uint64, backlog bool, err error) {
	m := &at.channel.mirrors
	m.mu.Lock() // to the end, so that a new watcher cannot miss the download
	if a.shadow != nil {
		m.mu.Unlock()
		return 0, false, t.reconcile(at.channel, false)
	}
	defer m.mu.Unlock()
	if m.downloads == nil {
		m.downloads = map[uint64]wire.Rows{}
	}
	m.startRefreshing()
	m.lastDownload++
	m.downloads[m.lastDownload] = rows
	return m.lastDownload, len(m.downloads) >= mostDownloads, nil
}

func (m *mirrors) delivered(id uint64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.downloads, id)
}

// patch stores bytes from the host. Any for memory that has been freed are dropped.
func (ch *channel) patch(change memory.Change) {
	m := &ch.mirrors
	m.mu.Lock()
	defer m.mu.Unlock()
	m.patches.Add(1)
	var shadow *memory.Shadow
	if a, _ := ch.client.addresses.holding(change.Range()); a != nil && a.Host && a.channel == ch {
		shadow = a.shadow
	} else if _, shadow, _ = m.borrowed.Find(change.Start); shadow == nil || !shadow.Contains(change.Range()) {
		return
	}
	if memory.Try(change.Apply); shadow != nil {
		shadow.Agree(change)
	}
	for _, source := range m.sources.Within(change.Range()) {
		source.Agree(change)
	}
}
