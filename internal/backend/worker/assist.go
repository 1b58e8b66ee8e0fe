package worker

import (
	"cmp"
	"fmt"
	"os"

	"paragpu/internal/backend/driver"
	"paragpu/internal/communicator/shm"
	"paragpu/internal/communicator/socket"
	"paragpu/internal/communicator/wire"
	"paragpu/internal/plugins/spec"
)

// A hub is the worker that reads the guest's connection, as a satellite sees it.
type hub struct {
	side     *os.File // brings descriptors
	board    mappedBoard
	watchers watchers
}

// Assist implements pluginrpc.Worker.
func (w *Worker) Assist(side *os.File) error {
	var hello introduction
	_, files, err := socket.ReceiveFiles(side, wire.View(&hello))
	if err != nil || len(files) != 3 {
		return fmt.Errorf("the cudart worker did not introduce itself (%w); use plugins of one release", cmp.Or(err, wire.ErrMalformed))
	}
	rings, doorbell := files[0], files[1]
	defer rings.Close()
	w.hub, w.release, w.arena.window = &hub{side: side, watchers: watchers{}}, hello.Release, files[2]
	if w.hub.board, err = mapBoard(rings); err != nil {
		return err
	}
	if w.output, err = captureOutput(); err != nil {
		return fmt.Errorf("a worker cannot capture what its library prints: %w", err)
	}
	conn, err := shm.New(rings, doorbell, shm.Host)
	if err == nil {
		serve(w, conn, satelliteOperations[:])
	}
	return err
}

func (t *thread) importBlock(payload []byte) ([]byte, error) {
	request, _, err := wire.Take[wire.Block](payload)
	if err != nil {
		return nil, err
	}
	return nil, t.arena.add(request, func() (driver.Memory, error) {
		_, files, err := socket.ReceiveFiles(t.hub.side, make([]byte, 1))
		if err != nil || len(files) != 1 {
			return 0, malformed("a block came without its memory")
		}
		defer files[0].Close()
		return t.driver.Import(files[0])
	})
}

func (t *thread) handover(payload []byte) (*slot, uint32, driver.Stream, error) {
	h, _, err := wire.Take[wire.Handover](payload)
	if err != nil || h.Slot >= slots {
		return nil, 0, 0, malformed("a handover names no slot")
	}
	t.hub.watchers.wake(t.record.Context, t.exitOnFault)
	stream, err := t.stream()
	return &t.hub.board.Slots[h.Slot], h.Value, stream, err
}

func (t *thread) borrow(payload []byte) ([]byte, error) {
	slot, value, stream, err := t.handover(payload)
	if err != nil {
		return nil, err
	}
	return nil, t.hub.board.await(t.driver, stream, &slot.Ready, value)
}

func (t *thread) giveBack(payload []byte) ([]byte, error) {
	slot, value, stream, err := t.handover(payload)
	if err != nil {
		return nil, err
	}
	return nil, t.hub.board.signal(t.driver, stream, &slot.Done, value)
}

// exitOnFault leaves the error on the board, where the hub looks when a satellite dies.
func (w *Worker) exitOnFault(device uint16, woken <-chan struct{}) {
	code := w.watchForFault(w.hub.board.board, device, woken)
	w.hub.board.Fault.Store(int32(code))
	fmt.Fprintf(os.Stderr, "the client's work faulted the GPU (%v)\n", code)
	os.Exit(1)
}

func (t *thread) forgetStream(payload []byte) ([]byte, error) {
	id, _, err := wire.Take[wire.ID](payload)
	if err != nil {
		return nil, err
	}
	if found, missing := t.handles.find(spec.Stream, id.ID); missing == nil {
		t.handles.remove(id.ID)
		err = t.driver.DestroyStream(driver.Stream(found.value))
	}
	return nil, err
}
