package worker

import (
	"io"

	"paragpu/internal/backend/driver"
	"paragpu/internal/backend/native"
	"paragpu/internal/communicator/wire"
	"paragpu/internal/cuda"
	"paragpu/internal/memory"
	"paragpu/internal/plugins/codec"
	"paragpu/internal/plugins/spec"
)

// A launch runs so much of the driver's code that ours is out of the cache when it
// returns, which adds a fifth to the next. So a worker that is behind checks a run
// of queued work first, and then makes the calls together. None of them changes
// anything that the checks look at, and no record is ever waited for to fill a batch.
type batch struct {
	calls   native.Batch
	opcodes [native.BatchCalls]spec.Opcode
	records []byte
	rooms   [batchRecords]room
}

// A room holds what a call points to.
type room struct {
	frame    codec.Frame
	launcher driver.Launcher
}

// batchRecords allows for an upload being two calls.
const batchRecords = native.BatchCalls / 2

// runBatches runs the thread's work that has arrived already. It needs the turn.
func (t *thread) runBatches(id uint32) {
	for t.loan.to == nil && t.takeBatch(id) {
		b, own, payload := t.batch, t.room, t.payload
		t.calls = &b.calls
		for i, rest := 0, b.records; len(rest) > 0; i++ {
			rest, _ = wire.TakeInto(&t.record, rest) // takeBatch took whole records
			t.room, t.payload, rest = &b.rooms[i], rest[:t.record.Size], rest[t.record.Size:]
			t.waitFollows = waitsAgain(&t.record, rest)
			first := b.calls.Len()
			t.execute()
			for call := first; call < b.calls.Len(); call++ {
				b.opcodes[call] = t.record.Opcode
			}
		}
		t.calls, t.room, t.payload, t.waitFollows = nil, own, payload, false
		t.runCalls()
	}
}

// runCalls makes those that the batch has so far.
func (t *thread) runCalls() {
	b := t.batch
	b.calls.Run(func(call int, status int32) {
		if op := b.opcodes[call]; op.Library() == 0 {
			t.outbox.failLater(op, cuda.Error(status))
		} else {
			t.outbox.failLater(op, cuda.LibraryStatus(status))
		}
	})
	t.calledOthers.Store(true)
}

// waitsAgain reports whether an upload is followed by a synchronous one on its stream.
// That drains the stream, and nothing comes between that could tell if only it did.
func waitsAgain(record *wire.Record, rest []byte) bool {
	if record.Opcode != wire.OpUpload || len(rest) == 0 {
		return false
	}
	next, payload, _ := wire.Take[wire.Record](rest)
	if next.Opcode != wire.OpUpload || next.Stream != record.Stream {
		return false
	}
	c, _, err := wire.Take[wire.Copy](payload)
	return err == nil && c.Sync != 0
}

// takeBatch reads the records for one, if at least two are next that can be in it.
func (t *thread) takeBatch(id uint32) bool {
	in := &t.inlet
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.reading || len(in.backlog) > 0 {
		return false
	}
	var count, size int
	var record wire.Record
	for rest := t.conn.Peek(); count < batchRecords; count++ {
		payload, err := wire.TakeInto(&record, rest)
		if err != nil || record.Thread != id || uint64(record.Size) > uint64(len(payload)) || !t.canBatch(&record) {
			break
		}
		size, rest = size+len(rest)-len(payload)+int(record.Size), payload[record.Size:]
	}
	if count < 2 {
		return false
	}
	if t.batch == nil {
		t.batch = new(batch)
	}
	t.batch.records = memory.Resize(t.batch.records, size)
	if _, err := io.ReadFull(t.conn, t.batch.records); err != nil {
		exit(err)
	}
	return true
}

func (t *thread) canBatch(record *wire.Record) bool {
	op := record.Opcode
	if record.Flags&^wire.Works != 0 || record.Context != t.context || op.Library() > spec.MaxLibraryID {
		return false
	}
	if op.Library() == 0 {
		return op == wire.OpLaunch || op == wire.OpUpload
	}
	l := t.libraries[op.Library()].Load()
	return l != nil && int(op.Number()) < len(l.functions) && l.functions[op.Number()].onlyWorks
}

// onlyWorks reports whether a function does nothing but queue work on the GPU.
func onlyWorks(f *spec.Function) bool {
	return f.Work && f.Async && f.Returns == spec.ReturnsStatus && f.Host == "" && !f.Library.Core() &&
		f.Roles.Lifetimes|f.Roles.Sets|f.Roles.Linked == 0
}
