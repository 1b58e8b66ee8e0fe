package frontend

import (
	"paragpu/internal/communicator/wire"
	"paragpu/internal/cuda"
	"paragpu/internal/memory"
)

// A Copy is any of the program's copies. What each end is follows from its address.
type Copy struct {
	Dst, Src wire.Rows
	// DstOnDevice and SrcOnDevice say that the program took that end for
	// memory that the GPU can reach. It is an error if it is not.
	DstOnDevice, SrcOnDevice bool
	// DstSymbol and SrcSymbol hold that end, if it is a variable on the device.
	DstSymbol, SrcSymbol *Allocation
	Stream               uint64
	Async                bool
}

// smallCopy is the most that NVIDIA's driver uploads without waiting for the
// stream. With a window it is also the most that travels in its record.
const smallCopy = 64 << 10

// inlineLimit is the size above which pageable memory goes through staging.
func (ch *channel) inlineLimit() uint64 {
	if ch.window != nil {
		return smallCopy
	}
	return 1 << 20
}

func (t *Thread) locateEnd(rows wire.Rows, onDevice bool, symbol *Allocation) (*Allocation, error) {
	if symbol != nil {
		return symbol, nil
	}
	extent, ok := rows.Extent()
	if !ok {
		return nil, cuda.ErrInvalidValue
	}
	a, err := t.client.addresses.holding(extent)
	if a == nil && onDevice {
		return nil, cuda.ErrInvalidValue
	}
	if a != nil && a.Origin == Unknown {
		t.WaitForStatus()
	}
	return a, err
}

// Copy copies, and waits exactly where the real call does.
func (t *Thread) Copy(c Copy) error {
	if _, err := t.Context(); err != nil || c.Dst.Bytes() == 0 {
		return err
	}
	dst, err := t.locateEnd(c.Dst, c.DstOnDevice, c.DstSymbol)
	if err != nil {
		return err
	}
	src, err := t.locateEnd(c.Src, c.SrcOnDevice, c.SrcSymbol)
	if err != nil {
		return err
	}
	if c.Dst.Pitch == c.Dst.Width && c.Src.Pitch == c.Src.Width {
		c.Dst, c.Src = c.Dst.Joined(), c.Src.Joined()
	}
	var owner *Context
	for _, a := range [...]*Allocation{dst, src} {
		if a == nil || a.Host {
			continue
		}
		if owner != nil && owner.channel != a.channel {
			return t.acrossChannels(owner.Device, a.Device)
		}
		owner = a.Context
	}
	at, err := t.placeOf(c.Stream, owner)
	if err != nil {
		return err
	}
	// Memory pinned for another channel is ordinary memory to this one.
	pageable := func(a *Allocation) bool { return a == nil || a.channel != at.channel }
	if c.Dst.Bytes() > largeCopy && owner != nil && (dst == nil || src == nil || dst.Host || src.Host) {
		t.widen(at.channel)
	}
	switch {
	case t.isCapturing(at):
		return t.captureCopy(at, c, [...]*Allocation{dst, src})
	case owner == nil:
		return t.copyOnHost(at, c)
	case pageable(src):
		return t.upload(at, c)
	case pageable(dst):
		return t.download(at, c)
	}
	return t.copyBetweenBlocks(at, c, dst, src)
}

// copyOnHost first waits for whatever may still be writing either end.
func (t *Thread) copyOnHost(at place, c Copy) error {
	_, err := t.settle(at, wire.OpSyncStream, nil, nil)
	if err == nil {
		copyRows(c.Dst, c.Src)
	}
	return err
}

func (t *Thread) copyBetweenBlocks(at place, c Copy, dst, src *Allocation) (err error) {
	record, waits := wire.Copy{Dst: c.Dst, Src: c.Src}, !c.Async && (dst.Host || src.Host || dst.SyncMemops.Load() || src.SyncMemops.Load())
	if src.mirrored() {
		err = t.refreshMirror(at, src, c.Src)
	}
	if dst.mirrored() {
		var backlog bool
		record.Download, backlog, err = t.expectDownload(at, dst, c.Dst)
		waits = waits || backlog
	}
	if err != nil {
		return err
	}
	if waits {
		record.Sync = 1
		if _, err = t.settle(at, wire.OpCopy, fixed(t, record), nil); err != nil {
			at.channel.mirrors.delivered(record.Download)
		}
		return err
	}
	defer at.issued.Add(1)
	return t.queue(at, wire.OpCopy, 0, fixed(t, record), nil)
}

// packed returns rows' bytes without their gaps: the memory itself if it has
// none, or else room for them.
func (t *Thread) packed(rows wire.Rows) (data []byte, inPlace bool) {
	if rows.Pitch == rows.Width || rows.Height == 1 {
		return memory.Bytes(rows.Start, rows.Bytes()), true
	}
	t.payload = memory.Resize(t.payload, int(rows.Bytes()))
	return t.payload, false
}

func (t *Thread) upload(at place, c Copy) error {
	ch, size := at.channel, c.Src.Bytes()
	if size > ch.inlineLimit() {
		return t.stagedUpload(at, c)
	}
	data, inPlace := t.packed(c.Src)
	if !inPlace {
		copyRows(c.Src.Packed(memory.Address(data)), c.Src)
	}
	if err := t.watchMirrorsIn(ch, data); err != nil {
		return err
	}
	record := wire.Copy{Dst: c.Dst}
	if !c.Async {
		record.Sync = 1
	}

	// The real call first waits for its stream, unless it is small and
	// asynchronous. The host does that wait, and this thread joins in only if
	// the program could tell: by reading pinned memory next, or by having
	// another thread held up behind it.
	idle := at.stream <= cuda.StreamLegacy && at.issued.Load() == at.settled.Load()
	drains := (!c.Async || size > smallCopy) && !idle
	if drains && (ch.threads.Load() > 1 || !c.Async && ch.pinned.Load() > 0) {
		record.Sync = 1
		_, err := t.settle(at, wire.OpUpload, fixed(t, record), data)
		return err
	}
	return t.queue(at, wire.OpUpload, 0, fixed(t, record), data)
}

// download is complete when it returns, even if asynchronous: programs count
// on that with pageable memory.
func (t *Thread) download(at place, c Copy) error {
	if c.Dst.Bytes() > at.channel.inlineLimit() {
		return t.stagedDownload(at, c)
	}
	data, inPlace := t.packed(c.Dst)
	t.waiter.Into = data
	_, err := t.settle(at, wire.OpDownload, fixed(t, wire.Copy{Src: c.Src}), nil)
	if err == nil && !inPlace {
		copyRows(c.Dst, c.Dst.Packed(memory.Address(data)))
	}
	return err
}

// Fill sets rows to a value of some size. Only a synchronous fill of pinned memory waits.
func (t *Thread) Fill(rows wire.Rows, value, size uint32, stream uint64, async bool) error {
	if _, err := t.Context(); err != nil || rows.Bytes() == 0 {
		return err
	}
	if rows.Start%uint64(size) != 0 || rows.Height > 1 && rows.Pitch%uint64(size) != 0 {
		return cuda.ErrInvalidValue
	}
	a, err := t.locateEnd(rows, true, nil)
	if err != nil {
		return err
	}
	at, err := t.placeOf(stream, a.Context)
	if err != nil {
		return err
	}
	fill, waits := wire.Fill{Dst: rows.Joined(), Value: value, Size: size}, a.Host && !async
	if a.mirrored() && t.isCapturing(at) {
		if err := t.WatchMirror(a); err != nil {
			return err
		}
	} else if a.mirrored() {
		var backlog bool
		if fill.Download, backlog, err = t.expectDownload(at, a, rows); err != nil {
			return err
		}
		waits = waits || backlog
	}
	err = t.queue(at, wire.OpFill, 0, fixed(t, fill), nil)
	if at.issued.Add(1); err == nil && waits {
		_, err = t.settle(at, wire.OpSyncStream, nil, nil)
	}
	return err
}
