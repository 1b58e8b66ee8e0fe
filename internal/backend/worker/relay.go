package worker

import (
	"paragpu/internal/backend/driver"
	"paragpu/internal/communicator/poll"
	"paragpu/internal/communicator/socket"
	"paragpu/internal/communicator/wire"
	"paragpu/internal/cuda"
	"paragpu/internal/plugins/spec"
)

// A loan is a stream whose latest work is a satellite's. It lasts until
// something else needs the hub, so that a run of calls to one library switches
// the GPU's context only twice.
type loan struct {
	to       *satellite // nil when nothing is lent
	device   uint16
	streamID uint64
	stream   driver.Stream
	wire.Handover
}

// relay has a satellite run the record.
func (t *thread) relay(s *satellite) ([]byte, error) {
	if t.record.Context != wire.AnyContext {
		if err := t.shareBlocks(s); err != nil {
			return nil, err
		}
	}
	if t.record.Flags&wire.Works == 0 {
		t.passTurn()
		return t.ask(s, t.record, t.payload)
	}
	if err := t.lend(s); err != nil {
		return nil, err
	}
	// No other thread could take this one's own stream back, so its loan ends
	// with the call. A blocking call's work is over when it returns, so there
	// the loan can end first, while the turn is still held.
	ownStream, blocks := t.record.Stream == cuda.StreamPerThread, t.record.Flags&wire.Blocks != 0
	if ownStream && blocks {
		if err := t.takeBack(); err != nil {
			return nil, err
		}
	}
	t.passTurn()
	reply, err := t.ask(s, t.record, t.payload)
	if ownStream && !blocks {
		t.reply = append(t.reply[:0], reply...) // the next ask reuses its buffer
		reply = t.reply
		if err := t.takeBack(); err != nil {
			return nil, err
		}
	}
	return reply, err
}

func (t *thread) lend(s *satellite) error {
	device := t.record.Context
	if t.loan.to == s && t.loan.device == device && t.loan.streamID == t.record.Stream {
		return nil
	}
	if device >= wire.NoContext {
		return malformed("work on no device")
	}
	if err := t.takeBack(); err != nil {
		return err
	}
	if err := t.use(device); err != nil {
		return err
	}
	stream, err := t.stream()
	if err != nil {
		return &cuda.Refusal{Code: cuda.Code(err)}
	}
	index := s.freeSlot()
	slot := &s.board.Slots[index]
	l := loan{s, device, t.record.Stream, stream, wire.Handover{Slot: index, Value: slot.Lent.Load() + 1}}
	if err := s.board.signal(t.driver, stream, &slot.Ready, l.Value); err != nil {
		return &cuda.Refusal{Code: cuda.Code(err)}
	}
	if _, err := t.ask(s, l.record(wire.OpBorrow), wire.View(&l.Handover)); err != nil {
		return t.lose(s)
	}
	// Only a loan that it has accepted can be lost with it.
	s.mu.Lock()
	if !s.dead {
		slot.Lent.Store(l.Value)
		t.loan = l
	}
	s.mu.Unlock()
	s.watchers.wake(device, func(device uint16, woken <-chan struct{}) { t.failOnFault(s, device, woken) })
	return nil
}

func (l *loan) record(op spec.Opcode) wire.Record {
	return wire.Record{Opcode: op, Context: l.device, Stream: l.streamID}
}

// failOnFault ends a satellite that would wait for a hub that has faulted.
func (w *Worker) failOnFault(s *satellite, device uint16, woken <-chan struct{}) {
	w.fault.CompareAndSwap(nil, &cuda.Refusal{Code: w.watchForFault(s.board.board, device, woken)})
	_ = w.lose(s)
}

// freeSlot waits, as a full launch queue would, if the GPU is a thousand loans behind.
func (s *satellite) freeSlot() uint32 {
	var backoff poll.Backoff
	index := s.nextSlot
	for s.board.Slots[index].unfinished() {
		if index = (index + 1) % slots; index == s.nextSlot {
			backoff.Wait()
		}
	}
	s.nextSlot = (index + 1) % slots
	return index
}

// takeBack ends any loan: the stream's later work waits for the satellite's.
func (t *thread) takeBack() error {
	if t.loan.to == nil {
		return nil
	}
	l := t.loan
	t.loan = loan{}
	if _, err := t.ask(l.to, l.record(wire.OpGiveBack), wire.View(&l.Handover)); err != nil {
		if code := cuda.Code(err); code.Sticky() {
			l.to.board.Fault.Store(int32(code))
		}
		return t.lose(l.to)
	}
	if err := t.use(l.device); err != nil {
		return err
	}
	if err := l.to.board.await(t.driver, l.stream, &l.to.board.Slots[l.Slot].Done, l.Value); err != nil {
		return &cuda.Refusal{Code: cuda.Code(err)}
	}
	return nil
}

// shareBlocks has a satellite map the blocks that are new since its last call.
func (t *thread) shareBlocks(s *satellite) error {
	if s.generation == t.arena.generation {
		return nil
	}
	// With its context made, nothing can stop it taking each descriptor in its turn.
	if _, err := t.ask(s, wire.Record{Opcode: wire.OpUseDevice, Context: t.record.Context}, nil); err != nil {
		return err
	}
	for _, b := range t.arena.blocks.All() {
		if b.Staging != 0 || s.blocks[b] {
			continue
		}
		if err := t.sendMemory(s, b); err != nil {
			return err
		}
		if _, err := t.ask(s, wire.Record{Opcode: wire.OpImport, Context: t.record.Context}, wire.View(&b.Block)); err != nil {
			return err
		}
		s.blocks[b] = true
	}
	s.generation = t.arena.generation
	return nil
}

func (t *thread) sendMemory(s *satellite, b *block) error {
	if b.host {
		return nil // it is in the window
	}
	if err := t.use(t.record.Context); err != nil {
		return err
	}
	file, err := t.driver.Export(b.memory)
	if err != nil {
		return cuda.Refuse(cuda.Code(err), "the server cannot share GPU memory between workers (%v); set placement = \"together\" there", err)
	}
	defer file.Close()
	if socket.SendFiles(s.side, []byte{0}, file) != nil {
		return t.lose(s)
	}
	return nil
}

// unmapInSatellites waits for them, so that the memory is free when the next call wants it.
func (t *thread) unmapInSatellites(b *block) {
	for _, s := range *t.satellites.Load() {
		if s.blocks[b] {
			delete(s.blocks, b)
			if _, err := t.ask(s, wire.Record{Opcode: wire.OpUnmap, Context: t.record.Context}, wire.View(&wire.Address{Address: b.Start})); err != nil {
				_ = t.lose(s) // it could not be given what comes to these addresses next
			}
		}
	}
}

func (t *thread) forgetInSatellites(stream uint64) {
	for _, s := range *t.satellites.Load() {
		// At worst a stream is left until the satellite ends.
		_, _ = t.ask(s, wire.Record{Opcode: wire.OpForgetStream, Context: wire.AnyContext}, wire.View(&wire.ID{ID: stream}))
	}
}
