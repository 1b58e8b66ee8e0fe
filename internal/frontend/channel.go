package frontend

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"paragpu/internal/communicator"
	"paragpu/internal/communicator/control"
	"paragpu/internal/communicator/shm"
	"paragpu/internal/communicator/socket"
	"paragpu/internal/communicator/wire"
	"paragpu/internal/cuda"
	"paragpu/internal/memory"
	"paragpu/internal/plugins"
	"paragpu/internal/plugins/spec"
)

// A channel is the client's line to one set of workers on one backend.
type channel struct {
	client   *Client
	endpoint communicator.Endpoint
	control  *control.Client
	gpus     []control.GPU
	unusable error // why connect failed

	devices []*Device
	// anywhere is for records that need no context, and nowhere for those that must have none.
	anywhere, nowhere place
	contextsMu        sync.Mutex
	contexts          map[uint16]*Context // by slot

	// open starts the workers on first use, and sets what follows it here.
	open       func() error
	clientID   uint64
	link       *wire.Link
	window     *os.File // nil without shared memory, when pinned memory is mirrored
	addresses  control.Addresses
	placement  control.Placement
	apart      []string // the plugins that never share the hub
	deviceHeap heap
	hostHeap   heap
	spares     spares

	widening sync.Once
	striped  atomic.Bool // once the link has stripes

	plugins [spec.MaxLibraryID + 1]struct {
		once sync.Once
		err  error
	}
	loaded  atomic.Uint64 // a bit for each library that has been
	workers workerUse
	// lost explains a failed link.
	lost func() error

	// sticky is the error that has ended the GPU's context. From then on
	// nothing is queued, so that each call gives what the real one does.
	sticky atomic.Int32
	// deferred is a queued call's failure, for the next wait to report.
	deferred atomic.Int32
	threads  atomic.Int32 // that have used the channel and not ended
	pinned   atomic.Int32 // the program's own pinned allocations
	twins    atomic.Int32 // those of them outside the blocks
	// These count the calls that wait for the GPU.
	waitsBegun, waitsEnded atomic.Uint64
	// graphsAllocate says that some graph has had an allocation, which makes its launches fallible.
	graphsAllocate atomic.Bool
	twinning       sync.Mutex

	shapes    shapeCache
	mirrors   mirrors
	captures  captures
	callbacks callbacks

	output output

	noticeBuffer []byte // the link's reader's
}

func unavailable(err error) error { return cuda.Refuse(cuda.ErrDevicesUnavailable, "%v", err) }

// connect greets a backend and learns its GPUs.
func connect(c *Client, endpoint communicator.Endpoint) *channel {
	ch := &channel{client: c, endpoint: endpoint, contexts: map[uint16]*Context{}}
	ch.captures.origins, ch.deviceHeap.opened = map[captureKey]*Context{}, map[openKey]*Allocation{}
	ch.spares.roomy = map[*Device]bool{}
	ch.callbacks.prepare(ch.startListener)
	if err := ch.greet(); err != nil {
		ch.unusable = unavailable(err)
		if ch.control != nil {
			ch.control.Close()
		}
	}
	ch.mirrors.startRefreshing = sync.OnceFunc(func() { go ch.refreshWhenSilent() })
	ch.addDevices()
	ch.open = sync.OnceValue(func() error {
		if ch.unusable != nil {
			return ch.unusable
		}
		if err := ch.start(); err != nil {
			ch.control.Close()
			return unavailable(err)
		}
		return nil
	})
	ch.lost = sync.OnceValue(ch.explainLoss)
	return ch
}

func (ch *channel) greet() (err error) {
	if ch.control, err = control.Dial(ch.endpoint); err != nil {
		return err
	}
	if conn, ok := ch.control.Conn().(syscall.Conn); ok {
		ch.closeInChild(conn)
	}
	executable, _ := os.Executable() // only a label
	response, err := ch.ask(control.Request{Hello: &control.Hello{Program: filepath.Base(executable), PID: os.Getpid()}})
	if err != nil {
		return err
	}
	if response.Welcome == nil || len(response.Welcome.GPUs) == 0 {
		return fmt.Errorf("%s offers no GPU; run `paragpu doctor` there", ch.endpoint)
	}
	ch.gpus = slices.DeleteFunc(response.Welcome.GPUs, func(gpu control.GPU) bool {
		return ch.endpoint.GPU != communicator.AllGPUs && gpu.Index != ch.endpoint.GPU
	})
	if len(ch.gpus) == 0 {
		return fmt.Errorf("%s has no GPU %d for this tenant; `paragpu gpus` lists those that it has", ch.endpoint, ch.endpoint.GPU)
	}
	return nil
}

func (ch *channel) ask(request control.Request) (control.Response, error) {
	ch.client.stats.Row(0).Add(1, 0, 0)
	return ch.control.Ask(request)
}

func (ch *channel) closeInChild(file syscall.Conn) {
	if raw, err := file.SyscallConn(); err == nil {
		_ = raw.Control(ch.client.program.CloseInChild) // a closed file needs no closing
	}
}

func (ch *channel) start() (err error) {
	open := control.Open{
		Placement:    ch.client.imports.placement(),
		Release:      cuda.Version(ch.client.needs.Load()),
		Libraries:    ch.client.getenv(control.LibrariesVariable),
		SharedMemory: ch.endpoint.Scheme == communicator.Unix && !ch.endpoint.NoSharedMemory,
	}
	var gpuBytes uint64
	for _, gpu := range ch.gpus {
		open.GPUs, gpuBytes = append(open.GPUs, gpu.Index), gpuBytes+gpu.MemoryTotal
	}
	if open.Addresses, err = reserveAddresses(gpuBytes); err != nil {
		return err
	}
	response, err := ch.ask(control.Request{Open: &open})
	if err != nil {
		return err
	}
	if response.Opened == nil {
		return fmt.Errorf("%s sent a malformed answer; install the same release of paragpu on both sides", ch.endpoint)
	}
	conn, err := ch.dialData(*response.Opened)
	if err != nil {
		return err
	}
	a := open.Addresses
	ch.addresses, ch.placement, ch.link = a, response.Opened.Placement, wire.NewLink(conn, ch.notice)
	ch.deviceHeap.space = memory.NewSpace(a.Device())
	ch.hostHeap.space, ch.hostHeap.host = memory.NewSpace(a.Host()), true
	ch.clientID, ch.apart = response.Opened.Client, response.Opened.Apart
	ch.client.addresses.addSlice(ch)
	ended := ch.control.Ended()
	context.AfterFunc(ended, func() { _ = ch.link.Fail(context.Cause(ended)) })
	return nil
}

// dial spends a ticket, and takes the window if one is to come.
func (ch *channel) dial(ticket control.Ticket, withWindow bool) (data, window *os.File, _ error) {
	conn, err := control.Connect(ch.endpoint, ticket)
	if err != nil {
		return nil, nil, err
	}
	var verdict [1]byte
	var files []*os.File
	if unixConn, ok := conn.(syscall.Conn); ok && withWindow {
		_, files, err = socket.ReceiveFiles(unixConn, verdict[:])
	} else {
		_, err = conn.Read(verdict[:])
	}
	if err != nil || verdict[0] != control.Admitted || withWindow && len(files) != 1 {
		_ = conn.Close()
		return nil, nil, fmt.Errorf("%s did not admit the data connection; see its log, and check that both connections reach the same server", ch.endpoint)
	}
	if data, err = socket.Detach(conn); err != nil {
		return nil, nil, err
	}
	if ch.closeInChild(data); withWindow {
		window = files[0]
		ch.closeInChild(window)
	}
	return data, window, nil
}

func (ch *channel) dialData(opened control.Opened) (_ communicator.Conn, err error) {
	var data *os.File
	if data, ch.window, err = ch.dial(opened.Ticket, opened.SharedMemory); err != nil {
		return nil, err
	}
	if ch.window == nil {
		return socket.New(data), nil
	}
	return shm.New(ch.window, data, shm.Guest)
}

// load has the backend start a library's plugin. A failure lasts, and fails
// only that library's calls.
func (ch *channel) load(library *spec.Library) error {
	bit := uint64(1) << library.ID
	if ch.loaded.Load()&bit != 0 && !ch.control.AnyLost() {
		return nil
	}
	err := ch.open()
	if err == nil && !library.Core() {
		err = ch.loadPlugin(library)
	}
	if err == nil {
		ch.loaded.Or(bit)
	}
	return err
}

func (ch *channel) loadPlugin(library *spec.Library) error {
	if library.Plugin != library.Name {
		all := plugins.Headings()
		library = all[slices.IndexFunc(all, func(l *spec.Library) bool { return l.Name == library.Plugin })]
	}
	plugin := &ch.plugins[library.ID]
	plugin.once.Do(func() {
		if plugin.err = ch.addWorker(library); plugin.err != nil {
			return
		}
		request := control.Request{Load: library.Name}
		if library.Digest != "" {
			request.Foreign = control.Foreign{ID: library.ID, Digest: library.Digest}
		}
		if _, err := ch.ask(request); err != nil {
			ch.removeWorker(library)
			if plugin.err = unavailable(err); ch.link.Err() != nil {
				plugin.err = ch.lost()
			}
		}
	})
	if ch.control.Lost(library.Name) && ch.sticky.Load() == 0 {
		return control.PluginLost(library.Name)
	}
	return plugin.err
}

// fail ends the channel because of what the host has sent.
func (ch *channel) fail(cause error) error {
	_ = ch.link.Fail(cause)
	return ch.lost()
}

// explainLoss prefers the daemon's account: the link only knows that it ended.
func (ch *channel) explainLoss() error {
	defer ch.control.Close()
	cause := ch.link.Err()
	if errors.Is(cause, wire.ErrMalformed) {
		return unavailable(fmt.Errorf("%s sent a %w; install the same release of paragpu on both sides", ch.endpoint, cause))
	}
	select {
	case <-ch.control.Ended().Done():
		return unavailable(context.Cause(ch.control.Ended()))
	case <-time.After(time.Second):
		return unavailable(fmt.Errorf("lost the data connection to %s: %w; check the link, and start the program again", ch.endpoint, cause))
	}
}
