package driver

import (
	"errors"
	"runtime"
	"unsafe"

	"paragpu/internal/backend/native"
	"paragpu/internal/communicator/wire"
	"paragpu/internal/cuda"
	"paragpu/internal/memory"
	"paragpu/internal/plugins/linked"
)

// A Function is a CUfunction, with what a launch needs to know of it.
type Function struct {
	Handle    uintptr
	Limits    wire.KernelLimits
	Signature wire.Signature
	Size      int // of all the parameters
}

// FindKernel returns a library's CUkernel, or a module's CUfunction.
func (d *Driver) FindKernel(m *Module, name string) (handle uintptr, err error) {
	find, cName := d.libraryKernel, append([]byte(name), 0)
	if m.InContext {
		find = d.moduleFunction
	}
	err = find.Call(uintptr(unsafe.Pointer(&handle)), m.Handle, uintptr(unsafe.Pointer(&cName[0])))
	return handle, err
}

// FunctionOf loads a CUkernel into the current context.
func (d *Driver) FunctionOf(kernel uintptr) (function uintptr, err error) {
	err = d.kernelFunction.Call(uintptr(unsafe.Pointer(&function)), kernel)
	return function, err
}

// Describe learns about a CUfunction on a device.
func (d *Driver) Describe(function uintptr, device int) (f *Function, err error) {
	f = &Function{Handle: function}
	_ = d.functionLoad.CallWords(function) // one that was only enumerated may not be loaded, and what follows would say so
	if f.Signature, err = d.Signature(function, false); err != nil {
		return nil, err
	}
	f.Size = f.Signature.Size()
	return f, d.readLimits(f, device)
}

// Signature returns the parameters of a CUfunction or a CUkernel.
func (d *Driver) Signature(handle uintptr, isKernel bool) (signature wire.Signature, _ error) {
	ask := d.parameterInfo
	if isKernel {
		ask = d.kernelParameterInfo
	}
	// There is no count of parameters: asking past the last is an invalid value.
	for {
		var offset, size uint64
		err := ask.Call(handle, uintptr(len(signature)), uintptr(unsafe.Pointer(&offset)), uintptr(unsafe.Pointer(&size)))
		if errors.Is(err, cuda.ErrInvalidValue) {
			return signature, nil
		} else if err != nil {
			return nil, err
		}
		signature = append(signature, wire.Parameter{Offset: uint32(offset), Size: uint32(size)})
	}
}

func (d *Driver) readLimits(f *Function, device int) error {
	const maxBlockX, maxGridX = 2, 5                        // of a device, each followed by Y and Z
	const maxThreads, maxDynamicShared, clusterX = 0, 8, 11 // of a function
	l := &f.Limits
	errs := []error{
		d.functionAttribute.Call(uintptr(unsafe.Pointer(&l.Threads)), maxThreads, f.Handle),
		d.functionAttribute.Call(uintptr(unsafe.Pointer(&l.DynamicShared)), maxDynamicShared, f.Handle),
	}
	for i := range uintptr(3) {
		errs = append(errs,
			d.deviceAttribute.Call(uintptr(unsafe.Pointer(&l.Block[i])), maxBlockX+i, uintptr(device)),
			d.deviceAttribute.Call(uintptr(unsafe.Pointer(&l.Grid[i])), maxGridX+i, uintptr(device)))
		_ = d.functionAttribute.Call(uintptr(unsafe.Pointer(&l.Cluster[i])), clusterX+i, f.Handle) // not every GPU has clusters
	}
	return errors.Join(errs...)
}

// A Launcher is one thread's room for launches, which then allocate nothing.
// It must be on the heap.
type Launcher struct {
	Attributes []linked.Attribute

	config   linked.LaunchConfig
	pointers []uint64
}

// Launch queues a function with the launcher's attributes, in a batch if there is one. The parameters are f.Size bytes on the heap.
func (d *Driver) Launch(batch *native.Batch, room *Launcher, f *Function, launch *wire.Launch, parameters []byte, s Stream) error {
	room.config = linked.LaunchConfig{
		Grid: launch.Grid, Block: launch.Block, Shared: launch.DynamicShared, Stream: uint64(s),
		Attributes: memory.Address(room.Attributes), Count: uint32(len(room.Attributes)),
	}
	room.pointers = room.pointers[:0]
	for _, p := range f.Signature {
		room.pointers = append(room.pointers, memory.Address(parameters)+uint64(p.Offset))
	}
	config := memory.Address(unsafe.Slice(&room.config, 1))
	err := batch.CallWords(d.launch, uintptr(config), f.Handle, uintptr(memory.Address(room.pointers)), 0)
	runtime.KeepAlive(parameters)
	runtime.KeepAlive(room)
	return err
}
