// Package pluginrpc is how the daemon controls a worker: go-plugin and gRPC for
// requests, and a socket beside them for descriptors. No CUDA call passes here.
package pluginrpc

import (
	"errors"
	"os"

	"paragpu/internal/communicator/control"
)

// Worker is a plugin process as the daemon sees it. Start comes first, once.
//
// The worker that is given the data connection is the channel's hub. Any
// others are satellites: the hub relays their library's calls to them.
type Worker interface {
	// Start reserves the channel's addresses and opens the driver.
	Start(Start) error
	// Load opens a real library, after which the worker serves its plugin.
	Load(Load) error
	// Serve makes the worker the hub. The window is nil without shared memory.
	Serve(data, window *os.File) error
	// Stripe gives the hub one of its connections for bulk data.
	Stripe(index int, stripe *os.File) error
	// Relay tells the hub to relay a plugin's calls over one end of a
	// SOCK_SEQPACKET pair, given what the satellite has loaded. It does not wait for the satellite.
	Relay(loaded Load, satellite *os.File) error
	// Assist gives a satellite the other end, after Relay has returned.
	Assist(hub *os.File) error
	// Offer returns a new duplicate of what the hub has shared under a key, for
	// the caller to close. Another client waits for it, so it must not wait for the GPU.
	Offer(key control.Key) (*os.File, error)
	// Accept gives the hub what a hub, perhaps itself, has offered under a key.
	Accept(key control.Key, file *os.File) error
}

// Start is what every worker of a channel is told.
type Start struct {
	// Driver is the full path of the real libcuda.so.1.
	Driver    string
	Addresses control.Addresses
	// Devices counts the GPUs that the worker's environment lets it see.
	Devices int
}

// Load names a plugin and the full path of its real library.
type Load struct {
	Plugin  string
	Library string
	// Foreign is the guest's spec of a plugin that is not built in, which the worker's must match.
	Foreign control.Foreign
	// Wire is the daemon's control.Version, which a worker that was built apart may not share.
	Wire uint32
}

// ErrAddressesTaken is Start's answer when the worker's own heap, which Go
// places at random, lies in the channel's addresses. A new process will do.
var ErrAddressesTaken = errors.New("the channel's addresses are in use in the worker")
