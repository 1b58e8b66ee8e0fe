package driver

import (
	"unsafe"

	"paragpu/internal/backend/native"
	"paragpu/internal/communicator/wire"
	"paragpu/internal/cuda"
)

// A Runtime is libcudart. Copies go through it rather than the driver, whose
// strided copies refuse pitches that programs use.
type Runtime struct {
	Release cuda.Version

	reset, syncDevice, syncStream            native.Symbol
	copy, copyAsync, copyRows, copyRowsAsync native.Symbol
	fillAsync, fillRowsAsync                 native.Symbol
}

// BindRuntime finds what a worker needs in the real libcudart.
func BindRuntime(library *native.Library) (*Runtime, error) {
	r := &Runtime{}
	var version native.Symbol
	if err := bind(library, "give the path of NVIDIA's libcudart in the server's configuration", map[string]*native.Symbol{
		"cudaRuntimeGetVersion": &version,
		"cudaDeviceSynchronize": &r.syncDevice,
		"cudaStreamSynchronize": &r.syncStream,
		"cudaMemcpy":            &r.copy,
		"cudaMemcpyAsync":       &r.copyAsync,
		"cudaMemcpy2D":          &r.copyRows,
		"cudaMemcpy2DAsync":     &r.copyRowsAsync,
		"cudaMemsetAsync":       &r.fillAsync,
		"cudaMemset2DAsync":     &r.fillRowsAsync,
	}); err != nil {
		return nil, err
	}
	r.reset = library.Symbol("cudaDeviceReset")
	return r, version.Call(uintptr(unsafe.Pointer(&r.Release)))
}

// SyncDevice waits for all of the current context's work.
func (r *Runtime) SyncDevice() error { return r.syncDevice.CallWords() }

// Reset ends the current context, which is a primary one.
func (r *Runtime) Reset() error { return r.reset.CallWords() }

// SyncStream waits for a stream's work.
func (r *Runtime) SyncStream(s Stream) error { return r.syncStream.CallWords(uintptr(s)) }

// A Direction says which ends of a copy are on the device. The runtime then
// takes neither for ordinary memory unless that is what it was given as.
type Direction uintptr

// Its bits are those of a cudaMemcpyKind.
const (
	ToDevice Direction = 1 << iota
	FromDevice
)

// Copy copies rows of one size in a stream's order. With sync it waits as
// cudaMemcpy does, or on a stream other than the default until it is done. The batch may be nil.
func (r *Runtime) Copy(batch *native.Batch, dst, src wire.Rows, direction Direction, s Stream, sync bool) error {
	row, rows, waited := r.copyAsync, r.copyRowsAsync, sync && s == cuda.StreamDefault
	if waited {
		row, rows = r.copy, r.copyRows // which ignore the stream
	}
	var err error
	if dst.Height == 1 {
		err = batch.CallWords(row, uintptr(dst.Start), uintptr(src.Start), uintptr(dst.Width), uintptr(direction), uintptr(s))
	} else {
		err = batch.CallWords(rows, uintptr(dst.Start), uintptr(dst.Pitch), uintptr(src.Start), uintptr(src.Pitch),
			uintptr(dst.Width), uintptr(dst.Height), uintptr(direction), uintptr(s))
	}
	if err == nil && sync && !waited {
		return batch.CallWords(r.syncStream, uintptr(s))
	}
	return err
}

// Fill sets rows to a byte in a stream's order.
func (r *Runtime) Fill(dst wire.Rows, value byte, s Stream) error {
	if dst.Height == 1 {
		return r.fillAsync.CallWords(uintptr(dst.Start), uintptr(value), uintptr(dst.Width), uintptr(s))
	}
	return r.fillRowsAsync.CallWords(uintptr(dst.Start), uintptr(dst.Pitch), uintptr(value), uintptr(dst.Width), uintptr(dst.Height), uintptr(s))
}
