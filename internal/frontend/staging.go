package frontend

import (
	"iter"
	"runtime"
	"sync"

	"paragpu/internal/communicator/wire"
	"paragpu/internal/crew"
	"paragpu/internal/memory"
)

// Large pageable copies go through a lane: a pinned block with two halves. The
// GPU moves one piece while the guest's threads, or the link, move the next.
const (
	largestPiece  = 16 << 20
	smallestPiece = 1 << 20
)

// lanePool has as many lanes as threads have copied at once.
type lanePool struct {
	mu   sync.Mutex
	idle []*block
}

func (t *Thread) takeLane(c *Context) (*block, error) {
	pool, h := &c.home.lanes, &c.channel.hostHeap
	pool.mu.Lock()
	if last := len(pool.idle) - 1; last >= 0 {
		defer pool.mu.Unlock()
		lane := pool.idle[last]
		pool.idle = pool.idle[:last]
		return lane, nil
	}
	pool.mu.Unlock()
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.newBlock(t, wire.Block{Range: memory.Range{Size: 2 * largestPiece}, Staging: 1}, c.home)
}

func (p *lanePool) takeAll() (idle []*block) {
	p.mu.Lock()
	defer p.mu.Unlock()
	idle, p.idle = p.idle, nil
	return idle
}

func (p *lanePool) put(lane *block) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, lane)
}

// A piece is part of a copy: where it comes from, is staged, and goes to.
type piece struct{ src, staged, dst wire.Rows }

// pieces cuts a copy into whole rows, or parts of rows that are too long, and
// stages them in a lane's halves by turns.
func pieces(dst, src wire.Rows, lane uint64) iter.Seq[piece] {
	size := min(max(memory.RoundUp(dst.Bytes()/4, 4096), smallestPiece), largestPiece)
	rows := max(size/dst.Width, 1)
	return func(yield func(piece) bool) {
		var half uint64
		for y := uint64(0); y < dst.Height; y += rows {
			for x := uint64(0); x < dst.Width; x += size {
				width, height := min(size, dst.Width-x), min(rows, dst.Height-y)
				part := src.Part(x, y, width, height)
				if !yield(piece{part, part.Packed(lane + half), dst.Part(x, y, width, height)}) {
					return
				}
				half ^= largestPiece
			}
		}
	}
}

func (t *Thread) stagedUpload(at place, c Copy) error {
	lane, err := t.takeLane(at.Context)
	if err != nil {
		return err
	}
	defer at.home.lanes.put(lane)
	inFlight := false
	for p := range pieces(c.Dst, c.Src, lane.Start) {
		if err := t.stage(at, p); err != nil {
			return err
		}
		if inFlight { // in the half that the next piece needs
			if _, err := t.settle(at, wire.OpSyncStream, nil, nil); err != nil {
				return err
			}
		}
		if err := t.queue(at, wire.OpCopy, 0, fixed(t, wire.Copy{Dst: p.dst, Src: p.staged}), nil); err != nil {
			return err
		}
		inFlight = true
	}
	_, err = t.settle(at, wire.OpSyncStream, nil, nil)
	return err
}

func (t *Thread) stage(at place, p piece) error {
	source := p.src.Start
	if at.channel.window != nil || p.src.Height > 1 {
		copyRows(p.staged, p.src)
		source = p.staged.Start
	}
	if at.channel.window != nil {
		return nil
	}
	return t.writeMirror(at.channel, p.staged.Start, memory.Bytes(source, p.src.Bytes()))
}

func (t *Thread) stagedDownload(at place, c Copy) error {
	lane, err := t.takeLane(at.Context)
	if err != nil {
		return err
	}
	defer at.home.lanes.put(lane)
	var arrived piece
	for p := range pieces(c.Dst, c.Src, lane.Start) {
		if err := t.queue(at, wire.OpCopy, 0, fixed(t, wire.Copy{Dst: p.staged, Src: p.src}), nil); err != nil {
			return err
		}
		if err := t.unstage(at, arrived); err != nil {
			return err
		}
		if _, err := t.settle(at, wire.OpSyncStream, nil, nil); err != nil {
			return err
		}
		arrived = p
	}
	return t.unstage(at, arrived)
}

func (t *Thread) unstage(at place, p piece) error {
	if p.dst.Height == 0 {
		return nil
	}
	if at.channel.window == nil {
		target := p.staged.Start
		if p.dst.Height == 1 {
			target = p.dst.Start
		}
		err := t.readMirror(at, memory.Range{Start: p.staged.Start, Size: p.dst.Bytes()}, target)
		if err != nil || p.dst.Height == 1 {
			return err
		}
	}
	copyRows(p.dst, p.staged)
	return nil
}

func (t *Thread) readMirror(at place, r memory.Range, target uint64) error {
	t.waiter.Into = memory.Bytes(target, r.Size)
	_, err := t.call(at, wire.OpReadMirror, 0, fixed(t, r), nil)
	return err
}

// copyRows copies on the CPU. One core cannot fill the GPU's bus, so a large
// copy is shared among several.
func copyRows(dst, src wire.Rows) {
	const leastShare = 128 << 10
	shares := min(uint64(runtime.GOMAXPROCS(0)), crew.Most, dst.Bytes()/leastShare)
	if shares < 2 {
		copyShare(dst, src, 0, 1)
		return
	}
	crew.Do(int(shares), func(share int) { copyShare(dst, src, uint64(share), shares) })
}

// copyShare copies one of several equal stretches of the rows' bytes.
func copyShare(dst, src wire.Rows, share, of uint64) {
	for at, end := dst.Bytes()*share/of, dst.Bytes()*(share+1)/of; at < end; {
		y, x := at/dst.Width, at%dst.Width
		n := min(dst.Width-x, end-at)
		copy(memory.Bytes(dst.Start+y*dst.Pitch+x, n), memory.Bytes(src.Start+y*src.Pitch+x, n))
		at += n
	}
}
