package codec

import (
	"encoding/binary"
	"errors"
	"fmt"

	"paragpu/internal/communicator/wire"
	"paragpu/internal/cuda"
	"paragpu/internal/memory"
	"paragpu/internal/plugins/spec"
)

// A Frame is the host's view of one call: the same Call, with every host
// pointer aimed at memory of the Frame's own. It can be used again and again.
type Frame struct {
	Call
	room []byte
}

// Decode reads a request for a library of the given release. Handles that are
// arguments are left as the guest names them. An error that is not
// wire.ErrMalformed is the call's status.
func (fr *Frame) Decode(f *spec.Function, release cuda.Version, request []byte) error {
	malformed := func(what string) error { return fmt.Errorf("%w: a call of %s: %s", wire.ErrMalformed, f.Name, what) }
	if len(request) < 8*(1+len(f.Args)) {
		return malformed("arguments are missing")
	}
	fr.Reset(f, fr.Args[:0], release)
	fr.OnDevice = binary.LittleEndian.Uint64(request)
	for i := range f.Args {
		word := binary.LittleEndian.Uint64(request[8*(1+i):])
		if arg := &f.Args[i]; fr.OnDevice>>i&1 != 0 && arg.Mode < 0 || arg.Kind == spec.ByValue && word == 0 {
			return malformed(arg.Name + " must be host data")
		}
		if f.Args[i].Kind == spec.Null {
			word = 0
		}
		fr.Args = append(fr.Args, word)
	}
	for i := range f.Roles.Counts.All {
		fr.setCount(i, max(fr.Args[i], 1)-1)
	}
	if fr.check() != nil {
		return malformed("a length is out of range")
	}
	fr.allocate()
	if err := fr.takeAll(request[8*(1+len(f.Args)):], true); errors.Is(err, errShort) {
		return malformed(err.Error())
	} else if err != nil {
		return err
	}
	// The library must find the count that its room was made for. A string ends with that room's spare zero.
	for i := range fr.counts {
		if arg := &f.Args[i]; arg.Counts && arg.Length == nil {
			copy(fr.Data(i), wire.View(&fr.counts[i]))
		}
	}
	return fr.moveKept()
}

// allocate gives each host pointer zeroed room. Even an empty one gets some,
// so that it is neither null nor another's.
func (fr *Frame) allocate() {
	needs := func(i int) int { return memory.RoundUp(fr.size(i, fr.Release)+1, padding) }
	total := 0
	for i := range fr.carried.All {
		total += needs(i)
	}
	fr.room = memory.Resize(fr.room, total)
	clear(fr.room)
	next := memory.Address(fr.room)
	for i := range fr.carried.All {
		fr.Args[i] = next
		next += uint64(needs(i))
	}
}

// Data returns the memory behind argument i, for a host rule. It is nil if the
// program passed null.
func (fr *Frame) Data(i int) []byte {
	if !fr.carried.Has(i) {
		return nil
	}
	return fr.data(i)
}

// AppendReply encodes what the call has written.
func (fr *Frame) AppendReply(buf []byte) ([]byte, error) { return fr.appendAll(buf, false) }
