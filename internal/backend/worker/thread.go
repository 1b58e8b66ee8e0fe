package worker

import (
	"errors"
	"runtime"

	"paragpu/internal/backend/native"
	"paragpu/internal/communicator/poll"
	"paragpu/internal/communicator/wire"
	"paragpu/internal/plugins/spec"
)

// A thread runs one guest thread's records on one thread of the system, since
// the real libraries keep state for each. It keeps its buffers between calls.
type thread struct {
	*session
	inbox chan *arrival
	// context is the slot that is current, as long as epoch is the context table's.
	context uint16
	epoch   uint64

	arrival
	token uint64 // not zero once this record has offered the turn

	*room
	batch *batch
	calls *native.Batch // not nil while calls are to join a batch
	// waitFollows says that the next in the batch will wait for this record's stream.
	waitFollows bool

	reply, image []byte
	ids, made    [spec.MaxArgs]uint64
	found        [spec.MaxArgs]handle
	value        [2]uint64
	// seen is the call's handles so far, and kept the memory behind its linked data.
	seen []sighting
	kept [][]byte

	// For calls to satellites.
	relayed wire.Record
	waiter  wire.Waiter
}

// An operation runs one of the channel's own records, and returns its reply.
type operation func(t *thread, payload []byte) ([]byte, error)

var hubOperations = [...]operation{
	wire.OpUseDevice:    (*thread).useDevice,
	wire.OpSyncStream:   aside((*thread).syncStream),
	wire.OpSyncDevice:   (*thread).syncDevice,
	wire.OpNewContext:   (*thread).newContext,
	wire.OpEndContext:   (*thread).endContext,
	wire.OpPeerAccess:   (*thread).peerAccess,
	wire.OpMap:          aside((*thread).mapBlock),
	wire.OpUnmap:        aside((*thread).unmapBlock),
	wire.OpTwin:         aside((*thread).addTwin),
	wire.OpDropTwin:     aside((*thread).dropTwin),
	wire.OpCountGraphs:  (*thread).countGraphs,
	wire.OpShare:        (*thread).share,
	wire.OpUnshare:      (*thread).unshare,
	wire.OpOpen:         (*thread).open,
	wire.OpCopy:         aside((*thread).copy),
	wire.OpUpload:       aside((*thread).upload),
	wire.OpDownload:     aside((*thread).download),
	wire.OpFill:         (*thread).fill,
	wire.OpWriteMirror:  (*thread).writeMirror,
	wire.OpStore:        (*thread).writeMirror,
	wire.OpReadMirror:   (*thread).readMirror,
	wire.OpWatch:        (*thread).watch,
	wire.OpUnwatch:      (*thread).unwatch,
	wire.OpWatchManaged: (*thread).watchManaged,
	wire.OpImagePart:    (*thread).imagePart,
	wire.OpReadImage:    (*thread).readImage,
	wire.OpLoadModule:   aside((*thread).loadModule),
	wire.OpUnloadModule: aside((*thread).unloadModule),
	wire.OpFindKernel:   aside((*thread).findKernel),
	wire.OpFindVariable: aside((*thread).findVariable),
	wire.OpLaunch:       (*thread).launch,
	wire.OpNewLink:      (*thread).newLink,
	wire.OpAddToLink:    (*thread).addToLink,
	wire.OpFinishLink:   (*thread).finishLink,
	wire.OpCaptureInfo:  (*thread).captureInfo,
	wire.OpUnsafeCall:   (*thread).unsafeCall,
	wire.OpDrawGraph:    (*thread).drawGraph,
	wire.OpAddCallback:  (*thread).addCallback,
}

var satelliteOperations = [...]operation{
	wire.OpUseDevice:    (*thread).useDevice,
	wire.OpUnmap:        (*thread).unmapBlock,
	wire.OpImport:       (*thread).importBlock,
	wire.OpBorrow:       (*thread).borrow,
	wire.OpGiveBack:     (*thread).giveBack,
	wire.OpForgetStream: (*thread).forgetStream,
}

func (t *thread) run() {
	runtime.LockOSThread() // for good, so the system's thread ends with this one
	for {
		poll.Until(func() bool { return len(t.inbox) > 0 })
		a := <-t.inbox
		t.record, t.payload = a.record, append(t.payload[:0], a.payload...)
		for id := t.record.Thread; ; {
			if t.record.Opcode == wire.OpEndThread {
				t.end()
				return
			}
			if t.execute(); t.token != 0 && !t.takeTurn(t.token) {
				break
			}
			t.runBatches(id)
			if t.read(&t.arrival); t.record.Thread != id {
				t.handOver(&t.arrival)
				break
			}
		}
	}
}

func (t *thread) end() {
	if t.record.Size != 0 {
		exit(malformed("a thread's end has a payload"))
	}
	for _, s := range *t.satellites.Load() {
		_ = s.link.Queue(&t.record, nil, nil) // a dead satellite has no threads
	}
	delete(t.threads, t.record.Thread)
	t.severalThreads.Store(len(t.threads) > 1)
	go t.dispatch()
}

// passTurn lets other threads' records run, if this one may wait for the GPU.
// After it, only what has a lock of its own may be touched.
func (t *thread) passTurn() {
	if t.record.Flags&wire.Blocks != 0 && t.token == 0 {
		t.token = t.offerTurn()
	}
}

func (t *thread) execute() {
	t.token = 0
	reply, err := t.perform()
	if err != nil && errors.Is(err, wire.ErrMalformed) {
		exit(err)
	}
	// A wait that a fault has cut short must not look like success.
	if fault := t.fault.Load(); fault != nil && t.record.Context != wire.AnyContext {
		reply, err = nil, fault
	}
	if t.record.Flags&wire.Waits != 0 {
		t.answer(&t.record, reply, err)
	} else if err != nil {
		if t.calls != nil {
			t.runCalls() // their failures come first
		}
		t.outbox.failLater(t.record.Opcode, err)
	}
}

func (t *thread) perform() ([]byte, error) {
	op, slot := t.record.Opcode, t.record.Context
	if op.Library() > spec.MaxLibraryID || slot < wire.NoContext && !t.contexts.has(slot) {
		return nil, malformed("opcode %#x in context %d", op, slot)
	}
	if fault := t.fault.Load(); fault != nil && slot != wire.AnyContext {
		return nil, fault
	}
	if s := t.satelliteFor(op.Library()); s != nil {
		return t.relay(s)
	}
	if err := t.takeBack(); err != nil {
		return nil, err
	}
	if err := t.use(slot); err != nil {
		return nil, err
	}
	if op.Library() != 0 {
		return t.callLibrary()
	}
	if int(op) >= len(t.operations) || t.operations[op] == nil {
		return nil, malformed("unknown operation %d", op)
	}
	return t.operations[op](t, t.payload)
}
