// Package shm carries a channel over two rings in shared memory. While both
// sides are awake it makes no system calls.
//
// A stream socket beside the rings is the doorbell: a byte on it wakes a
// sleeping reader, and its end is the peer's death.
package shm

import (
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"sync"
	"time"

	"golang.org/x/sys/unix"

	"paragpu/internal/communicator"
	"paragpu/internal/communicator/poll"
	"paragpu/internal/communicator/rawsock"
)

// A Side says which ring a Conn writes and which it reads.
type Side int

// The two sides of a window.
const (
	Guest Side = iota
	Host
)

// New maps the first Size bytes of window, which must have been zero when the
// first side did so, and which the peer must be unable to shrink. The caller
// keeps window. New takes doorbell over, and closes it even if it fails.
func New(window *os.File, doorbell *os.File, side Side) (communicator.Conn, error) {
	bell, err := rawsock.New(doorbell)
	if err != nil {
		return nil, fmt.Errorf("take over the shared-memory doorbell: %w", err)
	}
	memory, err := mapRings(window)
	if err != nil {
		_ = bell.Close()
		return nil, fmt.Errorf("map the shared-memory rings: %w", err)
	}
	c := &conn{doorbell: bell, memory: memory}
	c.Inbox = communicator.NewInbox(inboxSize, c.fetch)
	c.out.ring, c.in.ring = layOut(memory)
	if side == Host {
		c.out.ring, c.in.ring = c.in.ring, c.out.ring
	}
	return c, nil
}

// inboxSize is small enough to stay in the nearest cache.
const inboxSize = 8 << 10

type conn struct {
	*communicator.Inbox
	doorbell *rawsock.Socket
	in, out  direction
	memory   []byte // nil once unmapped; guarded by both directions' locks
}

type direction struct {
	_ [cacheLine]byte // The reader and the writer may be on different cores.
	// mapped is held throughout a fetch or a Write, to keep Close from unmapping.
	mapped sync.Mutex
	ring
}

func (c *conn) Read(p []byte) (int, error) {
	if c.doorbell.Closed() {
		return 0, net.ErrClosed
	}
	return c.Inbox.Read(p)
}

func (c *conn) fetch(p []byte, patience time.Duration) (n int, err error) {
	c.in.mapped.Lock()
	defer c.in.mapped.Unlock()
	if c.doorbell.Closed() {
		return 0, net.ErrClosed
	}
	arrived := func() bool {
		n, err = c.in.take(p)
		return n > 0 || err != nil
	}
	if poll.For(patience, arrived) {
		return n, err
	}

	// No wake-up is lost: we set asleep and then load the count, while the
	// writer stores the count and then loads asleep, so one sees the other.
	defer c.in.header.asleep.Store(0)
	var chimes [64]byte // Bytes left by wake-ups that were not needed go too.
	for {
		c.in.header.asleep.Store(1)
		if arrived() {
			return n, err
		}
		_, bellErr := c.doorbell.Receive(chimes[:])
		if bellErr != nil && !errors.Is(bellErr, io.EOF) {
			return 0, bellErr
		}
		if arrived() { // Also after EOF: the peer's last bytes outlive it.
			return n, err
		}
		if bellErr != nil {
			return 0, io.EOF
		}
	}
}

func (c *conn) Write(p []byte) (written int, err error) {
	c.out.mapped.Lock()
	defer c.out.mapped.Unlock()
	var backoff poll.Backoff
	for !c.doorbell.Closed() {
		if written == len(p) {
			return written, nil
		}
		n, err := c.out.put(p[written:])
		written += n
		if n > 0 {
			backoff = poll.Backoff{}
			err = c.wakeReader()
		} else if err == nil {
			backoff.Wait()
			err = c.doorbell.CheckPeer()
		}
		if err != nil {
			return written, err
		}
	}
	return written, net.ErrClosed
}

func (c *conn) wakeReader() error {
	asleep := &c.out.header.asleep
	if asleep.Load() == 0 || asleep.Swap(0) == 0 {
		return nil
	}
	// If the doorbell is full, the reader has wake-ups enough.
	_, err := c.doorbell.TrySend([]byte{1})
	return err
}

func (c *conn) Flush() error {
	if c.doorbell.Closed() {
		return net.ErrClosed
	}
	return nil
}

func (c *conn) Gathers() bool { return false }

func (c *conn) Ready() bool {
	if !c.in.mapped.TryLock() {
		return false // whatever comes is for the Read in progress
	}
	defer c.in.mapped.Unlock()
	return c.Buffered() || c.doorbell.Closed() || c.in.header.written.Load() != c.in.read
}

func (c *conn) Close() error {
	err := c.doorbell.Close() // Sends a Read and a Write in progress on their way.
	c.in.mapped.Lock()
	defer c.in.mapped.Unlock()
	c.out.mapped.Lock()
	defer c.out.mapped.Unlock()
	if c.memory != nil {
		err = errors.Join(err, unix.Munmap(c.memory))
		c.memory = nil
	}
	return err
}
