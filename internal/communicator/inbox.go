package communicator

import (
	"sync/atomic"
	"time"
)

// Patience is how long a Read usually polls before it sleeps. Waking a reader
// costs its writer a system call, and delays it by up to 100 µs.
const Patience = time.Millisecond

// An Inbox is the reading side of a Conn. It fetches all that has arrived at
// once, so that a run of small records costs one system call or one cache miss.
type Inbox struct {
	fetch    func(p []byte, patience time.Duration) (int, error)
	extra    time.Duration
	room     []byte
	unread   []byte
	buffered atomic.Bool
}

// NewInbox is given a function that waits for at least one byte, polling for as long as it is told.
func NewInbox(size int, fetch func(p []byte, patience time.Duration) (int, error)) *Inbox {
	return &Inbox{fetch: fetch, room: make([]byte, size)}
}

// Read implements Conn.
func (in *Inbox) Read(p []byte) (int, error) {
	if len(in.unread) == 0 && len(p) >= len(in.room) {
		return in.fetch(p, Patience+in.extra)
	}
	if len(in.unread) == 0 && len(p) > 0 {
		n, err := in.fetch(in.room, Patience+in.extra)
		if err != nil {
			return 0, err
		}
		in.unread = in.room[:n]
	}
	n := copy(p, in.unread)
	if in.unread = in.unread[n:]; in.buffered.Load() != (len(in.unread) > 0) {
		in.buffered.Store(len(in.unread) > 0)
	}
	return n, nil
}

// Peek implements Conn.
func (in *Inbox) Peek() []byte { return in.unread }

// SetPatience implements Conn.
func (in *Inbox) SetPatience(extra time.Duration) { in.extra = extra }

// Buffered reports, to any goroutine, whether it holds bytes that have not been read.
func (in *Inbox) Buffered() bool { return in.buffered.Load() }
