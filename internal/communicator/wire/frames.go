// Package wire is the format of a channel: one ordered stream of records from
// the guest, and messages tagged with their thread coming back.
//
// Fixed parts are the structs here, copied as they lie in memory. They have no
// implicit padding, and both supported architectures are little-endian.
package wire

import (
	"errors"
	"fmt"
	"io"
	"unsafe"

	"paragpu/internal/memory"
	"paragpu/internal/plugins/spec"
)

// MaxPayload bounds what follows a header: a call's data and its arguments.
const MaxPayload = spec.MaxBufferBytes + 64<<10

// StripedBytes is how much of a longer change goes in each transfer on the stripes.
const StripedBytes = 16 << 20

// A Record is the header of one call.
type Record struct {
	Size    uint32 // of the payload
	Opcode  spec.Opcode
	Thread  uint32
	Context uint16 // a slot, or one of the two values below
	Flags   Flags
	// Stream is the one that the call works on. It is here so that a hub can
	// keep a satellite's work in order without knowing its library.
	Stream uint64
}

// The values of a record's Context that are no slot.
const (
	AnyContext = 0xffff // the call needs none
	NoContext  = 0xfffe // the thread must have none
)

// Flags say how a record is to be run.
type Flags uint16

// The flags.
const (
	// Waits asks for a reply. Without one, a failure is reported later.
	Waits Flags = 1 << iota
	// Blocks passes the turn on first, and brings finished downloads back
	// before the reply.
	Blocks
	// Works says that a library call queues GPU work on Stream.
	Works
	// Capturing says that some stream may be capturing, which the host's own work must not disturb.
	Capturing
	// Lazy says that the call shows only through later ones, so it may wait to travel with them.
	Lazy
	// Striped says that the data of a queued OpWriteMirror, whose payload is
	// then only a range, follows on the stripes.
	Striped
)

// A Message is the header of what comes back.
type Message struct {
	Size   uint32
	Kind   Kind
	Thread uint32 // Reply and Refusal
	Status int32
}

// A Kind says what a message's payload is.
type Kind uint32

// The kinds of message. All but the replies and Refusal come just before one of those,
// so that nothing is sent to a guest that is not reading.
const (
	// Reply carries the library's own status, and the call's results.
	Reply Kind = iota + 1
	// Refusal carries a cuda.Error, and the reason as text.
	Refusal
	// Patch is a change to a mirror.
	Patch
	// Delivered is the ID of a download whose patches have all been sent.
	Delivered
	// Failed is a Failure of a queued call, and any reason as text.
	Failed
	// Output is text for the program's standard output, or with Status 2 its standard error.
	Output
	// Dropped is the IDs of objects that have gone with another.
	Dropped
	// LogText is what the library whose id is Status has written to its log's file.
	LogText
	// LogCall is the LogArguments that it has given its log's callback, then the data that they point to.
	LogCall
	// StripedPatch is a Patch whose payload is only a range. Its data follows on the stripes.
	StripedPatch
	// StripedReply is a Reply whose whole payload follows on the stripes.
	StripedReply
)

// LogArguments are a callback's words.
type LogArguments struct {
	Words [spec.MaxLogParameters]uint64
	// Offsets has a bit for each word that is a place in the data.
	Offsets uint64
}

// An Address is a fixed part that is only that.
type Address struct{ Address uint64 }

// An ID names a module, a stream or a download.
type ID struct{ ID uint64 }

// A Failure names a queued call that failed with the message's Status.
type Failure struct {
	Opcode spec.Opcode
	// Refused is 1 if the status is a cuda.Error rather than the library's own.
	Refused uint32
}

// View returns the bytes of a fixed part. T must have no pointers.
func View[T any](part *T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(part)), unsafe.Sizeof(*part))
}

// ErrMalformed is the cause of every error in what a peer has sent.
var ErrMalformed = errors.New("malformed message")

// Take copies a fixed part from the front of a payload, and returns the rest.
func Take[T any](payload []byte) (part T, rest []byte, err error) {
	rest, err = TakeInto(&part, payload)
	return part, rest, err
}

var errShort = fmt.Errorf("%w: its payload is too short", ErrMalformed)

// TakeInto is Take for the hottest paths, where returning a struct costs more than the copy.
func TakeInto[T any](part *T, payload []byte) (rest []byte, _ error) {
	if len(payload) < int(unsafe.Sizeof(*part)) {
		return nil, errShort
	}
	return payload[copy(View(part), payload):], nil
}

// TakeAll copies a payload that is an array.
func TakeAll[T any](payload []byte) (parts []T, err error) {
	for len(payload) > 0 && err == nil {
		var part T
		part, payload, err = Take[T](payload)
		parts = append(parts, part)
	}
	return parts, err
}

// ViewAll is View for an array.
func ViewAll[T any](parts []T) []byte {
	var part T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(parts))), uintptr(len(parts))*unsafe.Sizeof(part))
}

// TakeStriped reads the range that a transfer on the stripes is to fill.
func TakeStriped(payload []byte) (memory.Range, error) {
	r, rest, err := Take[memory.Range](payload)
	if err == nil && (len(rest) > 0 || r.Size > MaxPayload) {
		err = fmt.Errorf("%w: %d striped bytes, and %d more", ErrMalformed, r.Size, len(rest))
	}
	return r, err
}

// ReadRecord reads the next record's header.
func ReadRecord(r io.Reader, record *Record) error {
	if _, err := io.ReadFull(r, View(record)); err != nil {
		return err
	}
	return checkSize(record.Size)
}

func checkSize(size uint32) error {
	if size > MaxPayload {
		return fmt.Errorf("%w: %d bytes, and the limit is %d", ErrMalformed, size, MaxPayload)
	}
	return nil
}
