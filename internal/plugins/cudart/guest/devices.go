package guest

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"

	"paragpu/internal/cuda"
	"paragpu/internal/frontend"
	"paragpu/internal/memory"
)

func deviceCount(t *frontend.Thread, args []uint64) error {
	count, err := t.DeviceCount()
	return cmp.Or(frontend.Put(args[0], int32(count)), err)
}

func getDevice(t *frontend.Thread, args []uint64) error {
	device, err := t.CurrentDevice()
	if err != nil {
		return err
	}
	return frontend.Put(args[0], device.Ordinal())
}

func setDevice(t *frontend.Thread, args []uint64) error { return t.SetDevice(int32(args[0])) }

func initDevice(t *frontend.Thread, args []uint64) error {
	const flagsAreValid, mapHost = 1, 8
	device, err := t.DeviceAt(int32(args[0]))
	if err != nil {
		return err
	}
	if args[2]&flagsAreValid != 0 {
		if err := t.AskDevice("cuDevicePrimaryCtxSetFlags_v2", uintptr(args[0]), uintptr(args[1]&^mapHost)); err != nil {
			return err
		}
		t.NoteFlags(args[1])
	}
	return t.StartDevice(device)
}

func setValidDevices(t *frontend.Thread, args []uint64) error {
	count, err := t.DeviceCount()
	length := int(int32(args[1]))
	if err != nil || length < 0 || length > count || length > 0 && args[0] == 0 {
		return cmp.Or(err, error(cuda.ErrInvalidValue))
	}
	var first *frontend.Device
	for _, ordinal := range frontend.Array[int32](args[0], uint64(length)) {
		device, err := t.DeviceAt(ordinal)
		if err != nil {
			return err
		}
		first = cmp.Or(first, device)
	}
	if first != nil {
		t.PreferDevice(first)
	}
	return nil
}

// chooseDevice takes the first of the devices that meet the most of the wishes
// that people state: a name, an amount of memory and a compute capability.
func chooseDevice(t *frontend.Thread, args []uint64) error {
	count, err := t.DeviceCount()
	if err != nil || args[1] == 0 {
		return cmp.Or(err, error(cuda.ErrInvalidValue))
	}
	layout := t.Called().Library.Struct("cudaDeviceProp")
	wanted := memory.Bytes(args[1], uint64(layout.Layout(t.BuiltFor()).Size))
	field := func(name string) uint64 { return memory.Address(layout.Field(wanted, t.BuiltFor(), name)) }
	name, size := memory.String(field("name")), *memory.At[uint64](field("totalGlobalMem"))
	capability := [2]int32{*memory.At[int32](field("major")), *memory.At[int32](field("minor"))}
	best, most := 0, -1
	for device := range count {
		var has struct {
			name         [256]byte
			size         uint64
			major, minor int32
		}
		if err := cmp.Or(
			t.AskDevice("cuDeviceGetName", uintptr(unsafe.Pointer(&has.name)), uintptr(len(has.name)), uintptr(device)),
			t.AskDevice("cuDeviceTotalMem_v2", uintptr(unsafe.Pointer(&has.size)), uintptr(device)),
			t.AskDevice("cuDeviceComputeCapability", uintptr(unsafe.Pointer(&has.major)), uintptr(unsafe.Pointer(&has.minor)), uintptr(device)),
		); err != nil {
			return err
		}
		met := 0
		for _, is := range []bool{
			name == unix.ByteSliceToString(has.name[:]), has.size >= size,
			has.major >= capability[0], has.major == capability[0] && has.minor >= capability[1],
		} {
			if is {
				met++
			}
		}
		if met > most {
			best, most = device, met
		}
	}
	return frontend.Put(args[0], int32(best))
}

// parseBus reads [domain:]bus:device[.function].
func parseBus(text string) (id [4]uint32, ok bool) {
	if strings.Count(text, ":") == 1 {
		text = "0:" + text
	}
	n, _ := fmt.Sscanf(text, "%x:%x:%x.%x", &id[0], &id[1], &id[2], &id[3])
	return id, n >= 3
}

func deviceOnBus(t *frontend.Thread, args []uint64) error {
	count, err := t.DeviceCount()
	if err != nil || args[0] == 0 || args[1] == 0 {
		return cmp.Or(err, error(cuda.ErrInvalidValue))
	}
	wanted, ok := parseBus(memory.String(args[1]))
	if !ok {
		return cuda.ErrInvalidValue
	}
	for device := range count {
		var text [32]byte
		if err := t.AskDevice("cuDeviceGetPCIBusId", uintptr(unsafe.Pointer(&text)), uintptr(len(text)), uintptr(device)); err != nil {
			return err
		}
		if id, _ := parseBus(unix.ByteSliceToString(text[:])); id == wanted {
			return frontend.Put(args[0], int32(device))
		}
	}
	return cuda.ErrInvalidDevice
}

func synchronizeDevice(t *frontend.Thread, _ []uint64) error {
	c, err := t.Context()
	if err != nil {
		return err
	}
	return t.Synchronize(c)
}

func reset(t *frontend.Thread, _ []uint64) error {
	device, err := t.CurrentDevice()
	if err != nil {
		return err
	}
	if c := t.CurrentContext(); c != nil && c != device.Primary() {
		return nil // the runtime leaves alone a context that it did not make
	}
	return t.EndContext(device.Primary())
}

// useDevice makes the current device's context, as calls with nothing else to
// do still do: cudaFree(0) is the usual way to ask for it.
func useDevice(t *frontend.Thread) error {
	_, err := t.Context()
	return err
}

func canAccessPeer(t *frontend.Thread, args []uint64) error {
	device, err := t.DeviceAt(int32(args[1]))
	peer, peerErr := t.DeviceAt(int32(args[2]))
	if err == nil && peerErr == nil && !device.Reaches(peer) {
		return frontend.Put(args[0], int32(0))
	}
	return t.Forward(args)
}

// askOfPeer is for a call that names a peer, and acts on the current context.
func askOfPeer(t *frontend.Thread, name string, args []uint64) (*frontend.Device, error) {
	c, err := t.Context()
	if err != nil {
		return nil, err
	}
	peer, err := t.DeviceAt(int32(args[0]))
	if err != nil {
		return nil, err
	}
	if peer == c.Device {
		return peer, t.Forward(args) // for the runtime's own objection
	}
	if err := t.StartDevice(peer); err != nil {
		return nil, err
	}
	return peer, t.AskWords(name, append([]uint64{peer.Primary().Handle()}, args[1:]...)...)
}

func enablePeerAccess(t *frontend.Thread, args []uint64) error {
	peer, err := askOfPeer(t, "cuCtxEnablePeerAccess", args)
	if err != nil {
		return err
	}
	return t.GrantPeer(peer)
}

func disablePeerAccess(t *frontend.Thread, args []uint64) error {
	_, err := askOfPeer(t, "cuCtxDisablePeerAccess", args)
	return err
}

func dumpLogs(t *frontend.Thread, args []uint64) error {
	const mostBytes = 25600 // that the driver keeps
	if args[1] == 0 {
		return cuda.ErrInvalidValue
	}
	text, size := make([]byte, mostBytes), uint64(mostBytes)
	if err := t.Ask("cuLogsDumpToMemory", uintptr(args[0]), uintptr(unsafe.Pointer(&text[0])), uintptr(unsafe.Pointer(&size)), uintptr(args[2])); err != nil {
		return err
	}
	return writeFile(args[1], text[:min(size, mostBytes)], cuda.ErrInvalidValue)
}

// writeFile writes where the program has asked the library to, in the guest.
func writeFile(path uint64, data []byte, failure cuda.Error) error {
	if os.WriteFile(memory.String(path), data, 0o666) != nil {
		return failure
	}
	return nil
}
