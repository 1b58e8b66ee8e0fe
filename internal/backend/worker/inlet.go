package worker

import (
	"errors"
	"io"
	"sync"

	"paragpu/internal/communicator/wire"
	"paragpu/internal/memory"
)

// An arrival is a record that has been read.
type arrival struct {
	record  wire.Record
	payload []byte
}

// An inlet lets a callback read past the turn's holder. That may be in a call
// which waits for the callback, with the guest's answer further down the line.
// Whoever reads an urgent record runs it, and the rest keep their order.
type inlet struct {
	mu           sync.Mutex
	changed      sync.Cond
	reading      bool
	backlog      []arrival
	backlogBytes int
	// listener is the record that awaits a callback, if listening.
	listener  wire.Record
	listening bool
	// calling says that the guest has a callback and has not finished it.
	calling bool
}

// mostBacklog is far more than a guest queues before it waits.
const mostBacklog = 512 << 20

func (a *arrival) size() int { return 64 + cap(a.payload) }

// read takes the next record in order. It needs the turn.
func (s *session) read(a *arrival) {
	in := &s.inlet
	in.mu.Lock()
	defer in.mu.Unlock()
	for len(in.backlog) == 0 {
		if in.reading {
			in.changed.Wait()
		} else if s.receive(a) {
			return
		}
	}
	*a, in.backlog[0] = in.backlog[0], arrival{}
	in.backlog, in.backlogBytes = in.backlog[1:], in.backlogBytes-a.size()
	in.changed.Broadcast()
}

// readAheadUntil returns once an urgent record has made something so. It needs inlet.mu.
func (s *session) readAheadUntil(so func() bool) {
	in := &s.inlet
	var a arrival
	for !so() {
		if in.reading || in.backlogBytes > mostBacklog {
			in.changed.Wait()
		} else if s.receive(&a) {
			kept := arrival{a.record, append([]byte(nil), a.payload...)}
			in.backlog, in.backlogBytes = append(in.backlog, kept), in.backlogBytes+kept.size()
		}
	}
}

// receive reads a record, and reports whether it is still to be run. It needs
// inlet.mu, which it lets go of meanwhile.
func (s *session) receive(a *arrival) bool {
	in := &s.inlet
	in.reading = true
	in.mu.Unlock()
	err := wire.ReadRecord(s.conn, &a.record)
	if err == nil {
		a.payload = memory.Resize(a.payload, int(a.record.Size))
		_, err = io.ReadFull(s.conn, a.payload)
	}
	if err != nil {
		exit(err)
	}
	urgent, err := s.runUrgent(a)
	if errors.Is(err, wire.ErrMalformed) {
		exit(err)
	} else if err != nil {
		s.outbox.failLater(a.record.Opcode, err)
	}
	in.mu.Lock()
	in.reading = false
	in.changed.Broadcast()
	if a.record.Opcode == wire.OpNextCallback {
		in.listener, in.listening, in.calling = a.record, a.record.Flags&wire.Waits != 0, false
		return false
	}
	return !urgent
}

func (s *session) runUrgent(a *arrival) (urgent bool, err error) {
	switch op, flags := a.record.Opcode, a.record.Flags; {
	case flags&wire.Waits != 0:
		return false, nil
	case op == wire.OpStripe:
		return true, s.bulk.start(a.payload)
	case op == wire.OpWriteMirror && flags&wire.Striped != 0:
		return true, s.receiveStriped(a.payload)
	case op == wire.OpWriteMirror:
		return true, s.applyChange(a.payload)
	}
	return false, nil
}

// hasArrivals reports whether some record is waiting for the turn.
func (s *session) hasArrivals() bool {
	in := &s.inlet
	in.mu.Lock()
	defer in.mu.Unlock()
	return len(in.backlog) > 0 || !in.reading && s.conn.Ready()
}
