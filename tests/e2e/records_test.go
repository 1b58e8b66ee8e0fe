package e2e

import (
	"context"
	"encoding/binary"
	"io"
	"net"
	"slices"
	"testing"
	"time"

	"paragpu/internal/communicator/control"
	"paragpu/internal/communicator/wire"
	"paragpu/internal/cuda"
	"paragpu/internal/memory"
	"paragpu/internal/plugins"
	"paragpu/internal/plugins/linked"
	"paragpu/internal/plugins/spec"
)

// A rawChannel sends a real worker records that the guest core never would.
type rawChannel struct {
	t       testing.TB
	control *control.Client
	ticket  control.Ticket
	data    net.Conn
	// context is the slot of the records that want sends.
	context uint16
	// dropped is the objects that the worker has said are gone.
	dropped []uint64
}

const (
	rawBase  = 0x2000_0000_0000
	rawBlock = control.BlockAlignment
	// rawTwin is for memory of the guest's own, outside the channel's addresses.
	rawTwin = 0x3000_0000_0000
)

// openChannel returns a channel with cuBLAS loaded and one block at rawBase.
func openChannel(t testing.TB, d *daemon, placement control.Placement) *rawChannel {
	t.Helper()
	client, err := control.Dial(endpointOf(t, d.tcp))
	must(t, err)
	t.Cleanup(client.Close)
	response, err := client.Ask(control.Request{Open: &control.Open{
		GPUs: []int{0}, Placement: placement,
		Addresses: control.Addresses{Base: rawBase, DeviceBytes: 8 * rawBlock, HostBytes: rawBlock},
	}})
	must(t, err)
	c := &rawChannel{t: t, control: client, ticket: response.Opened.Ticket, data: greet(t, d, response.Opened.Ticket)}
	var verdict [1]byte
	if _, err := c.data.Read(verdict[:]); verdict[0] != control.Admitted {
		t.Fatalf("the ticket got %q (error %v)", verdict, err)
	}
	_, err = client.Ask(control.Request{Load: "cublas"})
	must(t, err)
	c.want(0, wire.OpMap, wire.View(&wire.Block{Range: memory.Range{Start: rawBase, Size: rawBlock}}))
	return c
}

func encodeRecord(record wire.Record, parts ...[]byte) []byte {
	payload := slices.Concat(parts...)
	record.Size, record.Thread, record.Flags = uint32(len(payload)), 1, wire.Waits
	if f := plugins.Function(record.Opcode); f != nil && f.Work {
		record.Flags |= wire.Works
	}
	return append(wire.View(&record), payload...)
}

// exchange sends a record, and returns the status and the payload of its reply.
func (c *rawChannel) exchange(record []byte) (cuda.Error, []byte) {
	c.t.Helper()
	_, err := c.data.Write(record)
	must(c.t, err)
	for {
		var reply wire.Message
		_, err = io.ReadFull(c.data, wire.View(&reply))
		must(c.t, err)
		payload := make([]byte, reply.Size)
		_, err = io.ReadFull(c.data, payload)
		must(c.t, err)
		if reply.Kind != wire.Dropped {
			return cuda.Error(reply.Status), payload
		}
		ids, err := wire.TakeAll[uint64](payload)
		must(c.t, err)
		c.dropped = append(c.dropped, ids...)
	}
}

func (c *rawChannel) want(status cuda.Error, op spec.Opcode, parts ...[]byte) []byte {
	c.t.Helper()
	got, payload := c.exchange(encodeRecord(wire.Record{Opcode: op, Context: c.context}, parts...))
	if got != status {
		c.t.Errorf("opcode %#x gave status %d and %q, want %d", op, got, payload, status)
	}
	return payload
}

// call makes a library call, and returns the first word of its results.
func (c *rawChannel) call(status cuda.Error, name string, words []uint64, data ...[]byte) (first uint64) {
	c.t.Helper()
	request := requestWords(append([]uint64{0}, words...)...)
	for _, piece := range data {
		request = append(append(request, piece...), make([]byte, -len(piece)&15)...)
	}
	copy(wire.View(&first), c.want(status, opcodeOf(c.t, name), request))
	return first
}

func twinAt(start, size uint64) []byte {
	return wire.View(&wire.Twin{Range: memory.Range{Start: start, Size: size}})
}

func opcodeOf(t testing.TB, name string) spec.Opcode {
	t.Helper()
	for _, library := range plugins.Builtin() {
		for f := range library.In(cuda.GuestVersion) {
			if f.Name == name {
				return f.Opcode
			}
		}
	}
	t.Fatalf("no spec has %s", name)
	return 0
}

// requestWords is a library call's request: its pointer-mode flags, then its arguments.
func requestWords(words ...uint64) (request []byte) {
	for _, word := range words {
		request = binary.LittleEndian.AppendUint64(request, word)
	}
	return request
}

func TestAMalformedRecordEndsOnlyItsChannel(t *testing.T) {
	t.Parallel()
	d := serve(t, "")
	bystander := startPuppet(t, d.unix)
	bystander.useEveryLibrary()
	of := func(op spec.Opcode, parts ...[]byte) []byte { return encodeRecord(wire.Record{Opcode: op}, parts...) }
	queued := func(op spec.Opcode, flags wire.Flags, payload []byte) []byte {
		return append(wire.View(&wire.Record{Opcode: op, Flags: flags, Size: uint32(len(payload))}), payload...)
	}
	block := func(start uint64) []byte {
		return of(wire.OpMap, wire.View(&wire.Block{Range: memory.Range{Start: start, Size: rawBlock}}))
	}
	twin := func(start, size uint64) []byte { return of(wire.OpTwin, twinAt(start, size)) }
	end := func(slot uint16, how wire.Ending) []byte {
		return encodeRecord(wire.Record{Opcode: wire.OpEndContext, Context: slot}, wire.View(&how))
	}
	scale := opcodeOf(t, "cublasSscal_v2")
	for _, c := range []struct {
		name      string
		placement control.Placement
		record    []byte
		cause     string
	}{
		{"oversized", control.Together, wire.View(&wire.Record{Size: wire.MaxPayload + 1, Opcode: wire.OpUpload}), "the limit is"},
		{"unknown operation", control.Together, of(999), "unknown operation 999"},
		{"a satellite's operation", control.Separate, of(wire.OpBorrow, wire.View(&wire.Handover{})), "unknown operation"},
		{"unknown library", control.Together, of(0xffff0001), "opcode 0xffff0001"},
		{"library not loaded", control.Together, of(opcodeOf(t, "cufftCreate"), requestWords(0, 1)), "not loaded"},
		{"unknown device", control.Together, encodeRecord(wire.Record{Opcode: wire.OpSyncDevice, Context: 5}), "context 5"},
		{"truncated operation", control.Together, of(wire.OpFill, []byte{1, 2, 3}), "too short"},
		{"truncated upload", control.Together, of(wire.OpUpload, wire.View(&wire.Copy{Dst: wire.Contiguous(rawBase, 64)}), []byte{1}), "64 bytes brought 1"},
		{"truncated call", control.Together, of(scale, requestWords(0, 1)), "arguments are missing"},
		{"missing data", control.Together, of(scale, requestWords(0, 1, 1, 1, rawBase, 1)), "does not match its lengths"},
		{"stripes that were never opened", control.Together, queued(wire.OpStripe, 0, wire.View(&wire.ID{ID: 2})), "2 stripes that it has not opened"},
		{"too many stripes", control.Together, queued(wire.OpStripe, 0, wire.View(&wire.ID{ID: 99})), "99 stripes"},
		{"striped data with no stripes", control.Together, queued(wire.OpWriteMirror, wire.Striped, wire.View(&memory.Range{Size: 8})), "a striped change"},
		{"block outside the channel", control.Together, block(rawBase - rawBlock), "a block of"},
		{"block over another", control.Together, block(rawBase), "a block of"},

		{"truncated context", control.Together, of(wire.OpNewContext, []byte{0}), "too short"},
		{"destroying a primary context", control.Together, end(0, wire.Destroy), "context 0 cannot end"},
		{"ending no context", control.Together, end(wire.NoContext, wire.Destroy), "cannot end"},
		{"resetting under a satellite", control.Separate, end(0, wire.Reset), "context 0 cannot end"},
		{"empty twin", control.Together, twin(rawTwin, 0), "a twin of"},
		{"twin at null", control.Together, twin(0, 64), "a twin of"},
		{"twin that wraps round", control.Together, twin(rawTwin, 1<<64-8), "a twin of"},
		{"twin over another", control.Together, append(twin(rawTwin, 64), twin(rawTwin+63, 2)...), "a twin of 2"},
		{"read that wraps round", control.Together, of(wire.OpReadMirror, requestWords(rawTwin, 1<<64-4)), "too long for a reply"},
		{"dropping a block as a twin", control.Together, of(wire.OpDropTwin, requestWords(rawBase)), "no twin is at"},
		{"watching no variable", control.Together, of(wire.OpWatchManaged, requestWords(rawTwin, 64)), "no managed variable"},
		{"truncated share", control.Together, of(wire.OpShare, make([]byte, 31)), "too short"},
		{"opening a block", control.Together, of(wire.OpOpen, wire.View(&wire.Shared{Kind: wire.SharedBlock})), "nothing of kind"},
		{"missing attribute", control.Together, of(wire.OpLaunch, wire.View(&wire.Launch{Attributes: 1 << 31})), "too short"},
		{"missing options", control.Together, of(wire.OpNewLink, requestWords(100, 2, 0, 0)), "compiler options"},
		{"missing handles", control.Together, of(opcodeOf(t, "cudaGraphAddEmptyNode"), requestWords(0, 1, 0, 1, 3, 0, 0)), "does not match its lengths"},
	} {
		t.Run(c.name, func(t *testing.T) {
			promptly(t, func() time.Duration {
				ch, began := openChannel(t, d, c.placement), time.Now()
				_, err := ch.data.Write(c.record)
				must(t, err)
				ended := ch.control.Ended()
				eventually(t, "the daemon ends the client", func() bool { return ended.Err() != nil })
				wantOneLine(t, "paragpu: "+context.Cause(ended).Error()+"\n", "malformed", c.cause, "install the same release")
				return time.Since(began)
			})
		})
	}
	bystander.useEveryLibrary()
	d.wantServing(t)
}

func TestAMalformedCallEndsTheSatelliteThatReadsIt(t *testing.T) {
	t.Parallel()
	d := serve(t, "")
	ch := openChannel(t, d, control.Separate)
	wantAll(t, string(ch.want(cuda.ErrUnknown, opcodeOf(t, "cublasCreate_v2"), requestWords(0))), "cublas worker has died", "see the server's log")
	d.awaitLog("a call of cublasCreate_v2")
	ch.want(0, wire.OpSyncDevice)
	d.wantServing(t)
}

func TestARecordThatIsCutOffEndsItsWorker(t *testing.T) {
	t.Parallel()
	d := serve(t, "")
	ch := openChannel(t, d, control.Separate)
	workers := d.clients()[0].Workers
	_, err := ch.data.Write(encodeRecord(wire.Record{Opcode: wire.OpFill}, wire.View(&wire.Fill{}))[:30])
	must(t, err)
	must(t, ch.data.Close())
	awaitEnd(t, workers)
	d.wantServing(t)
}

func TestAWorkerTrustsNoAddressOrHandle(t *testing.T) {
	t.Parallel()
	d := serve(t, "")
	for _, placement := range []control.Placement{control.Separate, control.Together} {
		t.Run(string(placement), func(t *testing.T) {
			ch := openChannel(t, d, placement)
			inside := wire.Contiguous(rawBase, 4)
			two := []byte{0, 0, 0, 0x40} // as a float
			ch.want(0, wire.OpUpload, wire.View(&wire.Copy{Dst: inside}), two)

			for _, outside := range []wire.Rows{
				wire.Contiguous(0, 4),
				wire.Contiguous(rawBase+rawBlock, 4),   // the channel's, but in no block
				wire.Contiguous(rawBase+rawBlock-2, 4), // over a block's end
				wire.Contiguous(1<<64-2, 4),
			} {
				ch.want(cuda.ErrInvalidValue, wire.OpUpload, wire.View(&wire.Copy{Dst: outside}), make([]byte, 4))
				ch.want(cuda.ErrInvalidValue, wire.OpDownload, wire.View(&wire.Copy{Src: outside}))
				ch.want(cuda.ErrInvalidValue, wire.OpCopy, wire.View(&wire.Copy{Dst: inside, Src: outside}))
				ch.want(cuda.ErrInvalidValue, wire.OpCopy, wire.View(&wire.Copy{Dst: outside, Src: inside}))
				ch.want(cuda.ErrInvalidValue, wire.OpFill, wire.View(&wire.Fill{Dst: outside}))
				ch.want(cuda.ErrInvalidValue, wire.OpReadMirror, wire.View(&memory.Range{Start: outside.Start, Size: 4}))
			}

			const blas, event, unknown = 100, 101, 102
			ch.want(0, opcodeOf(t, "cublasCreate_v2"), requestWords(0, blas))
			ch.want(0, opcodeOf(t, "cudaEventCreate"), requestWords(0, event))
			scale, alpha := opcodeOf(t, "cublasSscal_v2"), append(two, make([]byte, 12)...)
			for _, handle := range []uint64{unknown, event} {
				ch.want(cuda.ErrInvalidHandle, scale, requestWords(0, handle, 1, 1, rawBase, 1), alpha)
				ch.want(cuda.ErrInvalidHandle, opcodeOf(t, "cudaStreamSynchronize"), requestWords(0, handle))
				ch.want(cuda.ErrInvalidHandle, wire.OpLaunch, wire.View(&wire.Launch{Function: handle}))
				ch.want(cuda.ErrInvalidHandle, wire.OpUnloadModule, wire.View(&wire.ID{ID: handle}))
			}

			// If the flag were believed, the library would read the guest's number as a host pointer.
			const alphaOnDevice = 1 << 2
			ch.want(cuda.ErrInvalidValue, scale, requestWords(alphaOnDevice, blas, 1, 8, rawBase, 1))
			ch.want(0, scale, requestWords(0, blas, 1, 1, rawBase, 1), alpha)
			ch.want(0, opcodeOf(t, "cublasSetPointerMode_v2"), requestWords(0, blas, 1))
			ch.want(cuda.ErrInvalidValue, scale, requestWords(0, blas, 1, 1, rawBase, 1), alpha)

			// Of all those, only the one good call has had any effect.
			if got, four := ch.want(0, wire.OpDownload, wire.View(&wire.Copy{Src: inside})), []byte{0, 0, 0x80, 0x40}; !slices.Equal(got, four) {
				t.Errorf("the memory holds %x, want %x", got, four)
			}
		})
	}
	d.wantServing(t)
}

func TestAWorkerTrustsNoContext(t *testing.T) {
	t.Parallel()
	const stream, lasting = 100, 101
	ch := openChannel(t, serve(t, ""), control.Together)
	ch.want(cuda.ErrInvalidDevice, wire.OpNewContext, wire.View(&wire.NewContext{Device: 9}))
	ch.call(cuda.ErrInvalidContext, "cuCtxGetApiVersion", []uint64{uint64(wire.NameContext(1, 0)), 1})
	ch.call(0, "cudaStreamCreate", []uint64{lasting})

	name, _, err := wire.Take[wire.ContextName](ch.want(0, wire.OpNewContext, wire.View(&wire.NewContext{})))
	must(t, err)
	ch.context = name.Slot()
	ch.call(0, "cuStreamCreate", []uint64{stream, 0})
	ch.call(0, "cuCtxGetApiVersion", []uint64{uint64(name), 1})
	ch.want(0, wire.OpEndContext, requestWords(uint64(wire.Destroy)))
	ch.want(cuda.ErrContextDestroyed, wire.OpSyncDevice)
	ch.want(cuda.ErrContextDestroyed, wire.OpEndContext, requestWords(uint64(wire.Destroy)))

	ch.context = 0
	ch.call(cuda.ErrContextDestroyed, "cuCtxGetApiVersion", []uint64{uint64(name), 1})
	ch.call(cuda.ErrInvalidHandle, "cudaStreamQuery", []uint64{stream})
	if ch.call(0, "cudaStreamSynchronize", []uint64{lasting}); !slices.Equal(ch.dropped, []uint64{stream}) {
		t.Errorf("the context took %v with it", ch.dropped)
	}
}

func TestATwinAdmitsOnlyItsOwnBytesWhileItLasts(t *testing.T) {
	t.Parallel()
	ch := openChannel(t, serve(t, ""), control.Together)
	wantReach := func(status cuda.Error, start, size uint64) {
		t.Helper()
		rows := wire.Contiguous(start, size)
		ch.want(status, wire.OpReadMirror, requestWords(start, size))
		ch.want(status, wire.OpWriteMirror, requestWords(start, size), make([]byte, size))
		ch.want(status, wire.OpCopy, wire.View(&wire.Copy{Dst: wire.Contiguous(rawBase, size), Src: rows, Sync: 1}))
		ch.want(status, wire.OpCopy, wire.View(&wire.Copy{Dst: rows, Src: wire.Contiguous(rawBase, size), Sync: 1}))
	}
	wantAll(t, string(ch.want(cuda.ErrNotSupported, wire.OpTwin, twinAt(rawBase, 64))), "which it uses itself")
	ch.want(cuda.ErrOutOfMemory, wire.OpTwin, twinAt(rawTwin, rawBlock+1))
	wantReach(cuda.ErrInvalidValue, rawTwin, 8)

	// These share a page.
	ch.want(0, wire.OpTwin, twinAt(rawTwin+8, 8))
	ch.want(0, wire.OpTwin, twinAt(rawTwin+24, 8))
	ch.want(cuda.ErrOutOfMemory, wire.OpTwin, twinAt(rawTwin+rawBlock, rawBlock-15))
	wantReach(0, rawTwin+8, 8)
	for _, r := range []memory.Range{{Start: 7, Size: 2}, {Start: 15, Size: 2}, {Start: 8, Size: 24}} {
		wantReach(cuda.ErrInvalidValue, rawTwin+r.Start, r.Size)
	}

	ch.want(0, wire.OpDropTwin, requestWords(rawTwin+8))
	wantReach(cuda.ErrInvalidValue, rawTwin+8, 8)
	wantReach(0, rawTwin+24, 8)
}

func TestACopyNodeNamesOnlyTheGuestsMemory(t *testing.T) {
	t.Parallel()
	const text = "abcdefgh"
	ch := openChannel(t, serve(t, ""), control.Together)
	ch.want(0, wire.OpTwin, twinAt(rawTwin, 8))
	ch.want(0, wire.OpWriteMirror, requestWords(rawTwin, 8), []byte(text))
	graph, box := ch.call(0, "cuGraphCreate", []uint64{1, 0}), linked.Box{Width: 4, Height: 2, Depth: 1}
	addNode := func(status cuda.Error, c linked.Copy3D) {
		t.Helper()
		ch.call(status, "cuGraphAddMemcpyNode", []uint64{1, graph, 0, 0, 1, uint64(wire.NameContext(0, 0))}, wire.View(&c))
	}
	device := linked.Linear(linked.DeviceMemory, rawBase, 4, 2)
	for _, end := range []linked.End{
		linked.Linear(linked.HostMemory, 0, 4, 2),
		linked.Linear(linked.HostMemory, rawBase, 4, 2),   // the device's
		linked.Linear(linked.HostMemory, rawTwin+1, 4, 2), // over the twin's end
		linked.Linear(linked.HostMemory, rawTwin, 5, 2),
		linked.Linear(linked.HostMemory, rawTwin, 1<<64-4, 2),
		{Type: linked.HostMemory, Host: rawTwin, Z: 1, Pitch: 4, Rows: 2},
		{Type: linked.HostMemory, Host: rawTwin + 8, Device: rawTwin, Pitch: 4, Rows: 2},
		linked.Linear(linked.UnifiedMemory, rawTwin+1, 4, 2),
		linked.Linear(linked.UnifiedMemory, rawTwin+8, 4, 2), // which the driver must not take for pageable memory
		linked.Linear(linked.DeviceMemory, rawBase+rawBlock-4, 4, 2),
		linked.Linear(9, rawBase, 4, 2),
	} {
		for _, c := range []linked.Copy3D{{Src: end, Dst: device, Box: box}, {Src: device, Dst: end, Box: box}} {
			addNode(cuda.ErrInvalidValue, c)
			ch.call(cuda.ErrInvalidValue, "cuMemcpy3DAsync_v2", []uint64{1, 0}, wire.View(&c))
		}
	}
	addNode(cuda.ErrInvalidHandle, linked.Copy3D{Src: linked.End{Type: linked.ArrayMemory, Array: graph}, Dst: device, Box: box})

	addNode(0, linked.Copy3D{Src: linked.Linear(linked.HostMemory, rawTwin, 4, 2), Dst: device, Box: box})
	count := ch.call(0, "cuGraphGetNodes", []uint64{graph, 0, 1}, requestWords(0))
	ch.call(0, "cuGraphLaunch", []uint64{ch.call(0, "cuGraphInstantiateWithFlags", []uint64{1, graph, 0}), 0})
	if got := ch.want(0, wire.OpDownload, wire.View(&wire.Copy{Src: wire.Contiguous(rawBase, 8)})); string(got) != text || count != 1 {
		t.Errorf("the graph has %d nodes, and copied %q", count, got)
	}
}

func TestAWorkerTrustsNoHandleOfAGraph(t *testing.T) {
	t.Parallel()
	const event, unknown = 100, 101
	ch := openChannel(t, serve(t, ""), control.Together)
	addAfter := func(status cuda.Error, graph uint64, nodes ...uint64) uint64 {
		t.Helper()
		return ch.call(status, "cudaGraphAddEmptyNode", []uint64{1, graph, 1, uint64(len(nodes))}, requestWords(nodes...))
	}
	ch.call(0, "cudaEventCreate", []uint64{event})
	graph := ch.call(0, "cudaGraphCreate", []uint64{1, 0})
	node := addAfter(0, graph)
	next := addAfter(0, graph, node)
	exec := ch.call(0, "cudaGraphInstantiate", []uint64{1, graph, 0})
	for _, handle := range []uint64{event, unknown, graph, node, exec} {
		if handle != graph {
			addAfter(cuda.ErrInvalidHandle, handle)
			ch.call(cuda.ErrInvalidHandle, "cudaGraphDestroy", []uint64{handle})
			ch.want(cuda.ErrInvalidHandle, wire.OpDrawGraph, wire.View(&wire.Drawing{Graph: handle}))
		}
		if handle != node {
			addAfter(cuda.ErrInvalidHandle, graph, node, handle)
		}
		if handle != exec {
			ch.call(cuda.ErrInvalidHandle, "cudaGraphLaunch", []uint64{handle, 0})
		}
		ch.call(cuda.ErrInvalidHandle, "cuGraphAddKernelNode", []uint64{1, graph, 0, 0, 1}, wire.View(&linked.OldKernelNode{Function: handle}))
		ch.want(cuda.ErrInvalidHandle, wire.OpFindKernel, wire.View(&wire.FindKernel{From: handle}))
		ch.want(cuda.ErrInvalidHandle, wire.OpFindVariable, requestWords(handle))
		ch.want(cuda.ErrInvalidHandle, wire.OpFinishLink, requestWords(handle))
	}

	// A clone's nodes get their names only when they are asked for.
	clone := ch.call(0, "cudaGraphClone", []uint64{1, graph})
	cloned := ch.call(0, "cudaGraphGetNodes", []uint64{clone, 1, 1 + 1}, requestWords(1))
	ch.call(0, "cudaGraphDestroy", []uint64{graph})
	ch.call(0, "cudaGraphNodeGetType", []uint64{cloned, 1})
	addAfter(cuda.ErrInvalidHandle, graph)
	addAfter(cuda.ErrInvalidHandle, clone, node)
	ch.call(0, "cudaGraphDestroy", []uint64{clone})
	for _, stale := range []uint64{node, next, cloned} {
		ch.call(cuda.ErrInvalidHandle, "cudaGraphNodeGetType", []uint64{stale, 1})
	}
	if slices.Sort(ch.dropped); !slices.Equal(ch.dropped, []uint64{node, next, cloned}) {
		t.Errorf("the graphs took %x with them", ch.dropped)
	}
	ch.call(0, "cudaGraphLaunch", []uint64{exec, 0})
}

func TestOnlyACallThatExplainsAnswersItsFailure(t *testing.T) {
	t.Parallel()
	const illegalState = 401
	ch := openChannel(t, serve(t, ""), control.Together)
	if reply := ch.want(illegalState, opcodeOf(t, "cudaStreamEndCapture"), requestWords(0, 0, 1)); !slices.Equal(reply, make([]byte, 16)) {
		t.Errorf("ending no capture gave %x, not a null graph", reply)
	}
	if reply := ch.want(cuda.ErrInvalidValue, opcodeOf(t, "cudaGraphCreate"), requestWords(0, 1, 99)); len(reply) > 0 {
		t.Errorf("making no graph gave %x", reply)
	}
}

func TestAWorkerSharesAndOpensOnlyWhatItShould(t *testing.T) {
	t.Parallel()
	const stream, pinned = 100, rawBase + 8*rawBlock
	ch, key := openChannel(t, serve(t, ""), control.Together), wire.Key{1}
	shared := func(kind wire.SharedKind, object uint64) []byte {
		return wire.View(&wire.Shared{Key: key, Kind: kind, Object: object})
	}
	ch.want(0, wire.OpMap, wire.View(&wire.Block{Range: memory.Range{Start: pinned, Size: rawBlock}}))
	ch.call(0, "cudaStreamCreate", []uint64{stream})
	for _, object := range []uint64{0, stream, pinned, rawBase + rawBlock} {
		ch.want(cuda.ErrInvalidValue, wire.OpShare, shared(wire.SharedBlock, object))
	}
	// A client's own offer is not something that it has fetched.
	ch.want(0, wire.OpShare, shared(wire.SharedBlock, rawBase))
	for _, kind := range []wire.SharedKind{wire.SharedEvent, wire.SharedMemory, wire.SharedPool} {
		ch.want(cuda.ErrInvalidHandle, wire.OpShare, shared(kind, stream))
		ch.want(cuda.ErrInvalidHandle, wire.OpShare, shared(kind, rawBase))
		ch.want(cuda.ErrInvalidValue, wire.OpOpen, shared(kind, stream))
	}
	next := wire.Block{Range: memory.Range{Start: rawBase + rawBlock, Size: rawBlock}, Fetched: key}
	ch.want(cuda.ErrInvalidValue, wire.OpMap, wire.View(&next))
	ch.want(cuda.ErrInvalidValue, wire.OpDownload, wire.View(&wire.Copy{Src: wire.Contiguous(next.Start, 4)}))
	ch.call(0, "cudaStreamSynchronize", []uint64{stream})
}
