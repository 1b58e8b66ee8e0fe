// Package worker is the plugin process that runs one channel's calls in the
// real libraries.
//
// The hub reads the guest's connection. With separate placement it relays the
// other libraries' calls to satellites, which run the same code with the hub
// as their guest.
package worker

import (
	"errors"
	"fmt"
	"os"
	"sync"
	"sync/atomic"

	"golang.org/x/sys/unix"

	"paragpu/internal/backend/driver"
	"paragpu/internal/backend/native"
	"paragpu/internal/backend/pluginrpc"
	"paragpu/internal/communicator/shm"
	"paragpu/internal/communicator/socket"
	"paragpu/internal/cuda"
	"paragpu/internal/memory"
	"paragpu/internal/plugins"
	"paragpu/internal/plugins/codec"
	"paragpu/internal/plugins/spec"
)

// A Rule amends the results of a call that has succeeded.
type Rule func(call *codec.Frame)

// Rules are one library's, by the names that its spec uses.
type Rules map[string]Rule

// A Worker implements pluginrpc.Worker.
type Worker struct {
	rules   map[string]Rules
	foreign *spec.Library // served beside the built-in ones, or nil

	driver   *driver.Driver
	contexts contextTable
	release  cuda.Version // of the host's runtime

	// The daemon adds these while calls run.
	libraries  [spec.MaxLibraryID + 1]atomic.Pointer[library]
	satellites atomic.Pointer[[]*satellite]
	relaying   sync.Mutex // orders additions to satellites

	runtime *driver.Runtime // in a hub
	hub     *hub            // in a satellite
	served  chan struct{}   // closed once a hub has its window

	// fault ends the channel when one worker's failure has spoilt another's work.
	fault   atomic.Pointer[cuda.Refusal]
	handles *handleTable
	mirrors mirrors
	bulk    bulk
	shares  shares
	journal journal

	output []captured
	// calledOthers says that a library besides the runtime and the driver has run since output was last sent.
	calledOthers atomic.Bool

	// These belong to whichever thread has the turn.
	arena arena
	loan  loan
}

// New returns a worker for the built-in plugins, given their rules by library.
func New(rules map[string]Rules) *Worker {
	w := &Worker{rules: rules, handles: newHandleTable(), served: make(chan struct{})}
	w.satellites.Store(&[]*satellite{})
	w.mirrors.marks = map[uint16]*marks{}
	return w
}

// Start implements pluginrpc.Worker.
func (w *Worker) Start(start pluginrpc.Start) (err error) {
	if err := memory.Reserve(start.Addresses.Base, start.Addresses.Size()); errors.Is(err, unix.EEXIST) {
		return pluginrpc.ErrAddressesTaken
	} else if err != nil {
		return fmt.Errorf("a worker cannot reserve the client's addresses: %w; lift any limit on the server's virtual memory", err)
	}
	// That was only a test: the driver shuns whatever was mapped when it started.
	if err := memory.Release(start.Addresses.Base, start.Addresses.Size()); err != nil {
		return err
	}
	go func() { _, _ = plugins.Runtime(), plugins.Driver() }() // they are parsed while the driver starts
	if w.driver, err = driver.Open(start.Driver); err != nil {
		return err
	}
	w.arena.driver, w.arena.addresses = w.driver, start.Addresses
	w.contexts.start(w.driver, start.Devices)
	w.handles.lastName = start.Addresses.Base + nameStep/2
	if err := w.arena.reserve(); err != nil {
		// Most likely loading the driver has put something there since the test.
		return fmt.Errorf("%w (%w)", pluginrpc.ErrAddressesTaken, err)
	}
	return nil
}

// Load implements pluginrpc.Worker.
func (w *Worker) Load(load pluginrpc.Load) error {
	specified, err := w.specOf(load)
	if err != nil {
		return err
	}
	actual, err := native.Open(load.Library)
	if err != nil {
		return err
	}
	if specified.Runtime {
		if w.runtime, err = driver.BindRuntime(actual); err != nil {
			return err
		}
		w.release = w.runtime.Release
	}
	if specified == w.foreign {
		w.bindLibrary(specified, actual)
	}
	// A library finds the symbols of those that it needs, such as cuBLAS of cuBLASLt.
	for _, library := range plugins.Headings() {
		if library.Driver && specified.Runtime {
			w.bindLibrary(plugins.Driver(), w.driver.Library)
		} else if library.Plugin == specified.Name {
			w.bindLibrary(plugins.Library(library.ID), actual)
		}
	}
	return nil
}

// Serve implements pluginrpc.Worker.
func (w *Worker) Serve(data, window *os.File) (err error) {
	defer close(w.served)
	if w.runtime == nil {
		return errors.New("the hub has not loaded the runtime")
	}
	if w.output, err = captureOutput(); err != nil {
		return fmt.Errorf("the hub cannot capture what kernels print: %w", err)
	}
	if window == nil {
		// Mirrors live in a window of the hub's own, which satellites can share.
		if w.arena.window, err = shm.NewWindow(w.arena.addresses.WindowSize()); err == nil {
			serve(w, socket.New(data), hubOperations[:])
		}
		return err
	}
	w.arena.window = window
	conn, err := shm.New(window, data, shm.Host)
	if err == nil {
		serve(w, conn, hubOperations[:])
	}
	return err
}
