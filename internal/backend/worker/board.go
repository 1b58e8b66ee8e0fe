package worker

import (
	"os"
	"runtime"
	"sync/atomic"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"paragpu/internal/backend/driver"
	"paragpu/internal/communicator/shm"
	"paragpu/internal/cuda"
	"paragpu/internal/memory"
)

// Each worker has its own context, so a stream cannot span two. Instead the
// hub lends it: the hub's stream writes a flag that the satellite's waits for,
// and when the hub next needs the stream, the reverse. No CPU waits, and every
// wait, event and query in the hub takes in the satellites' work by itself.

const (
	slots      = 1024
	boardBytes = 64 << 10 // whole pages on any system
)

// A board is the memory that a hub, a satellite and their GPU share.
type board struct {
	// Fault is the satellite's sticky error, left for the hub as it exits.
	Fault atomic.Int32
	Slots [slots]slot
}

// A slot serves one loan at a time, since streams finish in any order. Its
// counters only go up.
type slot struct {
	Lent  atomic.Uint32 // by the hub's CPU
	Ready atomic.Uint32 // by the hub's stream
	Done  atomic.Uint32 // by the satellite's stream
}

func (s *slot) unfinished() bool { return s.Lent.Load() != s.Done.Load() }

func (b *board) unfinished() bool {
	for i := range b.Slots {
		if b.Slots[i].unfinished() {
			return true
		}
	}
	return false
}

// A mappedBoard is one worker's view of a board.
type mappedBoard struct {
	*board
	start    uint64
	onDevice uint64 // zero until it is registered
}

// mapBoard maps what follows the rings in their window, for the life of the process.
func mapBoard(rings *os.File) (mappedBoard, error) {
	data, err := unix.Mmap(int(rings.Fd()), shm.Size, boardBytes, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
	start := memory.Address(data)
	return mappedBoard{board: memory.At[board](start), start: start}, err
}

// flag returns a counter's address on the device. It needs the turn and a context.
func (b *mappedBoard) flag(d *driver.Driver, counter *atomic.Uint32) (address uint64, err error) {
	if b.onDevice == 0 {
		if b.onDevice, err = d.Register(memory.Range{Start: b.start, Size: boardBytes}, 0); err != nil {
			return 0, err
		}
	}
	return b.onDevice + uint64(uintptr(unsafe.Pointer(counter))) - b.start, nil
}

// signal has a stream set a counter.
func (b *mappedBoard) signal(d *driver.Driver, s driver.Stream, counter *atomic.Uint32, value uint32) error {
	address, err := b.flag(d, counter)
	if err != nil {
		return err
	}
	return d.WriteFlag(s, address, value)
}

// await has a stream wait for a counter.
func (b *mappedBoard) await(d *driver.Driver, s driver.Stream, counter *atomic.Uint32, value uint32) error {
	address, err := b.flag(d, counter)
	if err != nil {
		return err
	}
	return d.AwaitFlag(s, address, value)
}

// watchers has, for each device, a goroutine that sleeps unless a loan is unfinished. It is the turn's.
type watchers map[uint16]chan struct{}

// wake starts a device's watcher if it has none.
func (w watchers) wake(device uint16, watch func(device uint16, woken <-chan struct{})) {
	if w[device] == nil {
		w[device] = make(chan struct{}, 1)
		go watch(device, w[device])
	}
	select {
	case w[device] <- struct{}{}:
	default:
	}
}

// watchForFault returns the sticky error of a device's context, if it gets one
// while a loan is unfinished. A context that has faulted sets no more flags,
// so without this the other worker would wait for ever.
func (w *Worker) watchForFault(b *board, device uint16, woken <-chan struct{}) cuda.Error {
	runtime.LockOSThread()
	var probe driver.Stream
	for {
		if time.Sleep(100 * time.Millisecond); !b.unfinished() {
			<-woken
			continue
		}
		context, err := w.contexts.real(device)
		if err == nil {
			err = w.driver.SetContext(context)
		}
		if err == nil && probe == 0 {
			probe, err = w.driver.NewStream()
		}
		if err == nil {
			err = w.driver.QueryStream(probe)
		}
		if code := cuda.Code(err); code.Sticky() {
			return code
		}
	}
}
