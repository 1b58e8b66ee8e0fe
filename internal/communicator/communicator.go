// Package communicator defines how bytes travel between a guest and a backend.
// Each transport is a package below this one.
package communicator

import (
	"context"
	"io"
	"net"
	"time"
)

// A Conn is the ordered, reliable byte stream that carries a channel's calls.
//
// It does its I/O on the calling thread, because a hop through Go's network
// poller doubles the cost of a round trip. One goroutine may read while another
// writes and flushes; Close may be called from any, more than once.
type Conn interface {
	// Read waits for at least one byte: it polls for Patience, then sleeps.
	// It returns io.EOF once the peer has gone and all that it flushed has
	// been read.
	io.Reader
	// Peek returns what the reader has been brought and has not read, which is valid until it does.
	Peek() []byte
	// SetPatience makes later Reads poll for that much longer. It is for the reader to call.
	SetPatience(extra time.Duration)
	// Write takes all of p, waiting while the peer is behind. It may hold
	// bytes back until Flush.
	io.Writer
	// Flush sends what Write held back.
	Flush() error
	// Gathers reports whether Write holds bytes back, because sending is costly.
	Gathers() bool
	// Ready reports whether a Read would find something. It never waits. It is
	// only a hint, which any goroutine may ask for.
	Ready() bool
	// Close ends the stream without flushing, and fails every Read, Write
	// and Flush in progress.
	io.Closer
}

// A Transport makes the sockets of one URL scheme. Control connections use
// them as they are; data connections are detached and become a Conn.
type Transport interface {
	Dial(ctx context.Context, to Endpoint) (net.Conn, error)
	Listen(on Endpoint) (Listener, error)
}

// A Listener accepts sockets and says who is at their other end.
type Listener interface {
	Accept() (net.Conn, Peer, error)
	// Endpoint is where it listens, with the port that the kernel chose for port 0.
	Endpoint() Endpoint
	io.Closer
}
