package worker

import (
	"fmt"
	"os"
	"slices"
	"sync"

	"golang.org/x/sys/unix"

	"paragpu/internal/backend/pluginrpc"
	"paragpu/internal/communicator/control"
	"paragpu/internal/communicator/shm"
	"paragpu/internal/communicator/socket"
	"paragpu/internal/communicator/wire"
	"paragpu/internal/cuda"
	"paragpu/internal/plugins"
)

// A satellite is another library's worker, as the hub sees it.
type satellite struct {
	plugin  string
	foreign uint16 // its library's id, unless it is built in
	link    *wire.Link
	side    *os.File // carries descriptors
	board   mappedBoard

	mu   sync.Mutex // orders a loan against the satellite's death
	dead bool

	// The turn's.
	blocks     map[*block]bool // that it has mapped
	generation uint64          // of the arena, when it had them all
	nextSlot   uint32
	watchers   watchers
}

// introduction is the hub's first message to a satellite. With it come the
// rings, their doorbell and the window of pinned memory.
type introduction struct{ Release cuda.Version }

// Relay implements pluginrpc.Worker.
func (w *Worker) Relay(loaded pluginrpc.Load, side *os.File) error {
	<-w.served // the guest may ask for a plugin as soon as its ticket is accepted
	s := &satellite{plugin: loaded.Plugin, foreign: loaded.Foreign.ID, side: side, blocks: map[*block]bool{}, watchers: watchers{}}
	rings, err := shm.NewWindow(shm.Size + boardBytes)
	if err != nil {
		return err
	}
	defer rings.Close()
	ours, theirs, err := socket.Pair(unix.SOCK_STREAM)
	if err != nil {
		return err
	}
	defer theirs.Close()
	conn, err := shm.New(rings, ours, shm.Guest)
	if err != nil {
		return err
	}
	if s.board, err = mapBoard(rings); err != nil {
		return err
	}
	if err := socket.SendFiles(side, wire.View(&introduction{w.release}), rings, theirs, w.arena.window); err != nil {
		return err
	}
	s.link = wire.NewLink(conn, w.journal.relayed)

	w.relaying.Lock()
	defer w.relaying.Unlock()
	all := append(slices.Clone(*w.satellites.Load()), s)
	w.satellites.Store(&all)
	go func() {
		_, _ = side.Read(make([]byte, 1)) // it never writes, so this returns when it dies
		_ = w.lose(s)
	}()
	return nil
}

func (w *Worker) satelliteFor(library uint16) *satellite {
	for _, s := range *w.satellites.Load() {
		if served := plugins.Library(library); served != nil && served.Plugin == s.plugin || s.foreign != 0 && s.foreign == library {
			return s
		}
	}
	return nil
}

// lose ends a satellite, and returns the error for calls to it. If it was idle
// only its own handles are lost. Otherwise the hub's streams were counting on
// work that will never be done, and the channel has failed.
func (w *Worker) lose(s *satellite) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	lost := control.PluginLost(s.plugin)
	if s.dead {
		return lost
	}
	s.dead = true
	_ = s.link.Fail(lost)
	if code := cuda.Error(s.board.Fault.Load()); code != 0 {
		w.fault.CompareAndSwap(nil, &cuda.Refusal{Code: code})
	} else if s.board.unfinished() {
		w.fault.CompareAndSwap(nil, &cuda.Refusal{Code: cuda.ErrLaunchFailure, Reason: fmt.Sprintf(
			"the server's %s worker died with work unfinished; see the server's log, and start the program again", s.plugin)})
	}
	// Only now that the fault is on record may the streams that wait for it go on.
	for i := range s.board.Slots {
		slot := &s.board.Slots[i]
		slot.Done.Store(slot.Lent.Load())
	}
	return lost
}

// ask sends a record to a satellite on this thread's behalf, and waits until it is issued.
func (t *thread) ask(s *satellite, record wire.Record, payload []byte) ([]byte, error) {
	t.relayed = record
	t.relayed.Thread = t.record.Thread
	if s.link.Call(&t.waiter, &t.relayed, payload, nil) != nil {
		return nil, t.lose(s)
	}
	switch reply := t.waiter.Message; {
	case reply.Kind == wire.Refusal:
		return nil, &cuda.Refusal{Code: cuda.Error(reply.Status), Reason: string(t.waiter.Payload)}
	case reply.Status == 0:
		return t.waiter.Payload, nil
	case record.Opcode.Library() == 0:
		return nil, &cuda.Refusal{Code: cuda.Error(reply.Status)}
	default:
		return t.waiter.Payload, cuda.LibraryStatus(reply.Status) // some failures explain themselves
	}
}
