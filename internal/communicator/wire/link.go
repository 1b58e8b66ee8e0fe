package wire

import (
	"fmt"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"paragpu/internal/communicator"
	"paragpu/internal/communicator/poll"
	"paragpu/internal/communicator/stripes"
	"paragpu/internal/memory"
)

// A Link is the calling end of a channel, shared by many threads.
//
// It has no reader of its own: whichever thread waits reads, for the others
// too, so a lone thread's reply costs no wake-up.
type Link struct {
	conn   communicator.Conn
	notice Notice

	stripes atomic.Pointer[stripes.Set]
	outgoing

	broken  atomic.Bool // once err is set
	mu      sync.Mutex  // never taken with another of the link's locks held
	err     error
	failed  chan struct{}
	reading bool
	waiting []*Waiter

	header Message // the reader's
}

// A Notice handles a message that answers no thread. It must read the whole
// payload, and must not send.
type Notice func(m Message, payload io.Reader) error

// A Waiter is one thread's place for replies.
type Waiter struct {
	// Into, if set before a call, takes a Reply's payload of exactly its size.
	Into []byte
	// Patience, if set before a call, is how much longer than usual to poll for its reply.
	Patience time.Duration
	// Message and Payload are the last reply. Payload is valid until the next.
	Message Message
	Payload []byte
	// Received counts the bytes that came with the last reply.
	Received uint64

	thread          uint32
	buffer          []byte
	listening, done bool
	wake            chan struct{}
}

// NewLink takes a connection over.
func NewLink(conn communicator.Conn, notice Notice) *Link {
	l := &Link{conn: conn, notice: notice, failed: make(chan struct{})}
	l.gathers, l.wakeFlusher = conn.Gathers(), make(chan struct{}, 1)
	go l.flushWhenIdle()
	return l
}

// Fail ends the link. Every call, now and later, gets the first such error.
func (l *Link) Fail(err error) error {
	l.mu.Lock()
	if l.err == nil {
		l.err = err
		l.broken.Store(true)
		close(l.failed)
	}
	err = l.err
	l.mu.Unlock()
	_ = l.conn.Close()
	if set := l.stripes.Load(); set != nil {
		_ = set.Close()
	}
	return err
}

// Stripe takes over connections for bulk data, and has the host use them, by a record of OpStripe.
func (l *Link) Stripe(set *stripes.Set, record *Record) error {
	l.stripes.Store(set)
	if err := l.Queue(record, View(&ID{uint64(set.Len())}), nil); err != nil {
		return l.Fail(err) // it may have failed too soon to close them
	}
	return nil
}

// ReadStripes fills data from the stripes. It is for a Notice.
func (l *Link) ReadStripes(data []byte) error {
	set := l.stripes.Load()
	if set == nil {
		return fmt.Errorf("%w: data on stripes that do not exist", ErrMalformed)
	}
	return set.Read(data)
}

// Err returns why the link has failed, or nil.
func (l *Link) Err() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.err
}

// Call sends a record, and waits until w has the reply.
func (l *Link) Call(w *Waiter, record *Record, fixed, data []byte) error {
	if w.wake == nil {
		w.wake = make(chan struct{}, 1)
	}
	record.Flags |= Waits
	l.mu.Lock()
	w.thread, w.listening, w.done, w.Received = record.Thread, false, false, 0
	l.waiting = append(l.waiting, w)
	l.mu.Unlock()
	// If sending fails, so has the link, and await says so.
	_ = l.send(record, fixed, data)
	err := l.await(w)
	w.Into, w.Patience = nil, 0
	return err
}

func (l *Link) await(w *Waiter) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	defer l.wakeNextReader()
	for !w.done {
		switch {
		case l.reading:
			w.listening = true
			l.mu.Unlock()
			poll.Until(func() bool { return len(w.wake) > 0 })
			<-w.wake
			l.mu.Lock()
		case l.err != nil:
			l.remove(w)
			return l.err
		default:
			l.reading = true
			l.mu.Unlock()
			if err := l.readUntil(w); err != nil {
				_ = l.Fail(err)
			}
			l.mu.Lock()
			l.reading = false
		}
	}
	return nil
}

// wakeNextReader needs mu. A waiter that is still sending is passed over: it
// may be stuck behind the very reply that nobody is reading.
func (l *Link) wakeNextReader() {
	if i := slices.IndexFunc(l.waiting, func(w *Waiter) bool { return w.listening }); i >= 0 && !l.reading {
		l.waiting[i].signal()
	}
}

func (l *Link) remove(w *Waiter) {
	l.waiting = slices.DeleteFunc(l.waiting, func(other *Waiter) bool { return other == w })
}

func (w *Waiter) signal() {
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

func (l *Link) readUntil(self *Waiter) error {
	var received uint64
	l.conn.SetPatience(self.Patience)
	for {
		m := &l.header
		if _, err := io.ReadFull(l.conn, View(m)); err != nil {
			return err
		}
		if err := checkSize(m.Size); err != nil {
			return err
		}
		received += uint64(len(View(m))) + uint64(m.Size)
		if m.Kind != Reply && m.Kind != StripedReply && m.Kind != Refusal {
			if err := l.notice(*m, l.conn); err != nil {
				return err
			}
			continue
		}
		w, err := l.deliver(*m, received)
		if err != nil || w == self {
			return err
		}
		received = 0
	}
}

func (l *Link) deliver(m Message, received uint64) (*Waiter, error) {
	l.mu.Lock()
	i := slices.IndexFunc(l.waiting, func(w *Waiter) bool { return w.thread == m.Thread })
	if i < 0 {
		l.mu.Unlock()
		return nil, fmt.Errorf("%w: a reply that no thread waits for", ErrMalformed)
	}
	w := l.waiting[i]
	l.mu.Unlock()

	striped := m.Kind == StripedReply
	if striped {
		m.Kind = Reply
	}
	// The waiter touches none of this until it is done.
	w.Message, w.Received, w.Payload = m, received, w.Into
	if w.Into == nil || m.Kind != Reply || m.Status != 0 {
		w.buffer = memory.Resize(w.buffer, int(m.Size))
		w.Payload = w.buffer
	}
	if len(w.Payload) != int(m.Size) {
		return nil, fmt.Errorf("%w: a reply of %d bytes where %d were asked for", ErrMalformed, m.Size, len(w.Payload))
	}
	var err error
	if striped {
		err = l.ReadStripes(w.Payload)
	} else {
		_, err = io.ReadFull(l.conn, w.Payload)
	}
	if err != nil {
		return nil, err
	}

	l.mu.Lock()
	defer l.mu.Unlock()
	l.remove(w)
	if w.done = true; w.listening {
		w.signal()
	}
	return w, nil
}
