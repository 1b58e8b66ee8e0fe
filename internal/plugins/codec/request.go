// Package codec is the one encoder and the one decoder for every function that
// a spec describes.
//
// A request is a word of flags, a word for each argument, and then the host
// data that goes in. A reply is the host data that comes out. Each piece of
// data is padded to 16 bytes, and structs travel in their spec.Wire form.
package codec

import (
	"encoding/binary"
	"errors"
	"math/bits"
	"slices"
	"unsafe"

	"paragpu/internal/communicator/wire"
	"paragpu/internal/cuda"
	"paragpu/internal/memory"
	"paragpu/internal/plugins/linked"
	"paragpu/internal/plugins/spec"
)

const padding = 16

// A Call is the guest's view of one call.
type Call struct {
	Function *spec.Function
	// Args are the program's, one word each, with handles as the host knows them.
	Args []uint64
	// OnDevice has a bit for each argument that its handle's pointer mode
	// makes a device address.
	OnDevice uint64
	// Release is the one that the program was built for.
	Release cuda.Version
	Links   Links
	// Given has the lengths that a rule gives, in order.
	Given []uint64

	// counts is Args with a count for each that Counts, or nil if none does.
	counts []uint64
	// carried are the arguments that point to host data, and elements has the length of each. check sets them.
	carried  spec.ArgSet
	elements [spec.MaxArgs]int32
}

// Reset readies the call for another function.
func (c *Call) Reset(f *spec.Function, args []uint64, release cuda.Version) {
	c.Function, c.Args, c.Release, c.OnDevice, c.Given, c.counts, c.carried = f, args, release, 0, nil, nil, 0
}

// count returns how many elements argument i has.
func (c *Call) count(i int) (count int, ok bool) {
	if c.counts != nil {
		return c.Function.Count(&c.Function.Args[i], c.counts)
	}
	return c.Function.Count(&c.Function.Args[i], c.Args)
}

// size returns the bytes of a carried argument's data in a release's form.
func (c *Call) size(i int, v cuda.Version) int {
	return int(c.elements[i]) * c.Function.Args[i].Type.Size(v)
}

// data returns the memory behind a carried argument.
func (c *Call) data(i int) []byte { return memory.Bytes(c.Args[i], uint64(c.size(i, c.Release))) }

// check finds the host data, and refuses lengths that are negative, or too long taken together.
func (c *Call) check() error {
	total := 0
	c.carried = 0
	for i := range (c.Function.Roles.Data &^ spec.ArgSet(c.OnDevice)).All {
		if c.Args[i] == 0 {
			continue
		}
		count, ok := c.count(i)
		c.carried, c.elements[i] = c.carried|1<<i, int32(count)
		if total += c.size(i, spec.Wire); !ok || total > spec.MaxBufferBytes {
			return cuda.ErrInvalidValue
		}
	}
	return nil
}

// appendData appends argument i's data in its wire form.
func (c *Call) appendData(buf []byte, i int, request bool) ([]byte, error) {
	arg := &c.Function.Args[i]
	data, size := c.data(i), c.size(i, spec.Wire)
	if !arg.Type.Plain() {
		e := &encoder{walk{links: c.Links, request: request}, buf}
		e.elements(memory.Range{Start: c.Args[i], Size: uint64(size)}, linked.Find(arg.Type), arg.In && !request)
		return e.buf, e.err
	}
	start := len(buf)
	buf = append(buf, make([]byte, memory.RoundUp(size, padding))...)
	if arg.Type.Scalar == spec.Operand {
		data = readable(data)
	}
	arg.Type.Convert(buf[start:][:size], spec.Wire, data, c.Release)
	return buf, nil
}

// readable returns as much of an operand's room as there is. The number itself may be the last thing in its page.
func readable(room []byte) []byte {
	const smallestPage = 4096
	r := memory.Range{Start: memory.Address(room), Size: uint64(len(room))}
	if r.Start%smallestPage+r.Size <= smallestPage {
		return room
	}
	for _, part := range memory.Readable(r) {
		return room[:part.End()-r.Start]
	}
	return room
}

// takeData stores argument i's data from the front of a message, and returns the rest.
func (c *Call) takeData(message []byte, i int, request bool) (rest []byte, err error) {
	arg := &c.Function.Args[i]
	data, size := c.data(i), c.size(i, spec.Wire)
	if !arg.Type.Plain() {
		d := &decoder{walk: walk{links: c.Links, request: request}, message: message}
		d.elements(memory.Range{Start: c.Args[i], Size: uint64(size)}, linked.Find(arg.Type), arg.In && !request)
		return message[d.next:], d.err
	}
	if memory.RoundUp(size, padding) > len(message) {
		return nil, errShort
	}
	arg.Type.Convert(data, c.Release, message[:size], spec.Wire)
	return message[memory.RoundUp(size, padding):], nil
}

// appendAll appends the data that goes one way.
func (c *Call) appendAll(buf []byte, request bool) (_ []byte, err error) {
	for i := range c.travelling(request).All {
		if buf, err = c.appendData(buf, i, request); err != nil {
			break
		}
	}
	return buf, err
}

// takeAll is the reverse of appendAll.
func (c *Call) takeAll(message []byte, request bool) (err error) {
	for i := range c.travelling(request).All {
		if message, err = c.takeData(message, i, request); err != nil {
			return err
		}
	}
	if len(message) > 0 {
		return errShort
	}
	return nil
}

func (c *Call) travelling(request bool) spec.ArgSet {
	if request {
		return c.carried & c.Function.Roles.In
	}
	return c.carried & c.Function.Roles.Out
}

// setCount gives a number to an argument that Counts.
func (c *Call) setCount(i int, count uint64) {
	if c.counts == nil {
		c.counts = slices.Clone(c.Args)
	}
	c.counts[i] = count
}

// measure reads the lengths that are in the program's memory, once, since the call may change them.
func (c *Call) measure() {
	given := c.Given
	for i := range c.Function.Roles.Counts.All {
		arg, address, count := &c.Function.Args[i], c.Args[i], uint64(0)
		switch {
		case arg.Given && len(given) > 0:
			count, given = given[0], given[1:]
		case address == 0 || arg.Given:
		case arg.IsString():
			count = uint64(len(memory.String(address))) + 1
		default:
			copy(wire.View(&count), memory.Bytes(address, uint64(arg.Type.Scalar.Size)))
		}
		c.setCount(i, min(count, spec.MaxBufferBytes+1))
	}
}

// AppendRequest encodes the call.
func (c *Call) AppendRequest(buf []byte) ([]byte, error) {
	c.measure()
	if err := c.check(); err != nil {
		return buf, err
	}
	buf = binary.LittleEndian.AppendUint64(buf, c.OnDevice)
	for i, word := range c.Args {
		if c.carried.Has(i) {
			// The host learns only that it is not null, and any count.
			if word = 1; c.Function.Roles.Counts.Has(i) {
				word += c.counts[i]
			}
		}
		buf = binary.LittleEndian.AppendUint64(buf, word)
	}
	return c.appendAll(buf, true)
}

// Extent returns the memory behind a Large argument.
func (c *Call) Extent(i int) (memory.Range, error) {
	count, ok := c.count(i)
	if !ok {
		return memory.Range{}, cuda.ErrInvalidValue
	}
	return memory.Range{Start: c.Args[i], Size: uint64(count * c.Function.Args[i].Type.Size(c.Release))}, nil
}

// Addresses returns the device addresses that argument i points to, if it does.
func (c *Call) Addresses(i int) []uint64 {
	if !(c.carried & c.Function.Roles.Addresses).Has(i) {
		return nil
	}
	return unsafe.Slice(memory.At[uint64](c.Args[i]), c.elements[i])
}

// Setting returns what argument i sets a setting to: a number, the 32 bits that it points to, or for a new handle 1.
func (c *Call) Setting(i int) (value uint64) {
	switch c.Function.Args[i].Kind {
	case spec.New:
		return 1
	case spec.Buffer:
		if c.carried.Has(i) {
			copy(wire.View(&value)[:4], c.data(i))
		}
		return value
	}
	return c.Args[i]
}

// HasResults reports whether the reply carries data for the program.
func (c *Call) HasResults() bool {
	return c.travelling(false) != 0 || c.Function.Returns == spec.ReturnsValue
}

// Deliver stores a call's results in the program's memory.
func (c *Call) Deliver(reply []byte) error {
	err := c.takeAll(reply, false)
	if err != nil && errors.Is(err, errShort) {
		return cuda.Refuse(cuda.ErrUnknown, "the server's reply to %s is malformed; install the same release of paragpu on both sides", c.Function.Name)
	}
	return err
}

// AppendShape appends what decides whether the call succeeds, apart from its
// handles: sizes, enums and alignment, but no address and no operand's value.
// AppendRequest must have accepted the call.
func (c *Call) AppendShape(buf []byte) []byte {
	f, roles := c.Function, &c.Function.Roles
	buf = binary.LittleEndian.AppendUint32(buf, uint32(f.Opcode))
	for i, word := range c.Args {
		switch {
		case roles.Numbers.Has(i):
			if !roles.Operands.Has(i) {
				buf = binary.AppendUvarint(buf, word)
			}
		case (roles.Handles | roles.Devices).Has(i):
		case !c.carried.Has(i):
			buf = append(buf, alignment(word))
		case roles.Addresses.Has(i):
			buf = append(buf, 1)
			for _, address := range c.Addresses(i) {
				buf = append(buf, alignment(address))
			}
		case !(roles.In &^ roles.Operands).Has(i) || !f.Args[i].Type.Plain():
			buf = append(buf, 1)
		case f.Args[i].Type.Scalar != nil:
			buf = append(append(buf, 1), c.data(i)...)
		default:
			buf, _ = c.appendData(append(buf, 1), i, true) // plain data cannot fail
		}
	}
	return buf
}

// alignment is zero for null, and otherwise more than one.
func alignment(address uint64) byte {
	const alignedEnough = 8 // 256 bytes
	if address == 0 {
		return 0
	}
	return 2 + byte(min(bits.TrailingZeros64(address), alignedEnough))
}
