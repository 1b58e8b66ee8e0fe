package main

import (
	"context"
	"errors"
	"os"
	"slices"
	"sync/atomic"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A board is memory shared with probe/probe.c, which has the same layout.
type board struct{ pid, queued, stop atomic.Uint64 }

// The sides of a forwarded program.
const (
	client = iota
	daemon
	workers
	sides
)

// bySide holds a figure for each side, the workers' added up.
type bySide [sides]float64

// A probe is probe/probe.c under `paragpu run --local`.
type probe struct {
	*puppet
	board *board
}

// startProbe returns once the program is up, before its first CUDA call.
func startProbe(ctx context.Context, t tree, flags []string) (*probe, error) {
	file, err := os.CreateTemp("", "paragpu-bench-")
	if err != nil {
		return nil, err
	}
	defer func() { _, _ = file.Close(), os.Remove(file.Name()) }()
	const size = int(unsafe.Sizeof(board{}))
	if err := file.Truncate(int64(size)); err != nil {
		return nil, err
	}
	shared, err := unix.Mmap(int(file.Fd()), 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
	if err != nil {
		return nil, os.NewSyscallError("mmap", err)
	}
	p, err := startPuppet(ctx, slices.Concat([]string{t.paragpu(), "run", "--local"}, flags, []string{"--", t.path("tests/probe"), file.Name()})...)
	if err != nil {
		return nil, err
	}
	if err := p.do("nothing"); err != nil {
		return nil, errors.Join(err, p.dismiss())
	}
	return &probe{p, (*board)(unsafe.Pointer(&shared[0]))}, nil // aligned to a page, and never unmapped
}

func (p *probe) sideOf(pid int) int {
	switch pid {
	case int(p.board.pid.Load()):
		return client
	case p.Process.Pid:
		return daemon
	}
	return workers
}

func (p *probe) workers() []int {
	return slices.DeleteFunc(inSession(p.Process.Pid), func(pid int) bool { return p.sideOf(pid) != workers })
}

func (p *probe) read(meter func(pid int) (float64, error)) (sum bySide, err error) {
	for _, pid := range inSession(p.Process.Pid) {
		value, err := meter(pid)
		if err != nil {
			return sum, err
		}
		sum[p.sideOf(pid)] += value
	}
	return sum, nil
}

// peak returns the most bytes that were seen resident while an order was obeyed, or after.
func (p *probe) peak(order string) (most bySide, err error) {
	done := make(chan error, 1)
	go func() { done <- p.do(order) }()
	for finished := false; !finished; {
		select {
		case err = <-done:
			finished = true
		case <-time.After(50 * time.Millisecond):
		}
		now, readErr := p.read(residentBytes)
		if finished && err == nil {
			err = readErr // before then, a worker may be starting over
		}
		for side := range most {
			most[side] = max(most[side], now[side])
		}
	}
	return most, err
}

// idleShare returns the fraction of a core that each side uses over a span.
func (p *probe) idleShare(span time.Duration) (share bySide, err error) {
	before, err := p.read(cpuSeconds)
	if err != nil {
		return share, err
	}
	began := time.Now()
	if err := pause(p.ctx, span); err != nil {
		return share, err
	}
	after, err := p.read(cpuSeconds)
	for side := range share {
		share[side] = (after[side] - before[side]) / time.Since(began).Seconds()
	}
	return share, err
}

func (p *probe) signalWorkers(signal unix.Signal) (err error) {
	for _, pid := range p.workers() {
		err = errors.Join(err, os.NewSyscallError("kill", unix.Kill(pid, signal)))
	}
	return err
}

func pause(ctx context.Context, span time.Duration) error {
	select {
	case <-ctx.Done():
	case <-time.After(span):
	}
	return context.Cause(ctx)
}
