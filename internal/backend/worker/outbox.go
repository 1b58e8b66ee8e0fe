package worker

import (
	"errors"
	"slices"
	"sync"

	"paragpu/internal/communicator/wire"
	"paragpu/internal/cuda"
	"paragpu/internal/plugins/spec"
)

// outbox is the state of what goes back to the guest.
type outbox struct {
	// mu is held from the first message that a reply brings to the reply
	// itself, so no other reply reveals a download before its bytes.
	mu      sync.Mutex
	header  wire.Message
	scratch []byte
	joined  []byte

	failuresMu sync.Mutex
	failures   []failure
}

const largestJoined = 1 << 10

type failure struct {
	opcode spec.Opcode
	err    error
}

// failLater keeps a queued call's failure for the next reply. After the first
// few, more would tell the user nothing.
func (o *outbox) failLater(op spec.Opcode, err error) {
	const mostFailures = 16
	o.failuresMu.Lock()
	defer o.failuresMu.Unlock()
	if len(o.failures) < mostFailures {
		o.failures = append(o.failures, failure{op, err})
	}
}

func (o *outbox) takeFailures() (failures []failure) {
	o.failuresMu.Lock()
	defer o.failuresMu.Unlock()
	failures, o.failures = o.failures, nil
	return failures
}

// outcome says how an error travels: as a status alone, or as a refusal with its reason.
func outcome(err error) (status int32, refusal *cuda.Refusal) {
	if status, ok := errors.AsType[cuda.LibraryStatus](err); ok {
		return int32(status), nil
	}
	refusal, _ = errors.AsType[*cuda.Refusal](err)
	return int32(cuda.Code(err)), refusal
}

// send needs outbox.mu.
func (s *session) send(m wire.Message, fixed, data []byte) {
	m.Size = uint32(len(fixed) + len(data))
	s.outbox.header = m
	parts := [...][]byte{wire.View(&s.outbox.header), fixed, data}
	// A ring publishes each write, which costs the reader a cache miss.
	if o := &s.outbox; m.Size <= largestJoined {
		o.joined = append(append(append(o.joined[:0], parts[0]...), fixed...), data...)
		parts = [...][]byte{o.joined, nil, nil}
	}
	if err := wire.WriteAll(s.conn, parts[:]...); err != nil {
		exit(err)
	}
}

// answer replies to a record, after all that the reply could reveal. Only a
// failure with results to explain it has a reply as well as an error.
func (s *session) answer(to *wire.Record, reply []byte, err error) {
	s.outbox.mu.Lock()
	defer s.outbox.mu.Unlock()
	for _, f := range s.outbox.takeFailures() {
		status, refusal := outcome(f.err)
		fixed, reason := wire.Failure{Opcode: f.opcode}, ""
		if refusal != nil {
			fixed.Refused, reason = 1, refusal.Reason
		}
		s.send(wire.Message{Kind: wire.Failed, Status: status}, wire.View(&fixed), []byte(reason))
	}
	// A satellite's loans are frequent, and print nothing.
	if s.hub == nil || to.Opcode.Library() != 0 {
		s.sendOutput()
	}
	if s.hub == nil {
		for ids := range slices.Chunk(s.handles.takeDropped(), 1<<16) {
			s.send(wire.Message{Kind: wire.Dropped}, wire.ViewAll(ids), nil)
		}
	}
	if to.Flags&wire.Blocks != 0 && err == nil {
		s.sendBackMirrors()
	}
	m := wire.Message{Kind: wire.Reply, Thread: to.Thread}
	if err != nil {
		var refusal *cuda.Refusal
		if m.Status, refusal = outcome(err); refusal != nil {
			m.Kind, reply = wire.Refusal, []byte(refusal.Reason)
		}
	}
	if set := s.bulk.forSize(uint64(len(reply))); set != nil && m.Kind == wire.Reply {
		m.Kind, m.Size = wire.StripedReply, uint32(len(reply))
		s.sendStriped(set, m, nil, reply)
		return
	}
	s.send(m, reply, nil)
	if err := s.conn.Flush(); err != nil {
		exit(err)
	}
}
