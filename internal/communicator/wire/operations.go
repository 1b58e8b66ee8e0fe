package wire

import (
	"fmt"
	"iter"

	"paragpu/internal/memory"
	"paragpu/internal/plugins/spec"
)

// The channel's own operations, which are library 0. Each comment gives the
// payload, and after an arrow the reply. Numbers are never reused.
const (
	OpEndThread  spec.Opcode = 1
	OpUseDevice  spec.Opcode = 2 // makes the context
	OpSyncStream spec.Opcode = 3
	OpSyncDevice spec.Opcode = 4
	OpNewContext spec.Opcode = 5 // NewContext -> ID, a ContextName
	OpEndContext spec.Opcode = 6 // Ending, for the record's context
	OpPeerAccess spec.Opcode = 7 // ID of a device whose blocks the record's may use
	OpStripe     spec.Opcode = 8 // ID, how many stripes the hub has been given

	OpMap   spec.Opcode = 10 // Block
	OpUnmap spec.Opcode = 11 // Address of a block

	OpTwin        spec.Opcode = 12 // Twin
	OpDropTwin    spec.Opcode = 13 // Address of a twin
	OpCountGraphs spec.Opcode = 14 // -> ID, how many graphs and executable graphs there are

	OpShare   spec.Opcode = 15 // Shared, for other clients to fetch
	OpUnshare spec.Opcode = 16 // Key
	OpOpen    spec.Opcode = 17 // Shared that has been fetched -> ID of the object

	OpCopy     spec.Opcode = 20 // Copy, between blocks
	OpUpload   spec.Opcode = 21 // Copy without Src, packed rows
	OpDownload spec.Opcode = 22 // Copy without Dst -> packed rows
	OpFill     spec.Opcode = 23 // Fill

	OpWriteMirror  spec.Opcode = 30 // a change
	OpReadMirror   spec.Opcode = 31 // memory.Range -> bytes
	OpWatch        spec.Opcode = 32 // memory.Range, whose changes come back at every wait
	OpUnwatch      spec.Opcode = 33 // Address of a watched range
	OpWatchManaged spec.Opcode = 34 // memory.Range of a module's managed variable, which the guest has as zeros
	OpStore        spec.Opcode = 35 // a change to any pinned memory, made by the host's CPU in the records' order

	OpImagePart    spec.Opcode = 40 // bytes, added to the thread's image
	OpLoadModule   spec.Opcode = 41 // LoadModule for the thread's image, options -> options
	OpUnloadModule spec.Opcode = 42 // ID
	OpFindKernel   spec.Opcode = 43 // FindKernel, name -> FoundKernel, a Parameter for each
	OpLaunch       spec.Opcode = 44 // Launch, attributes, parameters -> the node, if the device may update it
	OpFindVariable spec.Opcode = 45 // ID of a module, name -> Variable
	OpNewLink      spec.Opcode = 46 // ID, options -> options
	OpAddToLink    spec.Opcode = 47 // LinkInput for the thread's image, options, name -> options, the link's options
	OpFinishLink   spec.Opcode = 48 // ID -> the link's options, the cubin's size as an ID; the cubin becomes the thread's image
	OpReadImage    spec.Opcode = 49 // -> the next part of the thread's image

	OpCaptureInfo spec.Opcode = 60 // -> Capture, a node and an edge's data for each dependency
	OpUnsafeCall  spec.Opcode = 61 // fails, and spoils a capture, where an allocation would
	OpDrawGraph   spec.Opcode = 62 // Drawing -> its size as an ID; the text becomes the thread's image
	OpAddCallback spec.Opcode = 63 // ID, which comes back as a Callback's Data
	// OpNextCallback says that the last callback has returned. If it waits, its reply, a Callback, comes when there is another.
	OpNextCallback spec.Opcode = 64

	// From a hub to a satellite only.
	OpImport       spec.Opcode = 50 // Block; a device block's descriptor comes beside it
	OpBorrow       spec.Opcode = 51 // Handover
	OpGiveBack     spec.Opcode = 52 // Handover
	OpForgetStream spec.Opcode = 53 // ID
)

// OpNextCallback and a queued OpWriteMirror are urgent: they take effect as soon
// as they are read, since earlier records may be waiting for the callback that sent them.
// So is OpStripe, on which the reading of later ones depends.

// A Block is a piece of the channel's addresses with memory behind it. Its
// address says whether that is device memory or pinned host memory.
type Block struct {
	memory.Range
	Device uint32
	// Staging is 1 for host memory that no library call will name.
	Staging uint32
	// Fetched, if not zero, names another client's memory to map.
	Fetched Key
}

// Rows is one end of a copy: Height rows of Width bytes, Pitch apart.
type Rows struct{ Start, Pitch, Width, Height uint64 }

// Contiguous returns size bytes as one row.
func Contiguous(start, size uint64) Rows { return Rows{start, size, size, 1} }

// Extent returns the range from the first byte to the last. It fails if the
// rows are empty, overlap, or could not fit an address space.
func (r Rows) Extent() (memory.Range, bool) {
	const limit = 1 << 48
	if r.Width == 0 || r.Height == 0 || r.Width > r.Pitch || r.Pitch > limit/r.Height {
		return memory.Range{}, false
	}
	return memory.Range{Start: r.Start, Size: (r.Height-1)*r.Pitch + r.Width}, true
}

// Bytes counts the bytes in the rows, without the gaps.
func (r Rows) Bytes() uint64 { return r.Width * r.Height }

// Packed returns rows of the same size at start, with no gaps.
func (r Rows) Packed(start uint64) Rows { return Rows{start, r.Width, r.Width, r.Height} }

// Joined returns the rows as one if they have no gaps.
func (r Rows) Joined() Rows {
	if r.Pitch == r.Width {
		return Contiguous(r.Start, r.Bytes())
	}
	return r
}

// Part returns the rectangle whose first byte is x into row y.
func (r Rows) Part(x, y, width, height uint64) Rows {
	if height == 1 {
		return Contiguous(r.Start+y*r.Pitch+x, width)
	}
	return Rows{r.Start + y*r.Pitch + x, r.Pitch, width, height}
}

// Runs yields the stretches between the gaps.
func (r Rows) Runs() iter.Seq[memory.Range] {
	r = r.Joined()
	return func(yield func(memory.Range) bool) {
		for row := range r.Height {
			if !yield(memory.Range{Start: r.Start + row*r.Pitch, Size: r.Width}) {
				return
			}
		}
	}
}

// A Copy moves rows in the order of the record's stream.
type Copy struct {
	Dst, Src Rows
	// Sync is 1 for cudaMemcpy's rules of waiting, 0 for cudaMemcpyAsync's.
	Sync uint64
	// Download, if not zero, is the ID under which Dst, a mirror, is to be
	// sent back once the copy has finished.
	Download uint64
}

// A Fill sets rows to a value of Size bytes.
type Fill struct {
	Dst         Rows
	Value, Size uint32
	Download    uint64 // as for a Copy
}

// AppendChange appends all that comes before a change's data: its range, and its mask if it has one.
func AppendChange(buf []byte, c memory.Change) []byte {
	r := c.Range()
	return append(append(buf, View(&r)...), c.Mask...)
}

// TakeChange reads a payload that is a change.
func TakeChange(payload []byte) (memory.Change, error) {
	r, rest, err := Take[memory.Range](payload)
	if err != nil {
		return memory.Change{}, err
	}
	mask := uint64(len(rest)) - r.Size
	if r.Size > uint64(len(rest)) || mask != 0 && mask != (r.Size+7)/8 {
		return memory.Change{}, fmt.Errorf("%w: a change of %d bytes brought %d", ErrMalformed, r.Size, len(rest))
	}
	return memory.Change{Start: r.Start, Data: rest[mask:], Mask: rest[:mask]}, nil
}

// A Handover names the flags that pass a stream between two workers.
type Handover struct{ Slot, Value uint32 }
